use: [../../screens]

entries:
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: WideNebula}
  - {frame: 0, spawn: WideStars}
  - {frame: 0, spawn: Shower}
  - {frame: 0, spawn: Heading, with: {text: "HALL OF STARS", pos: [320, 120], scale: 0.9, on_window: true}}
  - {frame: 0, spawn: ScoresScreen, with: {after_game: false, patience: 15}}
