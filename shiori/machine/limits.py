"""Every limit, each far above real use, so that a mistake is refused before it fills the memory or hangs."""

# A handle keeps its object's group in its low digits, which leaves a float64 room for 2**40 ids.
TRAITS = 4096
SIDES = 2

FILE_BYTES = 4_000_000
PICTURE_SIDE = 8192
CELLS = 100_000  # in all of a game's sheets; each is placed by itself in the graphics card's memory
PIXELS = 250_000_000  # in all of a game's sheets: a gigabyte once they are decoded
DIMENSION = 256
TRAIL = 256
MAP_TILES = 2_000_000  # in all of a game's maps
ARRAY_NUMBERS = 1_000_000

# What one file may hold, so that it is read in a few seconds.
WORDS = 200_000  # names, numbers and signs of trait text; characters of BulletML's expressions
YAML_VALUES = 200_000
XML_ELEMENTS = 10_000

# Blocks, operators and `else if`s inside one another; YAML's lists and keys; the traits that one inherits from.
SYNTAX_DEPTH = 500
YAML_DEPTH = 50
ANCESTORS = 100

# Calls are expanded in place, so a short file can ask for an enormous program.
INSTRUCTIONS = 500_000
CALL_DEPTH = 40

# The checker recurses over expressions, blocks and calls; it refuses what needs more Python frames than this.
CHECKER_FRAMES = 5000

# Instructions that working out one constant or one array may run.
CONSTANT_WORK = 2_000_000

OBJECTS = 3_000_000
STARTED_SETS = 3_000_000

# In each table that grows: the objects, those about to be spawned, the started sets, the hits.
WORLD_BYTES = 800_000_000

# Cells of terrain that one sweep looks along.
SWEEP_CELLS = 100_000

# `start`, `spawn` and `signal` run the new commands at once, on top of those that are running.
NESTING = 64

# Instructions in one frame, with 16 lanes counting as one more: about a second of work.
FRAME_WORK = 300_000_000

# Hits found in one frame, before any is handled.
HITS = 4_000_000
