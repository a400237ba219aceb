"""The form of compiled code.

An instruction runs over up to `LANES` objects at once, and each operand is a row with a number for each of them.
Code is cut into segments: runs of instructions that all lanes go through together, each ending in an exit.
"""

from shiori.machine import limits
from shiori.machine.records import Record

LANES = 256
STRIDE = LANES + 8  # between rows; a power of two would put every row in the same cache sets

# An operand is four times a row's offset, plus its space.
FIXED = 0  # constants and temporaries, from the start of the arena
COLUMN = 1  # from the start of the running block
LOCAL = 2  # from the start of the running commands' own scratch rows
MISSING = -1  # in the layout: the trait has no such field

# How a segment ends. From SPAWN on, other code runs before the lanes go on.
END, JUMP, BRANCH, SPAWN, START, SIGNAL, REQUEST = range(7)

# The signals that every object obeys. An author's follow.
VANISH_SIGNAL, DESTROY_SIGNAL, FIRST_SIGNAL = range(3)
NO_SEGMENT = -1

# A handle is (id + 1) * GROUPS + group, and a group is trait * SIDES + side.
GROUPS = limits.TRAITS * limits.SIDES
NOBODY = 0.0
THE_PLAYER = -1.0  # whichever ship the side has at the time

# Slots of the globals. Each side has its own copy of the first few.
SCORE_SLOT, KEYS_SLOT, EARLIER_KEYS_SLOT, SIDE_SLOTS = range(4)
FRAME_SLOT, FIXED_RANDOM_SLOT, STAGE_SLOT, RANK_SLOT, MUSIC_SLOT, OPPONENT_SLOT, CAMERA_SLOT, _, FIRST_FREE_SLOT = (
    SIDE_SLOTS * limits.SIDES + index for index in range(9)
)

# Slots of a started command set; its arguments, and later its locals, follow.
SET_NEXT, SET_NAME, SET_WAKE, SET_RESUME, SET_HEADER = range(5)

# Slots of a queued spawn. Its arguments follow, the new object's random state first.
# A SPAWN's first argument is the side.
QUEUED_LANE, QUEUED_RECIPE, QUEUED_SIDE, QUEUED_HEADER = range(4)

# Faults while running.
(
    INDEX_OUT_OF_RANGE,
    WRONG_ARGUMENTS,
    POS_NOT_FINITE,
    VEL_NOT_FINITE,
    ACC_NOT_FINITE,
    OBJECT_GONE,
    NO_SUCH_VAR,
    NEVER_WAITS,
    TOO_DEEP,
    TOO_MANY_OBJECTS,
    TOO_MANY_SETS,
    TOO_MANY_HITS,
    ASSERTION_FAILED,
    NO_SUCH_SIDE,
    NO_SUCH_SOUND,
    TOO_FAST,
    TOO_MUCH_WORK,
) = range(17)


def operand(space: int, row: int) -> int:
    return row * STRIDE * 4 + space


class Code(Record):
    instruction: int
    out: int
    a: int
    b: int
    c: int
    d: int
    e: int
    f: int
    immediate: int


class Segment(Record):
    trait: int
    start: int
    end: int
    exit: int
    operand: int  # BRANCH: the condition. SPAWN: the recipe. START: the set's name. SIGNAL: the receiver
    target: int  # where lanes go on
    other: int  # BRANCH: where they go if it is false. START: the set's first segment. Else which signal or request
    # Three runs of `operands`, each ending where the next begins: the exit's arguments, then the rows that lanes
    # which are not side by side must gather before the segment, and scatter after it.
    arguments: int
    gathered: int
    scattered: int
    operands_end: int
    cost: int  # of its instructions and exit
    loops_to: int  # the earlier segment that its exit may go back to, or NO_SEGMENT
    location: int  # of the exit, in `Program.locations`; that of its loop follows


class Recipe(Record):
    """How to build an object of one trait from one set of arguments."""

    trait: int
    segment: int


# The routines that a trait may have.
ROLES = ("on_start", "on_frame", "on_hit", "on_graze", "on_terrain", "destroy", "move", "show")


class Trait(Record):
    kind: int
    rows: int
    hidden: int  # stages and the range's stand-in take no id and are in no listing
    # The first segment of each routine, or NO_SEGMENT.
    on_start: int
    on_frame: int
    on_hit: int
    on_graze: int
    on_terrain: int
    destroy: int
    move: int
    show: int
    # What step 2 must do to keep the serial meaning.
    serial: int
    builds_at_once: int
    frame_allows_holes: int  # `on frame` is harmless for objects that are gone, so it need not step around them
    starts_sets: int
    calls_python: int
    moves_early: int  # nobody can tell if a block moves straight after its turn, while it is in the cache
    busy_rows: int  # a bit for each of the first 63 rows that most frames use
    rides: int
    ties: int
    trail: int
    trail_row: int  # where a ring of `trail` points begins, two rows for each
    dimension: int
    location: int
