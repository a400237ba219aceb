"""The instructions that have no formula. Each is named as in the table, and returns RUNNING or a fault."""

from shiori.machine import maths
from shiori.machine.bytecode import (
    ASSERTION_FAILED,
    COLUMN,
    GROUPS,
    MISSING,
    NO_SUCH_SOUND,
    NO_SUCH_VAR,
    OBJECT_GONE,
    SET_NAME,
    SET_WAKE,
    SIDE_SLOTS,
    THE_PLAYER,
    Code,
)
from shiori.machine.limits import SIDES
from shiori.simulation.kernels.activations import fault, is_hole, resolved, running_block, running_lanes, values_of
from shiori.simulation.kernels.fields import PAUSED, operand_of, row
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.started_sets import STOPPED, stop_sets
from shiori.simulation.kernels.state import RUNNING, Floats, State
from shiori.simulation.kernels.storage import block_at, is_there, locate, put_at, value_at


@inline
def _fill(values: Floats, value: float) -> int:
    for index in range(len(values)):
        values[index] = value
    return RUNNING


@inline
def _global_slot(state: State, slot: int) -> int:
    return slot + running_block(state).side * SIDE_SLOTS if slot < SIDE_SLOTS else slot


@inline
def _player_value(state: State, field: int) -> float:
    place = locate(state, resolved(state, THE_PLAYER))
    if place and operand_of(state, block_at(state, place), field) != MISSING:
        return value_at(state, place, field)
    return state.absent_players[running_block(state).side * state.field_count + field]


@inline
def _updated(state: State, code: Code) -> Floats:
    """The output, starting as the first input."""
    out, first = values_of(state, code.out), values_of(state, code.a)
    for index in range(len(out) if code.out != code.a else 0):
        out[index] = first[index]
    return out


@inline
def increase(state: State, code: Code, address: int) -> int:
    out, amounts = values_of(state, code.out), values_of(state, code.b)
    for index in range(len(out)):
        out[index] += amounts[index]
    return RUNNING


@inline
def _change(x: float, y: float, new_x: float, new_y: float) -> float:
    """To be added, because a store that is skipped where nothing changed is much slower on some processors."""
    return 1.0 if (x != new_x) | (y != new_y) else 0.0


@inline
def note_change(state: State, code: Code, address: int) -> int:
    derived, x, y = _updated(state, code), values_of(state, code.b), values_of(state, code.c)
    new_x, new_y = values_of(state, code.d), values_of(state, code.e)
    for index in range(len(derived)):
        derived[index] += _change(x[index], y[index], new_x[index], new_y[index])
    return RUNNING


@inline
def keep_angle(state: State, code: Code, address: int) -> int:
    """Where a velocity is about to become zero, saves its direction."""
    out, new_x, new_y = _updated(state, code), values_of(state, code.e), values_of(state, code.f)
    stopping = 0
    for index in range(len(out)):
        stopping += (new_x[index] == 0) & (new_y[index] == 0)
    derived, x, y = values_of(state, code.b), values_of(state, code.c), values_of(state, code.d)
    for index in range(len(out) if stopping else 0):
        if new_x[index] == 0 and new_y[index] == 0:
            out[index] = maths.current_angle(derived[index], x[index], y[index], out[index])
    return RUNNING


@inline
def steer(state: State, code: Code, address: int) -> int:
    keep_angle(state, code, address)
    derived, x, y = values_of(state, code.b), values_of(state, code.c), values_of(state, code.d)
    new_x, new_y = values_of(state, code.e), values_of(state, code.f)
    for index in range(len(derived)):
        new, change = (new_x[index], new_y[index]), _change(x[index], y[index], new_x[index], new_y[index])
        derived[index], (x[index], y[index]) = derived[index] + change, new
    return RUNNING


@inline
def fetch(state: State, code: Code, address: int) -> int:
    out, starts, indexes = values_of(state, code.out), values_of(state, code.a), values_of(state, code.b)
    arrays, dimension, places = state.arrays, float(code.immediate), state.tally
    # Apart, so that the arithmetic vectorises even where gathering does not pay.
    for index in range(len(out)):
        places[index] = int(starts[index] + indexes[index] * dimension)
    for index in range(len(out)):
        out[index] = arrays[places[index]]
    return RUNNING


@inline
def check_index(state: State, code: Code, address: int) -> int:
    indexes, sizes = values_of(state, code.a), values_of(state, code.b)
    for index in range(len(indexes)):
        if not 0 <= indexes[index] < sizes[index] and not is_hole(state, index):
            state.fault_value, state.fault_limit = indexes[index], sizes[index]
            return fault(state, code.immediate, address)
    return RUNNING


@inline
def check_finite(state: State, code: Code, address: int) -> int:
    a, b = values_of(state, code.a), values_of(state, code.b)
    suspects = 0
    for index in range(len(a)):
        suspects += not maths.are_finite(a[index], b[index])
    for index in range(len(a) if suspects else 0):
        if not maths.are_finite(a[index], b[index]) and not is_hole(state, index):
            return fault(state, code.immediate, address)
    return RUNNING


@inline
def read_global(state: State, code: Code, address: int) -> int:
    return _fill(values_of(state, code.out), state.globals[_global_slot(state, code.immediate)])


@inline
def key(state: State, code: Code, address: int) -> int:
    is_held = int(state.globals[_global_slot(state, code.immediate)]) & int(values_of(state, code.a)[0])
    return _fill(values_of(state, code.out), 1.0 if is_held else 0.0)


