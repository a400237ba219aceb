"""Flat shapes and text, said anew for each picture. Lengths are in points, from the window's top left corner."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate
from typing import Any

import numpy
import pyglet
from numpy.typing import ArrayLike
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.graphics.vertexbuffer import BufferObject
from pyglet.math import Mat4

from shiori.display.preview.places import Box, Color
from shiori.display.viewport import Viewport
from shiori.language.diagnostics import printable

TEXT_SIZE = 13
_FONTS = ("Consolas", "Menlo", "DejaVu Sans Mono", "Noto Sans Mono", "Liberation Mono", "monospace")
# Windows and macOS find a font for any script by themselves. FreeType has to be told.
_FALLBACKS = ("Noto Sans Mono CJK JP", "Noto Sans CJK JP", "IPAGothic", "VL Gothic", "Droid Sans Fallback", "Unifont")
_LONGEST_TEXT = 400

_VERTEX = """#version 330 core
layout(location = 0) in vec2 point;
uniform vec2 size;
void main() { gl_Position = vec4((point / size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0); }
"""
_FRAGMENT = """#version 330 core
uniform vec4 color;
out vec4 pixel;
void main() { pixel = color; }
"""


class Canvas:
    """Shapes are drawn at once, and all text over them at the `end`."""

    def __init__(self, window: Any) -> None:
        self._window, self._scale = window, window.scale
        self._program = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))
        self._array, self._buffer = VertexArray(), BufferObject(8)
        with self._array:
            self._buffer.bind()
            gl.glEnableVertexAttribArray(0)
            gl.glVertexAttribPointer(0, 2, gl.GL_FLOAT, False, 0, 0)
        self._font: Any = pyglet.font.load(_FONTS, TEXT_SIZE * self._scale, dpi=72)
        for name in filter(pyglet.font.have_font, _FALLBACKS):
            self._font.add_fallback(pyglet.font.load(name, TEXT_SIZE * self._scale, dpi=72))
        self._batch = pyglet.graphics.Batch()
        # Laying text out is slow, so a label lives on while each picture asks for it.
        self._labels: dict[tuple[str, int, int, Color], Any] = {}
        self._asked: set[tuple[str, int, int, Color]] = set()
        self._edges = lru_cache(1024)(self._find_edges)

    def begin(self, background: Color) -> Box:
        """Returns the whole window."""
        self._pixels = self._window.get_framebuffer_size()
        self._size = self._pixels[0] / self._scale, self._pixels[1] / self._scale
        gl.glClearColor(*(part / 255 for part in background))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        return Box(0, 0, *self._size)

    def viewport(self, box: Box) -> Viewport:
        left, top, width, height = (round(length * self._scale) for length in box)
        return Viewport(left, self._pixels[1] - top - height, max(width, 1), max(height, 1))

    @contextmanager
    def clipped_to(self, box: Box) -> Iterator[None]:
        gl.glScissor(*self.viewport(box))
        gl.glEnable(gl.GL_SCISSOR_TEST)
        try:
            yield
        finally:
            gl.glDisable(gl.GL_SCISSOR_TEST)

    def _draw(self, mode: int, points: ArrayLike, color: Color) -> None:
        numbers = numpy.ascontiguousarray(points, numpy.float32)
        gl.glViewport(0, 0, *self._pixels)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        with self._program, self._array:
            self._program["size"], self._program["color"] = self._size, [part / 255 for part in color]
            self._buffer.bind()
            address: Any = numbers.ctypes.data
            gl.glBufferData(gl.GL_ARRAY_BUFFER, numbers.nbytes, address, gl.GL_STREAM_DRAW)
            gl.glDrawArrays(mode, 0, numbers.size // 2)

    def strip(self, points: ArrayLike, color: Color) -> None:
        """Fills the triangle of every three points in a row."""
        self._draw(gl.GL_TRIANGLE_STRIP, points, color)

    def fill(self, box: Box, color: Color) -> None:
        self.strip([(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)], color)

    def lines(self, paths: ArrayLike, color: Color) -> None:
        """Shaped (path, point, 2). A piece with an end that is not finite is left out."""
        with numpy.errstate(over="ignore"):
            points = numpy.asarray(paths, numpy.float32)
        pieces = numpy.stack([points[:, :-1], points[:, 1:]], axis=2).reshape(-1, 4)
        gl.glEnable(gl.GL_LINE_SMOOTH)
        self._draw(gl.GL_LINES, pieces[numpy.isfinite(pieces).all(axis=1)], color)

    def _find_edges(self, text: str) -> list[float]:
        """Where each character ends, after a first 0."""
        advances = (sum(glyph.advance for glyph in self._font.get_glyphs(letter)[0]) for letter in printable(text))
        return [pixels / self._scale for pixels in accumulate(advances, initial=0)]

    def width_of(self, text: str) -> float:
        return self._edges(text[:_LONGEST_TEXT])[-1]

    def fitting(self, text: str, room: float) -> int:
        """How many of its first characters fit."""
        return max(bisect_right(self._edges(text[:_LONGEST_TEXT]), room) - 1, 0)

    def write(self, text: str, box: Box, color: Color, at: float = 0) -> float:
        """One line, cut short to fit the box. `at` is 0 for its left and 1 for its right. Returns the line's width."""
        if self.fitting(text, box.width) < len(text):
            text = text[: self.fitting(text, box.width - self.width_of("…"))] + "…"
        width = self.width_of(text)
        x, y = box.left + (box.width - width) * at, box.middle + TEXT_SIZE * 0.35
        if text.strip() and width <= box.width:
            self._asked.add((printable(text), round(x * self._scale), self._pixels[1] - round(y * self._scale), color))
        return width

    def end(self) -> None:
        for unwanted in self._labels.keys() - self._asked:
            self._labels.pop(unwanted).delete()
        for wanted in self._asked - self._labels.keys():
            text, x, y, color = wanted
            self._labels[wanted] = pyglet.text.Label(
                text, x, y, font_name=list(_FONTS), font_size=self._font.size, dpi=72, color=color, batch=self._batch
            )
        self._asked = set()
        gl.glViewport(0, 0, *self._pixels)
        self._window.projection = Mat4.orthogonal_projection(0, self._pixels[0], 0, self._pixels[1], -1, 1)
        self._batch.draw()
        self._window.flip()
