<!-- Each top action has its own last shot and its own ramps, and the later one's ramp wins. -->
<bulletml type="vertical">
  <action label="topLeft">
    <changeSpeed><speed>1</speed><term>20</term></changeSpeed>
    <repeat>
      <times>3</times>
      <action>
        <fire><direction type="sequence">30</direction><speed type="sequence">0.25</speed><bullet/></fire>
        <wait>4</wait>
      </action>
    </repeat>
    <changeDirection><direction type="absolute">90</direction><term>10</term></changeDirection>
  </action>
  <action label="topRight">
    <wait>2</wait>
    <changeSpeed><speed>-1</speed><term>6</term></changeSpeed>
    <repeat>
      <times>3</times>
      <action>
        <fire><direction type="sequence">-20</direction><speed type="relative">0</speed><bullet/></fire>
        <wait>3</wait>
      </action>
    </repeat>
    <accel><horizontal>-1</horizontal><term>5</term></accel>
  </action>
  <action label="top3">
    <wait>5</wait>
    <fire><direction type="relative">0</direction><speed type="sequence">0.5</speed><bullet/></fire>
  </action>
</bulletml>
