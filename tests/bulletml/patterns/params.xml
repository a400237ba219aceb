<!-- Params are worked out in the caller's scope, inline bullets keep them, and a missing one is 1. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="volley"><param>40</param><param>1+$1</param></actionRef>
    <actionRef label="volley"/>
    <fireRef label="tenth">
      <param>1</param>
      <param>2</param>
      <param>3</param>
      <param>4</param>
      <param>5</param>
      <param>6</param>
      <param>7</param>
      <param>8</param>
      <param>9</param>
      <param>10</param>
    </fireRef>
  </action>
  <action label="volley">
    <fireRef label="one"><param>$2</param><param>$1*2</param></fireRef>
    <fire>
      <direction type="absolute">$1</direction>
      <speed>$2</speed>
      <bullet>
        <action>
          <wait>4</wait>
          <fire><direction>$1</direction><speed>$3</speed><bullet/></fire>
        </action>
      </bullet>
    </fire>
  </action>
  <fire label="one">
    <direction type="absolute">$2</direction>
    <bulletRef label="slow"><param>$1+1</param></bulletRef>
  </fire>
  <bullet label="slow">
    <speed>3/$1</speed>
    <action>
      <wait>$1*$2*2</wait>
      <changeDirection><direction type="relative">$1*30</direction><term>5</term></changeDirection>
    </action>
  </bullet>
  <fire label="tenth"><direction type="absolute">$0+$9*10</direction><speed>$2</speed><bullet/></fire>
</bulletml>
