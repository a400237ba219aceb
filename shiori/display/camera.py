"""Pictures of a world, taken with no window."""

from typing import Any

import numpy
import pyglet
from PIL import Image

from shiori.api import Game
from shiori.display.opengl import NoOpenGLError, hidden_window
from shiori.display.viewport import Size
from shiori.simulation.world import World


class Camera:
    """Takes pictures of `size` pixels, by default the game's own. Raises `NoOpenGLError` where it cannot."""

    def __init__(self, game: Game, size: Size | None = None) -> None:
        hidden_window().switch_to()
        from pyglet.image.buffer import Framebuffer, Renderbuffer

        from shiori.display.drawing.renderer import Renderer

        self.size = size or game.window
        largest = pyglet.image.get_max_texture_size()
        if max(self.size) > largest:
            raise NoOpenGLError(f"this machine's OpenGL cannot draw a picture more than {largest} pixels across")
        self.renderer = Renderer(game)
        # A hidden window's own pixels are undefined.
        self._pixels = Renderbuffer(self.size[0], self.size[1], pyglet.gl.GL_RGBA8)
        self._framebuffer = Framebuffer()
        self._framebuffer.attach_renderbuffer(self._pixels)

    def picture(self, world: World) -> Image.Image:
        hidden_window().switch_to()
        self._framebuffer.bind()
        self.renderer.draw(world, self.size)
        width, height = self.size
        pixels = numpy.empty((height, width, 4), numpy.uint8)
        address: Any = pixels.ctypes.data
        pyglet.gl.glReadPixels(0, 0, width, height, pyglet.gl.GL_RGBA, pyglet.gl.GL_UNSIGNED_BYTE, address)
        self._framebuffer.unbind()
        # OpenGL's rows run from the bottom up.
        return Image.frombytes("RGB", self.size, pixels.data, "raw", "RGBX", 0, -1)
