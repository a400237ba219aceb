title: Outpost
window: [640, 400]
field:
  size: [640, 368]
  at: [0, 0]

stages:
  title: {schedule: screens/title.yaml, links: {play: ridge}}
  ridge: {schedule: ridge/schedule.yaml, links: {won: ending, lost: game_over}}
  game_over: {schedule: screens/game_over.yaml, links: {done: title}}
  ending: {schedule: screens/ending.yaml, links: {done: title}}

sheets:
  # Drawn at twice the size and shown with scale = 0.5.
  kestrel: {file: art/kestrel.png, cell: [120, 120]}
  tracer: {file: art/tracer.png}
  canister: {file: art/canister.png}
  swift: {file: art/swift.png, cell: [72, 72]}
  seeker: {file: art/seeker.png, cell: [72, 72]}
  hound: {file: art/hound.png, cell: [72, 72]}
  drone: {file: art/drone.png, cell: [72, 56]}
  red_drone: {file: art/red_drone.png, cell: [72, 56]}
  skimmer: {file: art/skimmer.png, cell: [104, 64]}
  gunship: {file: art/gunship.png, cell: [208, 120]}
  robot: {file: art/robot.png, cell: [112, 120]}
  turret: {file: art/turret.png}
  barrel: {file: art/barrel.png}
  silo: {file: art/silo.png, cell: [88, 64]}
  stalactite: {file: art/stalactite.png}
  battery: {file: art/battery.png}
  shell: {file: art/shell.png}
  crosshair: {file: art/crosshair.png}
  warden: {file: art/warden.png, cell: [440, 340]}
  pod: {file: art/pod.png}
  tiles: {file: art/tiles.png, cell: [32, 32]}
  console: {file: art/console.png}
  kestrel_icon: {file: art/kestrel_icon.png}
  armour: {file: art/armour.png}
  bomb_icon: {file: art/bomb_icon.png}
  flag: {file: art/flag.png}
  logo: {file: art/logo.png}

  sky: {file: art/sky.png}
  far_mesas: {file: art/far_mesas.png}
  mesas: {file: art/mesas.png}
  dunes: {file: art/dunes.png}
  depths: {file: art/depths.png}
  far_teeth: {file: art/far_teeth.png}
  teeth: {file: art/teeth.png}

maps:
  plain: {file: plain.txt, sheet: tiles, tiles: {"#": 0, "%": 1, "&": 2, "=": 3}, solid: "#%&="}
  ridge:
    file: ridge/ridge.txt
    sheet: tiles
    tiles: {
      "#": 0, "%": 1, "&": 2,                        # rock
      "=": 3, "/": 4, "\\": 5, "(": 6, ")": 7,       # floor: flat, slopes, and what lies under each slope
      "~": 8, "`": 9, "'": 10, "{": 11, "}": 12,     # roof, likewise
      "H": 13, "T": 14, "o": 15,                     # steel
      "*": 16, "!": 17,                              # crystals and aerials
    }
    # A solid tile is a whole square, so slopes are left out: a near miss is a miss.
    solid: "#%&=()~{}HTo"

sounds:
  shot: {file: sound/shot.wav, volume: 0.14}
  launch: {file: sound/launch.wav, volume: 0.3}
  landing: {file: sound/landing.wav, volume: 0.45}
  thud: {file: sound/thud.wav, volume: 0.14}
  whistle: {file: sound/whistle.wav, volume: 0.06}
  dent: {file: sound/dent.wav, volume: 0.6}
  checkpoint: {file: sound/checkpoint.wav, volume: 0.35}

music:
  dusk: {file: sound/dusk.ogg}
  ridge: {file: sound/ridge.ogg}
  warden: {file: sound/warden.ogg}
