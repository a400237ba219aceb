"""Copies all that lasts from frame to frame out of a world, end to end, or back in."""

from shiori.machine.bytecode import STRIDE
from shiori.simulation.kernels.lowering import numbers_of, view, words_of
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import (
    NEEDS_ARENA,
    NEEDS_BLOCKS,
    NEEDS_HITS,
    NEEDS_SETS,
    RUNNING,
    Floats,
    State,
)

MEASURE, OUT, IN = range(3)


@kernel
def _copy(state: State, own: Floats, packed: Floats, start: int, way: int) -> int:
    """Returns where the next part starts."""
    if way != MEASURE:
        copy = view(packed, start, len(own))
        source, target = (own, copy) if way == OUT else (copy, own)
        for index in range(len(own)):
            target[index] = source[index]
    return start + len(own)


@kernel
def copy_world(state: State, packed: Floats, way: int) -> int:
    """Returns the size of the copy. On the way in, `take_numbers` must have come first."""
    start = _copy(state, numbers_of(state), packed, 0, MEASURE if way == IN else way)
    for table in (
        words_of(view(state.blocks, 0, state.blocks_made)),
        words_of(view(state.order, 0, state.block_count)),
        words_of(view(state.sets, 0, state.sets_top)),
        words_of(view(state.contacts, 0, state.contact_count)),
        words_of(state.groups),
        words_of(state.sides),
        words_of(state.absent_players),
        words_of(state.globals),
        words_of(state.sounded),
    ):
        start = _copy(state, table, packed, start, way)
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        rows = state.traits[block.trait].rows
        for offset in range(0, 0 if way == MEASURE else rows * STRIDE, STRIDE):
            start = _copy(state, view(state.arena, block.base + offset, block.count), packed, start, way)
        start += rows * block.count if way == MEASURE else 0
    return start


@inline
def _lacks(state: State, wanted: int, room: int) -> bool:
    state.wanted = wanted
    return wanted > room


@kernel
def take_numbers(state: State, packed: Floats) -> int:
    """Returns RUNNING, or the room that the rest of the copy needs."""
    lane_width = state.lane_width
    _copy(state, numbers_of(state), packed, 0, IN)
    state.lane_width = lane_width
    if _lacks(state, state.arena_top, len(state.arena)):
        return NEEDS_ARENA
    if _lacks(state, state.blocks_made, len(state.blocks)):
        return NEEDS_BLOCKS
    if _lacks(state, state.sets_top, len(state.sets)):
        return NEEDS_SETS
    return NEEDS_HITS if _lacks(state, state.contact_count, len(state.contacts)) else RUNNING
