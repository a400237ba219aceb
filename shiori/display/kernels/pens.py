"""Working out where and how each object of a block is drawn, in loops that are simple enough to vectorise."""

from shiori.display.kernels.quads import ADDS, CLIPPED, SECOND_SIDE, Pen, Quad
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
_X, _Y, _DEGREES, _COSINE, _SINE, _ACROSS, _DOWN, _PIXELS, _PAINT, _QUAD = range(0, 10 * STRIDE, STRIDE)
PENS_SIZE = _QUAD + len(Quad._fields) * STRIDE

# A paint is a whole number: RGBA in its low 32 bits, and the flags above them.
_ADDS = float(ADDS << 32)
_ADD = BLENDS.index("add")

# Below this a velocity has too few digits left to give a direction.
_SLOWEST = 1e-150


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
    """The direction of `rotation_at`. Sines are slow, and neither a moving shot nor an unturned object needs one."""
    turned, rotation = row(state, block, fields.TURNED), row(state, block, fields.ROTATION)
    derived, angle = row(state, block, fields.DERIVED), row(state, block, fields.ANGLE)
    vel_x, vel_y, speed = (
        row(state, block, fields.VEL_X),
        row(state, block, fields.VEL_Y),
        row(state, block, fields.SPEED),
    )
    unknown = 0
    for lane in range(start, end):
        x, y = vel_x[lane], vel_y[lane]
        pace = maths.current_speed(derived[lane], x, y, speed[lane])
        follows = (turned[lane] == 0) & (abs(pace) > _SLOWEST)
        pens[_COSINE + lane], pens[_SINE + lane] = (x / pace, y / pace) if follows else (1.0, 0.0)
        written, own = angle[lane], rotation[lane]
        degrees = 0.0 if follows else own if turned[lane] != 0 else written
        pens[_DEGREES + lane] = degrees
        unknown += degrees != 0
    for lane in range(start, end if unknown else start):
        degrees, known = pens[_DEGREES + lane], (pens[_COSINE + lane], pens[_SINE + lane])
        found = maths.cos(degrees), maths.sin(degrees)
        pens[_COSINE + lane], pens[_SINE + lane] = found if degrees != 0 else known


@inline
def find_sizes(state: State, block: Block, start: int, end: int, pens: Floats, zoom: float) -> None:
    scale, flip = row(state, block, SCALE), row(state, block, FLIP)
    stretch_x, stretch_y = row(state, block, STRETCH_X), row(state, block, STRETCH_Y)
    for lane in range(start, end):
        across, down = scale[lane] * stretch_x[lane], scale[lane] * stretch_y[lane]
        pens[_ACROSS + lane], pens[_DOWN + lane] = -across if flip[lane] != 0 else across, down
        pens[_PIXELS + lane] = zoom * (abs(across) if abs(across) > abs(down) else abs(down))


@inline
def _byte(fraction: float) -> float:
    fraction = fraction if fraction > 0 else 0.0
    return maths.floor((fraction if fraction < 1 else 1.0) * 255 + 0.5)


@inline
def find_paints(state: State, block: Block, start: int, end: int, pens: Floats) -> None:
    red, green, blue = row(state, block, RED), row(state, block, GREEN), row(state, block, BLUE)
    alpha, blend, on_window = row(state, block, ALPHA), row(state, block, BLEND), row(state, block, ON_WINDOW)
    status, clipped = row(state, block, fields.STATUS), float((CLIPPED | SECOND_SIDE * block.side) << 32)
    for lane in range(start, end):
        opacity = _byte(alpha[lane])
        color = _byte(red[lane]) + 256 * (_byte(green[lane]) + 256 * (_byte(blue[lane]) + 256 * opacity))
        flags = (_ADDS if blend[lane] == _ADD else 0.0) + (clipped if on_window[lane] == 0 else 0.0)
        pens[_PAINT + lane] = color + flags if (status[lane] != GONE) & (opacity > 0) else 0.0


@inline
def is_shown(pens: Floats, lane: int) -> bool:
    return pens[_PAINT + lane] > 0


@inline
def keep_quad(pens: Floats, lane: int, quad: Quad, zoom: float, shown: bool) -> None:
    """`zoom` is how much larger the quad is than the pen alone would make its cell."""
    at = _QUAD + lane
    pens[at], pens[at + STRIDE], pens[at + 2 * STRIDE] = quad.x, quad.y, quad.across_x
    pens[at + 3 * STRIDE], pens[at + 4 * STRIDE], pens[at + 5 * STRIDE] = quad.across_y, quad.down_x, quad.down_y
    pens[_PIXELS + lane] *= zoom
    pens[_PAINT + lane] *= 1.0 if shown else 0.0


@inline
def kept_quad(pens: Floats, lane: int) -> Quad:
    at = _QUAD + lane
    x, y, across_x = pens[at], pens[at + STRIDE], pens[at + 2 * STRIDE]
    return Quad(x, y, across_x, pens[at + 3 * STRIDE], pens[at + 4 * STRIDE], pens[at + 5 * STRIDE])


@inline
def pen_of(pens: Floats, lane: int, flags: int, upright: bool) -> Pen:
    cosine, sine = (1.0, 0.0) if upright else (pens[_COSINE + lane], pens[_SINE + lane])
    across, down, paint = pens[_ACROSS + lane], pens[_DOWN + lane], int(pens[_PAINT + lane])
    x, y, pixels, color = pens[_X + lane], pens[_Y + lane], pens[_PIXELS + lane], paint & 0xFFFFFFFF
    return Pen(x, y, across * cosine, across * sine, -down * sine, down * cosine, pixels, color, flags | paint >> 32)
