"""The block interpreter: one instruction at a time over all the lanes that have reached it."""

from shiori.machine import kinds, limits
from shiori.machine.bytecode import (
    BRANCH,
    COLUMN,
    END,
    LANES,
    LOCAL,
    NEVER_WAITS,
    REQUEST,
    SIGNAL,
    SPAWN,
    START,
    TOO_DEEP,
    TOO_MANY_OBJECTS,
    TOO_MANY_SETS,
    Segment,
)
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import (
    check_work,
    fault,
    locals_of,
    pending_entry,
    push,
    running_block,
    running_lanes,
    schedule,
    take_lowest,
    values_of,
)
from shiori.simulation.kernels.dispatch import run_instructions
from shiori.simulation.kernels.fields import HANDLE, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.signals import pass_parameters, send
from shiori.simulation.kernels.spawning import build_next_block, enqueue, place_queued
from shiori.simulation.kernels.started_sets import start_sets
from shiori.simulation.kernels.state import FAULT, NEEDS_QUEUE, NEEDS_SETS, REQUESTING, RUNNING, Floats, State
from shiori.simulation.kernels.storage import is_there, kind_of, settle_player

_REQUEST_WORK = 10_000  # Python takes about as long as this many instructions
_PARTED = -1  # in place of a next segment: the running lanes have ended or are scheduled


@inline
def _home_of(state: State, operand: int) -> Floats:
    base = running_block(state).base if operand & 3 == COLUMN else locals_of(state, state.depth)
    home: Floats = view(state.arena, base + (operand >> 2), LANES)
    return home


@kernel
def _run_scattered(state: State, segment: Segment) -> int:
    """Lanes that are not side by side work on dense copies of their rows."""
    lanes = running_lanes(state)
    for position in range(segment.gathered, segment.scattered):
        home, dense = _home_of(state, state.operands[position]), values_of(state, state.operands[position])
        for index in range(len(lanes)):
            dense[index] = home[lanes[index]]
    reason = run_instructions(state, segment.start, segment.end)
    for position in range(segment.scattered, segment.operands_end):
        home, dense = _home_of(state, state.operands[position]), values_of(state, state.operands[position])
        for index in range(len(lanes)):
            home[lanes[index]] = dense[index]
    return reason


@inline
def _room_for_exit(state: State, number: int, segment: Segment) -> int:
    """Asked before a segment runs, so that stopping for room loses nothing."""
    if state.depth >= limits.NESTING:
        return fault(state, TOO_DEEP, segment.location)
    if (segment.exit == SPAWN) | (segment.exit == START):
        state.last_maker = number
    if segment.exit == SPAWN:
        state.wanted = state.queued + state.lane_count
        if state.object_count + state.wanted > limits.OBJECTS:
            return fault(state, TOO_MANY_OBJECTS, segment.location)
        return NEEDS_QUEUE if state.wanted > len(state.queue_order) else RUNNING
    if segment.exit != START:
        return RUNNING
    if state.set_count + state.lane_count > limits.STARTED_SETS:
        return fault(state, TOO_MANY_SETS, segment.location)
    state.wanted = (1 + state.set_count + state.lane_count) * state.set_width
    return NEEDS_SETS if state.wanted > len(state.sets) else RUNNING


@kernel
def _branch(state: State, segment: Segment) -> int:
    conditions, taken = values_of(state, segment.operand), 0
    for index in range(len(conditions)):
        taken += conditions[index] != 0
    if taken == 0:
        return segment.other
    if taken == len(conditions):
        return segment.target
    if state.first_lane < LANES:
        masks.set_from_flags(state, state.other_mask, conditions, state.first_lane)
    else:
        masks.clear(state.other_mask)
        lanes = running_lanes(state)
        for index in range(len(lanes)):
            state.other_mask[lanes[index] >> 6] |= int(conditions[index] != 0) << (lanes[index] & 63)
    schedule(state, segment.target, state.other_mask)
    for word in range(masks.WORDS):
        state.mask[word] &= ~state.other_mask[word]
    schedule(state, segment.other, state.mask)
    return _PARTED


