"""All of a world's memory, as kernels see it: one pointer to some numbers and some tables."""

import ctypes
from functools import cache
from typing import Any, Protocol, TypeVar, get_args, get_type_hints

import numpy
from numpy.typing import NDArray

from shiori.machine.bytecode import Code, Recipe, Segment, Trait
from shiori.machine.records import Record, dtype_of

Row = TypeVar("Row")


class Table(Protocol[Row]):
    """A one-dimensional NumPy array, typed by what a row is."""

    def __getitem__(self, index: int) -> Row: ...
    def __setitem__(self, index: int, value: Row) -> None: ...
    def __len__(self) -> int: ...


Floats = Table[float]
Ints = Table[int]

# Why a kernel stopped. After any reason but a fault it can be called again, and goes on where it was.
RUNNING, DONE, FAULT, YIELD, REQUESTING, ASKING, ERRAND = range(7)
NEEDS_BLOCKS, NEEDS_ARENA, NEEDS_QUEUE, NEEDS_SETS, NEEDS_HITS, NEEDS_GRID, NEEDS_ANSWERS = range(7, 14)

# Where a world is within its frame.
BETWEEN_FRAMES, COMMANDS, MOTION, FINDING_HITS, STRIKING, HANDLING_HITS, DESTROYING, LEAVING_AND_JOINING, SHOWING = (
    range(9)
)


class Block(Record):
    """Objects of one trait and side, oldest first: a row of the arena for each column, a lane for each object."""

    group: int
    trait: int
    side: int
    base: int
    count: int  # lanes in use, holes included
    built: int  # lanes whose body has run
    joined: int  # lanes that take part in this frame
    holes: int  # as of the last tidying
    first_handle: float
    untidy: int  # something in it may have to leave
    near: int  # how many of its objects came near a ship
    asking: int  # how many of its objects are paused at a call of Python
    answered: int  # and how many have more to run in this turn
    shared_call: int  # the call, if all are paused at the same
    has_moved: int  # early, in this frame
    finished: int  # whether all its objects are known to be past the end of `on start`
    next: int  # in its group's free blocks, or in those waiting to be built


class Group(Record):
    last: int  # the block that new objects join
    free: int


class Side(Record):
    ship: float
    hits: int
    spared: int  # hits that were dropped because ships were to be unharmed
    stand_in_hits: int  # of this frame
    # A box around all that this frame's ships touched or could graze.
    left: float
    top: float
    right: float
    bottom: float
    # What that box was expected to be.
    guessed_left: float
    guessed_top: float
    guessed_right: float
    guessed_bottom: float


class Activation(Record):
    """Some lanes of a block that are running commands."""

    block: int
    pending: int  # how many segments have lanes waiting to run them
    early: int  # 1 if a signal has reached the object before it has aged in this frame


class Hit(Record):
    sort: int
    attacker: float
    time: float
    target: float
    attacker_place: int
    target_place: int


class GridEntry(Record):
    place: int
    left: float
    top: float
    right: float
    bottom: float


class Terrain(Record):
    """The solid cells of a sheet or map: a bit for each, row by row, for each of the sheet's frames."""

    start: int  # in `solid_bits`, counted in bits
    columns: int  # 0 if it is not solid
    rows: int
    frames: int
    cell_width: float
    cell_height: float


class Summed(Record):
    """A field that the checksum covers."""

    field: int
    sort: int
    salt: int


