"""Finding objects by handle, and making room for new ones.

Ids rise within a group and removal keeps order, so a handle is found by two binary searches and needs no table.
An object's *place* is `block * LANES + lane`, or 0 for none. It holds until the end of the frame.
"""

from math import inf

from shiori.machine import kinds
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import GROUPS, LANES, MISSING, STRIDE
from shiori.machine.limits import SIDES
from shiori.simulation.kernels.fields import HANDLE, STATUS, operand_of, row
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import NEEDS_ARENA, NEEDS_BLOCKS, RUNNING, Block, State

_SEARCH_WORK = 4  # of the two binary searches


@inline
def block_at(state: State, place: int) -> Block:
    return state.blocks[place // LANES]


@inline
def value_at(state: State, place: int, field: int) -> float:
    return row(state, block_at(state, place), field)[place % LANES]


@inline
def put_at(state: State, place: int, field: int, value: float) -> None:
    block = block_at(state, place)
    row(state, block, field)[place % LANES] = value
    block.untidy = 1


@inline
def is_there(state: State, place: int) -> bool:
    return place != 0 and value_at(state, place, STATUS) != GONE


@inline
def kind_of(state: State, block: Block) -> int:
    return state.traits[block.trait].kind


@inline
def position_after(state: State, group: int, handle: float) -> int:
    """How many blocks of the order begin no later than this handle."""
    low, high = 0, state.block_count
    while low < high:
        middle = (low + high) >> 1
        block = state.blocks[state.order[middle]]
        if block.group < group or (block.group == group and block.first_handle <= handle):
            low = middle + 1
        else:
            high = middle
    return low


@inline
def lane_up_to(state: State, block: Block, handle: float) -> int:
    """The last lane whose handle is no later than this one, which must be so of the first."""
    handles, lane, span = row(state, block, HANDLE), 0, block.count
    while span > 1:
        half = span >> 1
        lane, span = lane + half if handles[lane + half] <= handle else lane, span - half
    return lane


@kernel
def locate(state: State, handle: float) -> int:
    """The place of an object, even of one that went in this frame."""
    last = state.located
    if last % LANES < block_at(state, last).count and value_at(state, last, HANDLE) == handle:
        return last
    state.work += _SEARCH_WORK
    group = int(handle) % GROUPS
    position = position_after(state, group, handle)
    if handle <= 0 or position == 0:
        return 0
    number = state.order[position - 1]
    lane = lane_up_to(state, state.blocks[number], handle)
    state.located = number * LANES + lane
    return state.located if row(state, state.blocks[number], HANDLE)[lane] == handle else 0


@inline
def open_block(state: State, group_number: int) -> int:
    """Gives a group an empty last block, or says what room that needs."""
    group = state.groups[group_number]
    number = group.free
    if number:
        group.free = state.blocks[number].next
    else:
        number = state.blocks_made
        top = state.arena_top + state.traits[group_number // SIDES].rows * STRIDE
        if number == len(state.blocks):
            state.wanted = number + 1
            return NEEDS_BLOCKS
        if top > len(state.arena):
            state.wanted = top
            return NEEDS_ARENA
        state.blocks[number].base = state.arena_top
        state.blocks_made, state.arena_top = number + 1, top

    block = state.blocks[number]
    block.group, block.trait, block.side = group_number, group_number // SIDES, group_number % SIDES
    block.count = block.built = block.joined = block.holes = block.untidy = block.near = 0
    block.asking = block.answered = block.has_moved = 0
    group.last = number

    position = position_after(state, group_number, inf)
    for later in range(state.block_count, position, -1):
        state.order[later] = state.order[later - 1]
    state.order[position] = number
    state.block_count += 1
    if position <= state.cursor:
        state.cursor += 1
    return RUNNING


@kernel
def settle_player(state: State, side_number: int) -> None:
    """If the side's ship is gone, keeps its values readable and makes the oldest other ship the `player`."""
    side = state.sides[side_number]
    place = locate(state, side.ship)
    if is_there(state, place):
        return
    for field in range(state.field_count if place else 0):
        if operand_of(state, block_at(state, place), field) != MISSING:
            state.absent_players[side_number * state.field_count + field] = value_at(state, place, field)
    oldest = inf
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        if block.side == side_number and kind_of(state, block) == kinds.PLAYER:
            for lane in range(block.built):
                if row(state, block, STATUS)[lane] != GONE:
                    oldest = min(oldest, row(state, block, HANDLE)[lane])
    side.ship = oldest if oldest < inf else 0.0
