"""Umbra, a black sun in a crown of blades, and the machines that serve it."""

import numpy as np
from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, Field, mix, ramp, sheet
from art.hull import flame, gem, lamp, plate
from art.shapes import Point, box, circle, ellipse, line, mirrored, polygon, star, symmetric
from art.starfall.enemies import BONE, BRASS, CRIMSON, EMBER, IRON, JADE, PLUM

OBSIDIAN: Color = (0.24, 0.2, 0.36)
ICE: Color = (0.3, 0.85, 1.0)
BLADES = 8


def turned(canvas: Canvas, points: list[Point], degrees: float) -> Field:
    placed = np.array([complex(*point) for point in points]) * np.exp(1j * np.radians(degrees))
    return polygon(canvas, [(point.real, point.imag) for point in placed])


def umbra(turn: float) -> Canvas:
    canvas = Canvas(160, 160, 2)
    canvas.glow(circle(canvas, 30), EMBER, 48, 0.8)
    angles = turn + np.arange(BLADES) * 360 / BLADES
    for angle in angles:
        plate(canvas, turned(canvas, [(26, -5), (44, -6), (62, 0), (44, 6), (26, 5)], angle + 180 / BLADES), BRASS)
    plate(canvas, np.abs(circle(canvas, 43)) - 2.2, IRON)
    for angle in angles:
        blade = [(24, -9), (48, -11), (66, -4), (76, 11), (60, 4), (46, 5), (24, 9)]
        plate(canvas, turned(canvas, blade, angle), mix(OBSIDIAN, CRIMSON, (canvas.radius - 38) / 30), 3)
        lamp(canvas, turned(canvas, [(36, -3), (50, -5), (61, -1), (50, -3.4)], angle), BRASS)
    plate(canvas, circle(canvas, 33), BRASS, 3)
    canvas.glow(np.abs(circle(canvas, 27)), (1.0, 0.9, 0.6), 6)
    canvas.fill(circle(canvas, 27.5), WHITE)
    canvas.fill(circle(canvas, 26), ramp([INK, INK, (0.25, 0.04, 0.2)], (canvas.radius / 26) ** 2))
    eye = np.maximum(circle(canvas, 24, (0, 15)), circle(canvas, 24, (0, -15)))
    gem(canvas, eye, (1.0, 0.3, 0.1))
    canvas.fill(ellipse(canvas, 2.4, 8), INK)
    return canvas


def orrery(turn: float) -> Canvas:
    canvas = Canvas(112, 112, 2)
    plate(canvas, star(canvas, 4, 54, 13), IRON, 3)
    for radius, worlds, pace, color in ((44, 4, 1, ICE), (29, 4, -1, PLUM)):
        plate(canvas, np.abs(circle(canvas, radius)) - 2.4, BRASS)
        for index in range(worlds):
            place = radius * np.exp(1j * np.radians(pace * turn + index * 360 / worlds))
            plate(canvas, circle(canvas, 7, (place.real, place.imag)), BONE)
            gem(canvas, circle(canvas, 4, (place.real, place.imag)), color)
    plate(canvas, star(canvas, 12, 20, 15), BRASS)
    plate(canvas, circle(canvas, 13), BONE, 3)
    gem(canvas, circle(canvas, 9), ICE)
    return canvas


def wasp(flame_length: float) -> Canvas:
    """Faces right."""
    canvas = Canvas(40, 40, 2)
    canvas.x, canvas.y = canvas.y, canvas.x
    flame(canvas, (0, -9), -flame_length, 2.8, ICE)
    for side in (-1, 1):
        plate(canvas, polygon(canvas, [(0, -7), (side * 14, -4), (side * 15, 10), (side * 9, 1), (0, 3)]), JADE)
    plate(canvas, symmetric(canvas, [(2.5, -10), (5, -3), (3.4, 6), (0.3, 15)]), BONE)
    gem(canvas, ellipse(canvas, 2, 3, (0, 0)), BRASS)
    return canvas


def prism() -> Canvas:
    canvas = Canvas(56, 56, 2)
    plate(canvas, mirrored(polygon(canvas, [(6, -16), (22, -21), (25, 0), (13, 23), (14, 2)])), BONE)
    lamp(canvas, mirrored(line(canvas, [(19, -13), (20, -1)])) - 0.6, ICE)
    plate(canvas, symmetric(canvas, [(8, -20), (16, -6), (9, 8)]), OBSIDIAN, 3)
    gem(canvas, symmetric(canvas, [(0.2, -14), (8, -2), (0.2, 19)]), ICE)
    return canvas


def urchin(turn: float) -> Canvas:
    canvas = Canvas(44, 44, 2)
    plate(canvas, star(canvas, 8, 19, 9, turn), BONE)
    plate(canvas, circle(canvas, 11), PLUM, 4)
    gem(canvas, box(canvas, 4, 4, rounding=2), (1.0, 0.3, 0.8))
    return canvas


def pictures() -> dict[str, Image.Image]:
    # Each sheet turns just far enough to look as it began.
    crowns = [umbra(index * 360 / BLADES / 12) for index in range(12)]
    return {
        "umbra": sheet(crowns, 4),
        "umbra_face": crowns[0].image().crop((64, 64, 256, 256)).resize((144, 144), Image.Resampling.LANCZOS),
        "orrery": sheet([orrery(index * 90 / 16) for index in range(16)], 4),
        "wasp": sheet([wasp(length) for length in (7, 10)]),
        "prism": prism().image(),
        "urchin": sheet([urchin(index * 45 / 6) for index in range(6)]),
    }
