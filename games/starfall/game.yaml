title: Starfall
window: [640, 480]
field:
  size: [384, 448]
  at: [32, 16]
frames_per_second: 60

sheets:
  # Drawn at twice the size and shown with scale = 0.5.
  ship: {file: art/ship.png, cell: [88, 120]}
  ship_icon: {file: art/ship_icon.png}
  bolt: {file: art/bolt.png}
  stardust: {file: art/stardust.png, cell: [40, 40]}
  power_capsule: {file: art/power_capsule.png}
  spare_ship: {file: art/spare_ship.png}
  moth: {file: art/moth.png, cell: [80, 80]}
  lancer: {file: art/lancer.png}
  pinwheel: {file: art/pinwheel.png, cell: [88, 88]}
  manta: {file: art/manta.png, cell: [168, 136]}
  bastion: {file: art/bastion.png, cell: [248, 216]}
  astraea: {file: art/astraea.png, cell: [360, 240]}
  astraea_icon: {file: art/astraea_icon.png}
  dial: {file: art/dial.png}
  logo: {file: art/logo.png}

  nebula: {file: art/nebula.png}
  far_stars: {file: art/far_stars.png}
  planet: {file: art/planet.png}
  panel: {file: art/panel.png}

stages:
  first: stages/first/schedule.yaml
