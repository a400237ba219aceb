"""Solid grps: sweeping a box through their cells, and stopping objects at them."""

from math import inf
from typing import NamedTuple

from shiori.machine import kinds, limits, maths
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import NOBODY
from shiori.simulation.kernels.fields import (
    HANDLE,
    NORMAL_X,
    NORMAL_Y,
    PAUSED,
    POS_X,
    POS_Y,
    STATUS,
    STRUCK,
    TRAVEL_X,
    TRAVEL_Y,
    number_of,
    row,
)
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import body_of, upright_half_size
from shiori.simulation.kernels.state import Block, State, Terrain
from shiori.simulation.kernels.storage import kind_of, position_after

_SPRITE, _CELL, _ON_WINDOW = number_of("sprite"), number_of("cell"), number_of("on_window")
_SCALE, _STRETCH_X, _STRETCH_Y = number_of("scale"), number_of("stretch", 0), number_of("stretch", 1)
_WRAP_X, _WRAP_Y = number_of("wrap_x"), number_of("wrap_y")

_GAP = 1e-7  # an object that rests on a surface overlaps it by less than this, whatever the rounding
INSIDE = -1.0  # in place of a time


class Sweep(NamedTuple):
    """An upright box, from its centre at the start."""

    x: float
    y: float
    move_x: float
    move_y: float
    half_width: float
    half_height: float


class Strike(NamedTuple):
    time: float
    normal_x: float
    normal_y: float
    ground: float
    scroll_x: float  # how far the ground moves over the field during the sweep
    scroll_y: float


class _Grid(NamedTuple):
    start: int
    columns: int
    rows: int
    wraps_x: int
    wraps_y: int


@inline
def _floor(value: float) -> int:
    return int(maths.floor(value)) if abs(value) < 1e15 else -(2**50)


@inline
def _wrapped(index: int, size: int) -> int:
    return index if 0 <= index < size else index % size  # dividing is slow


@inline
def _has_left(cells: tuple[int, int], move: float, size: int, wraps: int) -> bool:
    return not wraps and ((cells[0] >= size and move >= 0) or (cells[1] < 0 and move <= 0))


@kernel
def _any_solid(state: State, grid: _Grid, columns: tuple[int, int], rows: tuple[int, int]) -> bool:
    first_column, first_row = (
        columns[0] if grid.wraps_x else max(columns[0], 0),
        rows[0] if grid.wraps_y else max(rows[0], 0),
    )
    end_column = min(columns[1] + 1, first_column + grid.columns if grid.wraps_x else grid.columns)
    for line in range(first_row, min(rows[1] + 1, first_row + grid.rows if grid.wraps_y else grid.rows)):
        for column in range(first_column, end_column):
            bit = grid.start + _wrapped(line, grid.rows) * grid.columns + _wrapped(column, grid.columns)
            if state.solid_bits[bit >> 6] >> (bit & 63) & 1:
                return True
    return False


@inline
def _covered(centre: float, half: float) -> tuple[int, int]:
    """The first and last cell that a side of the box reaches into. Merely touching one does not count."""
    inner = max(half - _GAP, 0.0)
    return _floor(centre - inner), _floor(centre + inner)


@inline
def _next_crossing(centre: float, move: float, half: float, cells: tuple[int, int]) -> float:
    """When the leading edge goes into a further cell."""
    if abs(move) < _GAP / 10:  # what rounding leaves of resting on a moving surface
        return inf
    return max((cells[1] + 1 - (centre + half) if move > 0 else cells[0] - (centre - half)) / move, 0.0)


@inline
def _trailing(centre: float, move: float, half: float, cells: tuple[int, int]) -> tuple[int, int]:
    """Drops the cells that the box has left behind."""
    now = _covered(centre, half)
    return (min(now[0], cells[1]), cells[1]) if move > 0 else (cells[0], max(now[1], cells[0]))


@kernel
def _sweep_cells(state: State, grid: _Grid, box: Sweep) -> tuple[float, float, float]:
    """The time and the normal. The box is measured in cells, and goes through their edges in order."""
    columns, rows = _covered(box.x, box.half_width), _covered(box.y, box.half_height)
    if _any_solid(state, grid, columns, rows):
        return INSIDE, 0.0, 0.0
    for _ in range(limits.SWEEP_CELLS):
        state.work += 4
        across = _next_crossing(box.x, box.move_x, box.half_width, columns)
        down = _next_crossing(box.y, box.move_y, box.half_height, rows)
        if not min(across, down) <= 1:
            return inf, 0.0, 0.0
        now_across = _trailing(box.x + box.move_x * min(across, down), box.move_x, box.half_width, columns)
        now_down = _trailing(box.y + box.move_y * min(across, down), box.move_y, box.half_height, rows)
        if _has_left(now_across, box.move_x, grid.columns, grid.wraps_x) or _has_left(
            now_down, box.move_y, grid.rows, grid.wraps_y
        ):
            return inf, 0.0, 0.0
        if across < down:
            rows = now_down
            column = columns[1] + 1 if box.move_x > 0 else columns[0] - 1
            if _any_solid(state, grid, (column, column), rows):
                return across, -1.0 if box.move_x > 0 else 1.0, 0.0
            columns = min(columns[0], column), max(columns[1], column)
        else:
            columns = now_across
            line = rows[1] + 1 if box.move_y > 0 else rows[0] - 1
            if _any_solid(state, grid, columns, (line, line)):
                return down, 0.0, -1.0 if box.move_y > 0 else 1.0
            rows = min(rows[0], line), max(rows[1], line)
    state.gave_up_sweep = 1
    return inf, 0.0, 0.0


