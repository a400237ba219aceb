use: [result]

entries:
  - {frame: 0, side: 0, do: music = "riverbank"}
  - {frame: 0, side: 0, spawn: FadeIn}
  - {frame: 0, side: 0, spawn: View}
  - {frame: 0, side: 0, spawn: SkyLanterns}
  - {frame: 0, side: 0, spawn: Verdict}
  - {frame: 0, side: 0, spawn: Tally}
  - {frame: 0, side: 0, spawn: Fireworks}
  - {frame: 120, side: 0, spawn: RematchMenu}
