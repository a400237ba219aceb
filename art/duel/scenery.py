"""The river, the screen round the two fields, and the title's view. The river is dark, so that shots stand out."""

import numpy as np
from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, Field, mix, ramp, sheet, smoothstep
from art.duel.birds import MOON, SUN
from art.duel.lanterns import BRASS
from art.font import glyph_shape
from art.noise import clouds
from art.shapes import box, circle, star

# As in games/duel/game.yaml.
WINDOW = (720, 480)
FIELD = (304, 400)
CORNERS = ((20, 54), (396, 54))

DUSK: list[Color] = [(0.06, 0.025, 0.06), (0.13, 0.05, 0.1), (0.27, 0.11, 0.13)]
NIGHT: list[Color] = [(0.015, 0.035, 0.08), (0.03, 0.08, 0.16), (0.07, 0.19, 0.28)]


def water(colors: list[Color]) -> Canvas:
    """It tiles from top to bottom."""
    canvas = Canvas(*FIELD)
    shape = canvas.x.shape
    swell = clouds(shape, 4, 220, 3.2)
    ripples = np.sin(canvas.y * 2 * np.pi / 20 + 4.5 * swell + 0.8 * clouds(shape, 5, 50, 3.5))
    crests = smoothstep(0.75, 1, ripples) * smoothstep(-0.8, 1.2, clouds(shape, 6, 90, 3))
    canvas.wash(ramp(colors, 0.36 + 0.12 * swell + 0.4 * crests), np.ones(shape))
    return canvas


def lilies() -> Canvas:
    """Leaves along both banks, on a tile with a clear top and bottom."""
    canvas, random = Canvas(FIELD[0], 560, 1.5), np.random.default_rng(3)
    for index, y in enumerate(np.linspace(-250, 250, 22)):
        size = random.uniform(11, 25)
        at = ((-1) ** index * (FIELD[0] / 2 - 50 * random.random() ** 2), y)
        angle = np.angle(((canvas.x - at[0]) + 1j * (canvas.y - at[1])) * np.exp(1j * random.uniform(0, 7)))
        radius = circle(canvas, 0, at)
        leaf = np.maximum(radius - size, (0.2 - np.abs(angle)) * radius)
        canvas.glow(leaf, INK, 4, 0.5)
        veins = smoothstep(0.9, 1, np.cos(angle * 11))
        canvas.fill(leaf, mix((0.04, 0.12, 0.11), (0.09, 0.22, 0.17), 0.6 * (radius / size) ** 3 + 0.4 * veins))
    return canvas


def wave_pattern(canvas: Canvas, radius: float) -> Field:
    """The distance to the centre of whichever of many overlapping fans is on top."""
    distance = np.zeros(canvas.x.shape)
    for behind in range(-2, 3):
        row = np.floor(canvas.y / (radius / 2)) + behind
        here = np.hypot((canvas.x + row % 2 * radius) % (2 * radius) - radius, canvas.y - row * radius / 2)
        distance = np.where(here < radius, here, distance)
    return distance


def screen() -> Canvas:
    canvas = Canvas(*WINDOW, 1.5)
    across = smoothstep(-120, 120, canvas.x)
    canvas.wash(mix((0.24, 0.05, 0.08), (0.05, 0.09, 0.25), across), np.ones(canvas.x.shape))
    canvas.fill(np.abs(wave_pattern(canvas, 18) % 4.5 - 2.25) - 0.4, mix(SUN.dark, MOON.dark, across), 0.2)
    for left, top in CORNERS:
        x, y = left + (FIELD[0] - WINDOW[0]) / 2, top - WINDOW[1] / 2
        canvas.fill(box(canvas, FIELD[0] / 2 + 3, 21.5, (x, y - 28), 5), INK, 0.72)
        canvas.fill(box(canvas, FIELD[0] / 2 + 3, 9, (x, y + FIELD[1] + 15), 5), INK, 0.72)
        field = box(canvas, FIELD[0] / 2, FIELD[1] / 2, (x, y + FIELD[1] / 2))
        canvas.glow(field, INK, 10, 0.7)
        canvas.fill(field - 3, mix(BRASS, MOON.light, across * 0.9) * 0.85)
        canvas.fill(field - 1.2, INK)
    for well in (circle(canvas, 24, (0, -208)), box(canvas, 8, 152, (0, 24), 8)):
        canvas.fill(well - 1.2, BRASS, 0.8)
        canvas.fill(well, INK)
    return canvas


