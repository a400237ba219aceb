"""The kinds number and text."""

from shiori.display.kernels.figures import LARGEST_NUMBER, WHITE_CELL, Art, Look, cell_of, named, sheet_of
from shiori.display.kernels.pens import ANCHOR_Y, SPRITE, is_shown, pen_of
from shiori.display.kernels.quads import (
    CHUNK_QUADS,
    CRISP,
    Cell,
    Patch,
    Pen,
    Surface,
    in_sight,
    put_paint,
    put_quad,
    quad_of,
)
from shiori.display.kernels.runs import Run
from shiori.machine import kinds, maths
from shiori.machine.attributes import FIRST_STRINGS
from shiori.simulation.kernels.fields import number_of, row
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Floats, State

MOST_DIGITS = 100
MOST_CHARACTERS = CHUNK_QUADS

_VALUE, _COEFFICIENT, _DIGITS = number_of("value"), number_of("coefficient"), number_of("digits")
_PADDING, _ALIGN, _TEXT, _LETTERS = number_of("padding"), number_of("align"), number_of("text"), number_of("letters")
_SPACES = FIRST_STRINGS.index("spaces")

# A few roundings' worth. 0.29 * 100 falls this little short of 29, and must not show as 28.
_ROUNDING = 1e-15


@inline
def _whole_number(value: float) -> int:
    size = abs(value)
    if not size < LARGEST_NUMBER:
        return LARGEST_NUMBER if value > 0 else -LARGEST_NUMBER if value < 0 else 0
    above = maths.ceil(value)
    return int(above if above - value <= min(size * _ROUNDING, 0.25) else maths.floor(value))


@inline
def _digit_count(number: int, at_least: float) -> int:
    count, rest = 1, abs(number)
    while rest >= 10:
        count, rest = count + 1, rest // 10
    return int(min(at_least, MOST_DIGITS)) if at_least > count else count


@inline
def _letter(look: Look, column: float, line: float) -> Patch:
    """Measured in cells from the pen."""
    return Patch(column * look.width, line * look.height, look.width, look.height)


@inline
def _put_patch(surface: Surface, used: int, pen: Pen, patch: Patch, cell: Cell) -> int:
    quad = quad_of(pen, patch)
    if not in_sight(surface, quad):
        return used
    put_quad(surface, used, quad, pen.flags)
    put_paint(surface, used, pen, cell, cell.left, cell.right)
    return used + 1


@inline
def _put_number(
    surface: Surface, used: int, pen: Pen, art: Art, look: Look, number: int, digits: int, right: float, top: float
) -> int:
    rest = abs(number)
    for place in range(1, digits + 1):
        cell = cell_of(art, look, rest % 10, pen.pixels)
        used = _put_patch(surface, used, pen, _letter(look, right - place, top), cell)
        rest //= 10
    if number < 0:
        left = (right - digits - 0.8) * look.width
        bar = Patch(left, (top + 0.45) * look.height, 0.6 * look.width, 0.1 * look.height)
        used = _put_patch(surface, used, pen, bar, art.cells[WHITE_CELL])
    return used


@kernel
def put_lines(state: State, run: Run, pens: Floats, art: Art, surface: Surface, used: int) -> int:
    """An object goes whole into one chunk."""
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    for lane in range(run.start, run.end):
        if is_shown(pens, lane):
            look, pen = sheet_of(art, row(state, block, SPRITE)[lane], kind), pen_of(pens, lane, CRISP, False)
            align, top = row(state, block, _ALIGN)[lane], -row(state, block, ANCHOR_Y)[lane]
            if kind == kinds.TEXT:
                text, letters = named(art, row(state, block, _TEXT)[lane], kind), row(state, block, _LETTERS)[lane]
                count = int(min(letters, text.letter_count)) if letters > 0 else 0
                if used + count > CHUNK_QUADS:
                    break
                for index in range(text.first_letter, text.first_letter + count):
                    letter = art.letters[index]
                    if letter.cell >= 0:
                        patch = _letter(look, letter.place - letter.places * align, top + letter.line)
                        used = _put_patch(surface, used, pen, patch, cell_of(art, look, letter.cell, pen.pixels))
            else:
                number = _whole_number(row(state, block, _VALUE)[lane] * row(state, block, _COEFFICIENT)[lane])
                places = _digit_count(number, row(state, block, _DIGITS)[lane])
                if used + places + 1 > CHUNK_QUADS:
                    break
                digits = _digit_count(number, 1) if row(state, block, _PADDING)[lane] == _SPACES else places
                right = (places + int(number < 0)) * (1 - align)
                used = _put_number(surface, used, pen, art, look, number, digits, right, top)
        run.start = lane + 1
    return used
