"""The kernels that walk a world's blocks and fill vertex memory."""

from numpy import float32

from shiori.display.kernels.backdrops import put_backdrops
from shiori.display.kernels.figures import Art, Letter, Look
from shiori.display.kernels.lines import put_lines
from shiori.display.kernels.outlines import Joint
from shiori.display.kernels.pens import find_directions, find_paints, find_places, find_sizes
from shiori.display.kernels.quads import Cell, Surface
from shiori.display.kernels.ribbons import put_ribbons
from shiori.display.kernels.runs import Run, Scene, corner_of
from shiori.display.kernels.sprites import put_sprites
from shiori.machine import kinds
from shiori.machine.bytecode import CAMERA_SLOT
from shiori.simulation.kernels.fields import number_of, row
from shiori.simulation.kernels.native import kernel
from shiori.simulation.kernels.state import Floats, Ints, State, Table

_LAYER = number_of("layer")


@kernel
def find_layers(state: State, runs: Table[Run]) -> int:
    """Lists the runs in turn order, and returns how many there are, though they may not all have fitted."""
    count = 0
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        if state.traits[block.trait].kind == kinds.PALETTE:
            continue
        layers, start = row(state, block, _LAYER), 0
        for end in range(1, block.joined + 1):
            if end == block.joined or layers[end] != layers[start]:
                if count < len(runs):
                    run = runs[count]
                    run.layer, run.block, run.start, run.end = layers[start], state.order[position], start, end
                count, start = count + 1, end
    return count


@kernel
def fill_vertices(
    state: State,
    runs: Table[Run],
    scenes: Table[Scene],
    pens: Floats,
    joints: Table[Joint],
    looks: Table[Look],
    cells: Table[Cell],
    letters: Table[Letter],
    tiles: Ints,
    positions: Table[float32],
    texels: Ints,
    colors: Ints,
) -> int:
    """Fills one chunk from where the last left off, using up `runs`, and returns how many quads it holds.

    `scenes` has one row. `pens` and `joints` are scratch memory.
    """
    scene, art, used = scenes[0], Art(looks, cells, letters, tiles), 0
    surface = Surface(positions, texels, colors, scene.width, scene.height, scene.zoom)
    while scene.run < len(runs):
        run = runs[scene.run]
        block = state.blocks[run.block]
        left, top = corner_of(scene, block.side)
        left, top = left - state.globals[CAMERA_SLOT], top - state.globals[CAMERA_SLOT + 1]
        find_places(state, block, run.start, run.end, pens, left, top)
        find_directions(state, block, run.start, run.end, pens)
        find_sizes(state, block, run.start, run.end, pens, scene.zoom)
        find_paints(state, block, run.start, run.end, pens)
        kind = state.traits[block.trait].kind
        if kind == kinds.NUMBER or kind == kinds.TEXT:
            used = put_lines(state, run, pens, art, surface, used)
        elif kind == kinds.GRP:
            used = put_backdrops(state, scene, run, pens, art, surface, used)
        elif state.traits[block.trait].trail:
            used = put_ribbons(state, run, pens, joints, art, surface, used)
        else:
            used = put_sprites(state, run, pens, art, surface, used)
        if run.start < run.end:
            break
        scene.run += 1
    return used
