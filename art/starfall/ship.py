"""The player's ship, its shots and its pilot."""

from PIL import Image

from art.canvas import INK, WHITE, Canvas, Color, mix, ramp, sheet, smoothstep
from art.hull import flame, gem, lamp, plate
from art.shapes import box, circle, ellipse, mirrored, polygon, star, symmetric

PEARL: Color = (0.92, 0.95, 1.0)
COBALT: Color = (0.18, 0.45, 1.0)
STEEL: Color = (0.42, 0.5, 0.68)
ION: Color = (0.2, 0.85, 1.0)
AMBER: Color = (1.0, 0.7, 0.15)


def ship(bank: int, flame_length: float) -> Canvas:
    """`bank` is -1, 0 or 1: the wing on that side dips and looks shorter."""
    canvas = Canvas(44, 60, 2)
    for side in (-1, 1):
        flame(canvas, (side * 4.2, 13), flame_length, 2.8, (0.15, 0.6, 1.0))
    for side in (-1, 1):
        span = side * (1 if bank == 0 else 0.68 if bank == side else 0.92)
        shade = 0.4 if bank == side else 0
        wing = [(0, -7), (7, -1), (18, 7), (18, 13), (8, 9), (0, 10)]
        stripe = [(10.5, 1.6), (14, 4.1), (14, 11.4), (10.5, 10)]
        plate(canvas, polygon(canvas, [(0, -13), (8 * span, -5), (8 * span, -3), (0, -4)]), mix(COBALT, INK, shade))
        plate(canvas, polygon(canvas, [(x * span, y) for x, y in wing]), mix(PEARL, STEEL, shade * 2))
        canvas.fill(polygon(canvas, [(x * span, y) for x, y in stripe]), mix(COBALT, INK, shade))
        plate(canvas, ellipse(canvas, 1.6, 8.5, (17.5 * span, 6)), mix(COBALT, INK, shade))
        lamp(canvas, circle(canvas, 0.9, (17.5 * span, -1.5)), ION)
    plate(canvas, mirrored(box(canvas, 2.4, 7, (4.2, 7), 1.6)), STEEL)
    plate(canvas, symmetric(canvas, [(0.4, -21), (2.8, -12), (4.2, -1), (3.4, 7), (1, 12)]), PEARL, 3)
    canvas.fill(symmetric(canvas, [(1.3, 3), (0.5, 11)]), COBALT)
    gem(canvas, ellipse(canvas, 1.9, 4.6, (bank * 0.7, -4)), AMBER)
    return canvas


def bolt() -> Canvas:
    canvas = Canvas(40, 12, 2)
    shape = polygon(canvas, [(16, 0), (9, 2.4), (-19, 0), (9, -2.4)])
    fade = smoothstep(-20, 6, canvas.x)
    canvas.glow(shape, COBALT, 3.5, fade)
    canvas.fill(shape, ramp([COBALT, ION, WHITE], (canvas.x + 18) / 32), fade)
    return canvas


def pilot() -> Canvas:
    canvas = Canvas(72, 72, 2)
    plate(canvas, ellipse(canvas, 32, 16, (0, 39)), COBALT, 4)
    plate(canvas, box(canvas, 12, 5, (0, 22), 3), STEEL)
    plate(canvas, mirrored(box(canvas, 4, 9, (22, -1), 3)), COBALT)
    plate(canvas, ellipse(canvas, 22, 25, (0, -4)), PEARL, 7)
    canvas.fill(symmetric(canvas, [(4.5, -28), (2.5, -14)]), COBALT)
    visor = symmetric(canvas, [(0, -9), (15, -11), (15.5, 0), (7, 8), (0, 9)]) - 2.5
    canvas.fill(visor - 1.2, INK)
    canvas.fill(visor, ramp([(0.3, 0.08, 0.25), (1.0, 0.45, 0.1), (1.0, 0.85, 0.4)], smoothstep(-16, 14, canvas.y)))
    canvas.x, canvas.y = canvas.x + 8, canvas.y + 4
    canvas.fill(star(canvas, 4, 6, 1.1), WHITE, 0.9)
    return canvas


def pictures() -> dict[str, Image.Image]:
    return {
        "ship": sheet([ship(bank, length) for bank in (-1, 0, 1) for length in (12, 16)]),
        "ship_icon": ship(0, 12).image().reduce(2),
        "pilot_face": pilot().image(),
        "bolt": bolt().image(),
    }
