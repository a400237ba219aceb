<!-- Recursion never comes back, wherever it stands. A bullet may fire itself. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <bulletRef label="chain"><param>2</param></bulletRef>
    </fire>
    <actionRef label="ping"><param>0</param></actionRef>
    <fire><bullet/></fire>
  </action>
  <action label="ping">
    <fire><direction type="absolute">$1</direction><bullet/></fire>
    <wait>9</wait>
    <repeat><times>3</times><actionRef label="pong"><param>$1+25</param></actionRef></repeat>
    <fire><bullet/></fire>
  </action>
  <action label="pong">
    <wait>6</wait>
    <actionRef label="ping"><param>$1*2</param></actionRef>
    <vanish/>
  </action>
  <bullet label="chain">
    <speed>$1</speed>
    <action>
      <wait>12</wait>
      <fire>
        <direction type="relative">50</direction>
        <bulletRef label="chain"><param>$1*0.8</param></bulletRef>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
