# The sheets that every game has. `python -m art` makes the pictures.
sheets:
  # The look of each kind when a trait names no sprite.
  player: {file: art/player.png}
  enemy: {file: art/enemy.png}
  player_shot: {file: art/player_shot.png}
  enemy_shot: {file: art/enemy_shot.png, cell: [16, 16]}
  explosion: {file: art/explosion.png, cell: [48, 48]}
  debris: {file: art/debris.png, cell: [12, 12]}
  esp: {file: art/esp.png}
  grp: {file: art/grp.png}
  item: {file: art/item.png}
  number: {file: art/number.png, cell: [10, 18]}
  text: {file: art/text.png, cell: [10, 18]}

  # The same font at twice the size, which at scale = 0.5 stays sharp in a large window, and at four times.
  large_number: {file: art/large_number.png, cell: [20, 36]}
  large_text: {file: art/large_text.png, cell: [20, 36]}
  heading_text: {file: art/heading_text.png, cell: [40, 72]}

  # Shots, facing right, a cell for each colour in bullets.trait. Drawn for scale = 0.5.
  bead: {file: art/bead.png, cell: [32, 32]}
  orb: {file: art/orb.png, cell: [48, 48]}
  halo: {file: art/halo.png, cell: [40, 40]}
  rice: {file: art/rice.png, cell: [40, 28]}
  needle: {file: art/needle.png, cell: [60, 24]}
  dart: {file: art/dart.png, cell: [44, 36]}
  crystal: {file: art/crystal.png, cell: [48, 32]}
  petal: {file: art/petal.png, cell: [44, 32]}
  star: {file: art/star.png, cell: [44, 44]}
  comet: {file: art/comet.png, cell: [96, 40]}
  bubble: {file: art/bubble.png, cell: [80, 80]}

  # Lasers, with the same cells.
  beam: {file: art/beam.png, cell: [256, 32]}
  lance: {file: art/lance.png, cell: [256, 32]}
  ribbon: {file: art/ribbon.png, cell: [256, 32]}

  # Items, and the ship's option. Drawn for scale = 0.5.
  coin: {file: art/coin.png, cell: [40, 40]}
  power_up: {file: art/power_up.png}
  extra_bomb: {file: art/extra_bomb.png}
  extra_life: {file: art/extra_life.png}
  option: {file: art/option.png}

  # Effects. All but the first two are white, for `color` to tint.
  fireball: {file: art/fireball.png, cell: [96, 96]}
  hit_point: {file: art/hit_point.png}
  glow: {file: art/glow.png}
  shockwave: {file: art/shockwave.png}
  spark: {file: art/spark.png}
  twinkle: {file: art/twinkle.png}
  dial: {file: art/dial.png}
  block: {file: art/block.png}
