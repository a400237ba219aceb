"""The kernels that walk a world's blocks and fill vertex memory."""

from numpy import float32

from shiori.display import figures
from shiori.display.figures import Art, Hitbox, Look
from shiori.display.pens import FLIP, find_directions, find_paints, find_places, find_sizes, is_shown, pen_of
from shiori.display.quads import CHUNK_QUADS, CRISP, Cell, Surface, put_quad
from shiori.machine import kinds
from shiori.machine.records import Record
from shiori.machine.types import BEAM, BOX
from shiori.simulation.kernels import fields
from shiori.simulation.kernels.fields import number_of, row
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Floats, Ints, State, Table

SPRITE, CELL, LAYER = number_of("sprite"), number_of("cell"), number_of("layer")
VALUE, COEFFICIENT, DIGITS = number_of("value"), number_of("coefficient"), number_of("digits")
ALIGN, TEXT = number_of("align"), number_of("text")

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
def _named(art: Art, string: float, kind: int) -> Look:
    known = 0 <= string < len(art.looks) - _KIND_COUNT
    return art.looks[_KIND_COUNT + int(string) if known else kind]


@inline
def _sheet(art: Art, sprite: float, kind: int) -> Look:
    look = _named(art, sprite, kind)
    return look if look.cell_count != 0 else art.looks[kind]


@inline
def _put_sprites(state: State, run: Run, pens: Floats, art: Art, surface: Surface, used: int) -> int:
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    sprites, cells = row(state, block, SPRITE), row(state, block, CELL)
    sprite, look = -1.0, art.looks[kind]
    end = min(run.end, run.start + CHUNK_QUADS - used)
    for lane in range(run.start, end):
        if not is_shown(pens, lane):
            continue
        if sprites[lane] != sprite:
            sprite, look = sprites[lane], _sheet(art, sprites[lane], kind)
        patch, is_box, is_beam = figures.centred(look.width, look.height), False, False
        if look.fitted_kind == kind:
            shape = row(state, block, fields.SHAPE)[lane]
            length, width = row(state, block, fields.SHAPE_LENGTH)[lane], row(state, block, fields.SHAPE_WIDTH)[lane]
            patch = figures.fitted(look, Hitbox(shape, length, width), row(state, block, FLIP)[lane] != 0)
            is_box, is_beam = shape == BOX, shape == BEAM
        pen = pen_of(pens, lane, look.flags, is_box)
        used = put_quad(surface, used, pen, patch, figures.cell_of(art, look, cells[lane]), is_beam)
    run.start = end
    return used


@inline
def _put_lines(state: State, run: Run, pens: Floats, art: Art, surface: Surface, used: int) -> int:
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    for lane in range(run.start, run.end):
        if is_shown(pens, lane):
            look, align = _sheet(art, row(state, block, SPRITE)[lane], kind), row(state, block, ALIGN)[lane]
            pen = pen_of(pens, lane, CRISP, False)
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
    pens: Floats,
    looks: Table[Look],
    cells: Table[Cell],
    characters: Ints,
    positions: Table[float32],
    texels: Ints,
    colors: Ints,
) -> int:
    """Fills one chunk from where the last left off, using up `runs`, and returns how many quads it holds.

    `scenes` has one row. `pens` is scratch memory.
    """
    scene, art, used = scenes[0], Art(looks, cells, characters), 0
    surface = Surface(positions, texels, colors, scene.width, scene.height, scene.zoom)
    while scene.run < len(runs):
        run = runs[scene.run]
        block = state.blocks[run.block]
        find_places(state, block, run.start, run.end, pens, scene.field_x, scene.field_y)
        find_directions(state, block, run.start, run.end, pens)
        find_sizes(state, block, run.start, run.end, pens)
        find_paints(state, block, run.start, run.end, pens)
        kind = state.traits[block.trait].kind
        if kind == kinds.NUMBER or kind == kinds.TEXT:
            used = _put_lines(state, run, pens, art, surface, used)
        else:
            used = _put_sprites(state, run, pens, art, surface, used)
        if run.start < run.end:
            break
        scene.run += 1
    return used
