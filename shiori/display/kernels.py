"""The kernels that walk a world's blocks and fill vertex memory."""

from typing import NamedTuple

from numpy import float32

from shiori.display import figures
from shiori.display.figures import Art, Hitbox, Look
from shiori.display.quads import ADDS, CHUNK_QUADS, CLIPPED, CRISP, Cell, Pen, Surface, pack_color, put_quad
from shiori.machine import kinds, maths
from shiori.machine.attributes import BLENDS, GONE
from shiori.machine.records import Record
from shiori.machine.types import BEAM, BOX
from shiori.simulation.kernels import fields
from shiori.simulation.kernels.fields import number_of, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Block, Floats, Ints, State, Table

SPRITE, CELL, LAYER, BLEND = number_of("sprite"), number_of("cell"), number_of("layer"), number_of("blend")
SCALE, STRETCH_X, STRETCH_Y = number_of("scale"), number_of("stretch", 0), number_of("stretch", 1)
RED, GREEN, BLUE = (number_of("color", component) for component in range(3))
ALPHA, FLIP, ON_WINDOW = number_of("alpha"), number_of("flip"), number_of("on_window")
VALUE, COEFFICIENT, DIGITS = number_of("value"), number_of("coefficient"), number_of("digits")
ALIGN, TEXT = number_of("align"), number_of("text")

_ADD = BLENDS.index("add")
_KIND_COUNT = len(kinds.KINDS)


class Run(Record):
    """Neighbours in a block that are on one layer. Sorting these, a whole block as a rule, sorts the scene."""

    layer: float
    block: int
    start: int
    end: int


class Scene(Record):
    """The picture, and how far filling has come."""

    width: float
    height: float
    field_x: float
    field_y: float
    zoom: float
    run: int


class _Rows(NamedTuple):
    """Found once for a run: the compiler cannot tell that writing vertices leaves them where they are."""

    x: Floats
    y: Floats
    scale: Floats
    stretch_x: Floats
    stretch_y: Floats
    flip: Floats
    red: Floats
    green: Floats
    blue: Floats
    alpha: Floats
    blend: Floats
    on_window: Floats
    cosines: Floats
    sines: Floats


@kernel
def find_layers(state: State, runs: Table[Run]) -> int:
    """Lists the runs in turn order, and returns how many there are, though they may not all have fitted."""
    count = 0
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        if state.traits[block.trait].kind == kinds.PALETTE:
            continue
        layers, start = row(state, block, LAYER), 0
        for end in range(1, block.joined + 1):
            if end == block.joined or layers[end] != layers[start]:
                if count < len(runs):
                    run = runs[count]
                    run.layer, run.block, run.start, run.end = layers[start], state.order[position], start, end
                count, start = count + 1, end
    return count


@inline
def _find_directions(state: State, block: Block, run: Run, cosines: Floats, sines: Floats) -> None:
    """A loop of its own, so that it vectorises."""
    turned, rotation = row(state, block, fields.TURNED), row(state, block, fields.ROTATION)
    derived, angle = row(state, block, fields.DERIVED), row(state, block, fields.ANGLE)
    vel_x, vel_y = row(state, block, fields.VEL_X), row(state, block, fields.VEL_Y)
    for lane in range(run.start, run.end):
        x, y, written, own = vel_x[lane], vel_y[lane], angle[lane], rotation[lane]
        degrees, speed = own if turned[lane] != 0 else written, maths.length(x, y)
        cosine, sine = maths.cos(degrees), maths.sin(degrees)
        # The same as the direction of `rotation_at`, without going by way of an angle.
        follows = (turned[lane] == 0) & (derived[lane] != 0) & (speed > 0)
        cosines[lane], sines[lane] = (x / speed, y / speed) if follows else (cosine, sine)


@inline
def _rows(state: State, block: Block, run: Run, directions: Floats) -> _Rows:
    half = len(directions) >> 1
    cosines, sines = view(directions, 0, half), view(directions, half, half)
    _find_directions(state, block, run, cosines, sines)
    return _Rows(
        row(state, block, fields.POS_X),
        row(state, block, fields.POS_Y),
        row(state, block, SCALE),
        row(state, block, STRETCH_X),
        row(state, block, STRETCH_Y),
        row(state, block, FLIP),
        row(state, block, RED),
        row(state, block, GREEN),
        row(state, block, BLUE),
        row(state, block, ALPHA),
        row(state, block, BLEND),
        row(state, block, ON_WINDOW),
        cosines,
        sines,
    )


