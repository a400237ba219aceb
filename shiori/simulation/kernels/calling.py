"""Objects that have paused at a Python command. At the end of their trait's turn they get their answers, and go on."""

from shiori.machine import maths
from shiori.machine.attributes import ANSWERED, GONE
from shiori.machine.bytecode import FIXED_RANDOM_SLOT
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.ahead import load_next
from shiori.simulation.kernels.fields import CALLING, STATUS, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import ASKING, RUNNING, Block, Floats, Ints, State

# Calling Python takes about as long as this many instructions, and each object in the call adds some.
_CALL_WORK, _OBJECT_WORK = 50_000, 8


@kernel
def _flag_callers(state: State, block: Block, call: float) -> int:
    calls, status, count = row(state, block, CALLING), row(state, block, STATUS), 0
    flags = view(state.arena, state.flags, block.joined)
    for lane in range(len(flags)):
        is_caller = (calls[lane] == call) & (status[lane] != GONE)
        flags[lane] = 1.0 if is_caller else 0.0
        count += is_caller
    return count


@kernel
def count_callers(state: State, block: Block) -> None:
    """After its turn, while it is in the cache. A signal that changes it later makes it untidy."""
    calls, status, asking, answered, alike = row(state, block, CALLING), row(state, block, STATUS), 0, 0, 0
    for lane in range(block.joined):
        asking += (calls[lane] > 0) & (status[lane] != GONE)
        answered += (calls[lane] == ANSWERED) & (status[lane] != GONE)
        alike += calls[lane] == calls[0]
    block.asking, block.answered = asking, answered
    block.shared_call = int(calls[0]) if alike == asking == block.joined else 0


@inline
def _first_call(state: State, block: Block) -> float:
    """The oldest object's that is still to be made, or 0."""
    calls, status = row(state, block, CALLING), row(state, block, STATUS)
    for lane in range(block.joined if block.asking else 0):
        if calls[lane] > 0 and status[lane] != GONE:
            return calls[lane]
    return 0.0


@kernel
def end_turn(state: State) -> int:
    """For the trait whose last block is at the cursor: asks Python, or begins the turn again, or moves on."""
    trait, first = state.blocks[state.order[state.cursor]].trait, state.cursor
    while first and state.blocks[state.order[first - 1]].trait == trait:
        first -= 1
    state.repeating = 0
    for position in range(first, state.cursor + 1):
        block = state.blocks[state.order[position]]
        if block.untidy:
            count_callers(state, block)
        call = _first_call(state, block)
        if call:
            state.block, state.request, state.wanted = state.order[position], int(call) - 1, 0
            for later in range(position, state.cursor + 1):
                state.wanted += state.blocks[state.order[later]].asking
            state.work += _CALL_WORK + _OBJECT_WORK * state.wanted
            return ASKING
        state.repeating |= block.answered != 0
    state.cursor, state.high = first if state.repeating else state.cursor + 1, 0
    return RUNNING


@kernel
def exchange(state: State, fields: Ints, values: Floats, outward: bool) -> int:
    """Copies fields of the objects that `end_turn` asked for to `values`, a row for each field, or back.

    Returns how many there are, which is at most `state.wanted`.
    """
    group, done = state.blocks[state.block].group, 0
    for position in range(state.cursor + 1):
        block = state.blocks[state.order[position]]
        if block.group != group or block.asking == 0:
            continue
        is_whole = block.shared_call == state.request + 1 and not block.untidy
        count = block.joined if is_whole else _flag_callers(state, block, state.request + 1.0)
        if count == 0:
            continue
        lanes = state.tally
        if count < block.joined:
            masks.set_from_flags(state, state.mask, view(state.arena, state.flags, block.joined), 0)
            masks.list_lanes(state.mask, lanes)
        for index in range(len(fields)):
            load_next(state, position, fields[index])
            own, dense = (
                row(state, block, fields[index]),
                view(values, index * (len(values) // len(fields)) + done, count),
            )
            source, target = (own, dense) if outward else (dense, own)
            for lane in range(count if count == block.joined else 0):
                target[lane] = source[lane]
            for lane in range(count if count < block.joined else 0):
                target[lane if outward else lanes[lane]] = source[lanes[lane] if outward else lane]
        calls, flags = row(state, block, CALLING), view(state.arena, state.flags, block.joined)
        if not outward:
            for lane in range(len(flags)):
                calls[lane] = ANSWERED if is_whole or flags[lane] != 0 else calls[lane]
            block.asking, block.answered = block.asking - count, block.answered + count
        done += count
    return done


@kernel
def draw(state: State, streams: Floats, out: Floats) -> None:
    """Moves each random stream on, as `random()` does."""
    fixed = state.globals[FIXED_RANDOM_SLOT]
    for index in range(len(out)):
        streams[index] = maths.next_state(streams[index])
        out[index] = maths.fraction_of(streams[index], fixed)
