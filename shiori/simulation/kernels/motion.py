"""Steps 3 and 4 of a frame. Glides, pointers and motion are each trait's `move` bytecode; riders and terrain follow."""

from math import inf

from shiori.machine import kinds
from shiori.machine.attributes import ALIVE, GONE
from shiori.machine.bytecode import LANES, MISSING, NO_SEGMENT, Trait
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import push, schedule
from shiori.simulation.kernels.fields import (
    AGE,
    GRAZE_MARGIN,
    LIFETIME,
    MARGIN,
    PARENT,
    PLACING,
    POS_X,
    POS_Y,
    SHAPE_LENGTH,
    SHAPE_WIDTH,
    STATUS,
    TRAVEL_X,
    TRAVEL_Y,
    is_column,
    operand_of,
    row,
)
from shiori.simulation.kernels.interpreter import interpret
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import reach_of, swept_box
from shiori.simulation.kernels.state import Block, Floats, State
from shiori.simulation.kernels.storage import block_at, is_there, kind_of, locate, value_at
from shiori.simulation.kernels.terrain import stop_at_terrain
from shiori.simulation.kernels.trails import extend_trails

_SLACK = 1e-6  # more than rounding can move a position near the field


@inline
def _watch_ships(state: State, block: Block) -> None:
    side = state.sides[block.side]
    for lane in range(block.joined):
        if row(state, block, STATUS)[lane] != GONE:
            left, top, right, bottom = swept_box(state, block, lane)
            margin = max(row(state, block, GRAZE_MARGIN)[lane], 0.0) if state.grazes else 0.0
            side.left, side.right = min(side.left, left - margin), max(side.right, right + margin)
            side.top, side.bottom = min(side.top, top - margin), max(side.bottom, bottom + margin)


@inline
def _may_lose_objects(state: State, block: Block) -> bool:
    """Errs toward yes; step 6 makes the exact test."""
    status, x, y = row(state, block, STATUS), row(state, block, POS_X), row(state, block, POS_Y)
    margins, middle_x, middle_y = row(state, block, MARGIN), state.width / 2, state.height / 2
    staying = 0
    for lane in range(block.joined):
        # A position that is not finite fails these comparisons, even with an infinite margin.
        margin = margins[lane] - _SLACK
        inside = (abs(x[lane] - middle_x) < middle_x + margin) & (abs(y[lane] - middle_y) < middle_y + margin)
        staying += inside & (status[lane] == ALIVE)
    ages, lifetimes = row(state, block, AGE), row(state, block, LIFETIME)
    if is_column(state, block, LIFETIME) or lifetimes[0] != inf:
        for lane in range(block.joined):
            staying -= (ages[lane] >= lifetimes[lane]) & (status[lane] != GONE)
    return staying != block.joined - block.holes


@inline
def _flag_near_ships(state: State, block: Block, flags: Floats) -> int:
    """The cheap first hit test. Returns how many pass it."""
    side = state.sides[block.side]
    if state.traits[block.trait].trail:
        for lane in range(len(flags)):
            flags[lane] = 1.0
        return len(flags)
    middle_x, middle_y = (side.left + side.right) / 2, (side.top + side.bottom) / 2
    half_x, half_y = side.right - middle_x + _SLACK, side.bottom - middle_y + _SLACK
    x, y = row(state, block, POS_X), row(state, block, POS_Y)
    travel_x, travel_y = row(state, block, TRAVEL_X), row(state, block, TRAVEL_Y)
    lengths, widths, near = row(state, block, SHAPE_LENGTH), row(state, block, SHAPE_WIDTH), 0
    for lane in range(len(flags)):
        reach = reach_of(lengths[lane], widths[lane])
        across = abs(x[lane] - middle_x) > half_x + reach + abs(travel_x[lane])
        down = abs(y[lane] - middle_y) > half_y + reach + abs(travel_y[lane])
        flags[lane] = 0.0 if across | down else 1.0
        near += not (across | down)
    return near


@kernel
def _survey(state: State, number: int) -> None:
    """While a block is in the cache, notes whether steps 5 and 6 have anything to do in it. Ships come first."""
    block = state.blocks[number]
    kind, side = kind_of(state, block), state.sides[block.side]
    if state.traits[block.trait].trail:
        extend_trails(state, block)
    if kind == kinds.PLAYER:
        _watch_ships(state, block)
    block.untidy |= _may_lose_objects(state, block)
    block.near = 0
    if side.left <= side.right and (kind == kinds.ENEMY or kind == kinds.ENEMY_SHOT or kind == kinds.ITEM):
        flags = view(state.arena, state.flags, block.joined)
        block.near = _flag_near_ships(state, block, flags)
        if block.near:
            masks.set_from_flags(state, view(state.near, number * masks.WORDS, masks.WORDS), flags, 0)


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
def _finish_late_movers(state: State) -> None:
    """Terrain first, so that riders follow their parents to where those stop."""
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        if state.traits[block.trait].on_terrain != NO_SEGMENT and not state.traits[block.trait].rides:
            stop_at_terrain(state, block)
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
        if trait.rides and trait.on_terrain != NO_SEGMENT:
            stop_at_terrain(state, block)
        if _moves_late(state, trait):
            _survey(state, state.order[position])


@kernel
def move_all(state: State) -> None:
    """`move` has no loops, spawns or faults, so this never stops halfway. It runs on holes too, harmlessly."""
    for side_number in range(len(state.sides)):
        side = state.sides[side_number]
        side.left, side.top, side.right, side.bottom = inf, inf, -inf, -inf
    waiting = 0
    for position in range(state.block_count):
        number = state.order[position]
        block = state.blocks[number]
        trait = state.traits[block.trait]
        for low in range(0, block.joined if trait.move != NO_SEGMENT else 0, min(state.lane_width, LANES)):
            masks.set_range(state.turn_mask, low, min(low + state.lane_width, block.joined))
            push(state, number)
            schedule(state, trait.move, state.turn_mask)
            interpret(state)
        if _moves_late(state, trait):
            waiting = 1
        else:
            _survey(state, number)
    if waiting:
        _finish_late_movers(state)
