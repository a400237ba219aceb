"""The parts that ships are built from: lit plates, gems and flames."""

import numpy as np

from art.canvas import INK, WHITE, Canvas, Color, Field, Paint, mix, ramp, smoothstep
from art.shapes import Point, circle

# Towards the light, which is above and to the left.
LIGHT = np.array([-0.45, -0.6, 0.66])


def plate(canvas: Canvas, shape: Field, paint: Paint, bevel: float = 2) -> None:
    """A raised piece of metal with a dark edge, which shades the pieces under it."""
    height = bevel * (1 - np.exp(np.minimum(shape, 0.5) / bevel))
    slope_y, slope_x = np.gradient(height, 1 / canvas.zoom)
    normal = np.stack([-slope_x, -slope_y, np.ones_like(height)], axis=-1)
    light = normal @ LIGHT / np.linalg.norm(normal, axis=-1)
    shadow = mix(np.asarray(paint) * (0.3, 0.32, 0.5), paint, (light + 0.05) / 0.8)
    canvas.glow(shape, INK, 2.2, 0.6)
    canvas.fill(shape - 0.55, INK)
    canvas.fill(shape, mix(shadow, WHITE, smoothstep(0.8, 1.05, light) * 0.6))


def gem(canvas: Canvas, shape: Field, color: Color) -> None:
    """A window or power core, lit from within."""
    depth = shape / shape.min()
    canvas.fill(shape - 0.8, INK)
    canvas.glow(shape, color, 3.5, 0.55)
    canvas.fill(shape, ramp([mix(color, INK, 0.35), color, mix(color, WHITE, 0.9)], depth))


def lamp(canvas: Canvas, shape: Field, color: Color) -> None:
    """A thin strip of light."""
    canvas.glow(shape, color, 2.2, 0.6)
    canvas.fill(shape, mix(color, WHITE, 0.45))


def flame(canvas: Canvas, at: Point, length: float, width: float, color: Color) -> None:
    """An exhaust that points down from `at`, or up if `length` is negative."""
    along = (canvas.y - at[1]) / length
    across = np.abs(canvas.x - at[0]) / (width * np.sqrt(np.clip(1 - along, 1e-6, 1)))
    heat = np.clip(1 - across**2, 0, 1) * np.clip(1 - along, 0, 1) * (along > 0)
    canvas.glow(circle(canvas, 0, at), color, width * 2.5, 0.7)
    canvas.wash(ramp([color, color, WHITE], heat * 1.25), heat * 2)
