"""Writing one quad into vertex memory: the bottom of the drawing kernels."""

from typing import NamedTuple

from numpy import float32

from shiori.machine import maths
from shiori.machine.records import Record
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Ints, Table

# Large enough that the Python for each chunk is negligible, small enough to stay in the processor's cache.
CHUNK_QUADS = 8192

# A vertex's flags.
ADDS, CLIPPED, CRISP = 1, 2, 4
# The flags' upper byte is a fraction of a texel along x, in this many parts.
TEXEL_PARTS = 256

# Beyond this many units from the window, a float32 no longer places a corner within a pixel.
FARTHEST = 1e7

Point = tuple[float, float]


class Cell(Record):
    """A cell's place in the atlas, in texels."""

    left: int
    top: int
    right: int
    bottom: int
    page: int


class Surface(NamedTuple):
    """A chunk's memory, and the picture that it is drawn to."""

    positions: Table[float32]  # two for each vertex
    texels: Ints  # one for each vertex: x, y, page and flags in 16 bits each
    colors: Ints  # one for each two vertices: RGBA in 8 bits each
    width: float
    height: float
    zoom: float  # pixels to a unit


class Pen(NamedTuple):
    """How one object's quads are placed and painted."""

    x: float
    y: float
    # Where one texel to the right, and one down, lead in the window.
    right_x: float
    right_y: float
    down_x: float
    down_y: float
    color: int
    flags: int


class Patch(NamedTuple):
    """A rectangle measured in texels from the pen."""

    left: float
    top: float
    width: float
    height: float


@inline
def put_corners(surface: Surface, used: int, first: Point, second: Point, third: Point, fourth: Point) -> None:
    """Clockwise from the one that has the cell's top left corner."""
    positions = surface.positions
    positions[8 * used], positions[8 * used + 1] = float32(first[0]), float32(first[1])
    positions[8 * used + 2], positions[8 * used + 3] = float32(second[0]), float32(second[1])
    positions[8 * used + 4], positions[8 * used + 5] = float32(third[0]), float32(third[1])
    positions[8 * used + 6], positions[8 * used + 7] = float32(fourth[0]), float32(fourth[1])


@inline
def column_at(x: float) -> int:
    """A place between the atlas's texels, for `put_paint`. A whole number needs no such packing."""
    parts = int(x * TEXEL_PARTS)
    return parts // TEXEL_PARTS | parts % TEXEL_PARTS << 56


@inline
def put_paint(surface: Surface, used: int, pen: Pen, cell: Cell, left: int, right: int) -> None:
    """The quad shows the cell between two columns of the atlas."""
    texels, colors = surface.texels, surface.colors
    shared = cell.page << 32 | pen.flags << 48
    top, bottom = shared | cell.top << 16, shared | cell.bottom << 16
    texels[4 * used], texels[4 * used + 1] = top | left, top | right
    texels[4 * used + 2], texels[4 * used + 3] = bottom | right, bottom | left
    colors[2 * used] = colors[2 * used + 1] = pen.color << 32 | pen.color


@inline
def snapped(surface: Surface, place: float) -> float:
    """The nearest edge between the screen's pixels."""
    return maths.floor(place * surface.zoom + 0.5) / surface.zoom


@inline
def put_quad(surface: Surface, used: int, pen: Pen, patch: Patch, cell: Cell, column: bool) -> int:
    """Adds a quad unless it is out of sight, and returns how many the chunk now holds.

    With `column`, the cell's middle column is drawn across the whole width.
    """
    x = pen.x + patch.left * pen.right_x + patch.top * pen.down_x
    y = pen.y + patch.left * pen.right_y + patch.top * pen.down_y
    across_x, across_y = patch.width * pen.right_x, patch.width * pen.right_y
    down_x, down_y = patch.height * pen.down_x, patch.height * pen.down_y

    # Written so that anything not finite fails the test too.
    span_x, span_y = abs(across_x) + abs(down_x), abs(across_y) + abs(down_y)
    near_x = abs(2 * x + across_x + down_x - surface.width) < span_x + surface.width
    near_y = abs(2 * y + across_y + down_y - surface.height) < span_y + surface.height
    if not (near_x & near_y & (span_x + span_y < FARTHEST)):
        return used

    if pen.flags & CRISP != 0 and across_x * across_y == 0:
        x, y = snapped(surface, x), snapped(surface, y)

    right_x, right_y = x + across_x, y + across_y
    put_corners(
        surface, used, (x, y), (right_x, right_y), (right_x + down_x, right_y + down_y), (x + down_x, y + down_y)
    )
    middle = (cell.left + cell.right) >> 1
    put_paint(surface, used, pen, cell, middle if column else cell.left, middle if column else cell.right)
    return used + 1
