"""Fitting the game's picture to a window, and a window to a screen."""

from math import floor
from typing import NamedTuple

Size = tuple[int, int]

# Leaves room for the title bar and the desktop's panels.
_USABLE_SCREEN = 0.9


class Viewport(NamedTuple):
    left: int
    bottom: int
    width: int
    height: int


def letterbox(picture: Size, surface: Size) -> Viewport:
    """The largest centred part of `surface` that has the picture's proportions."""
    zoom = min(surface[0] / picture[0], surface[1] / picture[1])
    width, height = (max(1, round(side * zoom)) for side in picture)
    return Viewport((surface[0] - width) // 2, (surface[1] - height) // 2, width, height)


def opening_size(picture: Size, screen: Size) -> Size:
    """The largest whole multiple of the picture that suits the screen. A picture too large for it is shrunk."""
    room = min(screen[0] / picture[0], screen[1] / picture[1])
    zoom = max(1, floor(room * _USABLE_SCREEN)) if room >= 1 else room * _USABLE_SCREEN
    return max(1, round(picture[0] * zoom)), max(1, round(picture[1] * zoom))
