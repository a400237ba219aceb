<!-- The drift is added to the polar velocity, stays, and is not seen by relative shots. -->
<bulletml type="vertical">
  <action label="top">
    <accel><horizontal>0.5</horizontal><term>5</term></accel>
    <fire>
      <direction type="absolute">90</direction>
      <bullet>
        <action>
          <accel><horizontal type="absolute">-2</horizontal><vertical>1</vertical><term>10</term></accel>
          <wait>12</wait>
          <accel><vertical type="relative">0.5</vertical><term>4</term></accel>
          <wait>2</wait>
          <accel><horizontal type="sequence">0.25</horizontal><term>6</term></accel>
          <fire><direction type="relative">0</direction><speed type="relative">0</speed><bullet/></fire>
        </action>
      </bullet>
    </fire>
    <wait>20</wait>
    <accel><horizontal>0</horizontal><vertical>-0.5</vertical><term>0</term></accel>
  </action>
</bulletml>
