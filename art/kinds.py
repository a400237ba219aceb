"""The look of each kind when a trait names no sheet. One pixel is one unit, since `scale` starts at 1."""

import numpy as np
from PIL import Image

from art.bullets import COLORS, bead
from art.canvas import WHITE, Canvas, mix, sheet
from art.effects import fireball, fragments, twinkle
from art.hull import flame, gem, plate
from art.shapes import box, circle, ellipse, symmetric


def player() -> Canvas:
    canvas = Canvas(32, 32)
    flame(canvas, (0, 8), 8, 3, COLORS["cyan"])
    plate(canvas, symmetric(canvas, [(0, -7), (13, 6), (13, 11), (4, 7)]), (0.35, 0.6, 1.0))
    plate(canvas, symmetric(canvas, [(0.5, -14), (4, -3), (4, 9)]), (0.95, 0.97, 1.0))
    gem(canvas, ellipse(canvas, 2, 3.5), COLORS["cyan"])
    return canvas


def enemy() -> Canvas:
    canvas = Canvas(32, 32)
    plate(canvas, symmetric(canvas, [(0, -6), (11, -12), (14, -2), (9, 12), (6, 3)]), (1.0, 0.32, 0.36))
    plate(canvas, symmetric(canvas, [(3, -10), (6, -1), (0.5, 13)]), (0.8, 0.78, 0.88))
    gem(canvas, circle(canvas, 3), COLORS["yellow"])
    return canvas


def player_shot() -> Canvas:
    canvas = Canvas(24, 12)
    shape = ellipse(canvas, 9, 2.2)
    canvas.glow(shape, COLORS["cyan"], 3.5, 0.8)
    canvas.fill(shape, mix(COLORS["cyan"], WHITE, (canvas.x + 9) / 12))
    return canvas


def enemy_shots() -> list[Canvas]:
    cells = [Canvas(16, 16) for _ in COLORS]
    for canvas, color in zip(cells, COLORS.values(), strict=True):
        bead(canvas, color)
    return cells


def item() -> Canvas:
    canvas = Canvas(20, 20)
    plate(canvas, box(canvas, 7, 7, rounding=3), COLORS["green"])
    canvas.fill(np.minimum(box(canvas, 4, 1), box(canvas, 1, 4)), WHITE)
    return canvas


def chequerboard() -> Canvas:
    canvas = Canvas(64, 64)
    canvas.fill(box(canvas, 33, 33), mix((0.07, 0.08, 0.15), (0.11, 0.13, 0.22), canvas.x * canvas.y * 4))
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "player": player().image(),
        "enemy": enemy().image(),
        "player_shot": player_shot().image(),
        "enemy_shot": sheet(enemy_shots()),
        "explosion": sheet(fireball(8, 1)),
        "debris": sheet(fragments(1)),
        "esp": twinkle(24, 1).image(),
        "grp": chequerboard().image(),
        "item": item().image(),
    }