class State(ctypes.Structure):
    """Python and kernels use the same names. Block 0 and started set 0 are never used, so that 0 can mean none."""

    # The program.
    code: Table[Code]
    segments: Table[Segment]
    operands: Ints
    recipes: Table[Recipe]
    traits: Table[Trait]
    layout: Ints
    arrays: Floats
    receivers: Ints
    terrains: Table[Terrain]  # by the number of the name
    solid_bits: Ints
    first_grp: int  # among the traits
    summed: Table[Summed]
    summed_starts: Ints  # for each trait, and one more
    summed_globals: Table[Summed]  # each `field` is a slot
    text_hashes: Ints
    trait_hashes: Ints
    field_count: int
    pos_fields: Ints  # for each component
    offset_fields: Ints
    set_width: int
    queued_width: int
    local_rows: int
    width: float
    height: float
    grazes: int  # whether any trait has `on graze`
    ships_move_late: int  # whether any rides or meets terrain
    visiting_steps: int  # a bit for each step that visits objects, if any trait needs it
    lane_width: int

    # Offsets into the arena.
    shadow_columns: int
    shadow_locals: int
    flags: int
    locals: int

    # What lasts from frame to frame.
    arena: Floats
    arena_top: int
    blocks: Table[Block]
    blocks_made: int
    order: Ints  # the blocks in use, by group and then by age
    block_count: int
    groups: Table[Group]
    sides: Table[Side]
    absent_players: Floats  # sides by fields
    globals: Floats
    sets: Floats
    sets_top: int
    free_set: int
    set_count: int
    contacts: Table[Hit]  # the last frame's shots on enemies
    contact_count: int
    sounded: Ints  # by the number of the name: one more than the frame in which it last did, or -1 if it is no sound
    frame: int
    entered_at: int  # the frame at whose end this stage began
    next_stage: int  # one more than its place in the program's stages, or 0
    errands: int  # whether Python has something else to do before the next frame
    frames_undone: int  # by going back to checkpoints: the game's own `frame` leaves them out
    unharmed_until: int  # nothing hits a ship up to this frame
    next_id: int
    object_count: int
    object_steps: int
    wide_steps: int

    # What the caller asks for.
    frames_left: int
    keys: int  # a byte for each side

    # How far the frame has come.
    entering: int  # frames to run that do not count, in which a stage sets itself up
    step: int
    part: int
    cursor: int  # in `order`
    low: int
    high: int
    repeating: int  # whether the turn is being taken up again by objects that called Python
    may_be_paused: int  # whether objects may have paused at a call of Python before their `on frame`
    has_guessed: int  # where the ships will be, for the blocks that move early
    hit_cursor: int
    work: int
    work_since_yield: int
    outermost_loop: int
    last_maker: int  # the segment of the latest `spawn` or `start`, which is blamed if memory runs out
    turn_mask: Ints
    round_mask: Ints
    set_cursors: Ints

    # The interpreter.
    activations: Table[Activation]
    depth: int
    pending: Ints
    mask: Ints
    other_mask: Ints
    lanes: Ints  # every lane in order, then the running lanes if they are not side by side
    first_lane: int  # where the running lanes start in `lanes`
    lane_count: int
    bases: Ints  # for each space of operands
    block: int  # the running one
    located: int  # the place that was last looked for, which is often wanted again
    ahead: int  # where in the arena the next block is
    ahead_rows: int  # a bit for each of its rows that is still to be asked into the cache
    ahead_half: int  # which half of the first of those is next
    parameters: Floats  # for a handler or a request

    # Spawns.
    queue: Floats
    queue_order: Ints
    entries: Ints  # for each lane being built, its place in the queue
    tally: Ints  # scratch: a number for each lane, and one more
    queued: int
    placed: int
    flushing: int
    builds_at_once: int
    unbuilt: int
    answers: Floats  # the arguments of this frame's spawns from Python
    answer_count: int

    # Hits.
    near: Ints  # a mask for each block
    hits: Table[Hit]
    hit_count: int
    gave_up_sweep: int
    attacker: float
    target: float
    grid: Ints  # where each bucket's entries start
    grid_entries: Table[GridEntry]

    # Why it stopped.
    wanted: int
    request: int  # the segment that makes it or, when ASKING, its number
    requester: float
    fault: int
    fault_location: int
    fault_trait: int
    fault_value: float
    fault_limit: float

    def attach(self, name: str, table: NDArray[Any]) -> None:
        """Makes `table` the one that kernels see under this name."""
        assert table.dtype == row_dtype(TABLES[name]) and table.ndim == 1 and table.flags.c_contiguous
        setattr(self, name, table)
        setattr(self, f"{name}_address", table.ctypes.data)
        setattr(self, f"{name}_size", len(table))

    def allocate(self, name: str, rows: int) -> None:
        dtype = row_dtype(TABLES[name])
        # Starting on a cache line keeps vector loads from straddling two. Some read up to 64 numbers past the end.
        memory = numpy.zeros(rows * dtype.itemsize + 64 + 64 * 8, numpy.uint8)
        start = -memory.ctypes.data % 64
        self.attach(name, memory[start : start + rows * dtype.itemsize].view(dtype))

    def array(self, name: str) -> NDArray[Any]:
        table: NDArray[Any] = getattr(self, name)
        return table


@cache
def row_dtype(row: Any) -> numpy.dtype[Any]:
    return dtype_of(row) if issubclass(row, Record) else numpy.dtype("f8" if row is float else "i8")


_HINTS = get_type_hints(State)
NUMBERS: dict[str, type] = {name: hint for name, hint in _HINTS.items() if hint in (int, float)}
TABLES: dict[str, Any] = {name: get_args(hint)[0] for name, hint in _HINTS.items() if name not in NUMBERS}
State._fields_ = [
    *((name, ctypes.c_double if hint is float else ctypes.c_int64) for name, hint in NUMBERS.items()),
    *((f"{name}_{part}", ctypes.c_int64) for name in TABLES for part in ("address", "size")),
]