@inline
def _strike_on(state: State, block: Block, lane: int, terrain: Terrain, box: Sweep, share: float) -> Strike:
    scale = row(state, block, _SCALE)[lane]
    scale_x, scale_y = scale * row(state, block, _STRETCH_X)[lane], scale * row(state, block, _STRETCH_Y)[lane]
    if not (scale_x > 0 and scale_y > 0):
        return Strike(inf, 0.0, 0.0, NOBODY, 0.0, 0.0)
    view_move_x, view_move_y = row(state, block, TRAVEL_X)[lane] * share, row(state, block, TRAVEL_Y)[lane] * share
    view_x, view_y = row(state, block, POS_X)[lane] - view_move_x, row(state, block, POS_Y)[lane] - view_move_y
    in_cells = Sweep(
        (view_x + box.x / scale_x) / terrain.cell_width,
        (view_y + box.y / scale_y) / terrain.cell_height,
        (view_move_x + box.move_x / scale_x) / terrain.cell_width,
        (view_move_y + box.move_y / scale_y) / terrain.cell_height,
        box.half_width / scale_x / terrain.cell_width,
        box.half_height / scale_y / terrain.cell_height,
    )
    start = (
        terrain.start
        + _wrapped(_floor(row(state, block, _CELL)[lane]), terrain.frames) * terrain.columns * terrain.rows
    )
    wraps_x, wraps_y = int(row(state, block, _WRAP_X)[lane] != 0), int(row(state, block, _WRAP_Y)[lane] != 0)
    time, normal_x, normal_y = _sweep_cells(
        state, _Grid(start, terrain.columns, terrain.rows, wraps_x, wraps_y), in_cells
    )
    return Strike(
        time, normal_x, normal_y, row(state, block, HANDLE)[lane], -view_move_x * scale_x, -view_move_y * scale_y
    )


@kernel
def first_strike(state: State, side: int, box: Sweep, share: float) -> Strike:
    """The sweep takes the last `share` of this frame, in which the terrain moves too."""
    first = Strike(inf, 0.0, 0.0, NOBODY, 0.0, 0.0)
    for position in range(position_after(state, state.first_grp * limits.SIDES, 0.0), state.block_count):
        block = state.blocks[state.order[position]]
        if kind_of(state, block) != kinds.GRP:
            break
        for lane in range(block.joined if block.side == side else 0):
            terrain = state.terrains[int(row(state, block, _SPRITE)[lane])]
            if terrain.columns and row(state, block, STATUS)[lane] != GONE and row(state, block, _ON_WINDOW)[lane] == 0:
                strike = _strike_on(state, block, lane, terrain, box, share)
                if strike.time < first.time:
                    first = strike
    return first


@inline
def _stop(state: State, block: Block, lane: int) -> None:
    body = body_of(state, block, lane)
    half_width, half_height = upright_half_size(body)
    x, y, end_x, end_y, share = body.from_x, body.from_y, body.x, body.y, 1.0
    for _ in range(3):  # a wall, a floor, and what sliding along those runs into
        box = Sweep(x, y, end_x - x, end_y - y, max(half_width, 10 * _GAP), max(half_height, 10 * _GAP))
        strike = first_strike(state, block.side, box, share)
        if strike.time > 1:
            break
        row(state, block, STRUCK)[lane] = strike.ground
        if strike.time == INSIDE:
            break
        x, y, share = x + box.move_x * strike.time, y + box.move_y * strike.time, share * (1 - strike.time)
        if strike.normal_x:
            end_x, row(state, block, NORMAL_X)[lane] = x + strike.scroll_x * (1 - strike.time), strike.normal_x
        else:
            end_y, row(state, block, NORMAL_Y)[lane] = y + strike.scroll_y * (1 - strike.time), strike.normal_y
    row(state, block, POS_X)[lane] += end_x - body.x
    row(state, block, POS_Y)[lane] += end_y - body.y
    row(state, block, TRAVEL_X)[lane] += end_x - body.x
    row(state, block, TRAVEL_Y)[lane] += end_y - body.y


@kernel
def stop_at_terrain(state: State, block: Block) -> bool:
    """False if an object went too far to follow."""
    state.gave_up_sweep = 0
    for lane in range(block.joined):
        row(state, block, STRUCK)[lane] = row(state, block, NORMAL_X)[lane] = row(state, block, NORMAL_Y)[lane] = 0.0
        if row(state, block, STATUS)[lane] != GONE and row(state, block, PAUSED)[lane] == 0:
            _stop(state, block, lane)
        if state.gave_up_sweep:
            return False
    return True
