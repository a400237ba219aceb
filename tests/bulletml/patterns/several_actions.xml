<!-- Inline actions come first. Each begins on a later turn, with its clock behind. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <bullet>
        <actionRef label="last"><param>3</param></actionRef>
        <action><fire><bullet/></fire></action>
        <action/>
        <action>
          <changeSpeed><speed>2</speed><term>6</term></changeSpeed>
          <wait>1</wait>
        </action>
        <action>
          <fire><direction type="sequence">20</direction><bullet/></fire>
          <wait>5</wait>
        </action>
        <action>
          <fire><direction type="sequence">20</direction><bullet/></fire>
          <changeDirection><direction type="absolute">180</direction><term>9</term></changeDirection>
          <wait>3</wait>
          <wait>0</wait>
        </action>
      </bullet>
    </fire>
  </action>
  <action label="last">
    <wait>$1</wait>
    <fire><direction type="sequence">20</direction><bullet/></fire>
  </action>
</bulletml>
