# The first stage's timeline. 60 frames are a second.
use: [../../fighter, ../../hud, ../../messages, ../../sky, enemies, waves, boss]

entries:
  - {frame: 0, spawn: Fighter}
  - {frame: 0, spawn: Hangar, with: {ship: Fighter}}
  - {frame: 0, spawn: Referee}
  - {frame: 0, spawn: Hud}
  - {frame: 0, spawn: Progress, with: {frames: 5340}}
  - {frame: 0, spawn: Sky}
  - {frame: 0, spawn: Nebula}
  - {frame: 0, spawn: FarStars}
  - {frame: 0, spawn: FarStars, with: {pos: [192, -224]}}
  - {frame: 0, spawn: Planet, with: {pos: [270, 60]}}
  - {frame: 0, spawn: Banner, with: {heading: "STAGE 1", detail: "The Violet Drift", lifetime: 110}}

  # Moths, to learn the guns on.
  - {frame: 60, spawn: Wedge}
  - {frame: 190, spawn: Pincer, with: {pos: [60, -20]}}
  - {frame: 356, spawn: Manta, with: {pos: [192, -36]}}
  - {frame: 420, spawn: Pinwheel, with: {pos: [60, -24]}}
  - {frame: 420, spawn: Pinwheel, with: {pos: [324, -24]}}
  - {frame: 640, spawn: WeavingMoth, with: {pos: [100, -20]}, times: 8, every: 16}
  - {frame: 780, spawn: WeavingMoth, with: {pos: [284, -20]}, times: 8, every: 16}

  # Lancers and pinwheels.
  - {frame: 980, spawn: Charge}
  - {frame: 1180, spawn: Pincer, with: {pos: [-20, 50], flier: LoopingMoth, pairs: 7}}
  - {frame: 1420, spawn: Pinwheel, with: {pos: [70, -24]}, times: 2, every: 120}
  - {frame: 1480, spawn: Pinwheel, with: {pos: [314, -24]}, times: 2, every: 120}
  - {frame: 1720, spawn: Manta, with: {pos: [192, -36]}}
  - {frame: 1780, spawn: Pincer, with: {pos: [40, -20], pairs: 8}}
  - {frame: 2020, spawn: Wedge, with: {pos: [110, -20]}}
  - {frame: 2100, spawn: Wedge, with: {pos: [274, -20]}}

  # The bastion. Its escort keeps the field busy if it falls early.
  - {frame: 2300, spawn: Bastion, with: {pos: [192, -60]}}
  - {frame: 2700, spawn: Pincer, with: {pos: [30, -20], pairs: 4}, times: 3, every: 170}

  # Everything together.
  - {frame: 3200, spawn: Charge, with: {count: 10}}
  - {frame: 3460, spawn: Pincer, with: {pos: [110, -20], flier: WeavingMoth, pairs: 9}}
  - {frame: 3720, spawn: Manta, with: {pos: [100, -36]}}
  - {frame: 3780, spawn: Manta, with: {pos: [284, -36]}}
  - {frame: 4020, spawn: Pincer, with: {pos: [-20, 70], flier: LoopingMoth, pairs: 9}}
  - frame: 4240
    spawn: Pinwheel
    with:
      pos: (random(50, field.x - 50), -24)
    times: 6
    every: 60
  - {frame: 4480, spawn: Charge, with: {count: 8}}
  - {frame: 4740, spawn: Wedge, with: {rows: 6}, times: 3, every: 80}

  # The boss.
  - {frame: 5160, spawn: Banner, with: {heading: "WARNING", detail: "Astraea approaches", tint: ALARM, lifetime: 180}}
  - {frame: 5340, spawn: Astraea}
