"""Step 2 of a frame: each block's objects age and run their commands, as many lanes at once as its trait allows."""

from math import inf

from shiori.machine.attributes import ANSWERED, GONE
from shiori.machine.bytecode import LANES, NO_SEGMENT, Trait
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import pending_mask, push, schedule
from shiori.simulation.kernels.ahead import look_ahead
from shiori.simulation.kernels.calling import count_callers, end_turn
from shiori.simulation.kernels.fields import (
    AGE,
    CALLING,
    FRAME_RESUME,
    FRAME_WAKE,
    PAUSED,
    RESUME,
    STATUS,
    WAKE,
    is_column,
    row,
)
from shiori.simulation.kernels.interpreter import interpret
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.motion import move_early
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.started_sets import resume_round
from shiori.simulation.kernels.state import ASKING, RUNNING, Block, Floats, State

# The parts of a turn, in `state.part`. The turn is for lanes `state.low` to `state.high` of the block at the cursor.
_NEXT_TURN, _STARTED_SETS, _ON_FRAME = range(3)


@inline
def _turn_row(state: State, block: Block, field: int) -> Floats:
    lanes: Floats = view(row(state, block, field), state.low, state.high - state.low)
    return lanes


@inline
def _flags(state: State, offset: int) -> Floats:
    flags: Floats = view(state.arena, state.flags + offset * LANES, state.high - state.low)
    return flags


@inline
def _age(state: State, block: Block) -> int:
    """Flags the lanes that take this turn, and counts them."""
    status, paused = _turn_row(state, block, STATUS), _turn_row(state, block, PAUSED)
    ages, taking_part, count = _turn_row(state, block, AGE), _flags(state, 0), 0
    if not (block.holes or block.untidy or is_column(state, block, PAUSED) or paused[0] != 0):
        for lane in range(len(ages)):
            taking_part[lane] = 1.0
            ages[lane] += 1.0
        return len(ages)
    for lane in range(len(ages)):
        active = (status[lane] != GONE) & (paused[lane] == 0)
        taking_part[lane] = 1.0 if active else 0.0
        ages[lane] += 1.0 if active else 0.0
        count += active
    return count


@kernel
def _prepare_calls(state: State, block: Block) -> int:
    """Flags and counts the lanes that have had their answers, if the turn is being repeated."""
    calls, status, taking_part = _turn_row(state, block, CALLING), _turn_row(state, block, STATUS), _flags(state, 0)
    count = 0
    for lane in range(len(calls) if state.repeating else 0):
        taking_part[lane] = 1.0 if (calls[lane] == ANSWERED) & (status[lane] != GONE) else 0.0
        count += taking_part[lane] != 0
    for lane in range(len(calls)):
        calls[lane] = 0.0
    return count


@kernel
def _leave_out_callers(state: State, block: Block) -> None:
    """An object that has paused runs nothing else. Leaves the lanes that go on flagged."""
    calls, status, going_on = _turn_row(state, block, CALLING), _turn_row(state, block, STATUS), _flags(state, 0)
    for lane in range(len(calls)):
        going_on[lane] = 1.0 if (calls[lane] <= 0) & (status[lane] != GONE) else 0.0
    for lane in range(len(calls) if masks.size_of(state.turn_mask) < len(calls) else 0):
        going_on[lane] *= (state.turn_mask[(state.low + lane) >> 6] >> ((state.low + lane) & 63)) & 1
    if state.part == _STARTED_SETS:
        masks.set_from_flags(state, state.other_mask, going_on, state.low)
        for word in range(masks.WORDS):
            state.round_mask[word] &= state.other_mask[word]


@kernel
def _resume(state: State, number: int, wake_field: int, resume_field: int) -> int:
    """Has the interpreter go on with the flagged lanes whose wait is over. Returns how many lanes wait for nothing."""
    block = state.blocks[number]
    wakes, ages = _turn_row(state, block, wake_field), _turn_row(state, block, AGE)
    taking_part, due, count, finished = _flags(state, 0), _flags(state, 1), 0, 0
    for lane in range(len(due)):
        due[lane] = taking_part[lane] if wakes[lane] <= ages[lane] else 0.0
        count += due[lane] != 0
        finished += wakes[lane] == inf
    if count == 0:
        return finished
    push(state, number)
    masks.set_from_flags(state, state.other_mask, due, state.low)

    # Most lanes tend to wait at one place, so those that go with the first are found all at once.
    segments = _turn_row(state, block, resume_field)
    first = segments[masks.next_lane(state.other_mask, 0) - state.low]
    for lane in range(len(due)):
        wakes[lane] += inf if due[lane] != 0 else 0.0  # finished, unless it waits again
        due[lane] -= due[lane] if segments[lane] != first else 0.0
    masks.set_from_flags(state, state.mask, due, state.low)
    schedule(state, int(first), state.mask)
    for word in range(masks.WORDS):
        state.other_mask[word] &= ~state.mask[word]
    segment, start = -1.0, 0
    for index in range(masks.list_lanes(state.other_mask, state.tally)):
        lane = state.tally[index]
        if segments[lane - state.low] != segment:
            segment = segments[lane - state.low]
            start = pending_mask(state, int(segment))
        masks.add_lane(view(state.pending, start, masks.WORDS), lane)
    return finished


