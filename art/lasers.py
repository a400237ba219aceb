"""Lasers in each colour, facing right. Traits stretch them to any length and width."""

import numpy as np
from PIL import Image

from art.bullets import COLORS
from art.canvas import WHITE, Canvas, Color, Field, mix, sheet, smoothstep

# As in traits/lasers.trait. The solid part fills half of the width, and the rest is glow.
LENGTH, WIDTH = 256, 32


def laser(color: Color, bluntness: float) -> Canvas:
    """A bluntness of 2 gives a spindle, and a high one a bar."""
    canvas = Canvas(LENGTH, WIDTH)
    girth: Field = np.clip(1 - np.abs(canvas.x * 2 / LENGTH) ** bluntness, 1e-6, 1) ** 0.7
    across = np.abs(canvas.y) / (girth * WIDTH / 2)
    canvas.wash(color, 0.75 * np.clip(1 - across, 0, 1) ** 1.3)
    canvas.wash(mix(color, WHITE, smoothstep(0.4, 0.16, across)), smoothstep(0.56, 0.44, across))
    return canvas


def pictures() -> dict[str, Image.Image]:
    shapes = {"beam": 60, "lance": 4, "ribbon": 3}
    return {name: sheet([laser(color, blunt) for color in COLORS.values()], 2) for name, blunt in shapes.items()}
