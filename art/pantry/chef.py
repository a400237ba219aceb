"""The chef, the anchor, the things to collect, and the effects, which are white so that a game can tint them."""

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, Color, Field, mix, sheet, smoothstep
from art.pantry.cartoon import BUTTER, COCOA, LEAF, SKY, STEEL, TOMATO, face, melted, placed, shadow, solid
from art.pantry.food import cells
from art.shapes import box, circle, ellipse, line, polygon, star

TEAL: Color = (0.1, 0.62, 0.72)

SPLASH_RADIUS = 56  # Half of the pixels that games/pantry/effects.trait gives.


def chef(canvas: Canvas, mood: int) -> None:
    saucer = ellipse(canvas, 19, 4.5, (0, 21))
    shadow(canvas, saucer)
    solid(canvas, saucer, WHITE, depth=2)
    solid(canvas, np.abs(circle(canvas, 4.5, (17, 9))) - 1.2, TEAL, 1.2, 1)
    solid(canvas, ellipse(canvas, 11.5, 10, (0, -5)), (1.0, 0.86, 0.72), depth=2)
    hat = box(canvas, 9, 4, (0, -16), 1)
    for at in ((-8, -21), (0, -24), (8, -21)):
        hat = np.minimum(hat, circle(canvas, 6, at))
    solid(canvas, hat, WHITE, depth=2.5)
    canvas.fill(box(canvas, 9, 1.3, (0, -13.4)), TOMATO)
    face(canvas, mood, (0, -5.5), 0.8)
    solid(canvas, np.maximum(ellipse(canvas, 16, 18, (0, 3)), 3 - canvas.y), TEAL)
    solid(canvas, box(canvas, 16.5, 1.5, (0, 3), 1.5), WHITE, 1.2, 1)


def anchor(canvas: Canvas) -> None:
    """It faces right."""
    flukes = np.maximum(np.abs(circle(canvas, 10)) - 1.7, 1 - canvas.x)
    for side in (-1, 1):
        flukes = np.minimum(flukes, polygon(canvas, [(-3, 10 * side), (4, 13 * side), (3, 6 * side)]))
    shank = np.minimum(box(canvas, 9, 1.7, (1, 0)), box(canvas, 1.4, 5, (-4.5, 0), 1))
    solid(canvas, np.minimum.reduce([flukes, shank, np.abs(circle(canvas, 2.6, (-10, 0))) - 1.1]), STEEL, 1.3, 1.5)


def twine(canvas: Canvas) -> None:
    canvas.fill(np.abs(canvas.y) - 2.1, COCOA)
    canvas.fill(np.abs(canvas.y) - 1.2, mix(WHITE, TEAL, smoothstep(-0.3, 0.3, np.sin((canvas.x + canvas.y) * 0.6))))


def marker(canvas: Canvas, is_for_a_throw: int) -> None:
    radius, angle = np.hypot(canvas.x, canvas.y), np.arctan2(canvas.y, canvas.x)
    shape = np.maximum(np.abs(radius - 25) - 1.4, np.cos(4 * angle) * 6 - 1)
    if is_for_a_throw:
        for quarter in range(4):
            with placed(canvas, turn=90 * quarter):
                shape = np.minimum(shape, polygon(canvas, [(19, 0), (29, -4.5), (29, 4.5)]))
    canvas.fill(shape - 1.3, COCOA if is_for_a_throw else WHITE)
    canvas.fill(shape, BUTTER if is_for_a_throw else TEAL)


def heart(canvas: Canvas) -> Field:
    lobes = np.minimum(line(canvas, [(-4, -3), (0, 1.5)]), line(canvas, [(4, -3), (0, 1.5)])) - 4.8
    return np.minimum(lobes, polygon(canvas, [(-7.5, 0.3), (0, 8.8), (7.5, 0.3)]))


def treat(canvas: Canvas, index: int) -> None:
    """Three sweets, a heart, and the place of a lost one. Sweets have no dark outline, unlike anything that hurts."""
    if index == 3:
        solid(canvas, heart(canvas), (1.0, 0.3, 0.42), depth=3)
    elif index == 4:
        canvas.fill(heart(canvas), COCOA, 0.35)
    else:
        color = (SKY, LEAF, (1.0, 0.72, 0.1))[index]
        with placed(canvas, (0, 0.5)):
            shape = star(canvas, 5, 7.5, 4, -90) - 1
        canvas.fill(shape - 1.8, WHITE)
        solid(canvas, shape, mix(color, WHITE, 0.15), 0, 2)


def crumb(canvas: Canvas, index: int) -> None:
    shapes = (circle(canvas, 4), box(canvas, 4, 3, rounding=1), star(canvas, 3, 4, 2) - 1, ellipse(canvas, 5.5, 2.6))
    solid(canvas, shapes[index], WHITE, 0, 2)


def splash_shape(canvas: Canvas) -> Field:
    random = np.random.default_rng(3)
    shape = circle(canvas, 0.62 * SPLASH_RADIUS)
    for index in range(9):
        with placed(canvas, turn=40 * index + random.uniform(-9, 9)):
            width, tip = random.uniform(6, 11), SPLASH_RADIUS * random.uniform(0.78, 1.05)
            shape = melted(shape, line(canvas, [(20, 0), (tip - width, 0)]) - width, 2)
        with placed(canvas, turn=40 * index + 20):
            shape = np.minimum(shape, circle(canvas, random.uniform(1, 4), (random.uniform(50, 58), 0)))
    return shape


def splash(canvas: Canvas) -> None:
    solid(canvas, splash_shape(canvas), WHITE, 0, 3)


def ring(canvas: Canvas) -> None:
    canvas.fill(np.abs(circle(canvas, SPLASH_RADIUS)) - 2.5, WHITE)


def streak(canvas: Canvas) -> None:
    canvas.fill(box(canvas, 24, 13, rounding=13), WHITE)


def steam(canvas: Canvas) -> None:
    puffs = [circle(canvas, 9, at) for at in ((-7, 2), (0, -6), (8, 0), (1, 7))]
    solid(canvas, np.minimum.reduce(puffs), WHITE, 0, 2)


def pictures() -> dict[str, Image.Image]:
    result = {
        "chef": sheet(cells((56, 64), (chef,))),
        "marker": sheet(cells((64, 64), (marker,), range(2))),
        "treats": sheet(cells((24, 24), (treat,), range(5))),
        "crumbs": sheet(cells((14, 14), (crumb,), range(4))),
    }
    sizes = {anchor: (32, 32), twine: (96, 6), splash: (128, 128), ring: (128, 128), streak: (52, 28), steam: (40, 40)}
    for drawing, size in sizes.items():
        canvas = Canvas(*size, 2)
        drawing(canvas)
        result[drawing.__name__] = canvas.image()
    return result
