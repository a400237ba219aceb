"""The look that everything in the kitchen shares: glossy shapes with a cocoa outline, and faces."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from art.canvas import WHITE, Canvas, Color, Field, Paint, mix, smoothstep
from art.shapes import Point, circle, ellipse, line

COCOA: Color = (0.3, 0.14, 0.1)
CREAM: Color = (1.0, 0.97, 0.88)
BUTTER: Color = (1.0, 0.84, 0.3)
TOMATO: Color = (0.95, 0.26, 0.22)
BERRY: Color = (1.0, 0.52, 0.66)
LEAF: Color = (0.35, 0.72, 0.25)
SKY: Color = (0.28, 0.66, 0.95)
CRUST: Color = (0.85, 0.52, 0.2)
STEEL: Color = (0.76, 0.82, 0.9)

# In the order of a sheet's columns, as in games/pantry/food.trait.
FACES = CALM, CROSS, DIZZY = range(3)


@contextmanager
def placed(canvas: Canvas, at: Point = (0, 0), turn: float = 0, size: float = 1) -> Iterator[None]:
    """Whatever is drawn meanwhile is moved, turned clockwise by `turn` degrees, and enlarged."""
    before = canvas.x, canvas.y, canvas.zoom
    points = (canvas.x - at[0] + 1j * (canvas.y - at[1])) * np.exp(-1j * np.radians(turn)) / size
    canvas.x, canvas.y, canvas.zoom = points.real, points.imag, canvas.zoom * size
    yield
    canvas.x, canvas.y, canvas.zoom = before


def melted(first: Field, second: Field, softness: float) -> Field:
    """Two shapes joined with a fillet."""
    return -softness * np.logaddexp(-first / softness, -second / softness)


def shadow(canvas: Canvas, shape: Field) -> None:
    canvas.glow(shape, COCOA, 6, 0.35)


def solid(canvas: Canvas, shape: Field, paint: Paint, edge: float = 1.4, depth: float = 4) -> None:
    """Shaded on the lower right to `depth` inside the outline, with a gleam on the upper left."""
    slope_y, slope_x = np.gradient(shape, 1 / canvas.zoom)
    away = 0.5 * slope_x + 0.85 * slope_y
    shade = smoothstep(-0.4, 0.4, shape + depth * away) * (away > 0)
    gleam = smoothstep(0.25 * depth, 0.1 * depth, np.abs(shape + 0.55 * depth)) * smoothstep(-0.75, -0.95, away)
    if edge:
        canvas.fill(shape - edge, COCOA)
    canvas.fill(shape, mix(mix(paint, np.asarray(paint) * (0.86, 0.72, 0.72), shade), WHITE, 0.6 * gleam))


def face(canvas: Canvas, mood: int, at: Point = (0, 0), size: float = 1, ink: Color = COCOA) -> None:
    with placed(canvas, at, size=size):
        for side in (-1, 1):
            x = 5.5 * side
            canvas.fill(ellipse(canvas, 2.6, 1.6, (9 * side, 3.4)), (1.0, 0.35, 0.4), 0.55)
            if mood == DIZZY:
                canvas.fill(line(canvas, [(x + 2 * side, -2.2), (x - 1.6 * side, 0), (x + 2 * side, 2.2)]) - 0.85, ink)
                continue
            canvas.fill(ellipse(canvas, 2, 2.6, (x, 0)), ink)
            canvas.fill(circle(canvas, 0.8, (x - 0.5, -0.9)), WHITE)
            if mood == CROSS:
                canvas.fill(line(canvas, [(8.5 * side, -4.8), (2.6 * side, -2.4)]) - 0.9, ink)
        if mood == CALM:
            canvas.fill(line(canvas, [(-2.2, 3), (-1, 4.2), (1, 4.2), (2.2, 3)]) - 0.65, ink)
        else:
            canvas.fill(ellipse(canvas, 3 if mood == CROSS else 1.9, 2.3, (0, 5)), ink)
            canvas.fill(ellipse(canvas, 1.4, 0.9, (0, 5.9)), BERRY)
