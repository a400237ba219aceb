<!-- Changes are linear, land before that turn's commands, replace each other, and outlast their action. -->
<bulletml type="vertical">
  <action label="top">
    <changeSpeed><speed>1</speed><term>4</term></changeSpeed>
    <changeDirection><direction type="absolute">90</direction><term>8.5</term></changeDirection>
    <wait>4</wait>
    <fire><direction type="relative">0</direction><speed type="relative">1</speed><bullet/></fire>
    <changeDirection><direction type="relative">-60</direction><term>0</term></changeDirection>
    <wait>1</wait>
    <fire><direction type="relative">0</direction><speed type="relative">1</speed><bullet/></fire>
    <changeDirection><direction type="sequence">3</direction><term>10</term></changeDirection>
    <changeSpeed><speed type="sequence">-0.25</speed><term>6</term></changeSpeed>
    <wait>5</wait>
    <changeSpeed><speed type="relative">0.5</speed><term>-2</term></changeSpeed>
    <wait>7</wait>
    <changeDirection><direction type="aim">0</direction><term>20</term></changeDirection>
    <changeSpeed><speed type="sequence">0.125</speed><term>-1.5</term></changeSpeed>
    <wait>2</wait>
    <changeSpeed><speed type="absolute">2</speed><term>30</term></changeSpeed>
  </action>
</bulletml>
