"""Trails: each object's last positions, in a ring of rows beside its columns."""

from shiori.machine.bytecode import STRIDE
from shiori.simulation.kernels.fields import PAUSED, POS_X, POS_Y, TRAIL_COUNT, TRAVEL_X, TRAVEL_Y, row
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Block, State


@inline
def _slot(state: State, block: Block, lane: int, count: int) -> int:
    trait = state.traits[block.trait]
    return block.base + (trait.trail_row + 2 * (count % trait.trail)) * STRIDE + lane


@inline
def trail_size(state: State, block: Block, lane: int) -> int:
    """How many points it has now."""
    return min(int(row(state, block, TRAIL_COUNT)[lane]), state.traits[block.trait].trail)


@inline
def trail_point(state: State, block: Block, lane: int, index: int) -> tuple[float, float]:
    """Point 0 is where the object's last movement ended."""
    slot = _slot(state, block, lane, int(row(state, block, TRAIL_COUNT)[lane]) - 1 - index)
    return state.arena[slot], state.arena[slot + STRIDE]


@kernel
def extend_trails(state: State, block: Block) -> None:
    """A trail begins where its object's first movement does."""
    counts = row(state, block, TRAIL_COUNT)
    for lane in range(block.joined):
        for back in range(-1 if row(state, block, PAUSED)[lane] != 0 else int(counts[lane] == 0), -1, -1):
            slot = _slot(state, block, lane, int(counts[lane]))
            state.arena[slot] = row(state, block, POS_X)[lane] - back * row(state, block, TRAVEL_X)[lane]
            state.arena[slot + STRIDE] = row(state, block, POS_Y)[lane] - back * row(state, block, TRAVEL_Y)[lane]
            counts[lane] += 1


@kernel
def trail_box(state: State, block: Block, lane: int) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of the trail and the object's position."""
    left = right = row(state, block, POS_X)[lane]
    top = bottom = row(state, block, POS_Y)[lane]
    for index in range(trail_size(state, block, lane)):
        x, y = trail_point(state, block, lane, index)
        left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
    return left, top, right, bottom
