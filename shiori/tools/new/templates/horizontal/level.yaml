# The level's timeline. 60 frames are a second. (0, 0) is the field's top left corner.

# Trait files: beside this one, else from the library.
use: [fighter, scout, gunship, boss, sky, continues, hud]

entries:
  - {frame: 0, spawn: Fighter}
  - {frame: 0, spawn: Hangar, with: {ship: Fighter}}  # sends out the next ship when one is lost
  - {frame: 0, spawn: Referee}                        # follows the link "lost" after the last
  - {frame: 0, spawn: Hud}
  - {frame: 0, spawn: Sky}
  - {frame: 0, spawn: FadeIn}

  # Six scouts, 18 frames apart, and then six from the other side.
  - {frame: 40, spawn: Scout, with: {pos: [660, 70]}, times: 6, every: 18}
  - {frame: 220, spawn: Scout, with: {pos: [660, 290]}, times: 6, every: 18}
  - {frame: 400, spawn: Gunship, with: {pos: [664, 180], prizes: 1}}

  # An argument may be any expression. It is worked out afresh for each object.
  - frame: 700
    spawn: Gunship
    with:
      pos: (field.x + 24, random(60, field.y - 60))
    times: 3
    every: 100
  - {frame: 800, spawn: Scout, with: {pos: [660, 70]}, times: 8, every: 14}
  - {frame: 960, spawn: Scout, with: {pos: [660, 290]}, times: 8, every: 14}

  - {frame: 1300, bookmark: boss}                     # begin here with: --stage level --from-frame boss
  - {frame: 1300, spawn: Guardian, hold: true}        # the timeline stands still until it is gone
  - {frame: 1400, do: win_stage()}
