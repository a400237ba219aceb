"""Steps 3 and 4 of a frame. Glides, pointers and motion are each trait's `move` bytecode; riders and terrain follow."""

from shiori.machine import kinds
from shiori.machine.bytecode import MISSING, NO_SEGMENT, TOO_FAST, Trait
from shiori.simulation.kernels.activations import fault_in
from shiori.simulation.kernels.ahead import look_ahead
from shiori.simulation.kernels.fields import (
    PARENT,
    PLACING,
    TRAVEL_X,
    operand_of,
    row,
)
from shiori.simulation.kernels.interpreter import run_range
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import RUNNING, Block, State
from shiori.simulation.kernels.storage import block_at, is_there, kind_of, locate, value_at
from shiori.simulation.kernels.surveying import forget_ships, guessed_right, note_near_ships, survey, watch_ships
from shiori.simulation.kernels.terrain import stop_at_terrain


@inline
def _ride(state: State, block: Block) -> int:
    """Puts riders beside their parents. Returns how many must wait for a parent that is still to be put."""
    riding, parents, waiting, parent = row(state, block, PLACING), row(state, block, PARENT), 0, 0
    known = 0.0
    for lane in range(block.joined):
        if riding[lane] == 0:
            continue
        if parents[lane] != known:
            known, parent = parents[lane], locate(state, parents[lane])
        if is_there(state, parent):
            if value_at(state, parent, PLACING) != 0:
                waiting += 1
                continue
            for component in range(state.traits[block.trait].dimension):
                field = state.pos_fields[component]
                has_it = operand_of(state, block_at(state, parent), field) != MISSING
                origin = value_at(state, parent, field) if has_it else 0.0
                beside = origin + row(state, block, state.offset_fields[component])[lane]
                if component < 2:
                    row(state, block, TRAVEL_X + component)[lane] += beside - row(state, block, field)[lane]
                row(state, block, field)[lane] = beside
        riding[lane] = 0
    return waiting


@inline
def _moves_late(state: State, trait: Trait) -> bool:
    """Whether its movement, or that of the ships that it is tested against, depends on other objects'."""
    return trait.rides != 0 or trait.on_terrain != NO_SEGMENT or state.ships_move_late != 0


@kernel
def _finish_late_movers(state: State) -> int:
    """Terrain first, so that riders follow their parents to where those stop."""
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        trait = state.traits[block.trait]
        if trait.on_terrain != NO_SEGMENT and not trait.rides and not stop_at_terrain(state, block):
            return fault_in(state, state.order[position], TOO_FAST)
    waiting = 1
    while waiting:
        waiting = 0
        for position in range(state.block_count):
            block = state.blocks[state.order[position]]
            if state.traits[block.trait].rides:
                waiting += _ride(state, block)
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        trait = state.traits[block.trait]
        if trait.rides and trait.on_terrain != NO_SEGMENT and not stop_at_terrain(state, block):
            return fault_in(state, state.order[position], TOO_FAST)
        if _moves_late(state, trait):
            survey(state, state.order[position])
    return RUNNING


@kernel
def _move(state: State, number: int) -> None:
    """`move` has no loops, spawns or faults, so this never stops halfway. It runs on holes too, harmlessly."""
    block = state.blocks[number]
    trait, low = state.traits[block.trait], 0
    while low < block.joined and trait.move != NO_SEGMENT:
        high = min(low + state.lane_width, block.joined)
        run_range(state, number, trait.move, low, high)
        low = high
    if not _moves_late(state, trait):
        survey(state, number)


@kernel
def move_early(state: State, number: int) -> None:
    """The ships have had their turn but have not moved, so this goes by where their velocities will take them."""
    if not state.has_guessed:
        forget_ships(state)
        state.has_guessed = 1
        for position in range(state.cursor):
            if kind_of(state, state.blocks[state.order[position]]) == kinds.PLAYER:
                watch_ships(state, state.blocks[state.order[position]], True)
    _move(state, number)
    state.blocks[number].has_moved = 1


@kernel
def move_all(state: State) -> int:
    forget_ships(state)
    waiting = False
    for position in range(state.block_count):
        number = state.order[position]
        block = state.blocks[number]
        trait = state.traits[block.trait]
        if not block.has_moved:
            look_ahead(state, position)
            _move(state, number)
            waiting |= _moves_late(state, trait)
        elif not guessed_right(state.sides[block.side]):
            note_near_ships(state, number)
        block.has_moved = 0
    return _finish_late_movers(state) if waiting else RUNNING
