"""Working out where and how each object of a block is drawn, in loops that are simple enough to vectorise."""

from shiori.display.quads import ADDS, CLIPPED, Pen
from shiori.machine import maths
from shiori.machine.attributes import BLENDS, GONE
from shiori.machine.bytecode import STRIDE
from shiori.simulation.kernels import fields
from shiori.simulation.kernels.fields import number_of, row
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Block, Floats, State

SCALE, STRETCH_X, STRETCH_Y = number_of("scale"), number_of("stretch", 0), number_of("stretch", 1)
RED, GREEN, BLUE = (number_of("color", component) for component in range(3))
ALPHA, BLEND, FLIP, ON_WINDOW = number_of("alpha"), number_of("blend"), number_of("flip"), number_of("on_window")
ANCHOR_X, ANCHOR_Y = number_of("anchor", 0), number_of("anchor", 1)
SPRITE, CELL = number_of("sprite"), number_of("cell")

# Where each row starts in the scratch memory called `pens`, which has a lane for each object.
_X, _Y, _COSINE, _SINE, _ACROSS, _DOWN, _PAINT, PENS_SIZE = range(0, 8 * STRIDE, STRIDE)

# A paint is a whole number: RGBA in its low 32 bits, and the flags above them.
_ADDS, _CLIPPED = float(ADDS << 32), float(CLIPPED << 32)
_ADD = BLENDS.index("add")


@inline
def find_places(state: State, block: Block, start: int, end: int, pens: Floats, left: float, top: float) -> None:
    """`left` and `top` are where the field's point (0, 0) shows in the window."""
    x, y = row(state, block, fields.POS_X), row(state, block, fields.POS_Y)
    on_window = row(state, block, ON_WINDOW)
    for lane in range(start, end):
        in_field = 1.0 if on_window[lane] == 0 else 0.0
        pens[_X + lane], pens[_Y + lane] = x[lane] + in_field * left, y[lane] + in_field * top


@inline
def find_directions(state: State, block: Block, start: int, end: int, pens: Floats) -> None:
    turned, rotation = row(state, block, fields.TURNED), row(state, block, fields.ROTATION)
    derived, angle = row(state, block, fields.DERIVED), row(state, block, fields.ANGLE)
    vel_x, vel_y = row(state, block, fields.VEL_X), row(state, block, fields.VEL_Y)
    for lane in range(start, end):
        x, y, written, own = vel_x[lane], vel_y[lane], angle[lane], rotation[lane]
        degrees, speed = own if turned[lane] != 0 else written, maths.length(x, y)
        cosine, sine = maths.cos(degrees), maths.sin(degrees)
        # The same as the direction of `rotation_at`, without going by way of an angle.
        follows = (turned[lane] == 0) & (derived[lane] != 0) & (speed > 0)
        pens[_COSINE + lane], pens[_SINE + lane] = (x / speed, y / speed) if follows else (cosine, sine)


@inline
def find_sizes(state: State, block: Block, start: int, end: int, pens: Floats) -> None:
    scale, flip = row(state, block, SCALE), row(state, block, FLIP)
    stretch_x, stretch_y = row(state, block, STRETCH_X), row(state, block, STRETCH_Y)
    for lane in range(start, end):
        across, down = scale[lane] * stretch_x[lane], scale[lane] * stretch_y[lane]
        pens[_ACROSS + lane], pens[_DOWN + lane] = -across if flip[lane] != 0 else across, down


@inline
def _byte(fraction: float) -> float:
    fraction = fraction if fraction > 0 else 0.0
    return maths.floor((fraction if fraction < 1 else 1.0) * 255 + 0.5)


@inline
def find_paints(state: State, block: Block, start: int, end: int, pens: Floats) -> None:
    red, green, blue = row(state, block, RED), row(state, block, GREEN), row(state, block, BLUE)
    alpha, blend, on_window = row(state, block, ALPHA), row(state, block, BLEND), row(state, block, ON_WINDOW)
    status = row(state, block, fields.STATUS)
    for lane in range(start, end):
        opacity = _byte(alpha[lane])
        color = _byte(red[lane]) + 256 * (_byte(green[lane]) + 256 * (_byte(blue[lane]) + 256 * opacity))
        flags = (_ADDS if blend[lane] == _ADD else 0.0) + (_CLIPPED if on_window[lane] == 0 else 0.0)
        pens[_PAINT + lane] = color + flags if (status[lane] != GONE) & (opacity > 0) else 0.0


@inline
def is_shown(pens: Floats, lane: int) -> bool:
    return pens[_PAINT + lane] > 0


@inline
def pen_of(pens: Floats, lane: int, flags: int, upright: bool) -> Pen:
    cosine, sine = (1.0, 0.0) if upright else (pens[_COSINE + lane], pens[_SINE + lane])
    across, down, paint = pens[_ACROSS + lane], pens[_DOWN + lane], int(pens[_PAINT + lane])
    x, y, color = pens[_X + lane], pens[_Y + lane], paint & 0xFFFFFFFF
    return Pen(x, y, across * cosine, across * sine, -down * sine, down * cosine, color, flags | paint >> 32)
