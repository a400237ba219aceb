"""Running one object's handler in the middle of another's commands."""

from shiori.machine.attributes import DYING, GONE
from shiori.machine.bytecode import DESTROY_SIGNAL, FIRST_SIGNAL, LANES, NO_SEGMENT, Segment
from shiori.simulation.kernels.activations import resolved, run_alone, values_of
from shiori.simulation.kernels.fields import STATUS
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import COMMANDS, State
from shiori.simulation.kernels.storage import block_at, is_there, locate, put_at, value_at

_SIGNAL_WORK = 60  # of finding an object and setting its handler up


@inline
def pass_parameters(state: State, segment: Segment) -> None:
    for index in range(segment.gathered - segment.arguments):
        state.parameters[index] = values_of(state, state.operands[segment.arguments + index])[0]


@inline
def _has_yet_to_age(state: State, place: int) -> bool:
    block, lane = block_at(state, place), place % LANES
    if state.step != COMMANDS or lane >= block.joined:
        return False
    turn = state.blocks[state.order[state.cursor]]
    return (block.group, block.first_handle, lane) >= (turn.group, turn.first_handle, state.high)


@kernel
def deliver(state: State, place: int, signal: int) -> None:
    """Has the interpreter run the object's handler next, if it is there and has one."""
    if not is_there(state, place):
        return
    number = block_at(state, place).trait
    trait, segment = state.traits[number], state.receivers[signal * len(state.traits) + number]
    if signal < FIRST_SIGNAL:
        if trait.hidden or value_at(state, place, STATUS) == DYING:
            return
        segment = trait.destroy if signal == DESTROY_SIGNAL else NO_SEGMENT
        if segment == NO_SEGMENT:
            put_at(state, place, STATUS, GONE)
    if segment != NO_SEGMENT:
        run_alone(state, place, segment)
        state.activations[state.depth - 1].early = _has_yet_to_age(state, place)


@inline
def send(state: State, segment: Segment) -> None:
    state.work += _SIGNAL_WORK
    pass_parameters(state, segment)
    deliver(state, locate(state, resolved(state, values_of(state, segment.operand)[0])), segment.other)
