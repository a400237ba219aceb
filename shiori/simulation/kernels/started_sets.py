"""Started command sets live in one pool. Each object has a list of its own, oldest first.

A set's wake age is infinite while it runs, and stays so unless it waits: that marks it as finished.
"""

from math import inf

from shiori.machine.attributes import GONE
from shiori.machine.bytecode import LANES, SET_HEADER, SET_NAME, SET_NEXT, SET_RESUME, SET_WAKE, Segment
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import (
    locals_of,
    pending_mask,
    push,
    running_block,
    running_lanes,
    schedule,
    values_of,
)
from shiori.simulation.kernels.fields import AGE, FIRST_SET, LAST_SET, STATUS, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Block, State

STOPPED = -1.0  # in place of a name: if it is running, its next wait is its end
_WALK_WORK = 2  # of following one link of a list


@inline
def _link(state: State, block: Block, lane: int, earlier: int, later: float) -> None:
    if earlier:
        state.sets[earlier + SET_NEXT] = later
    else:
        row(state, block, FIRST_SET)[lane] = later


@inline
def _free(state: State, started: int) -> None:
    state.sets[started + SET_NEXT], state.free_set = state.free_set, started
    state.set_count -= 1


@inline
def free_all(state: State, block: Block, lane: int) -> None:
    started = int(row(state, block, FIRST_SET)[lane])
    row(state, block, FIRST_SET)[lane] = 0
    while started:
        following = int(state.sets[started + SET_NEXT])
        _free(state, started)
        started = following


@inline
def stop_sets(state: State, block: Block, lane: int, name: float) -> None:
    started = int(row(state, block, FIRST_SET)[lane])
    while started:
        if state.sets[started + SET_NAME] == name:
            state.sets[started + SET_NAME], state.sets[started + SET_WAKE] = STOPPED, inf
        state.work += _WALK_WORK
        started = int(state.sets[started + SET_NEXT])


@kernel
def start_sets(state: State, segment: Segment) -> None:
    """Starts a set for each running lane. A set's first local says where in the pool it is."""
    block, lanes = running_block(state), running_lanes(state)
    for index in range(len(lanes)):
        lane, started = lanes[index], state.free_set
        if started:
            state.free_set = int(state.sets[started + SET_NEXT])
        else:
            started = state.sets_top
            state.sets_top += state.set_width
        state.sets[started + SET_NEXT], state.sets[started + SET_WAKE] = 0, inf
        state.sets[started + SET_NAME] = values_of(state, segment.operand)[index]
        for argument in range(segment.gathered - segment.arguments):
            value = values_of(state, state.operands[segment.arguments + argument])[index]
            state.sets[started + SET_HEADER + argument] = value
        _link(state, block, lane, int(row(state, block, LAST_SET)[lane]), started)
        row(state, block, LAST_SET)[lane] = started
        state.arena[locals_of(state, state.depth + 1) + lane] = started
    state.set_count += len(lanes)
    push(state, state.block)
    state.activations[state.depth - 1].early = state.activations[state.depth - 2].early
    schedule(state, segment.other, state.mask)


@inline
def _next_due(state: State, block: Block, lane: int) -> int:
    """The lane's next set that wakes in this frame, or 0. Frees the finished ones on the way."""
    earlier = state.set_cursors[lane]
    started = int(state.sets[earlier + SET_NEXT] if earlier else row(state, block, FIRST_SET)[lane])
    while started and state.sets[started + SET_WAKE] > row(state, block, AGE)[lane]:
        following = int(state.sets[started + SET_NEXT])
        if state.sets[started + SET_WAKE] == inf:
            _link(state, block, lane, earlier, following)
            if not following:
                row(state, block, LAST_SET)[lane] = earlier
            _free(state, started)
        else:
            earlier = started
        started = following
    return started


@kernel
def resume_round(state: State, number: int) -> bool:
    """Has the interpreter run the next due set of each lane in the round. False when there is none."""
    block = state.blocks[number]
    lane, segment, start = masks.next_lane(state.round_mask, 0), -1.0, 0
    while lane < LANES:
        started = _next_due(state, block, lane) if row(state, block, STATUS)[lane] != GONE else 0
        if started:
            if state.depth == 0:
                push(state, number)
            state.set_cursors[lane] = started
            state.sets[started + SET_WAKE] = inf
            state.arena[locals_of(state, 1) + lane] = started
            if state.sets[started + SET_RESUME] != segment:
                segment = state.sets[started + SET_RESUME]
                start = pending_mask(state, int(segment))
            masks.add_lane(view(state.pending, start, masks.WORDS), lane)
        else:
            state.round_mask[lane >> 6] ^= 1 << (lane & 63)
        lane = masks.next_lane(state.round_mask, lane + 1)
    return state.depth > 0
