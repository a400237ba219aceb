"""The kind grp. A picture is drawn as a map of one tile, and only the tiles that are in sight are visited."""

from typing import NamedTuple

from shiori.display.kernels.figures import Art, cell_of, sheet_of
from shiori.display.kernels.pens import CELL, ON_WINDOW, SCALE, SPRITE, STRETCH_X, STRETCH_Y, is_shown, pen_of
from shiori.display.kernels.quads import CHUNK_QUADS, CRISP, FARTHEST, Point, Surface, put_corners, put_paint, snapped
from shiori.display.kernels.runs import Run, Scene, corner_of
from shiori.machine import kinds, maths
from shiori.machine.bytecode import CAMERA_SLOT
from shiori.simulation.kernels.fields import POS_X, POS_Y, number_of, row
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Floats, State

# Along each axis. With more in sight, tiles are about a pixel each, and one stands in for its neighbours.
MOST_TILES = 512
_MOST_PLACES = MOST_TILES + 2  # with a part of one at each end

_WRAP_X, _WRAP_Y = number_of("wrap_x"), number_of("wrap_y")
_LARGEST_INDEX = 2.0**52


class _Axis(NamedTuple):
    """The columns, or the rows, that are in sight."""

    origin: float  # where tile 0 begins in the window
    size: float  # of a tile
    first: int
    step: int
    places: int


@kernel
def _axis(state: State, origin: float, size: float, sight: Point, tiles: int, wraps: bool) -> _Axis:
    """`sight` is the part of the window that may be drawn on."""
    first, end = maths.floor((sight[0] - origin) / size), maths.ceil((sight[1] - origin) / size)
    if not wraps:
        first, end = 0.0 if first < 0 else first, float(tiles) if end > tiles else end
    # Written so that anything not finite fails the test too.
    if not (0 < size < FARTHEST and -_LARGEST_INDEX < first < end < _LARGEST_INDEX):
        return _Axis(origin, size, 0, 1, 0)
    step = 1
    while min((sight[1] - sight[0]) / size, end - first) > step * MOST_TILES:
        step *= 2
    start = int(first) // step
    return _Axis(origin, size, start * step, step, min((int(end) - 1) // step + 1 - start, _MOST_PLACES))


@inline
def _edge(axis: _Axis, place: int) -> float:
    """Neighbours get the very same number for the edge that they share, so no seam can open between them."""
    return axis.origin + (axis.first + place * axis.step) * axis.size


@inline
def _put_backdrop(state: State, scene: Scene, run: Run, pens: Floats, art: Art, surface: Surface, used: int) -> int:
    """Draws the run's first object, and leaves `scene.rows_drawn` at 0 if all of it has fitted."""
    block, lane = state.blocks[run.block], run.start
    look = sheet_of(art, row(state, block, SPRITE)[lane], kinds.GRP)
    pen, scale = pen_of(pens, lane, look.flags, True), row(state, block, SCALE)[lane]
    scale_x, scale_y = scale * row(state, block, STRETCH_X)[lane], scale * row(state, block, STRETCH_Y)[lane]

    x, y = -row(state, block, POS_X)[lane] * scale_x, -row(state, block, POS_Y)[lane] * scale_y
    sight_x, sight_y = (0.0, scene.width), (0.0, scene.height)
    if row(state, block, ON_WINDOW)[lane] == 0:
        field_x, field_y = corner_of(scene, block.side)
        x, y = x + field_x - state.globals[CAMERA_SLOT], y + field_y - state.globals[CAMERA_SLOT + 1]
        sight_x, sight_y = (field_x, field_x + state.width), (field_y, field_y + state.height)
    if look.flags & CRISP:
        x, y = snapped(surface, x), snapped(surface, y)

    # The built-in look is a pattern without end, or nearly every viewport would miss it.
    endless, columns, rows = look.fitted_kind == kinds.GRP, max(look.columns, 1), max(look.rows, 1)
    across = _axis(state, x, look.width * scale_x, sight_x, columns, endless or row(state, block, _WRAP_X)[lane] != 0)
    down = _axis(state, y, look.height * scale_y, sight_y, rows, endless or row(state, block, _WRAP_Y)[lane] != 0)

    picture = row(state, block, CELL)[lane]
    for line in range(scene.rows_drawn, down.places):
        tiles = look.first_tile + (down.first + line * down.step) % rows * columns
        top, bottom = _edge(down, line), _edge(down, line + 1)
        for place in range(across.places):
            tile = art.tiles[tiles + (across.first + place * across.step) % columns] if look.columns else 0
            if tile >= 0:
                left, right = _edge(across, place), _edge(across, place + 1)
                cell = cell_of(art, look, tile if look.columns else picture, pen.pixels)
                put_corners(surface, used, (left, top), (right, top), (right, bottom), (left, bottom))
                put_paint(surface, used, pen, cell, cell.left, cell.right)
                used += 1
        if used + across.places > CHUNK_QUADS:
            scene.rows_drawn = line + 1
            return used
    scene.rows_drawn = 0
    return used


@kernel
def put_backdrops(state: State, scene: Scene, run: Run, pens: Floats, art: Art, surface: Surface, used: int) -> int:
    while run.start < run.end and used + _MOST_PLACES <= CHUNK_QUADS:
        if is_shown(pens, run.start):
            used = _put_backdrop(state, scene, run, pens, art, surface, used)
            if scene.rows_drawn:
                break
        run.start += 1
    return used