@inline
def write_global(state: State, code: Code, address: int) -> int:
    """Code that writes outside its object runs one lane at a time."""
    state.globals[_global_slot(state, code.immediate)] = values_of(state, code.a)[0]
    return RUNNING


@inline
def exists(state: State, code: Code, address: int) -> int:
    out, handles = values_of(state, code.out), values_of(state, code.a)
    answer = False
    for index in range(len(out)):
        if index == 0 or handles[index] != handles[index - 1]:
            answer = is_there(state, locate(state, resolved(state, handles[index])))
        out[index] = answer
    return RUNNING


@inline
def resolve(state: State, code: Code, address: int) -> int:
    out, handles = values_of(state, code.out), values_of(state, code.a)
    for index in range(len(out)):
        out[index] = resolved(state, handles[index])
    return RUNNING


@inline
def read(state: State, code: Code, address: int) -> int:
    out, handles, field = values_of(state, code.out), values_of(state, code.a), code.immediate
    value, trouble = 0.0, -1
    for index in range(len(out)):
        handle = handles[index]
        if index == 0 or handle != handles[index - 1]:
            place, trouble = locate(state, handle), -1
            # Both parties to a hit stay readable until both have handled it.
            in_hit = place != 0 and (handle == state.attacker or handle == state.target)
            if handle == THE_PLAYER:
                value = _player_value(state, field)
            elif not (is_there(state, place) or in_hit):
                trouble = OBJECT_GONE
            elif operand_of(state, block_at(state, place), field) == MISSING:
                trouble = NO_SUCH_VAR
            else:
                value = value_at(state, place, field)
        if trouble >= 0 and not is_hole(state, index):
            state.fault_value, state.fault_limit = handle, field
            return fault(state, trouble, address)
        out[index] = value
    return RUNNING


@inline
def read_player(state: State, code: Code, address: int) -> int:
    return _fill(values_of(state, code.out), _player_value(state, code.immediate))


@inline
def write(state: State, code: Code, address: int) -> int:
    """The compiler has checked that the object is there. A constant is only ever written its own value."""
    handle = values_of(state, code.a)[0]
    place = locate(state, resolved(state, handle))
    operand = operand_of(state, block_at(state, place), code.immediate)
    if operand == MISSING and handle != THE_PLAYER:
        state.fault_value, state.fault_limit = handle, code.immediate
        return fault(state, NO_SUCH_VAR, address)
    if operand & 3 == COLUMN:
        put_at(state, place, code.immediate, values_of(state, code.b)[0])
    return RUNNING


@inline
def next_handle(state: State, code: Code, address: int) -> int:
    """Code that keeps a spawn's handle builds each spawn at once, so the next id is this spawn's."""
    group = state.recipes[int(values_of(state, code.a)[0])].trait * SIDES + int(values_of(state, code.b)[0])
    return _fill(values_of(state, code.out), float((state.next_id + 1) * GROUPS + group))


@inline
def argument(state: State, code: Code, address: int) -> int:
    out, lanes = values_of(state, code.out), running_lanes(state)
    queue, entries, slot = state.queue, state.entries, code.immediate
    for index in range(len(out)):
        out[index] = queue[entries[lanes[index]] + slot]
    return RUNNING


@inline
def keep(state: State, code: Code, address: int) -> int:
    started, values = values_of(state, code.a), values_of(state, code.b)
    is_early = code.immediate == SET_WAKE and state.activations[state.depth - 1].early != 0
    delay = is_early and row(state, running_block(state), PAUSED)[running_lanes(state)[0]] == 0
    for index in range(len(values)):
        if state.sets[int(started[index]) + SET_NAME] != STOPPED:
            state.sets[int(started[index]) + code.immediate] = values[index] + delay if delay else values[index]
    return RUNNING


@inline
def _read_slots(state: State, code: Code, table: Floats) -> int:
    """The instruction's slot, of the entries that start at its first input."""
    out, starts = values_of(state, code.out), values_of(state, code.a)
    for index in range(len(out)):
        out[index] = table[int(starts[index]) + code.immediate]
    return RUNNING


@inline
def recall(state: State, code: Code, address: int) -> int:
    return _read_slots(state, code, state.sets)


@inline
def stop(state: State, code: Code, address: int) -> int:
    lanes = running_lanes(state)
    for index in range(len(lanes)):
        stop_sets(state, running_block(state), lanes[index], values_of(state, code.a)[index])
    return RUNNING


@inline
def parameter(state: State, code: Code, address: int) -> int:
    return _fill(values_of(state, code.out), state.parameters[code.immediate])


@inline
def sound(state: State, code: Code, address: int) -> int:
    names = values_of(state, code.a)
    for index in range(len(names)):
        if not is_hole(state, index):
            if state.sounded[int(names[index])] < 0:
                state.fault_value = names[index]
                return fault(state, NO_SUCH_SOUND, address)
            state.sounded[int(names[index])] = state.frame + 1
    return RUNNING


@inline
def check_true(state: State, code: Code, address: int) -> int:
    conditions = values_of(state, code.a)
    for index in range(len(conditions)):
        if conditions[index] == 0 and not is_hole(state, index):
            state.fault_value = values_of(state, code.b)[index]
            return fault(state, ASSERTION_FAILED, address)
    return RUNNING


@inline
def is_nested(state: State, code: Code, address: int) -> int:
    return _fill(values_of(state, code.out), 1.0 if state.depth > 1 else 0.0)


@inline
def answer(state: State, code: Code, address: int) -> int:
    return _read_slots(state, code, state.answers)
