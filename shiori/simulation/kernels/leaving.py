"""Step 6 of a frame: finished objects leave, and new ones join.

Removal is lazy and keeps order: it leaves holes, and a block is compacted only when it is below half full.
"""

from shiori.machine import maths
from shiori.machine.attributes import ALIVE, GONE
from shiori.machine.bytecode import LANES, POS_NOT_FINITE, STRIDE
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import fault
from shiori.simulation.kernels.fields import AGE, ANCHORED, HANDLE, LIFETIME, MARGIN, POS_X, POS_Y, STATUS, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.started_sets import free_all
from shiori.simulation.kernels.state import RUNNING, Block, State
from shiori.simulation.kernels.storage import settle_player


@inline
def _remove_finished(state: State, block: Block) -> bool:
    """False if an object's position is not finite."""
    status, x, y = row(state, block, STATUS), row(state, block, POS_X), row(state, block, POS_Y)
    ages, lifetimes = row(state, block, AGE), row(state, block, LIFETIME)
    margins, anchored = row(state, block, MARGIN), row(state, block, ANCHORED)
    width, height, lost, holes = state.width, state.height, 0, 0
    for lane in range(block.joined):
        lost += (status[lane] != GONE) & (not maths.are_finite(x[lane], y[lane]))
        margin = margins[lane]
        outside = (x[lane] < -margin) | (x[lane] > width + margin) | (y[lane] < -margin) | (y[lane] > height + margin)
        finished = (status[lane] != ALIVE) | (ages[lane] >= lifetimes[lane]) | (outside & (anchored[lane] == 0))
        status[lane] = GONE if finished else ALIVE
    for lane in range(block.count):
        holes += status[lane] == GONE
    for lane in range(block.count if state.traits[block.trait].starts_sets and holes > block.holes else 0):
        if status[lane] == GONE:
            free_all(state, block, lane)
    state.object_count -= holes - block.holes
    block.holes, block.joined = holes, block.count
    return lost == 0


@inline
def _move_objects(state: State, source: Block, target: Block) -> None:
    """Moves the source's objects to the end of the target, or closes the holes if they are one block."""
    masks.set_from_flags(state, state.mask, view(row(state, source, STATUS), 0, source.count), 0)
    lanes, count = state.tally, masks.list_lanes(state.mask, state.tally)
    source.count = source.built = source.joined = source.holes = 0
    for offset in range(0, state.traits[source.trait].rows * STRIDE, STRIDE):
        old, new = view(state.arena, source.base + offset, LANES), view(state.arena, target.base + offset, LANES)
        for index in range(count):
            new[target.count + index] = old[lanes[index]]
    target.count = target.built = target.joined = target.count + count
    target.first_handle = row(state, target, HANDLE)[0]


@inline
def _compact(state: State) -> None:
    kept = 0
    for position in range(state.block_count):
        number = state.order[position]
        block = state.blocks[number]
        group, objects = state.groups[block.group], block.count - block.holes
        earlier = state.order[kept - 1] if kept and state.blocks[state.order[kept - 1]].group == block.group else 0
        merges = earlier != 0 and state.blocks[earlier].count + objects <= LANES
        if merges or objects < block.holes:
            _move_objects(state, block, state.blocks[earlier if merges else number])
        block.untidy = 0
        if block.count:
            state.order[kept], group.last, kept = number, number, kept + 1
        else:
            block.next, group.free, group.last = group.free, number, earlier
    state.block_count = kept


@kernel
def leave_and_join(state: State) -> int:
    changed = False
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        if block.untidy or block.joined < block.count:
            changed = True
            if not _remove_finished(state, block):
                state.block = state.order[position]
                return fault(state, POS_NOT_FINITE, state.traits[block.trait].location)
    if changed:
        for side in range(len(state.sides)):
            settle_player(state, side)
        _compact(state)
    return RUNNING
