use: [screens, sky]

entries:
  - {frame: 0, spawn: Sky}
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: ResultsScreen}
