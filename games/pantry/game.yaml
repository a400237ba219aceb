title: Pantry
field:
  size: [640, 480]
frames_per_second: 30

stages:
  title: {schedule: stages/title/schedule.yaml, links: {next: kitchen}}
  kitchen: {schedule: stages/kitchen/schedule.yaml, links: {won: ending, lost: game_over}}
  game_over: {schedule: stages/game_over/schedule.yaml, links: {next: title}}
  ending: {schedule: stages/ending/schedule.yaml, links: {next: title}}

# Drawn at twice the size, and most are shown with scale = 0.5.
sheets:
  chef: {file: art/chef.png, cell: [112, 128]}
  anchor: {file: art/anchor.png}
  twine: {file: art/twine.png}
  marker: {file: art/marker.png, cell: [128, 128]}
  food: {file: art/food.png, cell: [112, 112]}
  stockpot: {file: art/stockpot.png, cell: [336, 280]}
  shots: {file: art/shots.png, cell: [72, 48]}
  treats: {file: art/treats.png, cell: [48, 48]}
  crumbs: {file: art/crumbs.png, cell: [28, 28]}
  splash: {file: art/splash.png}
  ring: {file: art/ring.png}
  streak: {file: art/streak.png}
  steam: {file: art/steam.png}
  linen: {file: art/linen.png}
  checks: {file: art/checks.png}
  crockery: {file: art/crockery.png}
  shelf: {file: art/shelf.png}
  gauge: {file: art/gauge.png}
  card: {file: art/card.png}
  logo: {file: art/logo.png}
  steps: {file: art/steps.png, cell: [352, 208]}
  letters: {file: art/letters.png, cell: [22, 40]}
  digits: {file: art/digits.png, cell: [22, 40]}
  large_letters: {file: art/large_letters.png, cell: [44, 80]}

sounds:
  cast: {file: sound/cast.wav, volume: 0.3}
  grab: {file: sound/grab.wav, volume: 0.5}
  whirl: {file: sound/whirl.wav, volume: 0.22}
  ready: {file: sound/ready.wav, volume: 0.3}
  throw: {file: sound/throw.wav, volume: 0.45}
  splat: {file: sound/splat.wav, volume: 0.6}
  bonk: {file: sound/bonk.wav, volume: 0.25}
  block: {file: sound/block.wav, volume: 0.2}
  clang: {file: sound/clang.wav, volume: 0.35}
  spit: {file: sound/spit.wav, volume: 0.25}
  sweet: {file: sound/sweet.wav, volume: 0.15}
  heart: {file: sound/heart.wav, volume: 0.5}
  praise: {file: sound/praise.wav, volume: 0.4}
  crash: {file: sound/crash.wav, volume: 0.7}
  gong: {file: sound/gong.wav, volume: 0.5}
  spoiled: {file: sound/spoiled.wav, volume: 0.5}
  pop_1: {file: sound/pop_1.wav, volume: 0.35}
  pop_2: {file: sound/pop_2.wav, volume: 0.35}
  pop_3: {file: sound/pop_3.wav, volume: 0.35}
  pop_4: {file: sound/pop_4.wav, volume: 0.35}
  pop_5: {file: sound/pop_5.wav, volume: 0.35}
  pop_6: {file: sound/pop_6.wav, volume: 0.35}
  pop_7: {file: sound/pop_7.wav, volume: 0.35}
  pop_8: {file: sound/pop_8.wav, volume: 0.35}

music:
  waiting: {file: sound/waiting.ogg}
  cooking: {file: sound/cooking.ogg}
  boiling: {file: sound/boiling.ogg}
