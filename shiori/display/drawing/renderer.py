"""Drawing a world into the current OpenGL framebuffer."""

import numpy
from pyglet import gl
from pyglet.graphics import Batch

from shiori.api import Game, prepare_kernels
from shiori.display.drawing.batch import Chunk
from shiori.display.drawing.looks import Looks, load_looks
from shiori.display.drawing.shader import SceneGroup
from shiori.display.kernels.filling import fill_vertices, find_layers
from shiori.display.kernels.outlines import MOST_JOINTS, Joint
from shiori.display.kernels.pens import PENS_SIZE
from shiori.display.kernels.runs import Run, Scene
from shiori.display.viewport import Size, Viewport, letterbox
from shiori.machine.records import dtype_of
from shiori.simulation.world import World


class Renderer:
    """Draws the worlds of one game. It belongs to the OpenGL context that is current when it is made."""

    def __init__(self, game: Game, looks: Looks | None = None) -> None:
        prepare_kernels()
        self._group, self._batch = SceneGroup(), Batch()
        self.chunks: list[Chunk] = []
        self._runs = numpy.zeros(0, dtype_of(Run))
        self._pens = numpy.zeros(PENS_SIZE)
        self._joints = numpy.zeros(MOST_JOINTS, dtype_of(Joint))
        self._scene = numpy.zeros(1, dtype_of(Scene))
        self.change_to(game, looks or load_looks(game))

    def change_to(self, game: Game, looks: Looks) -> None:
        """From now on it draws this game's worlds, with the shader and vertex lists that it has."""
        self._window, atlas = game.window, looks.packed.atlas
        corners, (width, height) = (game.field_at, game.second_field_at or game.field_at), game.field_size
        self._group.use(atlas.texture, game.window, [(left, top, left + width, top + height) for left, top in corners])
        self._scene["width"], self._scene["height"] = game.window
        self._scene[["field_x", "field_y", "second_x", "second_y"]] = (*corners[0], *corners[1])
        art = looks.table, atlas.cells, looks.letters, looks.tiles
        self._tables = (self._scene, self._pens, self._joints, *art)

    def draw(self, world: World, surface: Size) -> None:
        """Draws as large as fits a framebuffer of `surface` pixels, with black round it."""
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self.draw_in(world, letterbox(self._window, surface))

    def draw_in(self, world: World, viewport: Viewport) -> None:
        """Draws over what is there."""
        self.fill(world, viewport.width / self._window[0])
        gl.glViewport(*viewport)
        self._batch.draw()

    def fill(self, world: World, zoom: float) -> int:
        """Our part of drawing, without the driver's: writes the vertex lists, and returns how many quads they hold."""
        while (count := find_layers(world.state, self._runs)) > len(self._runs):
            self._runs = numpy.zeros(2 * count, self._runs.dtype)
        runs = self._runs.take(self._runs["layer"][:count].argsort(kind="stable"))

        self._scene["zoom"], self._scene["run"], self._scene["rows_drawn"] = zoom, 0, 0
        filled = total = 0
        while self._scene["run"][0] < count:
            if filled == len(self.chunks):
                self.chunks.append(Chunk(self._batch, self._group, filled))
            quads = fill_vertices(world.state, runs, *self._tables, *self.chunks[filled].memory)
            self.chunks[filled].show(quads)
            filled, total = filled + 1, total + quads
        for chunk in self.chunks[filled:]:
            chunk.show(0)
        return total
