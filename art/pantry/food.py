"""The enemies and their shots. Shots have a white halo and a darker, heavier outline than anything else."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, Color, Field, mix, sheet, smoothstep
from art.pantry.cartoon import (
    BERRY,
    BUTTER,
    CREAM,
    CROSS,
    CRUST,
    FACES,
    LEAF,
    SKY,
    STEEL,
    TOMATO,
    face,
    melted,
    placed,
    shadow,
    solid,
)
from art.shapes import box, circle, ellipse, line, polygon

SHOT_EDGE: Color = (0.16, 0.02, 0.14)


def body(canvas: Canvas, shape: Field, paint: Color) -> None:
    shadow(canvas, shape)
    solid(canvas, shape, paint)


def biscuit_box(canvas: Canvas, mood: int) -> None:
    body(canvas, box(canvas, 15, 16, (0, 1), 3), (1.0, 0.74, 0.22))
    solid(canvas, box(canvas, 16.5, 4.5, (0, -12), 2), TOMATO, depth=2)
    for x in (-9, 0, 9):
        canvas.fill(circle(canvas, 1.7, (x, -12)), CREAM)
    face(canvas, mood, (0, 3))


def cake_box(canvas: Canvas, mood: int) -> None:
    shape = box(canvas, 16, 14.5, (0, 2.5), 3)
    body(canvas, shape, (0.45, 0.82, 0.95))
    canvas.fill(np.maximum(shape, np.abs(canvas.y + 6.5) - 2), WHITE)
    for side in (-1, 1):
        solid(canvas, polygon(canvas, [(0, -13), (8 * side, -18), (9 * side, -11)]) - 1.5, WHITE, 1.2, 1.5)
    solid(canvas, circle(canvas, 2.4, (0, -13)), WHITE, 1.2, 1)
    face(canvas, mood, (0, 4))


def doughnut(canvas: Canvas, mood: int) -> None:
    hole = ellipse(canvas, 4.5, 3.6, (0, -5))
    body(canvas, np.maximum(circle(canvas, 18), -hole), (0.96, 0.72, 0.38))
    icing = circle(canvas, 14.6, (0, -0.8)) + np.sin(7 * np.arctan2(canvas.y, canvas.x))
    solid(canvas, np.maximum(icing, 1.4 - hole), BERRY, 0, 2.5)
    sprinkles = ((-10, -5, WHITE), (-6, -11, BUTTER), (3, -12, SKY), (9, -8, WHITE), (11, -2, BUTTER))
    for x, y, color in sprinkles:
        with placed(canvas, (x, y), 37 * x):
            canvas.fill(box(canvas, 2, 0.8, rounding=0.8), color)
    face(canvas, mood, (0, 5), 0.9)


def toast(canvas: Canvas, mood: int) -> None:
    shape = melted(box(canvas, 14, 13, (0, 4), 3), box(canvas, 17.5, 8, (0, -9), 8), 0.6)
    body(canvas, shape, CRUST)
    canvas.fill(shape + 3, mix((1.0, 0.92, 0.68), (0.98, 0.76, 0.42), smoothstep(-5, -14, shape)))
    with placed(canvas, (1, -7), 12):
        solid(canvas, box(canvas, 4.6, 3.2, rounding=1), (1.0, 0.93, 0.35), 0.7, 1.5)
    face(canvas, mood, (0, 4), 0.9)


def aubergine(canvas: Canvas, mood: int) -> None:
    body(canvas, melted(circle(canvas, 14, (-1, 6)), circle(canvas, 7, (3, -10)), 3), (0.64, 0.38, 0.88))
    solid(canvas, line(canvas, [(4, -17), (7, -22)]) - 1.5, LEAF, 1.2, 1)
    cap = [(-5, -10), (-2, -17), (4, -19), (10, -16), (12, -8), (7, -12), (4, -7), (1, -12)]
    solid(canvas, polygon(canvas, cap) - 0.6, LEAF, 1.2, 2)
    face(canvas, mood, (-1, 6))


def takoyaki(canvas: Canvas, mood: int) -> None:
    solid(canvas, line(canvas, [(7, -10), (15, -19)]) - 1, CREAM, 1.1, 1)
    ball = circle(canvas, 16)
    body(canvas, ball, (0.97, 0.7, 0.36))
    solid(canvas, np.maximum(ball, canvas.y + 4 - 1.6 * np.sin(canvas.x * 0.65)), (0.55, 0.25, 0.12), 0, 2)
    canvas.fill(line(canvas, [(-10, -8), (-6, -12), (-3, -7), (1, -13), (4, -7), (9, -10)]) - 0.9, CREAM)
    for at in ((-6, -7), (-2, -13), (1, -7), (6, -12), (11, -6)):
        canvas.fill(circle(canvas, 1, at), LEAF)
    face(canvas, mood, (0, 4))


def milk(canvas: Canvas, mood: int) -> None:
    carton = polygon(canvas, [(-13, 20), (-13, -8), (-9, -17), (9, -17), (13, -8), (13, 20)]) - 1.5
    solid(canvas, box(canvas, 10, 3, (0, -20), 1), WHITE, depth=1.5)
    body(canvas, carton, WHITE)
    solid(canvas, np.maximum(carton, canvas.y + 8), SKY, 1.2, 2)
    solid(canvas, np.maximum(carton, 13 + 1.5 * np.sin(canvas.x * 0.5) - canvas.y), SKY, 0, 2)
    canvas.fill(melted(circle(canvas, 2.2, (0, -12)), circle(canvas, 0.2, (0, -15.5)), 0.7), WHITE)
    face(canvas, mood, (0, 1))


def pudding(canvas: Canvas, mood: int) -> None:
    body(canvas, ellipse(canvas, 22, 6, (0, 14)), WHITE)
    custard = polygon(canvas, [(-13, 11), (-8, -9), (8, -9), (13, 11)]) - 4
    solid(canvas, custard, BUTTER)
    solid(canvas, np.maximum(custard, canvas.y + 5 - 1.5 * np.cos(canvas.x * 0.7)), (0.62, 0.28, 0.1), 0, 2.5)
    solid(canvas, ellipse(canvas, 6, 2.8, (0, -14)), WHITE, 1.1, 1.5)
    solid(canvas, circle(canvas, 3.2, (0, -19)), TOMATO, 1.1, 1.8)
    face(canvas, mood, (0, 4))


def stockpot(canvas: Canvas, mood: int) -> None:
    for side in (-1, 1):
        solid(canvas, np.abs(box(canvas, 14, 9, (58 * side, 0), 8)) - 3, STEEL, 2, 2)
    pot = box(canvas, 56, 40, (0, 14), 22)
    shadow(canvas, pot - 2)
    solid(canvas, np.minimum(pot, box(canvas, 56, 20, (0, -6), 2)), TOMATO, 2, 9)
    for at in ((-43, -3), (43, -3), (-38, 36), (38, 36), (-17, 45), (17, 45)):
        canvas.fill(circle(canvas, 3.6, at), CREAM)
    soup = box(canvas, 52, 6, (0, -27), 6)
    for x in range(-44, 45, 22):
        soup = melted(soup, circle(canvas, 8, (x, -32 - x % 3)), 1.5)
    solid(canvas, soup, BUTTER, 2)
    solid(canvas, box(canvas, 61, 5, (0, -22), 5), STEEL, 2, 3)
    with placed(canvas, (0, -41 if mood == CROSS else -37), -7 * mood):
        solid(canvas, circle(canvas, 6.5, (0, -19)), CREAM, 2, 3)
        solid(canvas, np.maximum(ellipse(canvas, 53, 16), canvas.y) - 1.5, TOMATO, 2, 5)
    face(canvas, mood, (0, 10), 3.1)


def shot_part(canvas: Canvas, shape: Field, paint: Color) -> None:
    canvas.fill(shape - 3.2, WHITE)
    canvas.fill(shape - 1.9, SHOT_EDGE)
    canvas.fill(shape, mix(paint, WHITE, smoothstep(0.55, 1.0, shape / shape.min()) * 0.75))


def pellet(canvas: Canvas, _mood: int) -> None:
    shot_part(canvas, circle(canvas, 4.8), (1.0, 0.05, 0.4))


def carrot(canvas: Canvas, _mood: int) -> None:
    root = polygon(canvas, [(-6, -2.6), (12, 0), (-6, 2.6)]) - 1.8
    leaves = line(canvas, [(-12, -3.5), (-7, 0), (-13, 0), (-7, 0), (-12, 3.5)]) - 1.2
    shot_part(canvas, np.minimum(root, leaves), (1.0, 0.38, 0.0))
    canvas.fill(np.maximum(leaves, -root), LEAF)


def radish(canvas: Canvas, _mood: int) -> None:
    root = melted(circle(canvas, 5.5), line(canvas, [(4, 0), (12, 0)]) - 0.5, 1)
    leaves = line(canvas, [(-12, -3.5), (-5, 0), (-12, 3.5)]) - 1.9
    shot_part(canvas, np.minimum(root, leaves), (0.85, 0.05, 0.75))
    canvas.fill(np.maximum(leaves, -root), LEAF)
    canvas.fill(root, WHITE, smoothstep(3, 7, canvas.x))


def stick(canvas: Canvas, _mood: int) -> None:
    shape = box(canvas, 14, 2.6, rounding=2.6)
    shot_part(canvas, shape, (1.0, 0.05, 0.4))
    canvas.fill(np.maximum(shape, canvas.x + 7), BUTTER)


def cells(size: tuple[int, int], drawings: tuple[Callable[[Canvas, int], None], ...], moods=FACES) -> list[Canvas]:
    """Each drawing in each mood."""
    result = []
    for drawing in drawings:
        for mood in moods:
            result.append(Canvas(*size, 2))
            drawing(result[-1], mood)
    return result


def pictures() -> dict[str, Image.Image]:
    dishes = (biscuit_box, cake_box, doughnut, toast, aubergine, takoyaki, milk, pudding)
    return {
        "food": sheet(cells((56, 56), dishes), len(FACES)),
        "stockpot": sheet(cells((168, 140), (stockpot,))),
        "shots": sheet(cells((36, 24), (pellet, carrot, radish, stick), moods=[0])),
    }
