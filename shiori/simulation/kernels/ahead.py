"""In a world that is larger than the processor's cache, the next block is loaded while this one is worked on."""

from shiori.machine.bytecode import LANES, STRIDE
from shiori.simulation.kernels.lowering import lowest_bit, prefetch
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import State

_CACHED_BLOCKS = 32  # so few stay in the cache anyway
_LINE = 8  # numbers that are loaded together


@kernel
def load_ahead(state: State) -> None:
    """One row. Each instruction asks for one, because more at once would only queue."""
    start = state.ahead + lowest_bit(state.ahead_rows) * STRIDE
    state.ahead_rows &= state.ahead_rows - 1
    for lane in range(0, LANES, _LINE):
        prefetch(state.arena, start + lane)


@inline
def look_ahead(state: State, position: int) -> None:
    """On coming to the block at this position in the order."""
    state.ahead_rows = 0
    if state.block_count > _CACHED_BLOCKS and position + 1 < state.block_count:
        block = state.blocks[state.order[position + 1]]
        if block.joined > LANES // 2:
            state.ahead, state.ahead_rows = block.base, state.traits[block.trait].busy_rows
