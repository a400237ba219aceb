"""Laying one object out as quads: a sprite, a built-in look, a number or a line of text."""

from typing import NamedTuple

from shiori.display.quads import CHUNK_QUADS, Cell, Patch, Pen, Surface, put_quad
from shiori.machine import maths
from shiori.machine.records import Record
from shiori.machine.types import BEAM, BOX, CIRCLE
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Ints, Table

# The atlas begins with a white cell. A sheet of digits has no minus, so that is drawn as a bar.
WHITE_CELL = 0

MOST_DIGITS = 100
MOST_CHARACTERS = CHUNK_QUADS
LARGEST_NUMBER = 10**18 - 1

# A few roundings' worth. 0.29 * 100 falls this little short of 29, and must not show as 28.
_ROUNDING = 1e-15

# In units. A built-in look stays visible however small its hitbox, and an endless one can still be drawn.
_SMALLEST_BODY, _LARGEST_BODY = 3.0, 1e5


class Look(Record):
    """What one of the program's strings, or a kind's name, means as a sheet and as a line of text."""

    first_cell: int
    cell_count: int  # 0 if no sheet has this name
    width: float
    height: float
    flags: int
    # The kind whose built-in look it is and whose hitbox sizes it, or -1; and its size without the glow round it.
    fitted_kind: int
    body_width: float
    body_height: float
    first_character: int
    character_count: int


class Art(NamedTuple):
    looks: Table[Look]  # for each kind, then for each of the program's strings
    cells: Table[Cell]
    characters: Ints  # as cell numbers


class Hitbox(NamedTuple):
    shape: float
    length: float
    width: float


@inline
def cell_of(art: Art, look: Look, number: float) -> Cell:
    # Dividing is slow, and seldom needed.
    if 0 <= number < look.cell_count:
        return art.cells[look.first_cell + int(number)]
    whole = int(maths.floor(number)) if abs(number) < LARGEST_NUMBER else 0
    return art.cells[look.first_cell + whole % look.cell_count]


@inline
def centred(width: float, height: float) -> Patch:
    return Patch(-width / 2, -height / 2, width, height)


@inline
def _body(size: float) -> float:
    return min(size, _LARGEST_BODY) if size > _SMALLEST_BODY else _SMALLEST_BODY


@inline
def fitted(look: Look, hitbox: Hitbox, flipped: bool) -> Patch:
    """Where a built-in look goes for its body to cover the hitbox."""
    if hitbox.shape == CIRCLE:
        zoom = _body(2 * hitbox.length) / min(look.body_width, look.body_height)
        return centred(look.width * zoom, look.height * zoom)
    height = look.height * _body(hitbox.width) / look.body_height
    if hitbox.shape == BOX:
        return centred(look.width * _body(hitbox.length) / look.body_width, height)
    if hitbox.shape == BEAM:
        # A flipped pen draws backward, but the beam still hits ahead.
        return Patch(-_body(hitbox.length) if flipped else 0.0, -height / 2, _body(hitbox.length), height)
    return centred(look.width, look.height)


@inline
def whole_number(value: float) -> int:
    size = abs(value)
    if not size < LARGEST_NUMBER:
        return LARGEST_NUMBER if value > 0 else -LARGEST_NUMBER if value < 0 else 0
    above = maths.ceil(value)
    return int(above if above - value <= min(size * _ROUNDING, 0.25) else maths.floor(value))


@inline
def digit_count(number: int, at_least: float) -> int:
    count, rest = 1, abs(number)
    while rest >= 10:
        count, rest = count + 1, rest // 10
    return int(min(at_least, MOST_DIGITS)) if at_least > count else count


@inline
def _letter(look: Look, place: int, places: int, align: float) -> Patch:
    return Patch((place - places * align) * look.width, -look.height / 2, look.width, look.height)


@inline
def put_number(
    surface: Surface, used: int, pen: Pen, art: Art, look: Look, number: int, digits: int, align: float
) -> int:
    places, rest = digits + int(number < 0), abs(number)
    for place in range(places - 1, places - 1 - digits, -1):
        used = put_quad(surface, used, pen, _letter(look, place, places, align), cell_of(art, look, rest % 10), False)
        rest //= 10
    if number < 0:
        thickness = look.height / 10
        bar = Patch((0.2 - places * align) * look.width, -thickness / 2, 0.6 * look.width, thickness)
        used = put_quad(surface, used, pen, bar, art.cells[WHITE_CELL], False)
    return used


@inline
def put_text(surface: Surface, used: int, pen: Pen, art: Art, look: Look, text: Look, align: float) -> int:
    line = view(art.characters, text.first_character, text.character_count)
    for place in range(len(line)):
        patch = _letter(look, place, len(line), align)
        used = put_quad(surface, used, pen, patch, cell_of(art, look, line[place]), False)
    return used
