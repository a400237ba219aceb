"""The background of the first stage and the title. It is dark and soft, so that none of it looks like a shot."""

import numpy as np
from PIL import Image

from art.canvas import Canvas, mix, ramp, smoothstep
from art.noise import clouds
from art.shapes import circle
from art.starfall.panel import WINDOW

FIELD_WIDTH, FIELD_HEIGHT = 384, 448
NEBULA_HEIGHT = 896


def nebula(width: int) -> Image.Image:
    """At half size. It tiles from top to bottom."""
    canvas = Canvas(width, NEBULA_HEIGHT, 0.5)
    shape = canvas.x.shape
    river = np.exp(-(((canvas.x / width - 0.29 * np.sin(canvas.y * 2 * np.pi / NEBULA_HEIGHT)) / 0.36) ** 2))
    density = river * 0.5 + clouds(shape, 3, 150, 1.75) * 0.15 + 0.1
    warm = ramp([(0.015, 0.015, 0.06), (0.07, 0.04, 0.18), (0.19, 0.07, 0.29), (0.38, 0.15, 0.36)], density)
    cool = ramp([(0.01, 0.02, 0.06), (0.02, 0.07, 0.17), (0.04, 0.16, 0.3), (0.1, 0.32, 0.42)], density)
    gas = mix(warm, cool, smoothstep(-1, 1, clouds(shape, 8, 300, 3)))
    dust = smoothstep(0.2, 1.9, clouds(shape, 5, 70, 2))
    canvas.wash(mix(gas, (0.012, 0.012, 0.045), dust * 0.7), np.ones(shape))
    return canvas.image().convert("RGB")


def far_stars() -> Canvas:
    """A tile with a clear border."""
    canvas = Canvas(FIELD_WIDTH, FIELD_HEIGHT)
    random = np.random.default_rng(2)
    light = np.zeros(canvas.x.shape)
    for _ in range(330):
        at = (random.uniform(-190, 190), random.uniform(-221, 221))
        light += np.exp(-((circle(canvas, 0, at) / 0.75) ** 2)) * (0.2 + 0.7 * random.random() ** 3)
    canvas.wash((0.8, 0.86, 1.0), light)
    return canvas


def planet(zoom: float) -> Canvas:
    canvas = Canvas(400, 260, zoom)
    size = 96
    tilt = np.radians(-20)
    along = canvas.x * np.cos(tilt) + canvas.y * np.sin(tilt)
    across = canvas.y * np.cos(tilt) - canvas.x * np.sin(tilt)
    height = np.sqrt(np.clip(1 - (canvas.radius / size) ** 2, 0, 1))
    light = smoothstep(-0.2, 1.1, (-0.65 * canvas.x - 0.5 * canvas.y) / size + 0.5 * height)

    orbit = np.hypot(along, across / 0.3)
    grooves = 0.6 + 0.2 * np.sin(orbit * 0.35) + 0.12 * np.sin(orbit * 0.93)
    rings = smoothstep(120, 128, orbit) * smoothstep(196, 188, orbit) * smoothstep(1, 5, np.abs(orbit - 166)) * grooves
    ring_color = mix((0.4, 0.36, 0.52), (0.09, 0.09, 0.22), (along + 170) / 340)

    latitude = across / size - 0.3 * height + clouds(canvas.x.shape, 6, 50 * zoom, 2.6) * 0.018
    bands = 0.5 + 0.27 * np.sin(latitude * 11) + 0.16 * np.sin(latitude * 27 + 1) + 0.07 * np.sin(latitude * 61)
    surface = ramp([(0.1, 0.17, 0.42), (0.15, 0.33, 0.52), (0.36, 0.48, 0.6)], bands)
    surface = mix(surface, (0.35, 0.65, 0.9), (1 - height) ** 3)

    canvas.wash(ring_color, rings * (across < 0))
    canvas.glow(circle(canvas, size), (0.25, 0.5, 0.9), 14, 0.55 * light)
    canvas.fill(circle(canvas, size), mix((0.012, 0.014, 0.05), surface, light))
    canvas.wash(ring_color, rings * (across >= 0))
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "nebula": nebula(FIELD_WIDTH),
        "wide_nebula": nebula(WINDOW[0]),
        "far_stars": far_stars().image(),
        "planet": planet(2).image(),
    }
