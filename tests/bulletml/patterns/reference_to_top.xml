<!-- A thread that runs a top action by reference ends with it, but its changes go on. -->
<bulletml type="vertical">
  <action label="top1">
    <changeSpeed><speed>1</speed><term>30</term></changeSpeed>
    <wait>3</wait>
    <actionRef label="top2"/>
    <fire><direction type="absolute">0</direction><bullet/></fire>
  </action>
  <action label="top2">
    <fire><direction type="absolute">45</direction><bullet/></fire>
    <wait>4</wait>
  </action>
  <action label="top3">
    <fire><direction type="sequence">35</direction><bullet/></fire>
    <wait>15</wait>
    <actionRef label="top3"/>
  </action>
</bulletml>