@inline
def _go_on_together(state: State, number: int) -> bool:
    """The usual way to repeat a turn, if the whole block has had its answers to one call in `on frame`."""
    block = state.blocks[number]
    if not (block.shared_call and block.answered == state.high - state.low == block.joined) or block.untidy:
        return False
    calls = _turn_row(state, block, CALLING)
    for lane in range(len(calls)):
        calls[lane] = 0.0
    masks.set_range(state.turn_mask, state.low, state.high)
    push(state, number)
    schedule(state, int(row(state, block, FRAME_RESUME)[0]), state.turn_mask)
    return True


@inline
def _begin_turn(state: State, number: int, trait: Trait) -> None:
    block = state.blocks[number]
    may_resume = trait.on_start != NO_SEGMENT and not block.finished
    has_commands = may_resume or trait.on_frame != NO_SEGMENT or trait.starts_sets != 0
    width = LANES if not has_commands else 1 if trait.serial else state.lane_width
    if state.high == 0:
        look_ahead(state, state.cursor)
    state.low, state.high = state.high, min(state.high + width, block.joined)
    count = 0 if state.repeating else _age(state, block)
    state.object_steps += 0 if trait.hidden else count
    state.wide_steps += count if count > 1 and has_commands else 0
    state.builds_at_once = trait.builds_at_once or state.lane_width == 1
    state.may_be_paused = trait.calls_python != 0 and (may_resume or trait.starts_sets != 0 or state.repeating != 0)
    if state.repeating and not (may_resume or trait.starts_sets) and _go_on_together(state, number):
        return
    count += _prepare_calls(state, block) if state.may_be_paused else 0
    if count == 0 or not has_commands:
        return
    if count == state.high - state.low:
        masks.set_range(state.turn_mask, state.low, state.high)
    else:
        masks.set_from_flags(state, state.turn_mask, _flags(state, 0), state.low)
    state.part = _STARTED_SETS if trait.starts_sets else _ON_FRAME
    if trait.starts_sets:
        for word in range(masks.WORDS):
            state.round_mask[word] = state.turn_mask[word]
        for lane in range(state.low, state.high):
            state.set_cursors[lane] = 0
    if may_resume:
        block.finished = _resume(state, number, WAKE, RESUME) == block.count


@inline
def _put_off_on_frame(state: State, block: Block, trait: Trait) -> None:
    """The lanes that have paused already will begin it when the turn is repeated."""
    wakes, segments, going_on = (
        _turn_row(state, block, FRAME_WAKE),
        _turn_row(state, block, FRAME_RESUME),
        _flags(state, 0),
    )
    for lane in range(len(wakes)):
        wakes[lane], segments[lane] = inf if going_on[lane] != 0 else 0.0, trait.on_frame
    masks.set_from_flags(state, state.turn_mask, going_on, state.low)


@inline
def _run_on_frame(state: State, number: int, trait: Trait) -> None:
    if state.repeating:
        _resume(state, number, FRAME_WAKE, FRAME_RESUME)
        return
    if state.may_be_paused:
        _put_off_on_frame(state, state.blocks[number], trait)
    elif trait.frame_allows_holes:
        masks.set_range(state.turn_mask, state.low, state.high)
    else:
        masks.set_from_flags(state, state.other_mask, _turn_row(state, state.blocks[number], STATUS), state.low)
        for word in range(masks.WORDS):
            state.turn_mask[word] &= state.other_mask[word]
    if masks.size_of(state.turn_mask):
        push(state, number)
        schedule(state, trait.on_frame, state.turn_mask)


@inline
def _is_last_of_trait(state: State) -> bool:
    trait, following = state.blocks[state.order[state.cursor]].trait, state.cursor + 1
    return following == state.block_count or state.blocks[state.order[following]].trait != trait


@inline
def _moves_early(state: State, trait: Trait) -> bool:
    """Never at a lane width of 1, so that tests have the plain order to compare with."""
    return trait.moves_early != 0 and state.ships_move_late == 0 and state.lane_width > 1


@inline
def _finish_block(state: State, number: int, trait: Trait) -> int:
    block = state.blocks[number]
    if trait.calls_python:
        count_callers(state, block)
    if _moves_early(state, trait) and not (block.asking or block.answered or block.has_moved):
        move_early(state, number)
    if trait.calls_python and _is_last_of_trait(state):
        return end_turn(state)
    state.cursor, state.high = state.cursor + 1, 0
    return RUNNING


@kernel
def run_commands(state: State) -> int:
    while True:
        reason = interpret(state) if state.depth or state.flushing else RUNNING
        if reason != RUNNING or state.cursor == state.block_count:
            return reason
        number = state.order[state.cursor]
        trait = state.traits[state.blocks[number].trait]
        if state.may_be_paused and state.part != _NEXT_TURN:
            _leave_out_callers(state, state.blocks[number])
        if state.part == _STARTED_SETS:
            if not resume_round(state, number):
                state.part = _ON_FRAME
        elif state.part == _ON_FRAME:
            state.part = _NEXT_TURN
            if trait.on_frame != NO_SEGMENT:
                _run_on_frame(state, number, trait)
        elif state.high < state.blocks[number].joined:
            _begin_turn(state, number, trait)
        elif state.queued:
            state.flushing = 1
        elif _finish_block(state, number, trait) == ASKING:
            return ASKING
