<!-- Commands after a repeat's action or a fire's bullet run too. A bare bullet follows the last shot. -->
<bulletml type="vertical">
  <action label="top">
    <changeSpeed><speed>1</speed><term>20</term></changeSpeed>
    <repeat>
      <times>2</times>
      <action>
        <fire><direction type="sequence">30</direction><bullet/></fire>
      </action>
      <wait>3</wait>
      <fireRef label="pair"><param>2</param></fireRef>
    </repeat>
    <bullet><direction type="sequence">10</direction></bullet>
    <bullet><speed>0.5</speed></bullet>
  </action>
  <fire label="pair">
    <direction type="absolute">90</direction>
    <speed>$1</speed>
    <bullet/>
    <wait>$1</wait>
    <bullet><speed>1.5</speed></bullet>
  </fire>
</bulletml>
