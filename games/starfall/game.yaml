title: Starfall
window: [640, 480]
field:
  size: [384, 448]
  at: [32, 16]
frames_per_second: 60

stages:
  title: {schedule: stages/title/schedule.yaml, links: {play: first, scores: scores}}
  first: {schedule: stages/first/schedule.yaml, links: {won: second, lost: game_over}}
  second: {schedule: stages/second/schedule.yaml, links: {won: ending, lost: game_over}}
  ending: {schedule: stages/ending/schedule.yaml, links: {done: title}}
  game_over: {schedule: stages/game_over/schedule.yaml, links: {done: title}}
  scores: {schedule: stages/scores/schedule.yaml, links: {done: title}}

sheets:
  # Drawn at twice the size and shown with scale = 0.5.
  ship: {file: art/ship.png, cell: [88, 120]}
  ship_icon: {file: art/ship_icon.png}
  bolt: {file: art/bolt.png}
  moth: {file: art/moth.png, cell: [80, 80]}
  lancer: {file: art/lancer.png}
  pinwheel: {file: art/pinwheel.png, cell: [88, 88]}
  manta: {file: art/manta.png, cell: [168, 136]}
  wasp: {file: art/wasp.png, cell: [80, 80]}
  prism: {file: art/prism.png}
  urchin: {file: art/urchin.png, cell: [88, 88]}
  bastion: {file: art/bastion.png, cell: [248, 216]}
  orrery: {file: art/orrery.png, cell: [224, 224]}
  astraea: {file: art/astraea.png, cell: [360, 240]}
  umbra: {file: art/umbra.png, cell: [320, 320]}
  pilot_face: {file: art/pilot_face.png}
  astraea_face: {file: art/astraea_face.png}
  umbra_face: {file: art/umbra_face.png}
  logo: {file: art/logo.png}
  large_logo: {file: art/large_logo.png}
  planet: {file: art/planet.png}
  works_tiles: {file: art/works.png, cell: [64, 64]}

  nebula: {file: art/nebula.png}
  wide_nebula: {file: art/wide_nebula.png}
  far_stars: {file: art/far_stars.png}
  cinders: {file: art/cinders.png}
  smoke: {file: art/smoke.png}
  panel: {file: art/panel.png}

maps:
  works: {file: stages/second/works.txt, sheet: works_tiles, tiles: {"#": 0, "V": 1, "O": 2, "I": 3, "|": 4, "-": 5}}

music:
  title: {file: sound/title.ogg}
  first: {file: sound/first.ogg}
  second: {file: sound/second.ogg}
  boss: {file: sound/boss.ogg}
  ending: {file: sound/ending.ogg}
