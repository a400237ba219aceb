"""The enemies. They face left, but for the barrel, which faces right and is turned to its aim."""

import numpy as np
from PIL import Image

from art.canvas import INK, Canvas, Color, mix, sheet
from art.hull import flame, gem, lamp, plate
from art.outpost.craft import FIRE, SLATE, jet
from art.outpost.land import HAZARD, RUST, SAND
from art.shapes import box, circle, ellipse, line, mirrored, polygon, symmetric

OLIVE: Color = (0.42, 0.62, 0.45)
CHALK: Color = (0.82, 0.86, 0.8)
SCARLET: Color = (0.95, 0.2, 0.2)
EYE: Color = (1.0, 0.2, 0.45)
LIME: Color = (0.55, 1.0, 0.25)


def drone(phase: float, paint: Color) -> Canvas:
    canvas = Canvas(36, 28, 2)
    plate(canvas, ellipse(canvas, 6, 5, (0, 3)), SLATE)
    plate(canvas, ellipse(canvas, 7.5, 7, (0, -2)), CHALK, 3)
    gem(canvas, ellipse(canvas, 3, 2, (-2.5, -4.5)), EYE)
    plate(canvas, ellipse(canvas, 14, 3.8, (0, 1.5)), paint)
    for index in range(3):
        lamp(canvas, circle(canvas, 0.8, (11 * np.cos((index + phase) * np.pi / 3), 2)), HAZARD)
    return canvas


def skimmer(flame_length: float) -> Canvas:
    canvas = Canvas(52, 32, 2)
    jet(canvas, (11, 0), -flame_length, 3, FIRE)
    for side in (-1, 1):
        plate(canvas, polygon(canvas, [(2, 0), (-6, side * 12), (3, side * 11), (13, side * 2)]), HAZARD, 1.3)
    plate(canvas, polygon(canvas, [(-19, 0), (-4, -4.5), (12, -3.5), (12, 3.5), (-4, 4.5)]), SLATE)
    gem(canvas, ellipse(canvas, 4, 1.7, (-5, 0)), EYE)
    return canvas


def robot(flame_length: float, crouch: float) -> Canvas:
    """Its soles are 22 below the centre. With a flame it is flying, and its legs trail."""
    canvas = Canvas(56, 60, 2)
    if flame_length:
        flame(canvas, (12, 2), flame_length, 4, FIRE)
    for hip, paint in ((4, mix(SLATE, INK, 0.2)), (-1, OLIVE)):
        ankle = (hip + 2, 17) if flame_length else (2.2 * hip - 3, 19)
        knee = (ankle[0] - 5 - crouch, 10 + crouch / 2)
        plate(canvas, line(canvas, [(hip, 3 + crouch), knee]) - 2.4, SLATE, 1.2)
        plate(canvas, line(canvas, [knee, ankle]) - 3, paint, 1.5)
        plate(canvas, box(canvas, 6, 2, (ankle[0] - 1.5, ankle[1] + 1), 1.2), CHALK, 1)
    canvas.y = canvas.y - crouch
    plate(canvas, box(canvas, 4.2, 8, (12, -5), 2.5), SLATE)
    plate(canvas, polygon(canvas, [(-10, -12), (9, -13), (9, -2), (5, 5), (-5, 5), (-11, -4)]), OLIVE, 2.5)
    plate(canvas, box(canvas, 6.5, 4.5, (-4, -16), 3), CHALK)
    gem(canvas, box(canvas, 3.6, 1.3, (-7, -16), 1), EYE)
    plate(canvas, box(canvas, 13, 3.6, (-7 + crouch, -5), 1.2), CHALK)
    plate(canvas, box(canvas, 2, 4.6, (-19 + crouch, -5), 1), SCARLET, 1)
    plate(canvas, circle(canvas, 5, (3, -7)), HAZARD)
    return canvas


def turret() -> Canvas:
    canvas = Canvas(40, 28, 2)
    plate(canvas, np.maximum(circle(canvas, 10.5, (0, 1)), canvas.y - 6), CHALK, 4)
    plate(canvas, symmetric(canvas, [(12, 3), (16, 10)]), OLIVE, 1.5)
    gem(canvas, circle(canvas, 2.8, (0, -2.5)), EYE)
    return canvas


def barrel() -> Canvas:
    canvas = Canvas(48, 12, 2)
    plate(canvas, box(canvas, 9, 2.2, (9, 0)), SLATE, 1.2)
    plate(canvas, box(canvas, 2, 3.2, (18, 0), 1), CHALK, 1)
    return canvas


def silo(gap: float) -> Canvas:
    canvas = Canvas(44, 32, 2)
    if gap:
        canvas.glow(box(canvas, gap, 1, (0, -4)), LIME, 10, 0.9)
    plate(canvas, mirrored(polygon(canvas, [(gap, -9), (gap + 7, -8), (gap + 11, 0), (gap, 0)])), CHALK)
    plate(canvas, symmetric(canvas, [(15, -2), (18, 10)]), OLIVE)
    for x in (-8, 0, 8):
        gem(canvas, box(canvas, 2, 1.4, (x, 4), 0.8), LIME)
    return canvas


def stalactite() -> Canvas:
    canvas = Canvas(24, 44, 2)
    outline = [(-8, -20), (8, -20), (6, -8), (3.5, -3), (3, 6), (0, 18), (-3, 4), (-6, -4)]
    plate(canvas, polygon(canvas, outline), mix(RUST, SAND, (canvas.y + 20) / 30), 3)
    return canvas


