use: [title]

entries:
  - {frame: 0, side: 0, do: music = "riverbank"}
  - {frame: 0, side: 0, do: fade_in_unless_first()}
  - {frame: 0, side: 0, spawn: View}
  - {frame: 0, side: 0, spawn: SkyLanterns}
  - {frame: 0, side: 0, spawn: Picture, with: {sprite: "logo", pos: [360, 84]}}
  - {frame: 0, side: 0, spawn: LargeBird, with: {cell: 0, pos: [150, 110], scale: 0.3, rotation: 35}}
  - {frame: 0, side: 0, spawn: LargeBird, with: {cell: 1, pos: [570, 110], scale: 0.3, rotation: -35}}
  - {frame: 0, side: 0, spawn: Rules}
  - {frame: 0, side: 0, spawn: KeyList}
  - {frame: 0, side: 0, spawn: MatchMenu}
