<!-- The rest of the turn still runs, in other threads too. -->
<bulletml type="vertical">
  <action label="top1">
    <fire>
      <direction type="absolute">90</direction>
      <bullet>
        <action>
          <wait>5</wait>
          <vanish/>
          <fire><bullet/></fire>
          <wait>0</wait>
          <fire><direction>20</direction><bullet/></fire>
          <wait>1</wait>
          <fire><direction>40</direction><bullet/></fire>
        </action>
      </bullet>
    </fire>
    <wait>30</wait>
    <vanish/>
  </action>
  <action label="top2">
    <wait>30</wait>
    <fire><direction type="absolute">0</direction><bullet/></fire>
    <wait>1</wait>
    <fire><bullet/></fire>
  </action>
</bulletml>
