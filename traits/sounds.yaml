# The library's effects. The more often one is heard, the quieter it is.
sounds:
  shot: {file: sound/shot.wav, volume: 0.14}
  enemy_shot: {file: sound/enemy_shot.wav, volume: 0.18}
  hit: {file: sound/hit.wav, volume: 0.28}
  explosion: {file: sound/explosion.wav, volume: 0.3}
  big_explosion: {file: sound/big_explosion.wav, volume: 0.7}
  ship_lost: {file: sound/ship_lost.wav, volume: 0.7}
  bomb: {file: sound/bomb.wav, volume: 0.7}
  graze: {file: sound/graze.wav, volume: 0.2}
  item: {file: sound/item.wav, volume: 0.13}
  power_up: {file: sound/power_up.wav, volume: 0.4}
  extra_life: {file: sound/extra_life.wav, volume: 0.5}
  laser: {file: sound/laser.wav, volume: 0.3}
  charge: {file: sound/charge.wav, volume: 0.45}
  alarm: {file: sound/alarm.wav, volume: 0.4}
  bonus: {file: sound/bonus.wav, volume: 0.5}
  tick: {file: sound/tick.wav, volume: 0.4}
  menu_move: {file: sound/menu_move.wav, volume: 0.3}
  menu_pick: {file: sound/menu_pick.wav, volume: 0.25}
  talk: {file: sound/talk.wav, volume: 0.15}
