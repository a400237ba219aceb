<!-- After many turns in sequence, the way back is shortened by only one turn. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>2</speed>
      <bullet>
        <action>
          <changeDirection><direction type="sequence">100</direction><term>10</term></changeDirection>
          <wait>12</wait>
          <changeDirection><direction type="absolute">0</direction><term>30</term></changeDirection>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
