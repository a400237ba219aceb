"""The frame round the field, and the logo."""

import numpy as np
from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, Field, mix, ramp, smoothstep
from art.font import glyph_shape
from art.shapes import box, line, star

# As in games/starfall/game.yaml.
WINDOW = (640, 480)
FIELD = (32, 16, 416, 464)
# The wells that games/starfall/panel.trait writes in, as left, top, right and bottom.
WELLS = ((432, 92, 624, 172), (432, 180, 624, 296), (432, 304, 624, 356), (432, 364, 624, 464))

EDGE: Color = (0.3, 0.42, 0.8)
GOLD: Color = (1.0, 0.74, 0.28)


def window_box(canvas: Canvas, edges: tuple[int, int, int, int], rounding: float) -> Field:
    left, top, right, bottom = edges
    centre = ((left + right - WINDOW[0]) / 2, (top + bottom - WINDOW[1]) / 2)
    return box(canvas, (right - left) / 2, (bottom - top) / 2, centre, rounding)


def panel() -> Canvas:
    canvas = Canvas(*WINDOW)
    backing = ramp([(0.1, 0.08, 0.25), (0.05, 0.06, 0.16), (0.04, 0.09, 0.19)], canvas.y / WINDOW[1] + 0.5)
    canvas.wash(backing, np.ones(canvas.x.shape))
    orbits = np.abs(np.hypot(canvas.x - 290, canvas.y + 210) % 44 - 22)
    canvas.fill(orbits - 0.4, EDGE, 0.14)
    for edges in WELLS:
        well = window_box(canvas, edges, 5)
        canvas.fill(well, INK, 0.7)
        canvas.fill(np.abs(well + 0.5) - 0.5, EDGE, 0.45)
    field = window_box(canvas, FIELD, 0)
    canvas.glow(field, EDGE, 12, 0.4)
    canvas.fill(field - 2, mix(EDGE, WHITE, 0.15))
    canvas.fill(field - 1, INK)
    return canvas


def logo(zoom: int) -> Canvas:
    canvas = Canvas(200, 80, zoom)
    tail = line(canvas, [(-86, -33), (66, -22)])
    nearness = smoothstep(-90, 70, canvas.x)
    canvas.glow(tail, (0.4, 0.6, 1.0), 6, 0.6 * nearness)
    canvas.fill(tail - 1.1 * nearness, mix((0.4, 0.7, 1.0), WHITE, nearness), nearness)

    x, y = canvas.x, canvas.y
    size, slant, advance = 2.35, 0.2, 9.2
    letters = np.full(x.shape, np.inf)
    for index, character in enumerate("STARFALL"):
        canvas.x, canvas.y = (x + (y - 8) * slant) / size - (index - 3.5) * advance - 0.4, (y - 8) / size
        letters = np.minimum(letters, glyph_shape(canvas, character) * size - 2.3)
    canvas.glow(letters, (0.85, 0.25, 0.75), 9, 0.6)
    canvas.fill(letters - 1.2, INK)
    canvas.fill(letters, ramp([WHITE, (1.0, 0.92, 0.65), GOLD, (1.0, 0.35, 0.45)], (y + 7) / 30))

    canvas.x, canvas.y = x - 70, y + 22
    head = star(canvas, 4, 12, 2.6, 4)
    canvas.glow(head, GOLD, 5.5, 0.8)
    canvas.fill(head, WHITE)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {"panel": panel().image().convert("RGB"), "logo": logo(2).image(), "large_logo": logo(6).image()}
