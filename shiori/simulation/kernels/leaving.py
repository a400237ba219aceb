"""Step 6 of a frame: finished objects leave, and new ones join.

Removal is lazy and keeps order: it leaves holes, and a block is compacted only when it is below half full.
"""

from shiori.machine import maths
from shiori.machine.attributes import ALIVE, GONE
from shiori.machine.bytecode import LANES, NOBODY, POS_NOT_FINITE, STRIDE
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import fault_in
from shiori.simulation.kernels.fields import (
    AGE,
    ANCHORED,
    HANDLE,
    LIFETIME,
    MARGIN,
    PARENT,
    POS_X,
    POS_Y,
    STATUS,
    TIED,
    row,
)
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.started_sets import free_all
from shiori.simulation.kernels.state import RUNNING, Block, Floats, State
from shiori.simulation.kernels.storage import is_there, locate, settle_player
from shiori.simulation.kernels.trails import trail_point, trail_size


@inline
def _is_outside(x: float, y: float, margin: float, width: float, height: float) -> bool:
    return (x < -margin) | (x > width + margin) | (y < -margin) | (y > height + margin)


@inline
def _trails_inside(state: State, block: Block) -> Floats:
    """Flags the objects that stay, wherever their heads are."""
    flags: Floats = view(state.arena, state.flags, LANES)
    for lane in range(block.joined):
        margin = row(state, block, MARGIN)[lane]
        flags[lane] = row(state, block, ANCHORED)[lane]
        for index in range(trail_size(state, block, lane)):
            x, y = trail_point(state, block, lane, index)
            if not _is_outside(x, y, margin, state.width, state.height):
                flags[lane] = 1.0
                break
    return flags


@kernel
def _note_holes(state: State, block: Block) -> None:
    """Frees what the objects that are gone held, and lets the new ones join."""
    status, holes = row(state, block, STATUS), 0
    for lane in range(block.count):
        holes += status[lane] == GONE
    for lane in range(block.count if state.traits[block.trait].starts_sets and holes > block.holes else 0):
        if status[lane] == GONE:
            free_all(state, block, lane)
    state.object_count -= holes - block.holes
    block.holes, block.joined = holes, block.count


@inline
def _remove_orphans(state: State) -> bool:
    """True if any tied object had lost its parent."""
    found = False
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        if state.traits[block.trait].ties:
            status, parents = row(state, block, STATUS), row(state, block, PARENT)
            for lane in range(block.count):
                is_tied = status[lane] != GONE and row(state, block, TIED)[lane] != 0 and parents[lane] != NOBODY
                if is_tied and not is_there(state, locate(state, parents[lane])):
                    status[lane], found = GONE, True
            _note_holes(state, block)
    return found


@kernel
def _remove_finished(state: State, block: Block) -> bool:
    """False if an object's position is not finite."""
    status, x, y = row(state, block, STATUS), row(state, block, POS_X), row(state, block, POS_Y)
    ages, lifetimes = row(state, block, AGE), row(state, block, LIFETIME)
    margins, anchored = row(state, block, MARGIN), row(state, block, ANCHORED)
    width, height, lost = state.width, state.height, 0
    if state.traits[block.trait].trail:
        anchored = _trails_inside(state, block)
    for lane in range(block.joined):
        lost += (status[lane] != GONE) & (not maths.are_finite(x[lane], y[lane]))
        outside = _is_outside(x[lane], y[lane], margins[lane], width, height)
        finished = (status[lane] != ALIVE) | (ages[lane] >= lifetimes[lane]) | (outside & (anchored[lane] == 0))
        status[lane] = GONE if finished else ALIVE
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
    target.finished &= source.finished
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
            if block.untidy and not _remove_finished(state, block):
                return fault_in(state, state.order[position], POS_NOT_FINITE)
            _note_holes(state, block)
    if changed:
        while _remove_orphans(state):
            pass
        for side in range(len(state.sides)):
            settle_player(state, side)
        _compact(state)
    return RUNNING


@kernel
def remove_all(state: State) -> None:
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        block.untidy = 1
        for lane in range(block.count):
            row(state, block, STATUS)[lane] = GONE
    leave_and_join(state)
