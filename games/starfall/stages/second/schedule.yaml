# The second stage's timeline.
use: [../../flight, ../../waves, works, enemies, orrery, umbra]

entries:
  - {frame: 0, do: music = "second"}
  - {frame: 0, spawn: Fighter}
  - {frame: 0, spawn: Flight}
  - {frame: 0, spawn: Panel}
  - {frame: 0, spawn: FadeIn}
  - {frame: 0, spawn: Progress, with: {frames: 3500, face: "umbra_face"}}
  - {frame: 0, spawn: Cinders}
  - {frame: 0, spawn: Smoke}
  - {frame: 0, spawn: Works}
  - {frame: 0, spawn: Slipstream, with: {tint: [1, 0.5, 0.25]}}
  - {frame: 0, spawn: Banner, with: {heading: "STAGE 2", detail: "The Cinder Works", lifetime: 110}}

  # Wasps, and the first lasers.
  - {frame: 90, spawn: Pincer, with: {pos: [70, -20], flier: Wasp}}
  - {frame: 280, spawn: Prism, with: {pos: [110, -30]}}
  - {frame: 330, spawn: Prism, with: {pos: [274, -30], prizes: 1}}
  - {frame: 520, spawn: Pincer, with: {pos: [140, -20], flier: Wasp, pairs: 8}}

  # Urchins burst when they are shot, so choose where.
  - frame: 720
    spawn: Urchin
    with:
      pos: (random(40, field.x - 40), -24)
    times: 8
    every: 40
  - {frame: 1020, spawn: Charge, with: {lancers: 8}}
  - {frame: 1200, spawn: Serpent, with: {pos: [192, -36]}}
  - {frame: 1340, spawn: Pincer, with: {pos: [-20, 60], flier: LoopingMoth, pairs: 8}}
  - {frame: 1500, spawn: Pincer, with: {pos: [50, -30], flier: Prism, pairs: 1}}

  - {frame: 1820, bookmark: mid_boss}
  - {frame: 1820, spawn: Orrery, hold: true}

  # Everything together.
  - {frame: 1900, spawn: Pincer, with: {pos: [40, -20], flier: Wasp, pairs: 10}}
  - {frame: 2100, spawn: Serpent, with: {pos: [100, -36]}}
  - {frame: 2220, spawn: Serpent, with: {pos: [284, -36], prize: ExtraBomb}}
  - {frame: 2440, spawn: Pincer, with: {pos: [60, -24], flier: Urchin, pairs: 1}, times: 3, every: 70}
  - {frame: 2480, spawn: Wedge, with: {rows: 6}}
  - {frame: 2680, spawn: Prism, with: {pos: [192, -30], prizes: 1}}
  - {frame: 2720, spawn: Pincer, with: {pos: [70, -30], flier: Prism, pairs: 1}}
  - {frame: 2900, spawn: Pincer, with: {pos: [110, -20], flier: Wasp, pairs: 9}}

  - {frame: 3340, bookmark: boss}
  - {frame: 3340, spawn: Warning, with: {detail: "The light is going out"}}
  - {frame: 3500, spawn: Umbra, hold: true}
  - {frame: 3500, spawn: StageClear, with: {farewell: UmbraYields}}
