"""Objects that are one cell each."""

from shiori.display.kernels.figures import Art, Hitbox, Look, anchored, cell_of, fitted, sheet_of
from shiori.display.kernels.pens import ANCHOR_X, ANCHOR_Y, CELL, FLIP, SPRITE, is_shown, keep_quad, kept_quad, pen_of
from shiori.display.kernels.quads import CHUNK_QUADS, Surface, in_sight, put_paint, put_quad, quad_of
from shiori.display.kernels.runs import Run
from shiori.machine.types import BEAM, BOX
from shiori.simulation.kernels.fields import SHAPE, SHAPE_LENGTH, SHAPE_WIDTH, is_column, row
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Block, Floats, State


@inline
def hitbox_of(state: State, block: Block, lane: int) -> Hitbox:
    length, width = row(state, block, SHAPE_LENGTH)[lane], row(state, block, SHAPE_WIDTH)[lane]
    return Hitbox(row(state, block, SHAPE)[lane], length, width)


@inline
def _find_quads(state: State, block: Block, start: int, end: int, pens: Floats, look: Look, surface: Surface) -> None:
    anchor_x, anchor_y = row(state, block, ANCHOR_X), row(state, block, ANCHOR_Y)
    width, height = look.width, look.height
    for lane in range(start, end):
        quad = quad_of(pen_of(pens, lane, 0, False), anchored(width, height, (anchor_x[lane], anchor_y[lane])))
        keep_quad(pens, lane, quad, 1.0, in_sight(surface, quad))


@inline
def _fit_quads(state: State, block: Block, start: int, end: int, pens: Floats, look: Look, surface: Surface) -> None:
    anchor_x, anchor_y, flip = row(state, block, ANCHOR_X), row(state, block, ANCHOR_Y), row(state, block, FLIP)
    for lane in range(start, end):
        hitbox = hitbox_of(state, block, lane)
        patch = fitted(look, hitbox, (anchor_x[lane], anchor_y[lane]), flip[lane] != 0)
        quad = quad_of(pen_of(pens, lane, 0, hitbox.shape == BOX), patch)
        zoom = max(0.0 if hitbox.shape == BEAM else patch.width / look.width, patch.height / look.height)
        keep_quad(pens, lane, quad, zoom, in_sight(surface, quad))


@inline
def put_sprites(state: State, run: Run, pens: Floats, art: Art, surface: Surface, used: int) -> int:
    """Takes neighbours with one sheet together, so that their corners are found in a loop that vectorises."""
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    sprites, cells, shapes = row(state, block, SPRITE), row(state, block, CELL), row(state, block, SHAPE)
    last = min(run.end, run.start + CHUNK_QUADS - used)
    while run.start < last:
        start = run.start
        end = start + 1 if is_column(state, block, SPRITE) else last
        while end < last and sprites[end] == sprites[start]:
            end += 1
        look = sheet_of(art, sprites[start], kind)
        built_in, flags = look.fitted_kind == kind, look.flags
        if built_in:
            _fit_quads(state, block, start, end, pens, look, surface)
        else:
            _find_quads(state, block, start, end, pens, look, surface)
        for lane in range(start, end):
            if is_shown(pens, lane):
                pen = pen_of(pens, lane, flags, False)
                cell = cell_of(art, look, cells[lane], pen.pixels)
                left, right = cell.left, cell.right
                if built_in and shapes[lane] == BEAM:
                    left = right = (left + right) >> 1
                put_quad(surface, used, kept_quad(pens, lane), flags)
                put_paint(surface, used, pen, cell, left, right)
                used += 1
        run.start = end
    return used
