<!-- The first use gives the aim or speed 1, bullets begin afresh, and a change overwrites the last value. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire><direction type="sequence">25</direction><speed type="sequence">0.5</speed><bullet/></fire>
      </action>
    </repeat>
    <changeSpeed><speed>0.25</speed><term>5</term></changeSpeed>
    <fire><speed type="sequence">0.5</speed><bullet/></fire>
    <changeSpeed><speed type="sequence">0.125</speed><term>4</term></changeSpeed>
    <changeDirection><direction type="absolute">100</direction><term>9</term></changeDirection>
    <changeDirection><direction type="sequence">2</direction><term>9</term></changeDirection>
    <fire><direction type="sequence">40</direction><speed type="sequence">0.5</speed><bullet/></fire>
    <fire>
      <direction type="absolute">90</direction>
      <bullet>
        <action>
          <wait>3</wait>
          <repeat>
            <times>2</times>
            <action>
              <fire><direction type="sequence">30</direction><speed type="sequence">1</speed><bullet/></fire>
            </action>
          </repeat>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
