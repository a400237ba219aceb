"""The strip under the field, its icons, and the logo."""

import numpy as np
from PIL import Image

from art import items
from art.canvas import INK, WHITE, Canvas, mix, ramp
from art.font import glyph_shape
from art.hull import gem, plate
from art.outpost.craft import kestrel
from art.outpost.land import HAZARD, RUST, SAND, STEEL, WIDTH
from art.shapes import box, line, polygon, symmetric

# The left and right edges of the wells that games/outpost/console.trait writes in.
WELLS = ((4, 98), (102, 190), (194, 262), (266, 334), (338, 424), (428, 636))


def console() -> Canvas:
    canvas = Canvas(WIDTH, 32, 2)
    canvas.fill(box(canvas, WIDTH, 32), INK)
    plate(canvas, box(canvas, WIDTH, 15.5), mix(STEEL, INK, 0.35), 1)
    for left, right in WELLS:
        canvas.fill(box(canvas, (right - left) / 2, 13.5, ((left + right - WIDTH) / 2, 0.5), 3), (0.02, 0.05, 0.08))
    return canvas


def armour() -> Canvas:
    canvas = Canvas(24, 24, 2)
    gem(canvas, symmetric(canvas, [(0, -8), (7.5, -6), (6.5, 3), (0, 9)]), (0.25, 1.0, 0.55))
    return canvas


def flag() -> Canvas:
    canvas = Canvas(12, 14, 2)
    canvas.fill(
        np.minimum(line(canvas, [(0, -6), (0, 6)]) - 0.6, polygon(canvas, [(0, -6), (6, -3.5), (0, -1)])), WHITE
    )
    return canvas


def logo() -> Canvas:
    canvas = Canvas(420, 90, 2)
    x, y = canvas.x, canvas.y
    size, advance = 5.2, 10.2
    letters = np.full(x.shape, np.inf)
    for index, character in enumerate("OUTPOST"):
        canvas.x, canvas.y = (x + 0.14 * y) / size - (index - 3) * advance - 0.5, y / size - 0.5
        letters = np.minimum(letters, glyph_shape(canvas, character) * size - 6.5)
    canvas.glow(letters, INK, 11, 0.7)
    canvas.fill(letters - 2.5, INK)
    # A sunset, cut by bands that widen towards the horizon.
    bands = np.clip((np.sin(y * 0.85) - 1.15 + y / 45) * 5, 0, 1)
    plate(canvas, letters, mix(ramp([WHITE, SAND, HAZARD, (1.0, 0.35, 0.2)], y / 64 + 0.5), RUST, bands), 1.2)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "console": console().image().convert("RGB"),
        "armour": armour().image(),
        "bomb_icon": items.pictures()["extra_bomb"].resize((44, 44), Image.Resampling.LANCZOS),
        "flag": flag().image(),
        "kestrel_icon": kestrel(0, 1).image().reduce(2),
        "logo": logo().image(),
    }
