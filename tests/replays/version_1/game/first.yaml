use: things
entries:
  - {frame: 0, spawn: Ship}
  - {frame: 0, spawn: Gun}
