"""What the kernels know of a game's art, and where one cell of it goes."""

from typing import NamedTuple

from shiori.display.kernels.quads import Cell, Patch, Point
from shiori.machine import kinds, maths
from shiori.machine.records import Record
from shiori.machine.types import BEAM, BOX, CIRCLE
from shiori.simulation.kernels.lowering import bits_of
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Ints, Table

# The atlas begins with a white cell. A sheet of digits has no minus, so that is drawn as a bar.
WHITE_CELL = 0

LARGEST_NUMBER = 10**18 - 1

_KIND_COUNT = len(kinds.KINDS)
_EXPONENT_OF_HALF = 1022  # in a float64's bits

# In units. A built-in look stays visible however small its hitbox, and an endless one can still be drawn.
_SMALLEST_BODY, _LARGEST_BODY = 3.0, 1e5


class Look(Record):
    """What one of the program's strings, or a kind's name, means as a sheet, as a tile map and as a text."""

    first_cell: int
    cell_count: int  # 0 if no sheet has this name
    reductions: int  # how many more times its cells follow, each time at half the size
    width: float
    height: float
    flags: int
    # The kind whose built-in look it is and whose hitbox sizes it, or -1; and its size without the glow round it.
    fitted_kind: int
    body_width: float
    body_height: float
    # A tile map has the cells of its sheet.
    first_tile: int
    columns: int  # 0 if no map has this name
    rows: int
    first_letter: int
    letter_count: int


class Letter(Record):
    cell: int  # -1 for a line's end
    place: int  # in its line
    places: int  # that its line has
    line: int


class Art(NamedTuple):
    looks: Table[Look]  # for each kind, then for each of the program's strings
    cells: Table[Cell]
    letters: Table[Letter]
    tiles: Ints  # each map's cell numbers, row by row


class Hitbox(NamedTuple):
    shape: float
    length: float
    width: float


@inline
def named(art: Art, string: float, kind: int) -> Look:
    known = 0 <= string < len(art.looks) - _KIND_COUNT
    return art.looks[_KIND_COUNT + int(string) if known else kind]


@inline
def sheet_of(art: Art, sprite: float, kind: int) -> Look:
    look = named(art, sprite, kind)
    return look if look.cell_count != 0 and (look.columns == 0 or kind == kinds.GRP) else art.looks[kind]


@inline
def _reduction(look: Look, pixels: float) -> int:
    """Smooth filtering reads two texels each way, so it skips none while each is at least half a pixel."""
    if not 0 < pixels < 0.5:
        return 0
    return min(_EXPONENT_OF_HALF - (bits_of(pixels) >> 52), look.reductions)


@inline
def cell_of(art: Art, look: Look, number: float, pixels: float) -> Cell:
    """`pixels` is how many of the screen's will show one of the sheet's."""
    first = look.first_cell + _reduction(look, pixels) * look.cell_count
    # Dividing is slow, and seldom needed.
    if 0 <= number < look.cell_count:
        return art.cells[first + int(number)]
    whole = int(maths.floor(number)) if abs(number) < LARGEST_NUMBER else 0
    return art.cells[first + whole % look.cell_count]


@inline
def anchored(width: float, height: float, anchor: Point) -> Patch:
    return Patch(-width * anchor[0], -height * anchor[1], width, height)


@inline
def _body(size: float) -> float:
    return min(size, _LARGEST_BODY) if size > _SMALLEST_BODY else _SMALLEST_BODY


@inline
def fitted(look: Look, hitbox: Hitbox, anchor: Point, flipped: bool) -> Patch:
    """Where a built-in look goes for its body to cover the hitbox."""
    if hitbox.shape == CIRCLE:
        zoom = _body(2 * hitbox.length) / min(look.body_width, look.body_height)
        return anchored(look.width * zoom, look.height * zoom, anchor)
    height = look.height * _body(hitbox.width) / look.body_height
    if hitbox.shape == BOX:
        return anchored(look.width * _body(hitbox.length) / look.body_width, height, anchor)
    if hitbox.shape == BEAM:
        # A flipped pen draws backward, but the beam still hits ahead.
        return anchored(_body(hitbox.length), height, (1.0 if flipped else 0.0, 0.5))
    return anchored(look.width, look.height, anchor)
