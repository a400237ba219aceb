use: [title]

entries:
  - {frame: 0, do: music = "title"}
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: WideNebula}
  - {frame: 0, spawn: WideStars}
  - {frame: 0, spawn: Shower}
  - {frame: 0, spawn: Planet, with: {pos: [540, 390], scale: 0.75, on_window: true}}
  - {frame: 0, spawn: Logo}
  - {frame: 0, spawn: Cruiser}
  - {frame: 0, spawn: Caption, with: {text: "Arrows choose   Z picks   X goes back", pos: [320, 460], scale: 0.45}}
  - {frame: 0, spawn: MainMenu}
