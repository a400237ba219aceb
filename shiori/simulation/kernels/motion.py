"""Steps 3 and 4 of a frame. Glides, pointers and motion are each trait's `move` bytecode; riders and terrain follow."""

from math import inf

from shiori.machine import kinds
from shiori.machine.attributes import ALIVE, GONE
from shiori.machine.bytecode import MISSING, NO_SEGMENT, Trait
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.ahead import load_ahead, look_ahead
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
    VEL_X,
    VEL_Y,
    is_column,
    operand_of,
    row,
)
from shiori.simulation.kernels.interpreter import run_range
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import reach_of, swept_box
from shiori.simulation.kernels.state import Block, Floats, Side, State
from shiori.simulation.kernels.storage import block_at, is_there, kind_of, locate, value_at
from shiori.simulation.kernels.terrain import stop_at_terrain
from shiori.simulation.kernels.trails import extend_trails

_SLACK = 1e-6  # more than rounding can move a position near the field
_OVER = 1 + 1e-9  # the same for a path of any length


@kernel
def _watch_ships(state: State, block: Block, guessing: bool) -> None:
    side = state.sides[block.side]
    for lane in range(block.joined):
        if row(state, block, STATUS)[lane] != GONE:
            left, top, right, bottom = swept_box(state, block, lane)
            margin = max(row(state, block, GRAZE_MARGIN)[lane], 0.0) if state.grazes else 0.0
            x = y = 0.0
            if guessing:
                x, y, margin = row(state, block, VEL_X)[lane], row(state, block, VEL_Y)[lane], margin + _SLACK
            side.left, side.right = min(side.left, left + x - margin), max(side.right, right + x + margin)
            side.top, side.bottom = min(side.top, top + y - margin), max(side.bottom, bottom + y + margin)


@inline
def _forget_ships(state: State) -> None:
    for number in range(len(state.sides)):
        side = state.sides[number]
        side.guessed_left, side.guessed_top, side.guessed_right, side.guessed_bottom = (
            side.left,
            side.top,
            side.right,
            side.bottom,
        )
        side.left, side.top, side.right, side.bottom = inf, inf, -inf, -inf


@inline
def _guessed_right(side: Side) -> bool:
    across = (side.guessed_left <= side.left) & (side.right <= side.guessed_right)
    return across & (side.guessed_top <= side.top) & (side.bottom <= side.guessed_bottom)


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
        back_x, back_y = travel_x[lane] / 2, travel_y[lane] / 2
        across = abs(x[lane] - back_x - middle_x) > half_x + reach + abs(back_x) * _OVER
        down = abs(y[lane] - back_y - middle_y) > half_y + reach + abs(back_y) * _OVER
        flags[lane] = 0.0 if across | down else 1.0
        near += not (across | down)
    return near


@kernel
def _note_near_ships(state: State, number: int) -> None:
    block = state.blocks[number]
    kind, side = kind_of(state, block), state.sides[block.side]
    block.near = 0
    if side.left <= side.right and (kind == kinds.ENEMY or kind == kinds.ENEMY_SHOT or kind == kinds.ITEM):
        flags = view(state.arena, state.flags, block.joined)
        block.near = _flag_near_ships(state, block, flags)
        if block.near:
            masks.set_from_flags(state, view(state.near, number * masks.WORDS, masks.WORDS), flags, 0)


@kernel
def _survey(state: State, number: int) -> None:
    """While a block is in the cache, notes whether steps 5 and 6 have anything to do in it. Ships come first."""
    block = state.blocks[number]
    if state.traits[block.trait].trail:
        extend_trails(state, block)
    if kind_of(state, block) == kinds.PLAYER:
        _watch_ships(state, block, False)
    while state.ahead_rows:
        load_ahead(state)
    block.untidy = block.untidy or _may_lose_objects(state, block)
    _note_near_ships(state, number)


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
def _move(state: State, number: int) -> None:
    """`move` has no loops, spawns or faults, so this never stops halfway. It runs on holes too, harmlessly."""
    block = state.blocks[number]
    trait, low = state.traits[block.trait], 0
    while low < block.joined and trait.move != NO_SEGMENT:
        high = min(low + state.lane_width, block.joined)
        run_range(state, number, trait.move, low, high)
        low = high
    if not _moves_late(state, trait):
        _survey(state, number)


@kernel
def move_early(state: State, number: int) -> None:
    """The ships have had their turn but have not moved, so this goes by where their velocities will take them."""
    if not state.has_guessed:
        _forget_ships(state)
        state.has_guessed = 1
        for position in range(state.cursor):
            if kind_of(state, state.blocks[state.order[position]]) == kinds.PLAYER:
                _watch_ships(state, state.blocks[state.order[position]], True)
    _move(state, number)
    state.blocks[number].has_moved = 1


@kernel
def move_all(state: State) -> None:
    _forget_ships(state)
    waiting = False
    for position in range(state.block_count):
        number = state.order[position]
        block = state.blocks[number]
        trait = state.traits[block.trait]
        if not block.has_moved:
            look_ahead(state, position)
            _move(state, number)
            waiting |= _moves_late(state, trait)
        elif not _guessed_right(state.sides[block.side]):
            _note_near_ships(state, number)
        block.has_moved = 0
    if waiting:
        _finish_late_movers(state)
