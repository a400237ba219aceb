"""The two paper birds, seen from above, and what the HUD shows of them."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, mix, ramp, sheet, smoothstep
from art.hull import gem, plate
from art.shapes import Point, circle, ellipse, polygon, star


class Paper(NamedTuple):
    light: Color
    dark: Color
    trim: Color


SUN = Paper((1.0, 0.86, 0.42), (0.95, 0.33, 0.12), (0.8, 0.08, 0.16))
MOON = Paper((0.95, 0.98, 1.0), (0.4, 0.56, 0.95), (0.2, 0.2, 0.68))
WINGBEAT = (1, 0.9, 0.72, 0.9)

# The right half's folds, back to front. A shade of 0 is the light paper, 1 the dark and 2 the trim.
Fold = tuple[list[Point], float]
SUN_FOLDS: list[Fold] = [
    ([(0, 5), (6, 13), (9, 22), (2, 15)], 1.8),
    ([(0, 4), (3.4, 15), (0, 24)], 0.8),
    ([(1, -2), (12, 1), (12, 10), (2, 6)], 1.9),
    ([(1, -4), (14, -3), (18, 6), (3, 3)], 1.1),
    ([(1, -5), (12, -8), (22, -1), (4, 1)], 0.5),
    ([(1, -5), (11, -12), (23, -9), (7, -2)], 0),
]
MOON_FOLDS: list[Fold] = [
    ([(0, 4), (4, 10), (7, 23), (0, 13)], 1.2),
    ([(1, -2), (14, -2), (9, 7), (1, 7)], 1.0),
    ([(12, -9), (19, -4), (22, 11), (13, -1)], 1.8),
    ([(1, -6), (12, -10), (17, 0), (2, 3)], 0.45),
    ([(1, -6), (12, -10), (7, 0), (1, 2)], 0),
]
BODY: list[Fold] = [([(0, -11), (4, -2), (0, 11)], 0.1), ([(0, -21), (2.4, -13), (0, -6)], 0)]


def fold(canvas: Canvas, points: list[Point], paper: Paper, shade: float) -> None:
    shape = polygon(canvas, points)
    canvas.glow(shape, INK, 1.4, 0.4)
    canvas.fill(shape - 0.3, mix(paper.trim, INK, 0.55))
    canvas.fill(shape + 0.05, ramp(paper, (shade + canvas.y / 60 + 0.1) / 2))


def bird(paper: Paper, wings: list[Fold], span: float, zoom: int) -> Canvas:
    canvas = Canvas(52, 52, zoom)
    canvas.glow(circle(canvas, 4), paper.dark, 21, 0.45)
    for folds, width in ((wings, span), (BODY, 1)):
        for points, shade in folds:
            for half in (-1, 1):
                fold(canvas, [(half * width * x, y) for x, y in points], paper, shade + 0.3 * (half > 0))
    canvas.fill(ellipse(canvas, 1.1, 1.9, (0, -14.5)), SUN.trim)
    return canvas


def feather() -> Canvas:
    canvas = Canvas(28, 10, 2)
    shape = polygon(canvas, [(12, 0), (4, 3), (-13, 0), (4, -3)])
    canvas.glow(shape, WHITE, 2, 0.3)
    canvas.fill(shape, WHITE, smoothstep(-14, 8, canvas.x))
    return canvas


def heart() -> Canvas:
    canvas = Canvas(22, 22, 2)
    lobes = np.minimum(circle(canvas, 4.6, (-3.9, -2.6)), circle(canvas, 4.6, (3.9, -2.6)))
    plate(canvas, np.minimum(lobes, polygon(canvas, [(-7.3, 0.5), (0, -3), (7.3, 0.5), (0, 8)])), (1.0, 0.22, 0.36))
    return canvas


def medals() -> list[Canvas]:
    """A sun and a moon, one for each round won."""
    sun, moon = Canvas(26, 26, 2), Canvas(26, 26, 2)
    plate(sun, star(sun, 10, 10.5, 6.5), SUN.dark, 1)
    gem(sun, circle(sun, 5), SUN.light)
    plate(moon, np.maximum(circle(moon, 9), -circle(moon, 7.5, (4.5, -3))), MOON.light, 1.5)
    return [sun, moon]


def pictures() -> dict[str, Image.Image]:
    both = ((SUN, SUN_FOLDS), (MOON, MOON_FOLDS))
    return {
        "birds": sheet([bird(*each, span, 2) for each in both for span in WINGBEAT], len(WINGBEAT)),
        "large_birds": sheet([bird(*each, 1, 7) for each in both]),
        "feather": feather().image(),
        "heart": heart().image(),
        "medals": sheet(medals()),
    }
