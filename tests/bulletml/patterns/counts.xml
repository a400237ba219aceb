<!-- Counts truncate, a wait below 1 does not pause, and a repeat runs at least once. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>0</times>
      <action>
        <fire><direction type="absolute">90</direction><bullet/></fire>
      </action>
    </repeat>
    <wait>0.9</wait>
    <wait>-3</wait>
    <repeat>
      <times>2.9</times>
      <action>
        <fire><direction type="sequence">20</direction><bullet/></fire>
        <wait>2.9</wait>
      </action>
    </repeat>
    <repeat>
      <times>-2</times>
      <action>
        <fire><direction type="sequence">20</direction><bullet/></fire>
      </action>
    </repeat>
    <repeat>
      <times>$rank*3</times>
      <action>
        <wait>1</wait>
        <fire><direction type="sequence">20</direction><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