@inline
def _pen(scene: Scene, rows: _Rows, lane: int, flags: int, turns: bool, flips: bool) -> Pen:
    x, y = rows.x[lane], rows.y[lane]
    if rows.on_window[lane] == 0:
        x, y, flags = x + scene.field_x, y + scene.field_y, flags | CLIPPED
    cosine, sine = (rows.cosines[lane], rows.sines[lane]) if turns else (1.0, 0.0)
    across, down = rows.scale[lane] * rows.stretch_x[lane], rows.scale[lane] * rows.stretch_y[lane]
    across = -across if flips and rows.flip[lane] != 0 else across
    color = pack_color(rows.red[lane], rows.green[lane], rows.blue[lane], rows.alpha[lane])
    flags = flags | ADDS if rows.blend[lane] == _ADD else flags
    return Pen(x, y, across * cosine, across * sine, -down * sine, down * cosine, color, flags)


@inline
def _named(art: Art, string: float, kind: int) -> Look:
    known = 0 <= string < len(art.looks) - _KIND_COUNT
    return art.looks[_KIND_COUNT + int(string) if known else kind]


@inline
def _sheet(art: Art, sprite: float, kind: int) -> Look:
    look = _named(art, sprite, kind)
    return look if look.cell_count != 0 else art.looks[kind]


@inline
def _put_sprites(state: State, scene: Scene, run: Run, rows: _Rows, art: Art, surface: Surface, used: int) -> int:
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    status, sprites, cells = row(state, block, fields.STATUS), row(state, block, SPRITE), row(state, block, CELL)
    shapes = row(state, block, fields.SHAPE)
    lengths, widths = row(state, block, fields.SHAPE_LENGTH), row(state, block, fields.SHAPE_WIDTH)
    end = min(run.end, run.start + CHUNK_QUADS - used)
    for lane in range(run.start, end):
        if status[lane] == GONE or not rows.alpha[lane] > 0:
            continue
        look = _sheet(art, sprites[lane], kind)
        patch, is_box, is_beam = figures.centred(look.width, look.height), False, False
        if look.fitted_kind == kind:
            patch = figures.fitted(look, Hitbox(shapes[lane], lengths[lane], widths[lane]))
            is_box, is_beam = shapes[lane] == BOX, shapes[lane] == BEAM
        pen = _pen(scene, rows, lane, look.flags, not is_box, not is_beam)
        used = put_quad(surface, used, pen, patch, figures.cell_of(art, look, cells[lane]), is_beam)
    run.start = end
    return used


@inline
def _put_lines(state: State, scene: Scene, run: Run, rows: _Rows, art: Art, surface: Surface, used: int) -> int:
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    for lane in range(run.start, run.end):
        if row(state, block, fields.STATUS)[lane] != GONE and rows.alpha[lane] > 0:
            look, align = _sheet(art, row(state, block, SPRITE)[lane], kind), row(state, block, ALIGN)[lane]
            pen = _pen(scene, rows, lane, CRISP, True, True)
            if kind == kinds.TEXT:
                text = _named(art, row(state, block, TEXT)[lane], kind)
                if used + text.character_count > CHUNK_QUADS:
                    break
                used = figures.put_text(surface, used, pen, art, look, text, align)
            else:
                number = figures.whole_number(row(state, block, VALUE)[lane] * row(state, block, COEFFICIENT)[lane])
                digits = figures.digit_count(number, row(state, block, DIGITS)[lane])
                if used + digits + 1 > CHUNK_QUADS:
                    break
                used = figures.put_number(surface, used, pen, art, look, number, digits, align)
        run.start = lane + 1
    return used


@kernel
def fill_vertices(
    state: State,
    scenes: Table[Scene],
    runs: Table[Run],
    directions: Floats,
    looks: Table[Look],
    cells: Table[Cell],
    characters: Ints,
    positions: Table[float32],
    texels: Ints,
    colors: Ints,
) -> int:
    """Fills one chunk from where the last left off, using up `runs`, and returns how many quads it holds.

    `scenes` has one row. `directions` is scratch memory, two numbers for each lane.
    """
    scene, art, used = scenes[0], Art(looks, cells, characters), 0
    surface = Surface(positions, texels, colors, scene.width, scene.height, scene.zoom)
    while scene.run < len(runs):
        run = runs[scene.run]
        block = state.blocks[run.block]
        rows, kind = _rows(state, block, run, directions), state.traits[block.trait].kind
        if kind == kinds.NUMBER or kind == kinds.TEXT:
            used = _put_lines(state, scene, run, rows, art, surface, used)
        else:
            used = _put_sprites(state, scene, run, rows, art, surface, used)
        if run.start < run.end:
            break
        scene.run += 1
    return used
