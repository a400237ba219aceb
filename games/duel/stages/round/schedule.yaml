use: [umpire, surround]

entries:
  - {frame: 0, side: 0, do: begin_round()}
  - {frame: 0, side: 0, spawn: FadeIn}
  - {frame: 0, side: 0, spawn: Umpire}
  - {frame: 0, side: 0, spawn: Surround}
  - {frame: 0, do: launch_bird()}
  - {frame: 0, spawn: Water}
  - {frame: 0, spawn: Lilies}
  - {frame: 0, spawn: SideHud}
  - {frame: 0, spawn: Herald}
  - {frame: 0, spawn: Festival}
