"""Fire, light and fragments."""

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, ramp, sheet, smoothstep
from art.hull import plate
from art.noise import clouds
from art.shapes import box, circle, line, polygon

FIRE = [(0.35, 0.04, 0.16), (0.9, 0.2, 0.08), (1.0, 0.58, 0.12), (1.0, 0.9, 0.5), WHITE]


def fireball(count: int, zoom: int) -> list[Canvas]:
    """A ball of fire that swells, hollows out and cools."""
    cells = []
    for index in range(count):
        canvas = Canvas(48, 48, zoom)
        time = (index + 0.5) / count
        billows = clouds(canvas.x.shape, 11, 14 * zoom, 2.6)
        distance = canvas.radius / (7 + 14 * (1 - (1 - time) ** 3)) + billows * (0.05 + 0.09 * time)
        hollow = smoothstep(time * 1.7 - 1, time * 1.7 - 0.55, distance)
        body = smoothstep(1.05, 0.75, distance) * hollow * smoothstep(24, 21, canvas.radius)
        heat = (1.5 - 0.85 * distance - 0.75 * time - 0.09 * billows) * (0.4 + 0.6 * body)
        canvas.glow(circle(canvas, 0), FIRE[2], 24, 0.9 * (1 - time) ** 2)
        canvas.wash(ramp(FIRE, heat), body * min(1, 2.6 * (1 - time)))
        cells.append(canvas)
    return cells


def fragments(zoom: int) -> list[Canvas]:
    random = np.random.default_rng(4)
    cells = []
    for _ in range(4):
        canvas = Canvas(12, 12, zoom)
        angles = (np.arange(4) + random.uniform(0, 0.8, 4)) * np.pi / 2
        radii = random.uniform(0.7, 1, 4) * (4.5, 2.4, 4.5, 2.4)
        corners = list(zip(radii * np.cos(angles), radii * np.sin(angles), strict=True))
        plate(canvas, polygon(canvas, corners), (0.85, 0.8, 0.8))
        cells.append(canvas)
    return cells


def twinkle(size: int, zoom: int) -> Canvas:
    canvas = Canvas(size, size, zoom)
    x, y = np.abs(canvas.x) * 2 / size, np.abs(canvas.y) * 2 / size
    canvas.glow(circle(canvas, 0), WHITE, size * 0.4, 0.7)
    canvas.wash(WHITE, (1.05 - x**0.5 - y**0.5) * 3)
    return canvas


def glow() -> Canvas:
    canvas = Canvas(32, 32, 2)
    canvas.wash(WHITE, np.clip(1 - (canvas.radius / 16) ** 2, 0, 1) ** 3)
    return canvas


def shockwave() -> Canvas:
    canvas = Canvas(128, 128, 2)
    canvas.wash(WHITE, (canvas.radius / 61) ** 9 * smoothstep(63, 60.5, canvas.radius))
    return canvas


def spark() -> Canvas:
    canvas = Canvas(20, 4, 2)
    canvas.fill(box(canvas, 9, 1, rounding=1), WHITE, smoothstep(-10, 7, canvas.x))
    return canvas


def hit_point() -> Canvas:
    canvas = Canvas(40, 40, 2)
    arcs = smoothstep(-0.3, -0.1, np.cos(canvas.angle * 4))
    canvas.fill(np.abs(circle(canvas, 18)) - 0.5, WHITE, 0.6 * arcs)
    canvas.glow(circle(canvas, 3), (1.0, 0.1, 0.3), 5)
    canvas.fill(circle(canvas, 3.8), (0.9, 0.05, 0.25))
    canvas.fill(circle(canvas, 2.4), WHITE)
    return canvas


def dial() -> Canvas:
    """White, so that each attack can give it a colour."""
    canvas = Canvas(200, 200, 2)
    strokes = np.minimum.reduce([np.abs(circle(canvas, radius)) for radius in (96, 86, 83, 48)])
    for turn in (0, 30, 60):
        corners = 83 * np.exp(1j * np.radians(turn + np.arange(5) * 90))
        strokes = np.minimum(strokes, line(canvas, [(corner.real, corner.imag) for corner in corners]))
    ticks = np.abs(np.sin(canvas.angle * 30)) * canvas.radius / 30
    strokes = np.minimum(strokes, np.maximum(ticks, np.abs(canvas.radius - 91) - 2))
    canvas.glow(strokes, WHITE, 3.5, 0.3)
    canvas.fill(strokes - 0.45, WHITE)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "fireball": sheet(fireball(16, 2), 8),
        "glow": glow().image(),
        "shockwave": shockwave().image(),
        "spark": spark().image(),
        "twinkle": twinkle(32, 2).image(),
        "hit_point": hit_point().image(),
        "dial": dial().image(),
        "block": Image.new("RGBA", (8, 8), "white"),
    }
