"""The second stage's background: a dying star, its smoke, and the tiles of the works that mine it."""

import numpy as np
from PIL import Image

from art.canvas import INK, Canvas, Color, mix, ramp, sheet, smoothstep
from art.hull import lamp, plate
from art.noise import clouds
from art.shapes import box, circle, line

TILE = 32
SOOT: Color = (0.13, 0.13, 0.19)
RUST: Color = (0.21, 0.16, 0.18)
DIM_LAMP: Color = (0.05, 0.3, 0.36)


def cinders() -> Canvas:
    """A crust with glowing cracks. It tiles."""
    canvas = Canvas(384, 512)
    shape = canvas.x.shape
    x, y = canvas.x + clouds(shape, 1, 40, 2.2) * 3.5, canvas.y + clouds(shape, 2, 40, 2.2) * 3.5
    centres = np.random.default_rng(9).uniform((0, 0), (384, 512), (70, 2))
    distances = np.sort([np.hypot((x - a) % 384 - 192, (y - b) % 512 - 256) for a, b in centres], axis=0)
    warmth = 0.35 + 0.65 * smoothstep(-1.4, 1.4, clouds(shape, 4, 260, 3))
    gap = distances[1] - distances[0]
    heat = warmth * (0.5 * np.exp(-gap / 2.5) + 0.42 * np.exp(-gap / 14) + 0.14) + clouds(shape, 7, 30) * 0.025 + 0.06
    colors = [(0.02, 0.01, 0.025), (0.12, 0.025, 0.04), (0.28, 0.06, 0.04), (0.5, 0.18, 0.05)]
    canvas.wash(ramp(colors, heat), np.ones(shape))
    return canvas


def smoke() -> Canvas:
    canvas = Canvas(384, 512, 0.5)
    density = clouds(canvas.x.shape, 12, 90, 2.1)
    canvas.wash(mix((0.2, 0.07, 0.08), (0.03, 0.02, 0.05), density / 1.6), smoothstep(-0.2, 1.8, density) * 0.8)
    return canvas


def tile(name: str) -> Canvas:
    canvas = Canvas(TILE, TILE, 2)
    if name in ("column", "beam"):
        if name == "beam":
            canvas.x, canvas.y = canvas.y, canvas.x
        canvas.fill(line(canvas, [(-9, -16), (9, 0), (-9, 16)]) - 1.9, INK)
        canvas.fill(line(canvas, [(-9, -16), (9, 0), (-9, 16)]) - 1.2, SOOT)
        for side in (-10, 10):
            plate(canvas, box(canvas, 2.2, TILE, (side, 0)), RUST, 1)
        return canvas
    canvas.fill(box(canvas, TILE, TILE), INK)
    plate(canvas, box(canvas, 15.5, 15.5, rounding=1), SOOT, 0.5)
    if name == "vent":
        for y in (-7.5, -2.5, 2.5, 7.5):
            canvas.fill(box(canvas, 10, 1.6, (0, y), 1), INK)
            canvas.fill(box(canvas, 9, 0.7, (0, y + 0.4)), (0.4, 0.13, 0.04))
    elif name == "hatch":
        plate(canvas, circle(canvas, 11.5), RUST, 0.7)
        plate(canvas, box(canvas, 7, 2, rounding=1), SOOT, 0.5)
    elif name == "pipes":
        for x in (-7, 7):
            plate(canvas, box(canvas, 3.5, TILE, (x, 0)), RUST, 1)
        lamp(canvas, box(canvas, 0.3, 9), DIM_LAMP)
    else:
        canvas.fill(np.hypot(np.abs(canvas.x) - 12, np.abs(canvas.y) - 12) - 0.9, INK, 0.7)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "cinders": cinders().image().convert("RGB"),
        "smoke": smoke().image(),
        # In the order of the map's tiles in game.yaml.
        "works": sheet([tile(name) for name in ("deck", "vent", "hatch", "pipes", "column", "beam")]),
    }
