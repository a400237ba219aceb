"""Writing one quad into vertex memory: the bottom of the drawing kernels."""

from typing import NamedTuple

from numpy import float32

from shiori.machine import maths
from shiori.machine.records import Record
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Ints, Table

# Large enough that the Python for each chunk is negligible, small enough to stay in the processor's cache.
CHUNK_QUADS = 8192

# A vertex's flags. It is clipped to the first side's field, unless it is of the second side.
ADDS, CLIPPED, CRISP, SECOND_SIDE = 1, 2, 4, 8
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
    pixels: float  # of the screen to a texel, along the axis that has more
    color: int
    flags: int


class Patch(NamedTuple):
    """A rectangle measured in texels from the pen."""

    left: float
    top: float
    width: float
    height: float


class Quad(NamedTuple):
    """A patch in the window: its top left corner, and its two sides."""

    x: float
    y: float
    across_x: float
    across_y: float
    down_x: float
    down_y: float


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
def quad_of(pen: Pen, patch: Patch) -> Quad:
    x = pen.x + patch.left * pen.right_x + patch.top * pen.down_x
    y = pen.y + patch.left * pen.right_y + patch.top * pen.down_y
    width, height = patch.width, patch.height
    return Quad(x, y, width * pen.right_x, width * pen.right_y, height * pen.down_x, height * pen.down_y)


@inline
def in_sight(surface: Surface, quad: Quad) -> bool:
    """Written so that anything not finite fails the test too."""
    span_x, span_y = abs(quad.across_x) + abs(quad.down_x), abs(quad.across_y) + abs(quad.down_y)
    near_x = abs(2 * quad.x + quad.across_x + quad.down_x - surface.width) < span_x + surface.width
    near_y = abs(2 * quad.y + quad.across_y + quad.down_y - surface.height) < span_y + surface.height
    return near_x & near_y & (span_x + span_y < FARTHEST)


@inline
def put_quad(surface: Surface, used: int, quad: Quad, flags: int) -> None:
    x, y = quad.x, quad.y
    if flags & CRISP != 0 and quad.across_x * quad.across_y == 0:
        x, y = snapped(surface, x), snapped(surface, y)
    right = x + quad.across_x, y + quad.across_y
    opposite = right[0] + quad.down_x, right[1] + quad.down_y
    put_corners(surface, used, (x, y), right, opposite, (x + quad.down_x, y + quad.down_y))