def gunship(flame_length: float) -> Canvas:
    canvas = Canvas(104, 60, 2)
    for y in (-8, 6):
        jet(canvas, (33, y), -flame_length, 4.5, FIRE)
        plate(canvas, box(canvas, 9, 5, (25, y), 2), SLATE)
    plate(canvas, polygon(canvas, [(8, -12), (22, -26), (30, -26), (25, -10)]), SCARLET)
    plate(canvas, box(canvas, 14, 2, (-26, 13)), SLATE, 1)
    plate(canvas, box(canvas, 15, 6, (-3, 14), 4), SLATE)
    plate(canvas, polygon(canvas, [(-40, 2), (-26, -11), (0, -16), (24, -12), (24, 10), (-30, 10)]), OLIVE, 3)
    plate(canvas, polygon(canvas, [(-10, -5), (18, -5), (24, 3), (-4, 3)]), CHALK)
    gem(canvas, polygon(canvas, [(-33, 0), (-25, -7), (-16, -8), (-18, 0)]), EYE)
    return canvas


def battery() -> Canvas:
    """A gun on a tower, far off and in the haze."""
    canvas = Canvas(56, 170, 2)
    haze = mix((0.16, 0.12, 0.24), (0.3, 0.17, 0.27), canvas.y / 170 + 0.5)
    rungs = [((6 + row * 0.9) * (-1) ** row, -55 + 12 * row) for row in range(13)]
    canvas.fill(np.minimum(line(canvas, rungs) - 0.7, mirrored(line(canvas, [(6, -55), (17, 85)])) - 1.4), haze)
    canvas.fill(np.minimum(box(canvas, 17, 3, (0, -55)), box(canvas, 11, 8, (0, -62), 6)), haze)
    canvas.fill(line(canvas, [(0, -63), (-13, -78)]) - 3, haze)
    lamp(canvas, box(canvas, 4, 0.6, (0, -62)), FIRE)
    return canvas


def warden(flame_length: float) -> Canvas:
    """The boss. Its core is at the centre."""
    canvas = Canvas(220, 170, 2)
    for y in (-30, 0, 30):
        jet(canvas, (74, y), -flame_length * (1 if y else 1.3), 9, FIRE)
        plate(canvas, box(canvas, 16, 10, (60, y), 4), SLATE, 4)
    plate(canvas, box(canvas, 22, 52, (26, 0), 8), SLATE, 3)
    y = canvas.y
    # The lower half mirrors the upper.
    canvas.y = -np.abs(y)
    plate(canvas, polygon(canvas, [(20, -56), (52, -79), (66, -79), (56, -48)]), SCARLET, 3)
    plate(canvas, box(canvas, 22, 3, (-58, -24), 1), SLATE)
    plate(canvas, box(canvas, 4, 4.5, (-78, -24), 1.5), CHALK)
    for row in (-58, -50, -42):
        plate(canvas, ellipse(canvas, 9, 3, (-30, row)), SCARLET, 1.5)
    plate(canvas, polygon(canvas, [(-30, -64), (34, -64), (58, -48), (52, -36), (-30, -36)]), OLIVE, 3)
    stripes = mix(HAZARD, INK, np.sin((canvas.x + canvas.y) * 0.7) * 4 + 0.5)
    plate(canvas, box(canvas, 4, 13, (-24, -50)), stripes, 0.8)
    for x in range(-6, 34, 8):
        canvas.fill(box(canvas, 1.6, 6, (x, -51), 1), INK, 0.75)
    plate(
        canvas, polygon(canvas, [(-62, -16), (-44, -33), (36, -36), (56, -18), (56, 5), (-20, 5), (-30, -14)]), OLIVE, 4
    )
    plate(canvas, polygon(canvas, [(-68, -13), (-46, -29), (6, -31), (14, -22), (-26, -20), (-34, -12)]), CHALK, 2.5)
    lamp(canvas, line(canvas, [(26, -12), (36, -20), (46, -14)]) - 0.8, LIME)
    plate(canvas, box(canvas, 16, 4, (36, 0), 2), SLATE)
    canvas.y = y
    plate(canvas, circle(canvas, 24), SLATE, 4)
    canvas.fill(np.maximum(np.abs(circle(canvas, 19.5)) - 1.2, np.sin(canvas.angle * 12)), HAZARD)
    gem(canvas, circle(canvas, 14), EYE)
    return canvas


def pod() -> Canvas:
    canvas = Canvas(32, 32, 2)
    plate(canvas, np.minimum(box(canvas, 13, 3, rounding=1), box(canvas, 3, 13, rounding=1)), HAZARD, 1.2)
    plate(canvas, circle(canvas, 9.5), CHALK, 4)
    gem(canvas, circle(canvas, 4), LIME)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "drone": sheet([drone(step / 4, OLIVE) for step in range(4)]),
        "red_drone": sheet([drone(step / 4, SCARLET) for step in range(4)]),
        "skimmer": sheet([skimmer(length) for length in (9, 13)]),
        "robot": sheet([robot(18, 0), robot(25, 0), robot(0, 0), robot(0, 3)]),
        "turret": turret().image(),
        "barrel": barrel().image(),
        "silo": sheet([silo(gap) for gap in (0, 5)]),
        "stalactite": stalactite().image(),
        "gunship": sheet([gunship(length) for length in (13, 17)]),
        "battery": battery().image(),
        "warden": sheet([warden(length) for length in (20, 26)]),
        "pod": pod().image(),
    }
