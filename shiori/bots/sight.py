"""Kernels that list what a bot can see."""

from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.machine import kinds
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import GROUPS, LANES
from shiori.machine.records import Record, dtype_of
from shiori.machine.types import NO_SHAPE
from shiori.simulation.kernels.fields import AGE, HANDLE, POS_X, POS_Y, SHAPE, STATUS, number_of, row
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import Body, body_of, trail_piece
from shiori.simulation.kernels.state import Block, State, Table
from shiori.simulation.kernels.storage import block_at, is_there, kind_of, locate, value_at
from shiori.simulation.kernels.trails import trail_size

_SENT, _FAST_SPEED, _SLOW_SPEED, _AREA = (number_of(name) for name in ("sent", "fast_speed", "slow_speed", "area"))


class Seen(Record):
    """An object, or a piece of its trail. The last nine are a `Body`."""

    id: int
    kind: int
    sent: int
    has_shape: int
    is_piece: int
    pos_x: float
    pos_y: float
    from_x: float
    from_y: float
    x: float
    y: float
    radius: float
    half_length: float
    half_width: float
    cos: float
    sin: float


class Ship(Record):
    exists: int
    meets_terrain: int
    fast_speed: float
    slow_speed: float
    left: float
    top: float
    right: float
    bottom: float


@inline
def body_in(seen: Seen) -> Body:
    return Body(
        seen.from_x, seen.from_y, seen.x, seen.y, seen.radius, seen.half_length, seen.half_width, seen.cos, seen.sin
    )


@inline
def put_body(seen: Seen, body: Body) -> None:
    seen.from_x, seen.from_y, seen.x, seen.y = body.from_x, body.from_y, body.x, body.y
    seen.radius, seen.half_length, seen.half_width = body.radius, body.half_length, body.half_width
    seen.cos, seen.sin = body.cos, body.sin


@inline
def _describe(state: State, block: Block, lane: int, piece: int, seen: Seen) -> None:
    put_body(seen, trail_piece(state, block, lane, piece + 1) if piece else body_of(state, block, lane))
    if row(state, block, AGE)[lane] == 0:
        seen.from_x, seen.from_y = seen.x, seen.y  # it has a velocity, but has not moved
    seen.id, seen.kind, seen.is_piece = int(row(state, block, HANDLE)[lane]) // GROUPS - 1, kind_of(state, block), piece
    seen.sent, seen.has_shape = row(state, block, _SENT)[lane] != 0, row(state, block, SHAPE)[lane] != NO_SHAPE
    seen.pos_x = seen.x if piece else row(state, block, POS_X)[lane]
    seen.pos_y = seen.y if piece else row(state, block, POS_Y)[lane]


@kernel
def list_seen(state: State, side: int, wanted_kinds: int, out: Table[Seen]) -> int:
    """`wanted_kinds` has a bit for each. Returns how many rows there are, though `out` may have room for fewer."""
    count = 0
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        for lane in range(block.count if block.side == side and wanted_kinds >> kind_of(state, block) & 1 else 0):
            pieces = max(trail_size(state, block, lane) - 1, 1) if state.traits[block.trait].trail else 1
            for piece in range(pieces if row(state, block, STATUS)[lane] != GONE else 0):
                if count < len(out):
                    _describe(state, block, lane, piece, out[count])
                count += 1
    return count


@kernel
def see_ship(state: State, side: int, ships: Table[Ship], seen: Table[Seen]) -> None:
    place, ship = locate(state, state.sides[side].ship), ships[0]
    ship.exists = is_there(state, place)
    if ship.exists:
        _describe(state, block_at(state, place), place % LANES, 0, seen[0])
        ship.meets_terrain = state.traits[block_at(state, place).trait].on_terrain >= 0
        ship.fast_speed, ship.slow_speed = value_at(state, place, _FAST_SPEED), value_at(state, place, _SLOW_SPEED)
        ship.left, ship.top = value_at(state, place, _AREA), value_at(state, place, _AREA + 1)
        ship.right, ship.bottom = value_at(state, place, _AREA + 2), value_at(state, place, _AREA + 3)


SEEN, SHIP = dtype_of(Seen), dtype_of(Ship)
DANGERS = 1 << kinds.ENEMY | 1 << kinds.ENEMY_SHOT
EVERYTHING = DANGERS | 1 << kinds.ITEM | 1 << kinds.PLAYER_SHOT


def seen_on(state: State, side: int, wanted_kinds: int = EVERYTHING) -> NDArray[Any]:
    rows: Any = numpy.empty(state.object_count, SEEN)
    count = list_seen(state, side, wanted_kinds, rows)
    if count > len(rows):
        rows = numpy.empty(count, SEEN)
        list_seen(state, side, wanted_kinds, rows)
    return numpy.asarray(rows[:count])


def ship_on(state: State, side: int) -> tuple[Any, Any]:
    """One-row tables of `Ship` and `Seen`."""
    ship: Any = numpy.zeros(1, SHIP)
    seen: Any = numpy.zeros(1, SEEN)
    see_ship(state, side, ship, seen)
    return ship, seen
