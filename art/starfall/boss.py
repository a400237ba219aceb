"""Astraea, a winged machine with a star for a heart."""

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, Color, Field, mix, sheet
from art.hull import gem, lamp, plate
from art.shapes import Point, circle, ellipse, line, mirrored, polygon, star, symmetric

IVORY: Color = (0.96, 0.93, 0.95)
GOLD: Color = (1.0, 0.72, 0.25)
NIGHT: Color = (0.3, 0.24, 0.62)
ROSE: Color = (1.0, 0.25, 0.6)
SKY: Color = (0.3, 0.8, 1.0)

SHOULDER = 17 - 6j
# Each feather's angle in degrees and its length, lowest first.
FEATHERS = ((58, 42), (36, 51), (15, 59), (-5, 66), (-24, 72))
FEATHER = ((0, 0), (0.3, -4), (0.62, -7), (1, -2), (0.68, 5.5), (0.3, 4))


def along_feather(angle: float, length: float, points: tuple[Point, ...]) -> list[Point]:
    """Place points given as (share of the feather's length, units across it)."""
    placed = [SHOULDER + complex(share * length, across) * np.exp(1j * np.radians(angle)) for share, across in points]
    return [(point.real, point.imag) for point in placed]


def pair(canvas: Canvas, points: list[Point]) -> Field:
    return mirrored(polygon(canvas, points))


def astraea(lift: float) -> Canvas:
    canvas = Canvas(180, 120, 2)
    for rest_angle, length in FEATHERS:
        angle = rest_angle - lift * length / 72
        plate(canvas, pair(canvas, along_feather(angle + 9, length * 0.86, FEATHER)), NIGHT)
        plate(
            canvas, pair(canvas, along_feather(angle, length, FEATHER)), mix(IVORY, SKY, (canvas.radius - 52) / 55), 3
        )
        lamp(canvas, mirrored(line(canvas, along_feather(angle, length, ((0.5, -0.5), (0.78, -1))))) - 0.55, ROSE)
    for rest_angle, length in FEATHERS:
        covert = tuple((share, across * 0.7) for share, across in FEATHER)
        plate(canvas, pair(canvas, along_feather(rest_angle - lift * length / 72, length * 0.45, covert)), GOLD)

    plate(canvas, pair(canvas, [(6, 12), (17, 14), (19, 30), (13, 48), (11, 30)]), NIGHT)
    plate(canvas, symmetric(canvas, [(11, 8), (9, 30), (0.3, 56)]), IVORY, 3)
    lamp(canvas, line(canvas, [(0, 27), (0, 42)]) - 0.7, ROSE)
    plate(canvas, pair(canvas, [(6, -14), (12, -30), (21, -43), (18, -24), (17, -10)]), GOLD)
    plate(canvas, symmetric(canvas, [(0.3, -52), (7, -29), (9, -12)]), IVORY, 3)
    gem(canvas, ellipse(canvas, 2.2, 4.4, (0, -29)), SKY)
    plate(canvas, circle(canvas, 20), NIGHT, 4)
    plate(canvas, star(canvas, 8, 25, 14.5), GOLD)
    plate(canvas, circle(canvas, 13), IVORY)
    gem(canvas, circle(canvas, 9.5), ROSE)
    canvas.fill(star(canvas, 4, 8.5, 1.8), WHITE)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "astraea": sheet([astraea(lift) for lift in (0, 1, 3, 5, 7, 8)], 3),
        "astraea_face": astraea(8).image().crop((96, 8, 264, 176)).resize((144, 144), Image.Resampling.LANCZOS),
    }
