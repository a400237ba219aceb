# A game is a few stages, and each has a schedule that says what appears when. Read level.yaml next.

# title: My Game                  # of the window; without it, the folder's name

field:
  size: [384, 448]                # higher than it is wide, so the ship faces up

# The game begins with the first stage. The command go("won") follows the running stage's link of that name.
stages:
  title: {schedule: title.yaml, links: {play: level}}
  level: {schedule: level.yaml, links: {won: results, lost: results}}
  results: {schedule: results.yaml, links: {done: title}}

# So far every picture and sound is the library's. Your own are listed like this:
#
# sheets:
#   fighter: {file: art/fighter.png, cell: [32, 32]}    # in a trait: sprite = "fighter"
# sounds:
#   zap: {file: sound/zap.wav}                          # in a command: sound("zap")
# music:
#   theme: {file: sound/theme.ogg}                      # in a command: music = "theme"
