# The first stage's timeline. 60 frames are a second, and the count stands still while a boss is there.
use: [../../flight, ../../sky, ../../waves, bastion, astraea]

entries:
  - {frame: 0, do: music = "first"}
  - {frame: 0, spawn: Fighter}
  - {frame: 0, spawn: Flight}
  - {frame: 0, spawn: Panel}
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: Progress, with: {frames: 3700}}
  - {frame: 0, spawn: Nebula}
  - {frame: 0, spawn: FarStars}
  - {frame: 0, spawn: Slipstream}
  - {frame: 0, spawn: Planet, with: {pos: [270, 60], vel: [0, 0.5]}}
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
  - {frame: 1400, spawn: Pinwheel, with: {pos: [70, -24]}}
  - {frame: 1460, spawn: Pinwheel, with: {pos: [314, -24]}}
  - {frame: 1560, spawn: Manta, with: {pos: [192, -36]}}
  - {frame: 1620, spawn: Pincer, with: {pos: [40, -20], pairs: 8}}

  - {frame: 1940, bookmark: mid_boss}
  - {frame: 1940, spawn: Bastion, hold: true}

  # Everything together.
  - {frame: 2020, spawn: Charge, with: {lancers: 10}}
  - {frame: 2260, spawn: Pincer, with: {pos: [110, -20], flier: WeavingMoth, pairs: 9}}
  - {frame: 2480, spawn: Manta, with: {pos: [100, -36]}}
  - {frame: 2540, spawn: Manta, with: {pos: [284, -36], prize: ExtraBomb}}
  - {frame: 2740, spawn: Pincer, with: {pos: [-20, 70], flier: LoopingMoth, pairs: 9}}
  - frame: 2900
    spawn: Pinwheel
    with:
      pos: (random(50, field.x - 50), -24)
    times: 4
    every: 60
  - {frame: 3140, spawn: Wedge, with: {rows: 6}, times: 2, every: 80}

  - {frame: 3540, bookmark: boss}
  - {frame: 3540, spawn: Warning, with: {detail: "Astraea approaches"}}
  - {frame: 3700, spawn: Astraea, hold: true}
  - {frame: 3700, spawn: StageClear, with: {farewell: AstraeaYields}}
