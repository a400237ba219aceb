"""In a world that is larger than the processor's cache, the next block is loaded while this one is worked on."""

from shiori.machine.bytecode import LANES, STRIDE
from shiori.simulation.kernels.fields import is_column, row
from shiori.simulation.kernels.lowering import lowest_bit, prefetch, view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Floats, State

_CACHED = 2_500_000  # numbers: the last level of the cache holds so few, and asking costs more than it saves
_HALF = LANES // 2
_LINE = 8  # numbers that are loaded together


@inline
def _load(lanes: Floats) -> None:
    for lane in range(0, len(lanes), _LINE):
        prefetch(lanes, lane)


@kernel
def load_ahead(state: State) -> None:
    """Half a row. Each instruction asks for so much, because the processor drops requests that come any faster."""
    _load(view(state.arena, state.ahead + lowest_bit(state.ahead_rows) * STRIDE + state.ahead_half * _HALF, _HALF))
    state.ahead_rows &= state.ahead_rows - state.ahead_half
    state.ahead_half ^= 1


@kernel
def load_next(state: State, position: int, field: int) -> None:
    """A field of the block after this position in the order, for passes that do little but copy."""
    if position + 1 < state.block_count:
        block = state.blocks[state.order[position + 1]]
        if is_column(state, block, field):
            _load(row(state, block, field))


@inline
def is_large(state: State) -> bool:
    return state.arena_top > _CACHED


@inline
def look_ahead(state: State, position: int) -> None:
    """On coming to the block at this position in the order."""
    state.ahead_rows = state.ahead_half = 0
    # A turn is repeated after a Python command, whose arrays have pushed the blocks out of the cache.
    if (is_large(state) or state.repeating) and position + 1 < state.block_count:
        block = state.blocks[state.order[position + 1]]
        if block.joined > _HALF:
            state.ahead, state.ahead_rows = block.base, state.traits[block.trait].busy_rows
