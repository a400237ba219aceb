"""The backdrops, far to near, and the tiles. Only what is solid has a bright rim, so nothing else looks deadly."""

import numpy as np
from PIL import Image

from art.canvas import INK, Canvas, Color, Field, mix, ramp, sheet, smoothstep
from art.hull import lamp, plate
from art.noise import clouds
from art.shapes import box, circle, line, polygon

WIDTH, HEIGHT = 640, 400
TILE = 16
ROCK: Color = (0.3, 0.14, 0.12)
SAND: Color = (1.0, 0.76, 0.42)
RUST: Color = (0.72, 0.34, 0.17)
STEEL: Color = (0.36, 0.45, 0.5)
HAZARD: Color = (1.0, 0.76, 0.15)


def sky() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, 1.5)
    shape, down = canvas.x.shape, canvas.y / HEIGHT + 0.5
    dusk = [(0.02, 0.08, 0.16), (0.06, 0.19, 0.28), (0.27, 0.26, 0.37), (0.72, 0.36, 0.33), (1.0, 0.68, 0.36)]
    canvas.wash(ramp(dusk, down / 0.72), np.ones(shape))
    stars = np.random.default_rng(3).random(shape)
    canvas.wash((0.8, 0.95, 1.0), smoothstep(0.9988, 1, stars) * smoothstep(0.42, 0, down) * 0.7)

    size, x, y = 88, canvas.x - 150, canvas.y + 72
    height = np.sqrt(np.clip(1 - (x * x + y * y) / size**2, 0, 1))
    latitude = (y + 0.35 * x) / size - 0.25 * height + clouds(shape, 6, 80, 2.6) * 0.02
    bands = 0.5 + 0.3 * np.sin(latitude * 9) + 0.18 * np.sin(latitude * 23 + 1)
    light = smoothstep(-0.15, 1.1, (-0.7 * x + 0.45 * y) / size + 0.3 * height)
    planet = circle(canvas, size, (150, -72))
    canvas.fill(planet, ramp(dusk, down / 0.72))
    canvas.fill(planet, mix((0.75, 0.5, 0.45), (0.9, 0.8, 0.68), bands), 0.05 + 0.62 * light)

    canvas.glow(circle(canvas, 16, (-170, 52)), (1.0, 0.8, 0.45), 150, 0.55)
    canvas.fill(circle(canvas, 19, (-170, 52)), (1.0, 0.93, 0.72))
    wisps = np.repeat(clouds((shape[0], shape[1] // 8), 4, 26, 2.6), 8, axis=1)
    wisps = sum(np.roll(wisps, shift, axis=1) for shift in range(8)) / 8
    canvas.wash((0.42, 0.24, 0.35), smoothstep(0.5, 1.8, wisps) * smoothstep(0.25, 0.5, down) * 0.55)
    return canvas


def skyline(canvas: Canvas, seed: int, feature_size: float, smoothness: float = 2.2) -> Field:
    """A row of noise that tiles from left to right."""
    return clouds((1, canvas.x.shape[1]), seed, feature_size * canvas.zoom, smoothness)


def mesas(height: int, seed: int, steepness: float, top: Color, foot: Color) -> Canvas:
    canvas = Canvas(960, height, 1.5)
    swell = skyline(canvas, seed, 260, 3)
    terraces = sum(smoothstep(-1, 1, (swell - level) * steepness) for level in (-0.7, 0.15, 0.9)) / 3
    rim = -height / 2 + 8 + 0.55 * height * (1 - terraces) + skyline(canvas, seed + 1, 40, 1.6) * 1.5
    depth = canvas.y - rim
    strata = np.sin(canvas.y * 0.55 + swell) * np.sin(canvas.y * 0.21) * 0.07
    body = mix(top, foot, canvas.y / height + 0.45 + strata)
    # The sun is low on the left, so slopes that rise to the right catch it.
    lit = np.clip((np.roll(rim, 5) - np.roll(rim, -5)) / 7, 0, 1) * np.exp(-np.maximum(depth, 0) / 9)
    canvas.fill(-depth, mix(body, (1.0, 0.58, 0.36), lit * 0.3))
    return canvas


def cavern(seed: int, gap: float, color: Color) -> Canvas:
    """Teeth of rock from above and below, which leave about `gap` between them."""
    canvas = Canvas(768, 368)
    grain = clouds(canvas.x.shape, seed, 30)
    for side in (-1, 1):
        teeth = np.abs(skyline(canvas, seed + side, 130)) * 62 + skyline(canvas, seed + 5, 14) * 2
        depth = side * canvas.y - gap / 2 - teeth
        canvas.fill(-depth / 2, mix(color, INK, 0.1 + depth / 260 + grain * 0.035))
    return canvas


def depths() -> Canvas:
    canvas = Canvas(768, 368)
    mist = np.exp(-((canvas.y / 150) ** 2)) * (0.75 + 0.12 * clouds(canvas.x.shape, 21, 240, 3))
    canvas.wash(ramp([(0.02, 0.04, 0.08), (0.04, 0.16, 0.2), (0.09, 0.33, 0.34)], mist), np.ones(mist.shape))
    return canvas


def rock(slope: int, drop: float, hangs: bool = False, pebbles: int = 0) -> Canvas:
    """A tile whose surface passes `drop` below its centre. The crust goes by depth alone, so that tiles join."""
    canvas = Canvas(TILE, TILE, 2)
    y = -canvas.y if hangs else canvas.y
    depth = y - drop - slope * canvas.x
    turn = canvas.x * 2 * np.pi / TILE
    strata = np.sin(canvas.y * 2 * np.pi / TILE + 0.5 * np.sin(turn)) * 0.05
    body = mix(ROCK, INK, 0.12 + strata + clouds(depth.shape, 2, 4) * 0.025)
    ragged = depth + 0.7 * np.sin(turn) + 0.5 * np.sin(3 * turn + 1)
    color = mix(mix(RUST, ROCK, 0.5), body, smoothstep(11.5, 12.5, ragged))
    color = mix(mix(RUST, ROCK, 0.25 * hangs), color, smoothstep(7, 8, ragged + 0.8 * np.cos(2 * turn)))
    color = mix(mix(SAND, RUST, 0.45 * hangs), color, smoothstep(2.8, 3.6, ragged))
    canvas.fill(-depth - 0.25, mix(INK, color, smoothstep(0.3, 0.9, depth)))
    for x, y, radius in np.random.default_rng(pebbles).uniform((-4, -4, 0.9), (4, 4, 2.2), (pebbles, 3)):
        canvas.fill(circle(canvas, radius, (x + 0.4, y + 0.6)), INK, 0.35)
        canvas.fill(circle(canvas, radius, (x, y)), mix(ROCK, RUST, 0.25))
    return canvas


def steel(name: str) -> Canvas:
    canvas = Canvas(TILE, TILE, 2)
    canvas.fill(box(canvas, TILE, TILE), INK)
    plate(canvas, box(canvas, 7.7, 7.7, rounding=0.6), STEEL, 0.7)
    if name == "deck":
        band = box(canvas, TILE, 2.6, (0, -4.8))
        canvas.fill(band - 0.6, INK)
        canvas.fill(band, mix(HAZARD, INK, smoothstep(-0.2, 0.2, np.sin((canvas.x + canvas.y) * np.pi / 4)) * 0.85))
    elif name == "window":
        canvas.fill(box(canvas, 5.5, 2.6, rounding=1), INK)
        lamp(canvas, box(canvas, 4.2, 1.2), (0.9, 0.55, 0.15))
    else:
        canvas.fill(np.hypot(np.abs(canvas.x) - 5, np.abs(canvas.y) - 5) - 0.7, INK, 0.6)
    return canvas


def crystals() -> Canvas:
    canvas = Canvas(TILE, TILE, 2)
    for x, lean, top in ((-3, -3, 0), (3, 3, 2), (0, 0.5, -5)):
        shard = polygon(canvas, [(x - 1.8, 9), (x + lean - 1.8, top + 2), (x + lean, top), (x + 2, 9)])
        canvas.fill(shard, mix((0.35, 0.8, 0.75), (0.08, 0.3, 0.38), (canvas.y + 5) / 14))
    return canvas


def aerial() -> Canvas:
    canvas = Canvas(TILE, TILE, 2)
    canvas.fill(np.minimum(line(canvas, [(0, 9), (0, -5)]), line(canvas, [(-3, -1), (3, -1)])) - 0.6, (0.1, 0.1, 0.16))
    lamp(canvas, circle(canvas, 0.7, (0, -5)), (1.0, 0.2, 0.15))
    return canvas


def tiles() -> Image.Image:
    """In the order of the map's tiles in game.yaml."""
    surfaces = ((0, -TILE / 2), (-1, 0), (1, 0), (-1, -TILE), (1, -TILE))
    cells = [rock(0, -9 * TILE, pebbles=count) for count in (0, 2, 3)]
    cells += [rock(slope, drop, hangs) for hangs in (False, True) for slope, drop in surfaces]
    return sheet([*cells, *map(steel, ("wall", "deck", "window")), crystals(), aerial()], 6)


def pictures() -> dict[str, Image.Image]:
    return {
        "sky": sky().image().convert("RGB"),
        "far_mesas": mesas(180, 11, 5, (0.5, 0.28, 0.36), (0.72, 0.38, 0.34)).image(),
        "mesas": mesas(150, 23, 8, (0.27, 0.17, 0.3), (0.47, 0.24, 0.3)).image(),
        "dunes": mesas(110, 31, 1.2, (0.15, 0.11, 0.22), (0.22, 0.13, 0.23)).image(),
        "depths": depths().image().convert("RGB"),
        "far_teeth": cavern(40, 10, (0.06, 0.2, 0.25)).image(),
        "teeth": cavern(50, 110, (0.05, 0.1, 0.17)).image(),
        "tiles": tiles(),
    }
