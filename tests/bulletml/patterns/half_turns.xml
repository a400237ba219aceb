<!-- An exact half turn goes against the sign of the wrapped target less the direction; 360 is not 0. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <bulletRef label="turn"><param>180</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">360</direction>
      <bulletRef label="turn"><param>180</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180</direction>
      <bulletRef label="turn"><param>0</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180</direction>
      <bulletRef label="turn"><param>360</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <bulletRef label="turn"><param>-90</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <bulletRef label="turn"><param>90</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">720</direction>
      <bulletRef label="turn"><param>540</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">45</direction>
      <speed>1.5</speed>
      <bullet><actionRef label="about"><param>180</param></actionRef></bullet>
    </fire>
    <fire>
      <direction type="absolute">225</direction>
      <speed>1.5</speed>
      <bullet><actionRef label="about"><param>-180</param></actionRef></bullet>
    </fire>
    <fire>
      <direction type="absolute">100.1</direction>
      <speed>1.5</speed>
      <bullet><actionRef label="about"><param>180</param></actionRef></bullet>
    </fire>
    <fire>
      <direction type="absolute">10.3</direction>
      <speed>1.5</speed>
      <bullet><actionRef label="about"><param>-180</param></actionRef></bullet>
    </fire>
    <fire>
      <bullet>
        <actionRef label="about"><param>180</param></actionRef>
        <actionRef label="about"><param>180</param></actionRef>
      </bullet>
    </fire>
    <fire>
      <bullet>
        <actionRef label="about"><param>-180</param></actionRef>
        <actionRef label="about"><param>-180</param></actionRef>
      </bullet>
    </fire>
  </action>
  <bullet label="turn">
    <speed>2</speed>
    <action>
      <changeDirection><direction type="absolute">$1</direction><term>30</term></changeDirection>
    </action>
  </bullet>
  <action label="about">
    <changeDirection><direction type="relative">$1</direction><term>20</term></changeDirection>
    <wait>20</wait>
  </action>
</bulletml>
