"""The lanterns, the fireworks that they burst into, and the attacks that cross the river."""

import numpy as np
from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, mix, ramp, sheet, smoothstep
from art.hull import flame, gem, plate
from art.shapes import box, circle, ellipse, line, mirrored, polygon, star, symmetric

# In the order of `glows` in games/duel/lanterns.trait.
PAPERS: tuple[Color, ...] = ((0.95, 0.2, 0.15), (1.0, 0.6, 0.1), (0.25, 0.75, 0.35), (0.95, 0.35, 0.65))
CANDLE: Color = (1.0, 0.93, 0.62)
LACQUER: Color = (0.22, 0.12, 0.14)
BRASS: Color = (0.95, 0.72, 0.28)
GHOST: Color = (0.62, 0.35, 1.0)


def lantern(paper: Color, zoom: int) -> Canvas:
    canvas = Canvas(40, 44, zoom)
    body = box(canvas, 10, 10.5, rounding=8)
    canvas.glow(body, paper, 9, 0.5)
    canvas.fill(line(canvas, [(0, 12), (0, 16)]) - 0.4, BRASS)
    canvas.fill(symmetric(canvas, [(0.7, 15), (1.8, 20.5)]), paper)
    for end in (-11, 11):
        plate(canvas, box(canvas, 5, 1.8, (0, end), 0.6), LACQUER, 1)
        canvas.fill(box(canvas, 5, 0.35, (0, end * 1.08)), BRASS)
    canvas.fill(body - 0.5, mix(paper, INK, 0.7))
    canvas.fill(body, ramp([CANDLE, paper, mix(paper, INK, 0.4)], np.hypot(canvas.x, canvas.y * 0.8 - 1) / 12))
    ribs = np.abs((canvas.y * (1 + canvas.x**2 / 500) + 1.5) % 3 - 1.5) - 0.22
    canvas.fill(np.maximum(body, ribs), mix(paper, INK, 0.5), 0.5)
    return canvas


def firework() -> Canvas:
    """White, to be tinted: rays with a bead of light at each tip."""
    canvas = Canvas(96, 96, 2)
    for rays, reach, turn in ((20, 43, 0), (14, 30, 0.5), (8, 16, 0.2)):
        for angle in (np.arange(rays) + turn) * 2 * np.pi / rays:
            tip = (reach * np.cos(angle), reach * np.sin(angle))
            nearness = smoothstep(reach * 0.45, reach, canvas.radius)
            canvas.fill(line(canvas, [(0, 0), tip]) - 0.8 * nearness, WHITE, nearness)
            canvas.glow(circle(canvas, 1, tip), WHITE, 3.2, 0.9)
    return canvas


def wisp(phase: float) -> Canvas:
    canvas = Canvas(44, 56, 2)
    canvas.x = canvas.x + 3.5 * np.sin(canvas.y / 5 + phase) * smoothstep(4, -22, canvas.y)
    body = np.minimum(circle(canvas, 11, (0, 7)), symmetric(canvas, [(0, -22), (4.5, -9), (10, 2.5)]))
    canvas.glow(body, GHOST, 7, 0.8)
    canvas.fill(body, ramp([GHOST, (0.8, 0.8, 1.0), WHITE], -body / 6))
    canvas.fill(mirrored(polygon(canvas, [(1.8, 7.5), (7.5, 3), (6, 8.5)])), (0.2, 0.02, 0.4))
    canvas.fill(ellipse(canvas, 1.6, 2.2, (0, 12.5)), (0.2, 0.02, 0.4))
    return canvas


def wheel() -> Canvas:
    canvas = Canvas(64, 64, 2)
    swirl = (canvas.angle * 6 / (2 * np.pi) + canvas.radius / 11) % 1
    fire = smoothstep(31, 17, canvas.radius + 9 * swirl)
    canvas.wash(ramp([(1.0, 0.1, 0.2), (1.0, 0.55, 0.1), CANDLE], fire), fire * 2.5 * (canvas.radius > 15))
    canvas.fill(circle(canvas, 17), (0.45, 0.03, 0.1))
    plate(canvas, star(canvas, 6, 17, 4), BRASS, 1)
    plate(canvas, np.abs(circle(canvas, 16)) - 2, (0.95, 0.25, 0.2), 1.5)
    gem(canvas, circle(canvas, 4.5), CANDLE)
    return canvas


def rocket() -> Canvas:
    """It points down."""
    canvas = Canvas(24, 56, 2)
    flame(canvas, (0, -8), -19, 4, (0.3, 1.0, 0.5))
    tube = box(canvas, 4.5, 9, (0, 1), 1)
    plate(canvas, tube, (0.95, 0.95, 0.85))
    canvas.fill(np.maximum(tube, np.abs((canvas.y + canvas.x * 0.6) % 6 - 3) - 1.3), (0.1, 0.65, 0.35))
    plate(canvas, symmetric(canvas, [(7, 9), (0, 20)]), (0.15, 0.85, 0.45))
    return canvas


def carp(phase: float, color: Color) -> Canvas:
    """A streamer, swimming down the field."""
    canvas = Canvas(64, 92, 2)
    canvas.x = canvas.x + 4.5 * np.sin(canvas.y / 13 + phase) * smoothstep(26, -36, canvas.y)
    fins = mix(color, WHITE, 0.55 + 0.2 * np.sin(canvas.angle * 40))
    plate(canvas, symmetric(canvas, [(0, -33), (15, -43), (10, -30), (3, -21)]), fins, 1)
    plate(canvas, mirrored(polygon(canvas, [(10, 18), (24, 9), (26, -2), (11, 7)])), fins, 1)
    body = np.minimum(ellipse(canvas, 14.5, 25, (0, 13)), symmetric(canvas, [(3.5, -26), (13.5, 4)]))
    stagger = np.floor(canvas.y / 5) % 2 * 4
    scales = np.abs(np.hypot((canvas.x + stagger) % 8 - 4, canvas.y % 5 - 5) - 4.4) - 0.45
    plate(canvas, body, mix(color, WHITE, canvas.coverage(np.maximum(scales, canvas.y - 18)) * 0.75), 4)
    canvas.fill(np.maximum(body, np.abs(circle(canvas, 20, (0, 39))) - 0.9), BRASS)
    plate(canvas, mirrored(circle(canvas, 4.2, (7.5, 27))), WHITE, 1)
    canvas.fill(mirrored(circle(canvas, 2.1, (7.5, 27.5))), INK)
    plate(canvas, np.abs(ellipse(canvas, 5, 2.4, (0, 37))) - 1, BRASS, 1)
    return canvas


def pictures() -> dict[str, Image.Image]:
    phases = np.arange(4) * np.pi / 2
    return {
        "lanterns": sheet([lantern(paper, 4) for paper in PAPERS]),
        "firework": firework().image(),
        "wisp": sheet([wisp(phase) for phase in phases]),
        "wheel": wheel().image(),
        "rocket": rocket().image(),
        "carp": sheet([carp(phase, color) for color in ((0.9, 0.2, 0.12), (0.15, 0.35, 0.9)) for phase in phases], 4),
    }
