"""Objects that are one cell each."""

from shiori.display.figures import Art, Hitbox, anchored, cell_of, fitted, sheet_of
from shiori.display.pens import ANCHOR_X, ANCHOR_Y, CELL, FLIP, SPRITE, is_shown, pen_of
from shiori.display.quads import CHUNK_QUADS, Surface, put_quad
from shiori.display.runs import Run
from shiori.machine.types import BEAM, BOX
from shiori.simulation.kernels.fields import SHAPE, SHAPE_LENGTH, SHAPE_WIDTH, row
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Block, Floats, State


@inline
def hitbox_of(state: State, block: Block, lane: int) -> Hitbox:
    length, width = row(state, block, SHAPE_LENGTH)[lane], row(state, block, SHAPE_WIDTH)[lane]
    return Hitbox(row(state, block, SHAPE)[lane], length, width)


@inline
def put_sprites(state: State, run: Run, pens: Floats, art: Art, surface: Surface, used: int) -> int:
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    sprites, cells = row(state, block, SPRITE), row(state, block, CELL)
    anchor_x, anchor_y = row(state, block, ANCHOR_X), row(state, block, ANCHOR_Y)
    sprite, look = -1.0, art.looks[kind]
    end = min(run.end, run.start + CHUNK_QUADS - used)
    for lane in range(run.start, end):
        if not is_shown(pens, lane):
            continue
        if sprites[lane] != sprite:
            sprite, look = sprites[lane], sheet_of(art, sprites[lane], kind)
        anchor = anchor_x[lane], anchor_y[lane]
        patch, is_box, is_beam = anchored(look.width, look.height, anchor), False, False
        if look.fitted_kind == kind:
            hitbox = hitbox_of(state, block, lane)
            patch = fitted(look, hitbox, anchor, row(state, block, FLIP)[lane] != 0)
            is_box, is_beam = hitbox.shape == BOX, hitbox.shape == BEAM
        pen = pen_of(pens, lane, look.flags, is_box)
        used = put_quad(surface, used, pen, patch, cell_of(art, look, cells[lane]), is_beam)
    run.start = end
    return used
