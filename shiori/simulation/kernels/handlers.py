"""Commands that run an object at a time after the motion: the second half of step 5, and what numbers show."""

from shiori.machine import kinds
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import LANES, NO_SEGMENT, NOBODY, OTHER_SLOT
from shiori.simulation.kernels.activations import run_alone
from shiori.simulation.kernels.fields import GRAZED, POWER, SHIELD, STATUS
from shiori.simulation.kernels.finding_hits import COLLECT, GRAZE, HARM, SHOT_ON_ENEMY
from shiori.simulation.kernels.interpreter import interpret
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import RUNNING, Hit, State
from shiori.simulation.kernels.storage import block_at, is_there, locate, put_at, value_at

# The parts of handling one hit, in `state.part`.
_ATTACKER, _TARGET, _OUTCOME = range(3)


@inline
def _run_handler(state: State, sort: int, place: int, other: float) -> None:
    trait = state.traits[block_at(state, place).trait]
    segment = trait.on_graze if sort == GRAZE else trait.on_hit
    if segment != NO_SEGMENT and is_there(state, place):
        state.globals[OTHER_SLOT] = other
        run_alone(state, place, segment)


@inline
def _destroy_if_spent(state: State, place: int) -> None:
    if is_there(state, place) and value_at(state, place, SHIELD) <= 0:
        run_alone(state, place, state.traits[block_at(state, place).trait].destroy)


@inline
def _begin(state: State, hit: Hit, attacker: int, target: int) -> bool:
    """False if an earlier hit has settled this one."""
    if not (is_there(state, attacker) and is_there(state, target)):
        return False
    if hit.sort == SHOT_ON_ENEMY:
        put_at(state, target, SHIELD, value_at(state, target, SHIELD) - value_at(state, attacker, POWER))
    elif hit.sort == HARM:
        state.sides[block_at(state, target).side].hits += 1
    elif hit.sort == GRAZE:
        if value_at(state, attacker, GRAZED) != 0:
            return False
        put_at(state, attacker, GRAZED, 1.0)
    return True


@kernel
def handle_hits(state: State) -> int:
    while True:
        reason = interpret(state)
        if reason != RUNNING or state.hit_cursor == state.hit_count:
            return reason
        hit = state.hits[state.hit_cursor]
        attacker, target = locate(state, hit.attacker), locate(state, hit.target)
        if state.part == _ATTACKER and _begin(state, hit, attacker, target):
            state.attacker, state.target, state.part = hit.attacker, hit.target, _TARGET
            _run_handler(state, hit.sort, attacker, hit.target)
        elif state.part == _TARGET:
            state.part = _OUTCOME
            if hit.sort != COLLECT:
                _run_handler(state, hit.sort, target, hit.attacker)
        else:
            if state.part == _OUTCOME and (hit.sort == SHOT_ON_ENEMY or hit.sort == COLLECT):
                put_at(state, attacker, STATUS, GONE)
            if state.part == _OUTCOME and hit.sort == SHOT_ON_ENEMY:
                _destroy_if_spent(state, target)
            state.attacker = state.target = NOBODY
            state.part, state.hit_cursor = _ATTACKER, state.hit_cursor + 1


@kernel
def visit_kind(state: State, kind: int) -> int:
    """Destroys the enemies that have no shield left, or has each number work out its value."""
    while True:
        reason = interpret(state) if state.depth or state.flushing else RUNNING
        if reason != RUNNING or state.cursor == state.block_count:
            return reason
        block = state.blocks[state.order[state.cursor]]
        trait = state.traits[block.trait]
        if trait.kind != kind or state.high >= block.joined:
            state.cursor, state.high = state.cursor + 1, 0
            continue
        place = state.order[state.cursor] * LANES + state.high
        state.high += 1
        if kind == kinds.ENEMY:
            _destroy_if_spent(state, place)
        elif trait.show != NO_SEGMENT and is_there(state, place):
            run_alone(state, place, trait.show)
