"""The cheap tests that a block gets after moving, while it is in the cache. They err toward more work later."""

from math import inf

from shiori.machine import kinds
from shiori.machine.attributes import ALIVE, GONE
from shiori.machine.bytecode import LANES, STRIDE
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.ahead import load_ahead
from shiori.simulation.kernels.fields import (
    AGE,
    GRAZE_MARGIN,
    LIFETIME,
    MARGIN,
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
    row,
)
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import SLACK, reach_of, swept_box
from shiori.simulation.kernels.state import Block, Floats, Side, State
from shiori.simulation.kernels.storage import kind_of
from shiori.simulation.kernels.trails import extend_trails

_OVER = 1 + 1e-9  # more than rounding can lengthen a path


@kernel
def watch_ships(state: State, block: Block, guessing: bool) -> None:
    side = state.sides[block.side]
    for lane in range(block.joined):
        if row(state, block, STATUS)[lane] != GONE:
            left, top, right, bottom = swept_box(state, block, lane)
            margin = max(row(state, block, GRAZE_MARGIN)[lane], 0.0) if state.grazes else 0.0
            x = y = 0.0
            if guessing:
                x, y, margin = row(state, block, VEL_X)[lane], row(state, block, VEL_Y)[lane], margin + SLACK
            side.left, side.right = min(side.left, left + x - margin), max(side.right, right + x + margin)
            side.top, side.bottom = min(side.top, top + y - margin), max(side.bottom, bottom + y + margin)


@inline
def forget_ships(state: State) -> None:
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
def guessed_right(side: Side) -> bool:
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
        margin = margins[lane] - SLACK
        inside = (abs(x[lane] - middle_x) < middle_x + margin) & (abs(y[lane] - middle_y) < middle_y + margin)
        staying += inside & (status[lane] == ALIVE)
    ages, lifetimes = row(state, block, AGE), row(state, block, LIFETIME)
    if is_column(state, block, LIFETIME) or lifetimes[0] != inf:
        for lane in range(block.joined):
            staying -= (ages[lane] >= lifetimes[lane]) & (status[lane] != GONE)
    return staying != block.joined - block.holes


@inline
def _edges_passed(side: Side, x: float, y: float, reach: float) -> int:
    """A bit for each edge of the ships' box that a point is not beyond."""
    across = int(x + reach >= side.left) | int(x - reach <= side.right) << 1
    return across | int(y + reach >= side.top) << 2 | int(y - reach <= side.bottom) << 3


@kernel
def _flag_near_trails(state: State, block: Block, flags: Floats) -> int:
    """Those whose points are not all beyond one edge. Points that a ring does not hold yet can only add some."""
    side, trait, passed, near = state.sides[block.side], state.traits[block.trait], state.tally, 0
    x, y = row(state, block, POS_X), row(state, block, POS_Y)
    travel_x, travel_y = row(state, block, TRAVEL_X), row(state, block, TRAVEL_Y)
    lengths, widths, reaches = row(state, block, SHAPE_LENGTH), row(state, block, SHAPE_WIDTH), flags
    for lane in range(len(flags)):
        reaches[lane] = reach_of(lengths[lane], widths[lane]) + SLACK
        passed[lane] = _edges_passed(side, x[lane], y[lane], reaches[lane])
        passed[lane] |= _edges_passed(side, x[lane] - travel_x[lane], y[lane] - travel_y[lane], reaches[lane])
    for point in range(trait.trail):
        start = block.base + (trait.trail_row + 2 * point) * STRIDE
        x, y = view(state.arena, start, LANES), view(state.arena, start + STRIDE, LANES)
        for lane in range(len(flags)):
            passed[lane] |= _edges_passed(side, x[lane], y[lane], reaches[lane])
    for lane in range(len(flags)):
        flags[lane] = 1.0 if passed[lane] == 15 else 0.0
        near += passed[lane] == 15
    return near


@inline
def _flag_near_ships(state: State, block: Block, flags: Floats) -> int:
    """The cheap first hit test. Returns how many pass it."""
    side = state.sides[block.side]
    if state.traits[block.trait].trail:
        return _flag_near_trails(state, block, flags)
    middle_x, middle_y = (side.left + side.right) / 2, (side.top + side.bottom) / 2
    half_x, half_y = side.right - middle_x + SLACK, side.bottom - middle_y + SLACK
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
def note_near_ships(state: State, number: int) -> None:
    block = state.blocks[number]
    kind, side = kind_of(state, block), state.sides[block.side]
    block.near = 0
    if side.left <= side.right and (kind == kinds.ENEMY or kind == kinds.ENEMY_SHOT or kind == kinds.ITEM):
        flags = view(state.arena, state.flags, block.joined)
        block.near = _flag_near_ships(state, block, flags)
        if block.near:
            masks.set_from_flags(state, view(state.near, number * masks.WORDS, masks.WORDS), flags, 0)


@kernel
def survey(state: State, number: int) -> None:
    """While a block is in the cache, notes whether steps 5 and 6 have anything to do in it. Ships come first."""
    block = state.blocks[number]
    if state.traits[block.trait].trail:
        extend_trails(state, block)
    if kind_of(state, block) == kinds.PLAYER:
        watch_ships(state, block, False)
    while state.ahead_rows:
        load_ahead(state)
    block.untidy = block.untidy or _may_lose_objects(state, block)
    note_near_ships(state, number)
