<!-- Absolute directions lose 90, vertical drives x, and minus horizontal drives y. -->
<bulletml type="horizontal">
  <action label="top">
    <fire><direction type="absolute">0</direction><bullet/></fire>
    <fire><direction type="sequence">10</direction><bullet/></fire>
    <fire><direction>10</direction><bullet/></fire>
    <fire><direction type="relative">10</direction><bullet/></fire>
    <fire>
      <direction type="absolute">90</direction>
      <bullet>
        <action>
          <changeDirection><direction type="absolute">200</direction><term>10</term></changeDirection>
          <accel><horizontal>1</horizontal><vertical>0.5</vertical><term>10</term></accel>
          <wait>15</wait>
          <accel>
            <horizontal type="sequence">0.25</horizontal>
            <vertical type="relative">-1</vertical>
            <term>5</term>
          </accel>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
