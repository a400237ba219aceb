use: [screens]

entries:
  - {frame: 0, do: music = "dusk"}
  - {frame: 0, spawn: FadeIn, with: {frames: 60}}
  - {frame: 0, spawn: Landscape}
  - {frame: 0, spawn: Fireworks}
  - {frame: 0, spawn: Cruiser, with: {pos: [-40, 270], vel: [1.3, 0], drag: 0.99}}
  - {frame: 0, spawn: Title, with: {text: "OUTPOST TAKEN"}}
  - {frame: 0, spawn: Caption, with: {text: "The guns are silent. The convoys cross at dawn.", pos: [320, 84]}}
  - {frame: 0, spawn: Results}
