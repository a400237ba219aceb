"""Enemy shots: each shape in each colour, facing right, at two pixels to a unit."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, Field, mix, ramp, sheet, smoothstep
from art.shapes import circle, ellipse, polygon, star

# In the order of the constants in traits/bullets.trait.
COLORS: dict[str, Color] = {
    "red": (1.0, 0.16, 0.22),
    "orange": (1.0, 0.5, 0.08),
    "yellow": (1.0, 0.84, 0.1),
    "green": (0.15, 0.92, 0.38),
    "cyan": (0.08, 0.85, 1.0),
    "blue": (0.22, 0.42, 1.0),
    "violet": (0.66, 0.28, 1.0),
    "pink": (1.0, 0.26, 0.7),
}


def paint_shot(canvas: Canvas, shape: Field, color: Color, rim: float) -> None:
    """A white heart shows on any background, and the dark edge keeps crowded shots apart."""
    canvas.glow(shape, color, 3.5, 0.7)
    canvas.fill(shape - 0.6, mix(color, INK, 0.7), 0.85)
    canvas.fill(shape, mix(color, WHITE, smoothstep(rim * 0.55, rim * 1.25, -shape)))


def bead(canvas: Canvas, color: Color) -> None:
    paint_shot(canvas, circle(canvas, 4.2), color, 1.7)


def orb(canvas: Canvas, color: Color) -> None:
    paint_shot(canvas, circle(canvas, 8), color, 3)


def halo(canvas: Canvas, color: Color) -> None:
    canvas.fill(circle(canvas, 5), color, 0.35)
    paint_shot(canvas, np.abs(circle(canvas, 4.8)) - 1.5, color, 1.05)


def rice(canvas: Canvas, color: Color) -> None:
    paint_shot(canvas, ellipse(canvas, 6.4, 3.1), color, 1.4)


def needle(canvas: Canvas, color: Color) -> None:
    paint_shot(canvas, polygon(canvas, [(11, 0), (3, 2), (-11, 0), (3, -2)]) - 0.6, color, 1.1)


def dart(canvas: Canvas, color: Color) -> None:
    paint_shot(canvas, polygon(canvas, [(7, 0), (-5.5, 4.8), (-3, 0), (-5.5, -4.8)]) - 0.6, color, 1.5)


def crystal(canvas: Canvas, color: Color) -> None:
    shape = polygon(canvas, [(7.6, 0), (0, 4), (-7.6, 0), (0, -4)]) - 0.3
    paint_shot(canvas, shape, color, 1.4)
    canvas.fill(shape + 0.5, color, 0.45 * (canvas.x * canvas.y > 0))


def petal(canvas: Canvas, color: Color) -> None:
    lens = np.maximum(circle(canvas, 8.4, (0, 4.2)), circle(canvas, 8.4, (0, -4.2)))
    notch = polygon(canvas, [(-3.8, 0), (-9, 3), (-9, -3)])
    paint_shot(canvas, np.maximum(lens, -notch), color, 1.9)


def five_point_star(canvas: Canvas, color: Color) -> None:
    paint_shot(canvas, star(canvas, 5, 7, 3.3) - 0.8, color, 1.7)


def comet(canvas: Canvas, color: Color) -> None:
    behind = np.clip(-canvas.x / 23, 0, 1)
    tail = np.clip(1 - (canvas.y / (7.5 * (1 - behind) + 0.1)) ** 2, 0, 1) * (canvas.x < 0)
    paint_shot(canvas, circle(canvas, 5.6), color, 2)
    canvas.wash(ramp([WHITE, color, color], 1 - tail + behind), tail * (1 - behind) * smoothstep(1, 6, -canvas.x))


def bubble(canvas: Canvas, color: Color) -> None:
    shape = circle(canvas, 15)
    canvas.fill(shape, color, 0.25 + 0.7 * (canvas.radius / 15) ** 3)
    canvas.glow(np.abs(shape), color, 4.5)
    canvas.fill(np.abs(shape + 0.6) - 0.9, WHITE)


# Each sheet's painter and its cell's width and height in game units.
SHEETS: dict[str, tuple[Callable[[Canvas, Color], None], int, int]] = {
    "bead": (bead, 16, 16),
    "orb": (orb, 24, 24),
    "halo": (halo, 20, 20),
    "rice": (rice, 20, 14),
    "needle": (needle, 30, 12),
    "dart": (dart, 22, 18),
    "crystal": (crystal, 24, 16),
    "petal": (petal, 22, 16),
    "star": (five_point_star, 22, 22),
    "comet": (comet, 48, 20),
    "bubble": (bubble, 40, 40),
}


def pictures() -> dict[str, Image.Image]:
    result = {}
    for name, (painter, width, height) in SHEETS.items():
        cells = [Canvas(width, height, 2) for _ in COLORS]
        for canvas, color in zip(cells, COLORS.values(), strict=True):
            painter(canvas, color)
        result[name] = sheet(cells)
    return result
