use: [screens]

entries:
  - {frame: 0, do: music = "dusk"}
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: Landscape}
  - {frame: 0, spawn: Logo}
  - {frame: 0, spawn: Caption, with: {text: "One ship, one ridge, and the fortress beyond it", pos: [320, 118], scale: 0.42}}
  - {frame: 0, spawn: Cruiser, with: {pos: [110, 300]}}
  - {frame: 0, spawn: Instructions}
  - {frame: 0, spawn: StartMenu}
  - {frame: 0, spawn: Caption, with: {text: "Press Z to take off", pos: [320, 388], scale: 0.45}}
