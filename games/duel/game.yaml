title: Lantern Duel
window: [720, 480]
field:
  size: [304, 400]
  at: [20, 54]
  second_at: [396, 54]

stages:
  title: {schedule: stages/title/schedule.yaml, links: {play: round}}
  round: {schedule: stages/round/schedule.yaml, links: {next: round, decided: result}}
  result: {schedule: stages/result/schedule.yaml, links: {play: round, back: title}}

sheets:
  birds: {file: art/birds.png, cell: [104, 104]}
  large_birds: {file: art/large_birds.png, cell: [364, 364]}
  feather: {file: art/feather.png}
  heart: {file: art/heart.png}
  medals: {file: art/medals.png, cell: [52, 52]}
  lanterns: {file: art/lanterns.png, cell: [160, 176]}
  firework: {file: art/firework.png}
  wheel: {file: art/wheel.png}
  rocket: {file: art/rocket.png}
  wisp: {file: art/wisp.png, cell: [88, 112]}
  carp: {file: art/carp.png, cell: [128, 184]}
  water: {file: art/water.png, cell: [304, 400]}
  lilies: {file: art/lilies.png}
  screen: {file: art/screen.png}
  view: {file: art/view.png}
  logo: {file: art/logo.png}

sounds:
  pop_1: {file: sound/pop_1.wav, volume: 0.25}
  pop_2: {file: sound/pop_2.wav, volume: 0.25}
  pop_3: {file: sound/pop_3.wav, volume: 0.25}
  pop_4: {file: sound/pop_4.wav, volume: 0.25}
  pop_5: {file: sound/pop_5.wav, volume: 0.25}
  pop_6: {file: sound/pop_6.wav, volume: 0.25}
  pop_7: {file: sound/pop_7.wav, volume: 0.25}
  pop_8: {file: sound/pop_8.wav, volume: 0.25}
  whistle: {file: sound/whistle.wav, volume: 0.25}
  haunt: {file: sound/haunt.wav, volume: 0.35}
  drum: {file: sound/drum.wav, volume: 0.5}
  gong: {file: sound/gong.wav, volume: 0.6}

music:
  riverbank: {file: sound/riverbank.ogg}
  match: {file: sound/match.ogg}
