"""Drawing a menu over whatever a window shows."""

from typing import Any

import pyglet
from pyglet import gl
from pyglet.math import Mat4

from shiori.display.menus.pages import Page
from shiori.display.menus.pictures import menu_picture, status_picture
from shiori.display.viewport import Size

_SHADE = (4, 5, 16, 160)


class Overlay:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._painted: tuple[Page | str, Size] | None = None
        self._parts: list[Any] = []

    def draw(self, page: Page | str, surface: Size) -> None:
        """Text goes in a strip along the bottom."""
        if self._painted != (page, surface):
            self._painted = page, surface
            self._paint(page, surface)
        gl.glViewport(0, 0, *surface)
        self._window.projection = Mat4.orthogonal_projection(0, surface[0], 0, surface[1], -1, 1)
        for part in self._parts:
            part.draw()

    def _paint(self, page: Page | str, surface: Size) -> None:
        for part in self._parts:
            part.delete()
        picture = status_picture(page, surface) if isinstance(page, str) else menu_picture(page, surface)
        image = pyglet.image.ImageData(picture.width, picture.height, "RGBA", picture.tobytes("raw", "RGBA", 0, -1))
        if isinstance(page, str):
            self._parts = [pyglet.sprite.Sprite(image)]
            return
        self._parts = [
            pyglet.shapes.Rectangle(0, 0, *surface, color=_SHADE),
            pyglet.sprite.Sprite(image, (surface[0] - picture.width) // 2, (surface[1] - picture.height) // 2),
        ]