def view() -> Canvas:
    """The sun sets on the left of the river as the moon rises on the right."""
    canvas = Canvas(*WINDOW, 1.5)
    shape, horizon = canvas.x.shape, -30
    below = canvas.y > horizon
    ripple = np.sin(260 / (0.02 * np.abs(canvas.y - horizon) + 1.2) + 1.2 * clouds(shape, 2, 200, 3))
    canvas.x = canvas.x + below * ripple * (2 + (canvas.y - horizon) / 10)
    canvas.y = np.abs(canvas.y - horizon) * np.where(below, 0.8, 1)  # now the height above the horizon
    dusk = ramp([(0.95, 0.42, 0.18), (0.5, 0.13, 0.25), (0.13, 0.05, 0.18)], canvas.y / 200)
    night = ramp([(0.17, 0.3, 0.58), (0.06, 0.1, 0.32), (0.02, 0.03, 0.13)], canvas.y / 200)
    sky = mix(dusk, night, smoothstep(-340, 160, canvas.x))
    canvas.wash(sky, np.ones(shape))
    random = np.random.default_rng(1)
    for _ in range(70):
        at = (random.uniform(-120, 360), random.uniform(50, 210))
        canvas.fill(circle(canvas, random.uniform(0.3, 0.8), at), WHITE, 0.7 * ~below)
    moon = np.maximum(circle(canvas, 36, (275, 92)), -circle(canvas, 31, (260, 102)))
    for body, paper in ((circle(canvas, 44, (-275, 62)), SUN), (moon, MOON)):
        canvas.glow(body, paper.dark, 50, 0.5)
        canvas.fill(body, paper.light)
    for height, period, darkness in ((30, 61, 0.6), (14, 37, 0.85)):
        ridge = height * (1 + 0.45 * np.sin(canvas.x / period + height) + 0.2 * np.sin(canvas.x * 2.7 / period))
        canvas.fill(canvas.y - ridge, mix(sky, (0.04, 0.02, 0.1), darkness))
    canvas.wash((0.02, 0.02, 0.08), below * (0.45 + canvas.y / 500 + 0.04 * ripple))
    return canvas


def word(canvas: Canvas, text: str, size: float, middle: float, weight: float) -> Field:
    x, y, letters = canvas.x, canvas.y, np.full(canvas.x.shape, np.inf)
    for index, character in enumerate(text):
        canvas.x, canvas.y = x / size - (index - (len(text) - 1) / 2) * 10 - 0.5, (y - middle) / size - 0.5
        letters = np.minimum(letters, glyph_shape(canvas, character) * size - weight)
    canvas.x, canvas.y = x, y
    return letters


def logo() -> Canvas:
    canvas = Canvas(320, 140, 2)
    large = word(canvas, "DUEL", 6.2, 19, 7)
    small = word(canvas, "LANTERN", 2.4, -44, 2.3)
    stars = np.full(canvas.x.shape, np.inf)
    x, y = canvas.x, canvas.y
    for end in (-104, 104):
        canvas.x, canvas.y = x - end, y + 44
        stars = np.minimum(stars, star(canvas, 4, 11, 3))
    canvas.x, canvas.y = x, y
    everything = np.minimum(np.minimum(large, small), stars)
    canvas.glow(everything, INK, 11, 0.8)
    canvas.fill(everything - 1.8, INK)
    canvas.fill(np.minimum(small, stars), (1.0, 0.94, 0.8))
    warm, cool = (ramp([WHITE, paper.light, paper.dark, paper.trim], (y + 24) / 92) for paper in (SUN, MOON))
    canvas.fill(large, mix(warm, cool, 1.0 * (x > 0)))
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "water": sheet([water(DUSK), water(NIGHT)]).convert("RGB"),
        "lilies": lilies().image(),
        "screen": screen().image().convert("RGB"),
        "view": view().image().convert("RGB"),
        "logo": logo().image(),
    }
