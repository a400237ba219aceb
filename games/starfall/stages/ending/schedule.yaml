use: [ending]

entries:
  - {frame: 0, do: music = "ending"}
  - {frame: 0, spawn: FadeIn, with: {frames: 90}}
  - {frame: 0, spawn: WideNebula}
  - {frame: 0, spawn: WideStars}
  - {frame: 0, spawn: Shower, with: {course: -80, gap: 4}}
  - {frame: 0, spawn: Planet, with: {pos: [110, 420], scale: 0.75, on_window: true}}
  - {frame: 0, spawn: Homecomer}
  - {frame: 60, spawn: Epilogue, hold: true}
  - {frame: 90, spawn: Heading, with: {text: "ALL CLEAR", pos: [320, 75], scale: 1, on_window: true}}
  - {frame: 90, spawn: Caption, with: {text: "Thank you for playing.", pos: [320, 125]}}
  - {frame: 90, spawn: FinalScore, with: {pos: [320, 166]}}
  - {frame: 90, spawn: ScoresScreen}
