"""The table, which stays pale so that everything on it stands out, and the boards that are written on."""

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, mix, smoothstep
from art.noise import clouds
from art.pantry.cartoon import BERRY, CREAM, CRUST, SKY, STEEL, placed, shadow, solid
from art.shapes import Point, box, circle, ellipse

CHECK = 40


def linen() -> Canvas:
    canvas = Canvas(2 * CHECK, 2 * CHECK, 2)
    weave = np.sin(canvas.x * np.pi / 2) * np.sin(canvas.y * np.pi / 2)
    canvas.wash(mix((1.0, 0.98, 0.93), (0.98, 0.94, 0.86), 0.5 + 0.5 * weave), np.ones(canvas.x.shape))
    return canvas


def checks() -> Canvas:
    canvas = Canvas(2 * CHECK, 2 * CHECK, 2)
    for across in (canvas.x, canvas.y):
        canvas.fill(np.abs(across) - CHECK / 2, WHITE, 0.27)
    return canvas


def place_setting(canvas: Canvas, at: Point, turn: float) -> None:
    with placed(canvas, at, turn):
        fork = np.minimum(box(canvas, 3.5, 50, (-100, 18), 3.5), box(canvas, 10, 9, (-100, -32), 7))
        for x in (-107.5, -100, -92.5):
            fork = np.minimum(fork, box(canvas, 2.2, 16, (x, -48), 2.2))
        spoon = np.minimum(box(canvas, 3.5, 50, (100, 18), 3.5), ellipse(canvas, 13, 21, (100, -43)))
        for shape, paint in ((np.minimum(fork, spoon), mix(STEEL, WHITE, 0.55)), (circle(canvas, 76), WHITE)):
            canvas.glow(shape, CRUST, 7, 0.3)
            canvas.fill(shape, paint)
        radius, angle = np.hypot(canvas.x, canvas.y), np.arctan2(canvas.y, canvas.x)
        canvas.fill(radius - 50, (0.94, 0.93, 0.93), smoothstep(34, 50, radius))
        canvas.fill(np.abs(radius - 64 - 2.5 * np.sin(18 * angle)) - 1, SKY, 0.3)
        canvas.fill(np.abs(radius - 72) - 0.8, SKY, 0.3)


def crockery() -> Canvas:
    canvas = Canvas(640, 640, 2)
    place_setting(canvas, (-165, -165), -12)
    place_setting(canvas, (165, 150), 15)
    return canvas


def shelf() -> Canvas:
    canvas = Canvas(640, 42, 2)
    grain = np.repeat(clouds((84, 80), 5, 14), 16, axis=1)
    grain = sum(np.roll(grain, shift, axis=1) for shift in range(16)) / 16
    board = canvas.y - 12
    shadow(canvas, board - 2)
    solid(canvas, board, mix((0.8, 0.52, 0.3), (0.7, 0.42, 0.23), 0.5 + 0.25 * grain), depth=3)
    return canvas


def gauge() -> Canvas:
    canvas = Canvas(316, 20, 2)
    solid(canvas, box(canvas, 154, 7, rounding=5), CREAM, depth=1)
    return canvas


def card() -> Canvas:
    canvas = Canvas(608, 256, 2)
    shape = box(canvas, 294, 118, rounding=16)
    shadow(canvas, shape - 3)
    solid(canvas, shape, (1.0, 0.99, 0.95), 2, 3)
    canvas.fill(np.abs(shape + 7) - 0.8, BERRY, smoothstep(-0.3, 0, np.sin((canvas.x + canvas.y) * 0.6)))
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {drawing.__name__: drawing().image() for drawing in (linen, checks, crockery, shelf, gauge, card)}
