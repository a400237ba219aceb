"""The enemies of the waves. All face down, but for the lancer, which faces right and is turned to its heading."""

import numpy as np
from PIL import Image

from art.canvas import INK, Canvas, Color, mix, sheet
from art.hull import flame, gem, lamp, plate
from art.shapes import box, circle, ellipse, line, mirrored, polygon, symmetric

IRON: Color = (0.4, 0.38, 0.52)
BONE: Color = (0.86, 0.82, 0.86)
CRIMSON: Color = (0.95, 0.2, 0.3)
BRASS: Color = (1.0, 0.68, 0.22)
JADE: Color = (0.15, 0.75, 0.6)
PLUM: Color = (0.62, 0.3, 0.9)
EMBER: Color = (1.0, 0.45, 0.1)


def moth(spread: float) -> Canvas:
    canvas = Canvas(40, 40, 2)
    flame(canvas, (0, -8), -10, 2.6, EMBER)
    hind_wing = [(2, -2), (4 * spread, -8), (12 * spread, -14), (11 * spread, -3)]
    fore_wing = [(2, -4), (16 * spread, -6), (15 * spread, 3), (8 * spread, 13), (7 * spread, 4), (2, 4)]
    plate(canvas, mirrored(polygon(canvas, hind_wing)), IRON)
    plate(canvas, mirrored(polygon(canvas, fore_wing)), CRIMSON)
    lamp(canvas, mirrored(line(canvas, [(12.5 * spread, -2), (10 * spread, 5)])) - 0.5, BRASS)
    plate(canvas, symmetric(canvas, [(2, -9), (4.8, -2), (3.5, 5), (0.4, 11)]), BONE)
    gem(canvas, circle(canvas, 2.3, (0, 1)), EMBER)
    return canvas


def lancer() -> Canvas:
    canvas = Canvas(48, 48, 2)
    # Drawn nose down like the others, on axes that are swapped.
    canvas.x, canvas.y = canvas.y, canvas.x
    flame(canvas, (0, -10), -13, 3.2, EMBER)
    for side in (-1, 1):
        plate(canvas, polygon(canvas, [(0, -8), (side * 13, -15), (side * 11, -5), (0, 8)]), BRASS)
        plate(canvas, polygon(canvas, [(side * 5, -10), (side * 8, -7), (side * 6, 10), (side * 4.5, 0)]), IRON)
    plate(canvas, symmetric(canvas, [(2.4, -11), (4, -3), (0.3, 18)]), BONE)
    gem(canvas, ellipse(canvas, 1.7, 3.6, (0, -1)), CRIMSON)
    return canvas


def pinwheel(turn: float) -> Canvas:
    """The blades turn in the sheet, not by `rotation`, so that the light stays where it is."""
    canvas = Canvas(44, 44, 2)
    plate(canvas, np.abs(circle(canvas, 11)) - 1.6, IRON)
    blade = np.array([3 - 4j, 12 - 6j, 17.5 - 1j, 17 + 8j, 12 + 2j, 3 + 4j])
    for index in range(4):
        points = blade * np.exp(1j * (turn + index * np.pi / 2))
        plate(canvas, polygon(canvas, [(point.real, point.imag) for point in points]), JADE)
    plate(canvas, circle(canvas, 7.5), BONE, 3)
    gem(canvas, circle(canvas, 3.8), (0.3, 1.0, 0.5))
    return canvas


def manta(flame_length: float) -> Canvas:
    canvas = Canvas(84, 68, 2)
    for x in (-11, 11):
        flame(canvas, (x, -17), -flame_length, 4, (0.9, 0.3, 1.0))
    plate(canvas, mirrored(box(canvas, 2, 11, (19, 10), 1)), IRON)
    plate(canvas, symmetric(canvas, [(0, -13), (22, -13), (38, -18), (33, -1), (14, 13), (0, 9)]), IRON)
    plate(canvas, mirrored(polygon(canvas, [(8, -10), (23, -9), (37, -14), (30, 0), (13, 10), (8, 6)])), PLUM, 3)
    plate(canvas, mirrored(polygon(canvas, [(25, -9), (39, -20), (35, -3), (27, 7)])), BONE)
    lamp(canvas, mirrored(line(canvas, [(17, 3), (24, -4)])) - 0.6, (1.0, 0.4, 0.9))
    plate(canvas, mirrored(box(canvas, 4, 8, (11, -11), 2.5)), IRON)
    plate(canvas, symmetric(canvas, [(3, -20), (9, -5), (9, 8), (6, 23), (3, 14)]), BONE, 3)
    plate(canvas, circle(canvas, 6.4, (0, 1)), IRON)
    gem(canvas, circle(canvas, 4.2, (0, 1)), (1.0, 0.25, 0.7))
    return canvas


def bastion(flame_length: float) -> Canvas:
    canvas = Canvas(124, 108, 2)
    for x, y in ((-40, -28), (40, -28), (-11, -33), (11, -33)):
        flame(canvas, (x, y), -flame_length, 5.5, EMBER)
    plate(canvas, symmetric(canvas, [(0, -22), (44, -16), (44, 8), (0, 18)]), IRON)
    for y in (-11, -5, 1, 7):
        canvas.fill(mirrored(box(canvas, 5, 0.9, (26, y))), mix(EMBER, INK, 0.15))
    for x in (36, 44):
        plate(canvas, mirrored(box(canvas, 2, 12, (x, 25), 0.8)), BONE)
    plate(canvas, mirrored(polygon(canvas, [(46, -18), (59, -28), (58, 2), (48, 14)])), BRASS)
    pod = [(35, -29), (45, -29), (51, -18), (51, 12), (46, 24), (34, 24), (30, 12), (30, -18)]
    plate(canvas, mirrored(polygon(canvas, pod)), CRIMSON, 4)
    plate(canvas, mirrored(box(canvas, 5, 7, (40, -13), 2)), IRON)
    gem(canvas, mirrored(circle(canvas, 4, (40, 8))), BRASS)
    plate(canvas, mirrored(box(canvas, 6, 9, (11, -26), 3)), IRON)
    plate(canvas, symmetric(canvas, [(10, -28), (21, -15), (21, 14), (12, 40), (7, 40), (5, 28)]), CRIMSON, 4)
    plate(canvas, symmetric(canvas, [(4, -33), (14, -12), (14, 9), (2, 33)]), BONE, 3)
    lamp(canvas, line(canvas, [(0, 14), (0, 25)]) - 0.7, EMBER)
    plate(canvas, circle(canvas, 10.5, (0, -1)), IRON)
    gem(canvas, circle(canvas, 7, (0, -1)), EMBER)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "moth": sheet([moth(spread) for spread in (1, 0.9, 0.72)]),
        "lancer": lancer().image(),
        "pinwheel": sheet([pinwheel(index * np.pi / 12) for index in range(6)]),
        "manta": sheet([manta(length) for length in (12, 16)]),
        "bastion": sheet([bastion(length) for length in (15, 20)]),
    }