@inline
def _take_exit(state: State, segment: Segment) -> int:
    """The segment with which all the running lanes go on."""
    if segment.exit == END:
        return _PARTED
    if segment.exit == BRANCH:
        if state.lane_count == 1:
            return segment.target if values_of(state, segment.operand)[0] != 0 else segment.other
        return _branch(state, segment)
    if segment.exit > SPAWN:
        schedule(state, segment.target, state.mask)
        if segment.exit == START:
            start_sets(state, segment)
        elif segment.exit == SIGNAL:
            send(state, segment)
        return _PARTED
    if segment.exit == SPAWN:
        enqueue(state, segment)
        # A lone spawner's order is final already, so a blockful can be built while it is in the cache.
        if state.builds_at_once or (state.queued >= LANES and state.high - state.low == 1):
            schedule(state, segment.target, state.mask)
            state.flushing = 1
            return _PARTED
    return segment.target


@inline
def _is_endless(state: State, number: int, segment: Segment) -> bool:
    """Past the limit, watches a little longer to blame the outermost loop that goes round."""
    if segment.loops_to < 0 or state.work <= limits.FRAME_WORK:
        return False
    if state.outermost_loop < 0 or segment.loops_to < state.segments[state.outermost_loop].loops_to:
        state.outermost_loop = number
    return state.work > limits.FRAME_WORK * 1.02


@inline
def _run_lowest(state: State) -> int:
    activation = state.activations[state.depth - 1]
    number = take_lowest(state)
    while True:
        segment = state.segments[number]
        reason = _room_for_exit(state, number, segment) if segment.exit >= SPAWN else RUNNING
        if reason != RUNNING:
            schedule(state, number, state.mask)
            return reason
        state.work += segment.cost * (1 + (state.lane_count >> 4))
        if _is_endless(state, number, segment):
            return fault(state, NEVER_WAITS, state.segments[state.outermost_loop].location + 1)
        if state.first_lane < LANES:
            reason = run_instructions(state, segment.start, segment.end)
        else:
            reason = _run_scattered(state, segment)
        if reason != RUNNING:
            return reason
        state.request, number = number, _take_exit(state, segment)
        if segment.exit == REQUEST:
            pass_parameters(state, segment)
            state.requester = row(state, running_block(state), HANDLE)[running_lanes(state)[0]]
            state.work += _REQUEST_WORK
            return REQUESTING if check_work(state, segment.location) == RUNNING else FAULT
        if number == _PARTED:
            return RUNNING
        if activation.pending and pending_entry(state, activation.pending - 1)[0] <= number:
            schedule(state, number, state.mask)
            return RUNNING


@inline
def _drop_if_gone(state: State) -> None:
    """A new object's body may have ended its spawner, which was running alone."""
    activation = state.activations[state.depth - 1]
    if activation.pending:
        lane = masks.next_lane(view(pending_entry(state, 0), 1, masks.WORDS), 0)
        activation.pending = is_there(state, activation.block * LANES + lane)


@kernel
def interpret(state: State) -> int:
    """Runs what is scheduled, and builds what it spawns, until nothing is left or there is a reason to stop."""
    while state.depth or state.flushing:
        if state.flushing:
            reason = place_queued(state)
            if reason != RUNNING:
                return reason
        elif state.activations[state.depth - 1].pending:
            reason = _run_lowest(state)
            if reason != RUNNING:
                return reason
            continue
        else:
            state.depth -= 1
            block = state.blocks[state.activations[state.depth].block]
            if kind_of(state, block) == kinds.PLAYER:
                settle_player(state, block.side)
            if state.depth and state.builds_at_once:
                _drop_if_gone(state)
        if state.unbuilt:
            build_next_block(state)
    return RUNNING


@inline
def run_range(state: State, number: int, first_segment: int, low: int, high: int) -> None:
    """Runs code that never has a reason to stop, for lanes side by side. Most such code is a single segment."""
    segment = state.segments[first_segment]
    if segment.exit == END:
        state.block, state.first_lane, state.lane_count = number, low, high - low
        state.bases[COLUMN], state.bases[LOCAL] = state.blocks[number].base + low, locals_of(state, 1) + low
        run_instructions(state, segment.start, segment.end)
    else:
        masks.set_range(state.turn_mask, low, high)
        push(state, number)
        schedule(state, first_segment, state.turn_mask)
        interpret(state)
