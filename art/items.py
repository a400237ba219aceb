"""What a ship collects and carries, at two pixels to a unit. Items are solid and have no white heart, unlike shots."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, Field, mix, sheet
from art.hull import plate
from art.shapes import box, circle, ellipse, line, star, symmetric

LETTER_P = [(-3.2, 5), (-3.2, -5), (2, -5), (3.8, -3.3), (3.8, -0.5), (2, 1), (-3, 1)]
LETTER_B = [(-3.2, 0), (1.5, 0), (3.2, -1.5), (3.2, -3.5), (1.5, -5), (-3.2, -5)]
LETTER_B += [(-3.2, 5), (2, 5), (3.8, 3.3), (3.8, 1.7), (2, 0)]
SHIP = [(0, -7), (2.2, -0.5), (6.5, 3.5), (6.5, 6), (0, 4)]


def coin() -> list[Canvas]:
    """Half a turn."""
    cells = []
    for index in range(8):
        canvas = Canvas(20, 20, 2)
        facing = abs(np.cos(index * np.pi / 8))
        face = ellipse(canvas, 1.2 + 5.6 * facing, 6.8)
        plate(canvas, face, (1.0, 0.76, 0.2), 1.2)
        canvas.x = canvas.x / max(facing, 0.05)
        canvas.fill(np.maximum(star(canvas, 5, 4.8, 2.1, -90), face), (0.62, 0.3, 0.04))
        cells.append(canvas)
    return cells


def capsule(color: Color, emblem: Callable[[Canvas], Field]) -> Image.Image:
    canvas = Canvas(32, 32, 2)
    canvas.glow(circle(canvas, 9), color, 7)
    plate(canvas, box(canvas, 9.5, 9.5, rounding=4), mix(color, INK, 0.2))
    canvas.fill(emblem(canvas), WHITE)
    return canvas.image()


def option() -> Canvas:
    canvas = Canvas(20, 20, 2)
    plate(canvas, star(canvas, 4, 7.5, 3.6), (0.25, 0.5, 1.0))
    plate(canvas, circle(canvas, 3.4), (0.42, 0.5, 0.68))
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "coin": sheet(coin()),
        "power_up": capsule((0.2, 0.5, 1.0), lambda canvas: line(canvas, LETTER_P) - 1.2),
        "extra_bomb": capsule((1.0, 0.42, 0.15), lambda canvas: line(canvas, LETTER_B) - 1.1),
        "extra_life": capsule((0.2, 0.88, 0.5), lambda canvas: symmetric(canvas, SHIP)),
        "option": option().image(),
    }
