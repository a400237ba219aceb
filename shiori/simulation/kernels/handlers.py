"""Commands that run an object at a time after the motion: the second half of step 5, and what numbers show."""

from shiori.machine import kinds
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import DESTROY_SIGNAL, LANES, NO_SEGMENT, NOBODY, Trait
from shiori.simulation.kernels.activations import run_alone
from shiori.simulation.kernels.fields import CONTINUOUS, GRAZED, INVULNERABLE, PIERCE, POWER, SHIELD, STATUS, STRUCK
from shiori.simulation.kernels.finding_hits import (
    COLLECT,
    GRAZE,
    HARM,
    SHOT_ON_ENEMY,
    remember_contacts,
    were_in_contact,
)
from shiori.simulation.kernels.interpreter import interpret
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.signals import deliver
from shiori.simulation.kernels.state import DESTROYING, RUNNING, SHOWING, STRIKING, Hit, State
from shiori.simulation.kernels.storage import block_at, is_there, kind_of, locate, put_at, value_at

# The parts of handling one hit, in `state.part`.
_ATTACKER, _TARGET, _OUTCOME = range(3)


@inline
def _run_handler(state: State, sort: int, place: int, other: float) -> None:
    trait = state.traits[block_at(state, place).trait]
    segment = trait.on_graze if sort == GRAZE else trait.on_hit
    if segment != NO_SEGMENT and is_there(state, place):
        state.parameters[0] = other
        run_alone(state, place, segment)


@inline
def _destroy_if_spent(state: State, place: int) -> None:
    if is_there(state, place) and value_at(state, place, SHIELD) <= 0:
        deliver(state, place, DESTROY_SIGNAL)


@inline
def _is_spared(state: State, place: int) -> bool:
    block = block_at(state, place)
    is_spared = state.frame <= state.unharmed_until and kind_of(state, block) == kinds.PLAYER
    state.sides[block.side].spared += is_spared
    return is_spared


@inline
def _begin(state: State, hit: Hit, attacker: int, target: int) -> bool:
    """False if an earlier hit has settled this one."""
    if not (is_there(state, attacker) and is_there(state, target)):
        return False
    if hit.sort == SHOT_ON_ENEMY:
        if value_at(state, attacker, CONTINUOUS) == 0 and were_in_contact(state, hit):
            return False
        if value_at(state, target, INVULNERABLE) == 0:
            put_at(state, target, SHIELD, value_at(state, target, SHIELD) - value_at(state, attacker, POWER))
    elif hit.sort == HARM:
        if value_at(state, target, INVULNERABLE) != 0 or _is_spared(state, target):
            return False
        state.sides[block_at(state, target).side].hits += 1
    elif hit.sort == GRAZE:
        if value_at(state, attacker, GRAZED) != 0:
            return False
        put_at(state, attacker, GRAZED, 1.0)
    return True


@inline
def _finish(state: State, hit: Hit, attacker: int, target: int) -> None:
    if hit.sort == SHOT_ON_ENEMY and value_at(state, attacker, PIERCE) >= 1:
        put_at(state, attacker, PIERCE, value_at(state, attacker, PIERCE) - 1)
    elif hit.sort == SHOT_ON_ENEMY or hit.sort == COLLECT:
        put_at(state, attacker, STATUS, GONE)
    if hit.sort == SHOT_ON_ENEMY:
        _destroy_if_spent(state, target)


@kernel
def handle_hits(state: State) -> int:
    while True:
        reason = interpret(state)
        if reason != RUNNING:
            return reason
        if state.hit_cursor == state.hit_count:
            remember_contacts(state)
            return RUNNING
        hit = state.hits[state.hit_cursor]
        attacker, target = hit.attacker_place, hit.target_place
        if state.part == _ATTACKER and _begin(state, hit, attacker, target):
            state.attacker, state.target, state.part = hit.attacker, hit.target, _TARGET
            _run_handler(state, hit.sort, attacker, hit.target)
        elif state.part == _TARGET:
            state.part = _OUTCOME
            if hit.sort != COLLECT:
                _run_handler(state, hit.sort, target, hit.attacker)
        else:
            if state.part == _OUTCOME:
                _finish(state, hit, attacker, target)
            state.attacker = state.target = NOBODY
            state.part, state.hit_cursor = _ATTACKER, state.hit_cursor + 1


@inline
def _has_struck(state: State, place: int) -> bool:
    return is_there(state, locate(state, value_at(state, place, STRUCK)))


@inline
def concerns(step: int, trait: Trait) -> bool:
    if step == DESTROYING:
        return trait.kind == kinds.ENEMY
    return (trait.on_terrain if step == STRIKING else trait.show) != NO_SEGMENT


@kernel
def visit_objects(state: State) -> int:
    """Runs `on terrain`, destroys enemies with no shield left, or has numbers work out their values, as the step is."""
    while True:
        reason = interpret(state) if state.depth or state.flushing else RUNNING
        if reason != RUNNING or state.cursor == state.block_count:
            return reason
        block = state.blocks[state.order[state.cursor]]
        trait = state.traits[block.trait]
        if not concerns(state.step, trait) or state.high >= block.joined:
            state.cursor, state.high = state.cursor + 1, 0
            continue
        place = state.order[state.cursor] * LANES + state.high
        state.high += 1
        if state.step == DESTROYING:
            _destroy_if_spent(state, place)
        elif state.step == SHOWING and is_there(state, place):
            run_alone(state, place, trait.show)
        elif state.step == STRIKING and is_there(state, place) and _has_struck(state, place):
            for index in range(3):  # the normal's fields follow
                state.parameters[index] = value_at(state, place, STRUCK + index)
            if not _is_spared(state, place):
                run_alone(state, place, trait.on_terrain)
