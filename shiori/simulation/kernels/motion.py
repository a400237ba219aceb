"""Steps 3 and 4 of a frame. Glides, pointers and motion are each trait's `move` bytecode; offsets follow."""

from math import inf

from shiori.machine import kinds
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import LANES, MISSING, NO_SEGMENT
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import push, schedule
from shiori.simulation.kernels.fields import (
    AGE,
    ANCHORED,
    FROM_X,
    FROM_Y,
    GRAZE_MARGIN,
    LIFETIME,
    MARGIN,
    PARENT,
    POS_X,
    POS_Y,
    RIDING,
    SHAPE_LENGTH,
    SHAPE_WIDTH,
    STATUS,
    operand_of,
    row,
)
from shiori.simulation.kernels.interpreter import interpret
from shiori.simulation.kernels.leaving import is_finished
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import reach_of, swept_box
from shiori.simulation.kernels.state import Block, State
from shiori.simulation.kernels.storage import block_at, is_there, kind_of, locate, value_at


@inline
def _watch_ships(state: State, block: Block) -> None:
    side = state.sides[block.side]
    for lane in range(block.joined):
        if row(state, block, STATUS)[lane] != GONE:
            left, top, right, bottom = swept_box(state, block, lane)
            margin = max(row(state, block, GRAZE_MARGIN)[lane], 0.0) if state.grazes else 0.0
            side.left, side.right = min(side.left, left - margin), max(side.right, right + margin)
            side.top, side.bottom = min(side.top, top - margin), max(side.bottom, bottom + margin)


@kernel
def _survey(state: State, number: int) -> None:
    """While a block is in the cache, notes whether steps 5 and 6 have anything to do in it. Ships come first."""
    block = state.blocks[number]
    kind, side = kind_of(state, block), state.sides[block.side]
    if kind == kinds.PLAYER:
        _watch_ships(state, block)
    status, x, y = row(state, block, STATUS), row(state, block, POS_X), row(state, block, POS_Y)
    ages, lifetimes = row(state, block, AGE), row(state, block, LIFETIME)
    margins, anchored = row(state, block, MARGIN), row(state, block, ANCHORED)
    width, height, leaving = state.width, state.height, 0
    for lane in range(block.joined):
        margin = inf if anchored[lane] != 0 else margins[lane]
        leaving += is_finished(status[lane], x[lane], y[lane], margin, ages[lane] - lifetimes[lane], width, height)
    block.untidy |= leaving != block.holes

    near = 0
    if kind == kinds.ENEMY or kind == kinds.ENEMY_SHOT or kind == kinds.ITEM:
        from_x, from_y = row(state, block, FROM_X), row(state, block, FROM_Y)
        lengths, widths = row(state, block, SHAPE_LENGTH), row(state, block, SHAPE_WIDTH)
        flags, left, top, right, bottom = (
            view(state.arena, state.flags, block.joined),
            side.left,
            side.top,
            side.right,
            side.bottom,
        )
        for lane in range(block.joined):
            reach = reach_of(lengths[lane], widths[lane])
            low_x, high_x, low_y, high_y = left - reach, right + reach, top - reach, bottom + reach
            across = ((x[lane] >= low_x) | (from_x[lane] >= low_x)) & ((x[lane] <= high_x) | (from_x[lane] <= high_x))
            down = ((y[lane] >= low_y) | (from_y[lane] >= low_y)) & ((y[lane] <= high_y) | (from_y[lane] <= high_y))
            flags[lane] = 1.0 if across & down else 0.0
            near += across & down
        if near:
            masks.set_from_flags(state, view(state.near, number * masks.WORDS, masks.WORDS), flags, 0)
    block.near = near


@inline
def _ride(state: State, block: Block) -> int:
    """Puts riders beside their parents. Returns how many must wait for a parent that is still to be put."""
    riding, parents, waiting, parent = row(state, block, RIDING), row(state, block, PARENT), 0, 0
    known = 0.0
    for lane in range(block.joined):
        if riding[lane] == 0:
            continue
        if parents[lane] != known:
            known, parent = parents[lane], locate(state, parents[lane])
        if is_there(state, parent):
            if value_at(state, parent, RIDING) != 0:
                waiting += 1
                continue
            for component in range(state.traits[block.trait].dimension):
                field = state.pos_fields[component]
                has_it = operand_of(state, block_at(state, parent), field) != MISSING
                origin = value_at(state, parent, field) if has_it else 0.0
                row(state, block, field)[lane] = origin + row(state, block, state.offset_fields[component])[lane]
        riding[lane] = 0
    return waiting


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
        if trait.rides or state.ships_ride:
            waiting = 1
        else:
            _survey(state, number)

    while waiting:
        waiting = 0
        for position in range(state.block_count):
            block = state.blocks[state.order[position]]
            if state.traits[block.trait].rides:
                waiting += _ride(state, block)
        for position in range(0 if waiting else state.block_count):
            if state.traits[state.blocks[state.order[position]].trait].rides or state.ships_ride:
                _survey(state, state.order[position])
