"""Outlined lettering, the logo, and the title's three pictures of how to play."""

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, sheet, smoothstep
from art.font import ASCII, GLYPHS_A_ROW, glyph_shape
from art.pantry import chef, food
from art.pantry.cartoon import BERRY, BUTTER, CALM, COCOA, CROSS, CRUST, DIZZY, LEAF, SKY, TOMATO, placed, shadow, solid
from art.shapes import Point, line


def lettering(characters: str, zoom: int) -> Image.Image:
    cells = []
    for character in characters:
        canvas = Canvas(11, 20, zoom)
        with placed(canvas, (0.5, 0)):
            strokes = glyph_shape(canvas, character)
        canvas.fill(strokes - 2.2, COCOA)
        canvas.fill(strokes - 0.95, WHITE)
        cells.append(canvas)
    return sheet(cells, min(len(cells), GLYPHS_A_ROW))


def logo() -> Canvas:
    canvas = Canvas(620, 150, 2)
    colors = (TOMATO, (1.0, 0.6, 0.15), BUTTER, LEAF, SKY, BERRY)
    letters = []
    for index, character in enumerate("PANTRY"):
        sway = (-1) ** index
        with placed(canvas, (70 * index - 171, 4 + 5 * sway), -5 * sway, 7):
            letters.append(7 * glyph_shape(canvas, character) - 10.5)
    backing = np.minimum.reduce(letters) - 10
    shadow(canvas, backing)
    canvas.fill(backing, WHITE)
    for shape, color in zip(letters, colors, strict=True):
        solid(canvas, shape, color, 3.5, 6)
    for dish, at, turn in ((food.aubergine, (-262, 6), -14), (food.pudding, (262, 6), 12)):
        with placed(canvas, at, turn, 1.7):
            dish(canvas, CALM)
    return canvas


def tethered(canvas: Canvas, start: Point, end: Point, mood: int) -> None:
    canvas.fill(line(canvas, [start, end]) - 2, COCOA)
    canvas.fill(line(canvas, [start, end]) - 1, WHITE)
    with placed(canvas, end, np.degrees(np.arctan2(end[1] - start[1], end[0] - start[0]))):
        chef.anchor(canvas)
    with placed(canvas, start):
        chef.chef(canvas, mood)


def grab(canvas: Canvas, _index: int) -> None:
    with placed(canvas, (46, -14)):
        food.aubergine(canvas, CALM)
        chef.marker(canvas, False)
    tethered(canvas, (-50, 14), (8, -3), CALM)


def swing(canvas: Canvas, _index: int) -> None:
    with placed(canvas, (-14, 0)):
        angle = np.arctan2(canvas.y, canvas.x)
        canvas.fill(
            np.abs(np.hypot(canvas.x / 1.3, canvas.y) - 41) - 8, BUTTER, 0.8 * smoothstep(-3.1, 0, angle) * (angle < 0)
        )
    for at in ((74, -24), (72, 22)):
        with placed(canvas, at):
            food.pellet(canvas, CALM)
    with placed(canvas, (44, -4), 70):
        food.aubergine(canvas, DIZZY)
    tethered(canvas, (-36, 14), (20, 1), CROSS)


def throw(canvas: Canvas, _index: int) -> None:
    for at, size in (((52, -14), 0.5), ((24, 4), 0.7)):
        with placed(canvas, at, size=size):
            canvas.fill(chef.splash_shape(canvas), BUTTER if size < 0.6 else (0.8, 0.65, 0.98))
    for dish, at in ((food.biscuit_box, (58, -18)), (food.cake_box, (50, 26))):
        with placed(canvas, at, at[1], 0.85):
            dish(canvas, DIZZY)
    for y in (-6, 4, 14):
        canvas.fill(line(canvas, [(-36, y + 4), (-14, y)]) - 1, CRUST)
    with placed(canvas, (10, 2), -50):
        food.aubergine(canvas, DIZZY)
    with placed(canvas, (-60, 14)):
        chef.chef(canvas, CALM)


def pictures() -> dict[str, Image.Image]:
    return {
        "letters": lettering(ASCII, 2),
        "digits": lettering("0123456789", 2),
        "large_letters": lettering(ASCII, 4),
        "logo": logo().image(),
        "steps": sheet(food.cells((176, 104), (grab, swing, throw), [0])),
    }
