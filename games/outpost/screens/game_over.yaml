use: [screens]

entries:
  - {frame: 0, do: music = ""}
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: Landscape, with: {tint: [0.4, 0.3, 0.45]}}
  - {frame: 0, spawn: Title, with: {text: "GAME OVER", color: ALARM}}
  - {frame: 0, spawn: Caption, with: {text: "Night falls, and the guns keep the ridge.", pos: [320, 84]}}
  - {frame: 0, spawn: Results}
