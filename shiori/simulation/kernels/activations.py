"""The stack of running commands. Each level keeps, for every segment that lanes are waiting to run, a mask of them.

That is all the interpreter's state between segments, which is why it can stop and resume.
"""

from shiori.machine import limits
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import COLUMN, LANES, LOCAL, STRIDE, THE_PLAYER, TOO_MUCH_WORK
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.fields import STATUS, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.masks import WORDS
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import FAULT, RUNNING, Block, Floats, Ints, State

PENDING_WIDTH = 1 + WORDS  # a segment, then its mask
PENDING_LEVEL = LANES * PENDING_WIDTH


@inline
def pending_entry(state: State, index: int) -> Ints:
    """Entries fall by segment, so the last runs first."""
    entry: Ints = view(state.pending, (state.depth - 1) * PENDING_LEVEL + index * PENDING_WIDTH, PENDING_WIDTH)
    return entry


@inline
def push(state: State, block: int) -> None:
    activation = state.activations[state.depth]
    activation.block, activation.pending, activation.early = block, 0, 0
    state.depth += 1


@kernel
def pending_mask(state: State, segment: int) -> int:
    """Where in `state.pending` the top level's mask for this segment is. A new one is empty."""
    activation = state.activations[state.depth - 1]
    index = activation.pending
    while index > 0 and pending_entry(state, index - 1)[0] < segment:
        index -= 1
    if index > 0 and pending_entry(state, index - 1)[0] == segment:
        index -= 1
    else:
        for later in range(activation.pending, index, -1):
            for slot in range(PENDING_WIDTH):
                pending_entry(state, later)[slot] = pending_entry(state, later - 1)[slot]
        activation.pending += 1
        pending_entry(state, index)[0] = segment
        masks.clear(view(pending_entry(state, index), 1, WORDS))
    return (state.depth - 1) * PENDING_LEVEL + index * PENDING_WIDTH + 1


@inline
def schedule(state: State, segment: int, mask: Ints) -> None:
    start = pending_mask(state, segment)
    for word in range(WORDS):
        state.pending[start + word] |= mask[word]


@inline
def schedule_lane(state: State, segment: int, lane: int) -> None:
    masks.add_lane(view(state.pending, pending_mask(state, segment), WORDS), lane)


@inline
def run_alone(state: State, place: int, segment: int) -> None:
    """Has the interpreter run one object next."""
    state.builds_at_once = 1
    state.blocks[place // LANES].untidy = 1
    push(state, place // LANES)
    schedule_lane(state, segment, place % LANES)


@inline
def locals_of(state: State, depth: int) -> int:
    return state.locals + (depth - 1) * state.local_rows * STRIDE


@inline
def take_lowest(state: State) -> int:
    """Makes the lanes that wait at the lowest segment the running ones, so that those behind catch up and merge."""
    activation = state.activations[state.depth - 1]
    activation.pending -= 1
    entry = pending_entry(state, activation.pending)
    for word in range(WORDS):
        state.mask[word] = entry[1 + word]
    first, count = masks.next_lane(state.mask, 0), masks.size_of(state.mask)
    state.block, state.lane_count = activation.block, count
    if masks.next_lane(state.mask, first + count) == LANES:
        # Lanes side by side work on their rows in place.
        state.first_lane = first
        state.bases[COLUMN] = state.blocks[activation.block].base + first
        state.bases[LOCAL] = locals_of(state, state.depth) + first
    else:
        masks.list_lanes(state.mask, view(state.lanes, LANES, LANES))
        state.first_lane = LANES
        state.bases[COLUMN], state.bases[LOCAL] = state.shadow_columns, state.shadow_locals
    return entry[0]


@inline
def running_block(state: State) -> Block:
    return state.blocks[state.block]


@inline
def running_lanes(state: State) -> Ints:
    lanes: Ints = view(state.lanes, state.first_lane, state.lane_count)
    return lanes


@inline
def row_of(state: State, operand: int, count: int) -> Floats:
    values: Floats = view(state.arena, (operand >> 2) + state.bases[operand & 3], count)
    return values


@inline
def values_of(state: State, operand: int) -> Floats:
    """An operand's value for each running lane."""
    return row_of(state, operand, state.lane_count)


@inline
def fault(state: State, reason: int, location: int) -> int:
    state.fault, state.fault_location, state.fault_trait = reason, location, running_block(state).trait
    return FAULT


@inline
def fault_in(state: State, block: int, reason: int) -> int:
    """For a fault that no command caused: it points at the block's trait."""
    state.block = block
    return fault(state, reason, state.traits[state.blocks[block].trait].location)


@inline
def check_work(state: State, location: int) -> int:
    """For what is slow without any loop. It allows a little more, so that a loop that never waits is blamed first."""
    return fault(state, TOO_MUCH_WORK, location) if state.work > limits.FRAME_WORK * 1.05 else RUNNING


@inline
def is_hole(state: State, index: int) -> bool:
    """Whether this one of the running lanes has no object any more."""
    return row(state, running_block(state), STATUS)[running_lanes(state)[index]] == GONE


@inline
def resolved(state: State, handle: float) -> float:
    return state.sides[running_block(state).side].ship if handle == THE_PLAYER else handle
