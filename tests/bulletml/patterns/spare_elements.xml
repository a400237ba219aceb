<!-- Elements that libbulletml passes over never run, and of two with one label the later counts. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <wait>9</wait>
      <times>3</times>
      <action>
        <fire>
          <direction type="sequence">30</direction>
          <direction type="absolute">0</direction>
          <bulletRef label="twice"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="twice"><speed>1</speed></bullet>
  <bullet label="twice"><fire><bullet/></fire><speed>2</speed></bullet>
  <action label="spare"><actionRef label="nowhere"/></action>
</bulletml>
