"""Shapes as distance fields. `np.minimum` joins two, `np.maximum` keeps what they share, and `abs` gives an outline."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art.canvas import Canvas, Field

Point = tuple[float, float]


def circle(canvas: Canvas, radius: float, at: Point = (0, 0)) -> Field:
    return np.hypot(canvas.x - at[0], canvas.y - at[1]) - radius


def ellipse(canvas: Canvas, half_width: float, half_height: float, at: Point = (0, 0)) -> Field:
    """An estimate that is exact at the outline, which is where it matters."""
    x, y = (canvas.x - at[0]) / half_width, (canvas.y - at[1]) / half_height
    level = np.hypot(x, y) + 1e-9
    return level * (level - 1) / (np.hypot(x / half_width, y / half_height) + 1e-9)


def box(canvas: Canvas, half_width: float, half_height: float, at: Point = (0, 0), rounding: float = 0) -> Field:
    x = np.abs(canvas.x - at[0]) - half_width + rounding
    y = np.abs(canvas.y - at[1]) - half_height + rounding
    return np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0) - rounding


def line(canvas: Canvas, points: Sequence[Point]) -> Field:
    """The distance to a path with no thickness: subtract half a width to draw it."""
    distance = circle(canvas, 0, points[0])
    for (start_x, start_y), (end_x, end_y) in pairwise(points):
        x, y = canvas.x - start_x, canvas.y - start_y
        run, rise = end_x - start_x, end_y - start_y
        along = np.clip((x * run + y * rise) / (run * run + rise * rise + 1e-12), 0, 1)
        distance = np.minimum(distance, np.hypot(x - along * run, y - along * rise))
    return distance


def polygon(canvas: Canvas, points: Sequence[Point]) -> Field:
    closed = [*points, points[0]]
    inside = np.zeros(canvas.x.shape, dtype=bool)
    for (start_x, start_y), (end_x, end_y) in pairwise(closed):
        if start_y != end_y:
            crossing = start_x + (canvas.y - start_y) * (end_x - start_x) / (end_y - start_y)
            inside ^= ((start_y > canvas.y) != (end_y > canvas.y)) & (canvas.x < crossing)
    return np.where(inside, -1, 1) * line(canvas, closed)


def star(canvas: Canvas, tips: int, outer: float, inner: float, turn: float = 0) -> Field:
    """The first tip points along +x, turned by `turn` degrees."""
    angles = np.radians(turn) + np.arange(2 * tips) * np.pi / tips
    radii = np.tile([outer, inner], tips)
    return polygon(canvas, list(zip(radii * np.cos(angles), radii * np.sin(angles), strict=True)))


def mirrored(shape: Field) -> Field:
    """The shape together with its left-right reflection."""
    return np.minimum(shape, shape[:, ::-1])


def symmetric(canvas: Canvas, right_half: Sequence[Point]) -> Field:
    """A polygon from the points of its right half, top to bottom."""
    return polygon(canvas, [*right_half, *((-x, y) for x, y in reversed(right_half))])
