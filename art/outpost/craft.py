"""The player's ship, and whatever is fired or thrown. Everything is drawn at twice the size."""

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, Color, sheet, smoothstep
from art.hull import flame, gem, lamp, plate
from art.shapes import Point, box, circle, ellipse, line, polygon

IVORY: Color = (1.0, 0.97, 0.9)
AZURE: Color = (0.1, 0.55, 0.95)
SLATE: Color = (0.3, 0.35, 0.45)
ION: Color = (0.3, 0.9, 1.0)
FIRE: Color = (1.0, 0.5, 0.12)


def jet(canvas: Canvas, at: Point, length: float, width: float, color: Color) -> None:
    """An exhaust that points left, or right if `length` is negative."""
    canvas.x, canvas.y = canvas.y, canvas.x
    flame(canvas, at[::-1], -length, width, color)
    canvas.x, canvas.y = canvas.y, canvas.x


def turned(size: int, degrees: float) -> Canvas:
    """A square canvas on which shapes come out turned clockwise, while the light stays where it is."""
    canvas = Canvas(size, size, 2)
    point = (canvas.x + 1j * canvas.y) * np.exp(-1j * np.radians(degrees))
    canvas.x, canvas.y = point.real, point.imag
    return canvas


def kestrel(pitch: int, flame_length: float) -> Canvas:
    canvas = turned(60, 7 * pitch)
    jet(canvas, (-15, 0), flame_length, 3.2, ION)
    plate(canvas, polygon(canvas, [(-6, -3), (-15, -12), (-19, -12), (-15, -2)]), AZURE, 1.2)
    plate(canvas, box(canvas, 5, 3.4, (-12, 0), 1.5), SLATE)
    plate(canvas, box(canvas, 6, 0.9, (10, 4.4)), SLATE, 1)
    body = [(-13, -3.5), (-2, -5.5), (8, -3), (21, 1.5), (10, 3.8), (-13, 4)]
    plate(canvas, polygon(canvas, body), IVORY, 1.5)
    canvas.fill(polygon(canvas, [(14, -0.4), (20, 1.5), (13, 2.8)]), AZURE)
    gem(canvas, polygon(canvas, [(-1, -5.5), (4, -5.8), (10, -2), (1, -2)]) - 0.3, (1.0, 0.7, 0.2))
    wing = [(-9, 0.5), (4, 0.5), (-8, 9 - 2.5 * pitch), (-15, 9 - 2.5 * pitch)]
    plate(canvas, polygon(canvas, wing), AZURE, 1.2)
    return canvas


def missile(heading: float, paint: Color, exhaust: Color) -> Canvas:
    canvas = turned(36, heading)
    jet(canvas, (-7, 0), 10, 2.6, exhaust)
    plate(canvas, polygon(canvas, [(-1, 0), (-8, -5.5), (-7, 0), (-8, 5.5)]), paint, 1)
    plate(canvas, box(canvas, 7, 2.5, rounding=1), IVORY, 1.2)
    plate(canvas, np.maximum(ellipse(canvas, 7, 2.8, (3, 0)), 3 - canvas.x), paint, 1.2)
    return canvas


def eight_ways(paint: Color, exhaust: Color) -> Image.Image:
    return sheet([missile(45 * way, paint, exhaust) for way in range(8)])


def tracer() -> Canvas:
    canvas = Canvas(32, 12, 2)
    streak = ellipse(canvas, 12, 1.7)
    canvas.glow(streak, ION, 3.5, 0.8)
    canvas.fill(streak, WHITE, smoothstep(-14, 2, canvas.x))
    return canvas


def canister() -> Canvas:
    canvas = Canvas(20, 14, 2)
    plate(canvas, polygon(canvas, [(0, 0), (-7, -3.6), (-7, 3.6)]), IVORY, 1)
    plate(canvas, ellipse(canvas, 5, 3, (1, 0)), AZURE)
    return canvas


def shell() -> Canvas:
    canvas = Canvas(44, 44, 2)
    canvas.glow(circle(canvas, 9), FIRE, 12, 0.9)
    plate(canvas, circle(canvas, 11), SLATE, 5)
    lamp(canvas, np.maximum(np.minimum(np.abs(canvas.x), np.abs(canvas.y)) - 0.9, circle(canvas, 9.5)), FIRE)
    gem(canvas, circle(canvas, 4), FIRE)
    return canvas


def crosshair() -> Canvas:
    canvas = Canvas(64, 64, 2)
    canvas.fill(circle(canvas, 24), WHITE, 0.16)
    canvas.fill(np.abs(circle(canvas, 24)) - 1, WHITE)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        canvas.fill(line(canvas, [(17 * x, 17 * y), (29 * x, 29 * y)]) - 1.1, WHITE)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "kestrel": sheet([kestrel(pitch, length) for pitch in (-1, 0, 1) for length in (10, 14)]),
        "seeker": eight_ways((1.0, 0.15, 0.4), (1.0, 0.3, 0.6)),
        "hound": eight_ways((0.45, 0.95, 0.15), (0.6, 1.0, 0.2)),
        "swift": eight_ways(AZURE, ION),
        "tracer": tracer().image(),
        "canister": canister().image(),
        "shell": shell().image(),
        "crosshair": crosshair().image(),
    }
