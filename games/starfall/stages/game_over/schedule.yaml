use: [../../screens]

entries:
  - {frame: 0, do: music = ""}
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: WideNebula, with: {color: [1, 0.35, 0.35]}}
  - {frame: 0, spawn: Shower, with: {gap: 6}}
  - {frame: 0, spawn: Heading, with: {text: "GAME OVER", pos: [320, 75], scale: 1, color: ALARM, on_window: true}}
  - {frame: 0, spawn: Caption, with: {text: "One by one, the last stars go out.", pos: [320, 125]}}
  - {frame: 0, spawn: FinalScore, with: {pos: [320, 166]}}
  - {frame: 0, spawn: ScoresScreen}
