"""Kernels that put a ship in a place, and find the places in which it would be touched."""

from shiori.machine import kinds, maths
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import LANES
from shiori.machine.records import Record
from shiori.machine.types import NO_SHAPE
from shiori.simulation.kernels.fields import AGE, POS_X, POS_Y, SHAPE, STATUS, row
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import NEVER, Body, body_of, contact_time, trail_piece, upright_half_size
from shiori.simulation.kernels.state import Ints, State, Table
from shiori.simulation.kernels.storage import block_at, is_there, kind_of, locate, put_at, value_at
from shiori.simulation.kernels.terrain import Sweep, first_strike
from shiori.simulation.kernels.trails import trail_size


class Layout(Record):
    """A grid of places, row by row, and where the ship is."""

    left: float
    top: float
    gap: float
    columns: int
    rows: int
    ship_x: float
    ship_y: float


@kernel
def place_ship(state: State, x: float, y: float) -> bool:
    """Whether it was there already."""
    place = locate(state, state.sides[0].ship)
    if not is_there(state, place):
        return False
    was_there = value_at(state, place, POS_X) == x and value_at(state, place, POS_Y) == y
    put_at(state, place, POS_X, x)
    put_at(state, place, POS_Y, y)
    return was_there


@inline
def _lines_between(low: float, high: float, gap: float, count: int) -> tuple[int, int]:
    """A range. It is empty for bounds that are not numbers."""
    if not (low <= high and high >= 0 and low <= gap * count):
        return 0, 0
    return int(maths.floor(max(low, 0.0) / gap)), int(min(high / gap + 1, count))


@kernel
def _cover_with(state: State, threat: Body, ship: Body, layouts: Table[Layout], covered: Ints) -> None:
    """`ship` stands at the grid's first place."""
    grid, (across, down) = layouts[0], upright_half_size(threat)
    size = ship.radius + ship.half_length + ship.half_width
    left, right = min(threat.x, threat.from_x) - across - size, max(threat.x, threat.from_x) + across + size
    top, bottom = min(threat.y, threat.from_y) - down - size, max(threat.y, threat.from_y) + down + size
    first_column, end_column = _lines_between(left - ship.x, right - ship.x, grid.gap, grid.columns)
    first_line, end_line = _lines_between(top - ship.y, bottom - ship.y, grid.gap, grid.rows)
    # Most of the box round a slanting beam is far to its side.
    aside = threat.radius + threat.half_width + size + abs(threat.x - threat.from_x) + abs(threat.y - threat.from_y)
    for line in range(first_line, end_line):
        for column in range(first_column, end_column):
            index, x, y = line * grid.columns + column, ship.x + column * grid.gap, ship.y + line * grid.gap
            if covered[index] == 0 and abs((y - threat.y) * threat.cos - (x - threat.x) * threat.sin) <= aside:
                still = Body(x, y, x, y, ship.radius, ship.half_length, ship.half_width, ship.cos, ship.sin)
                covered[index] = contact_time(state, threat, still, 0.0) != NEVER


@kernel
def _cover_with_terrain(state: State, ship: Body, layouts: Table[Layout], covered: Ints) -> None:
    grid, (across, down) = layouts[0], upright_half_size(ship)
    for index in range(len(covered)):
        box = Sweep(
            ship.x + index % grid.columns * grid.gap, ship.y + index // grid.columns * grid.gap, 0.0, 0.0, across, down
        )
        if covered[index] == 0 and first_strike(state, 0, box, 0.0).time <= 1:
            covered[index] = 1


@kernel
def cover(state: State, layouts: Table[Layout], covered: Ints, with_terrain: bool) -> int:
    """Marks the places in which a still ship would have been touched in the last frame. Counts the enemy shots."""
    grid, place, shots = layouts[0], locate(state, state.sides[0].ship), 0
    has_ship, ship = is_there(state, place), Body(grid.left, grid.top, grid.left, grid.top, 0.0, 0.0, 0.0, 1.0, 0.0)
    if has_ship:
        own = body_of(state, block_at(state, place), place % LANES)
        grid.ship_x, grid.ship_y = value_at(state, place, POS_X), value_at(state, place, POS_Y)
        x, y = grid.left + own.x - grid.ship_x, grid.top + own.y - grid.ship_y
        ship = Body(x, y, x, y, own.radius, own.half_length, own.half_width, own.cos, own.sin)
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        kind = kind_of(state, block)
        for lane in range(block.count if block.side == 0 and (kind == kinds.ENEMY or kind == kinds.ENEMY_SHOT) else 0):
            if row(state, block, STATUS)[lane] == GONE:
                continue
            shots += kind == kinds.ENEMY_SHOT
            if row(state, block, SHAPE)[lane] != NO_SHAPE and row(state, block, AGE)[lane] > 0:
                _cover_with(state, body_of(state, block, lane), ship, layouts, covered)
                for piece in range(2, trail_size(state, block, lane) if state.traits[block.trait].trail else 0):
                    _cover_with(state, trail_piece(state, block, lane, piece), ship, layouts, covered)
    if with_terrain and has_ship and state.traits[block_at(state, place).trait].on_terrain >= 0:
        _cover_with_terrain(state, ship, layouts, covered)
    return shots
