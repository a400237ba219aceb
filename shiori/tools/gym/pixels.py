"""Observations of pixels, drawn by the game's own renderer. OpenGL is opened only for the first picture."""

import os
from functools import cache
from typing import TYPE_CHECKING

import numpy
from gymnasium import spaces
from numpy.typing import NDArray
from PIL import Image

from shiori.api import Game
from shiori.simulation.world import World

if TYPE_CHECKING:
    from shiori.display.camera import Camera

_LEAST_ZOOM = 0.5  # drawn any smaller, a small shot can fall between two pixels


@cache
def _drawing_process() -> int:
    return os.getpid()


class PixelSight:
    """Pictures of the field at `size`, or else of the whole window as it is."""

    def __init__(self, game: Game, size: tuple[int, int] | None = None) -> None:
        self._game, self._size = game, size
        width, height = size or game.window
        self.space = spaces.Box(0, 255, (height, width, 3), numpy.uint8)
        self._zoom = max(_LEAST_ZOOM, width / game.field_size[0], height / game.field_size[1]) if size else 1
        self._camera: Camera | None = None

    def __call__(self, world: World) -> NDArray[numpy.uint8]:
        if _drawing_process() != os.getpid():
            # The driver's threads are not in the copy, and drawing would wait for them for ever.
            raise RuntimeError('a process that has drawn cannot be forked: give AsyncVectorEnv context="spawn"')
        game, zoom = self._game, self._zoom
        if self._camera is None:
            from shiori.display.camera import Camera

            self._camera = Camera(game, (max(round(game.window[0] * zoom), 1), max(round(game.window[1] * zoom), 1)))
        picture = self._camera.picture(world)
        if self._size:
            corners = numpy.array([game.field_at, numpy.add(game.field_at, game.field_size)])
            left, top, right, bottom = (corners * picture.size / game.window).flat
            picture = picture.resize(self._size, Image.Resampling.BOX, (left, top, right, bottom))
        return numpy.array(picture)
