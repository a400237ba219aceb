<!-- Precedence, brackets, signs and the forms of numbers. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">100-20-30</direction><bullet/></fire>
    <fire><direction type="absolute">100-(20-30)</direction><bullet/></fire>
    <fire><direction type="absolute">360/4/2</direction><bullet/></fire>
    <fire><direction type="absolute">360/(4/2)*.9</direction><bullet/></fire>
    <fire><direction type="absolute">-(10+5)*2</direction><bullet/></fire>
    <fire><direction type="absolute">3*-20</direction><bullet/></fire>
    <fire><direction type="absolute">10--10</direction><bullet/></fire>
    <fire>
      <direction type="absolute">007.*
       $rank + $rand*90</direction>
      <bullet/>
    </fire>
  </action>
</bulletml>
