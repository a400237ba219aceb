<!-- A shot is aimed at speed 1. The bullet's values follow the fire's, and win. -->
<bulletml type="vertical">
  <action label="top">
    <fire><bullet/></fire>
    <fire><direction>20</direction><bullet/></fire>
    <fire><direction type="aim">-20</direction><speed>2</speed><bullet/></fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>3</speed>
      <bullet><direction type="absolute">270</direction><speed>1.5</speed></bullet>
    </fire>
    <fire>
      <direction type="sequence">10</direction>
      <speed type="sequence">0.25</speed>
      <bullet><direction type="sequence">5</direction><speed type="sequence">0.5</speed></bullet>
    </fire>
    <fire><direction type="relative">30</direction><speed type="relative">2</speed><bullet/></fire>
  </action>
</bulletml>
