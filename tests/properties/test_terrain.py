"""Terrain against a model that lists every solid cell as a rectangle, and tries them all."""

import cmath
import math
import random
from dataclasses import dataclass

import numpy as np
import pytest
from PIL import Image

import shiori
from tests.properties.evaluation import literal

CASES = 150
REACH = 90  # no point or movement is longer than this
TOLERANCE = 1e-5


@dataclass
class Ground:
    cells: np.ndarray  # rows by columns
    cell_size: tuple
    pos: np.ndarray
    vel: np.ndarray
    scale: float
    stretch: np.ndarray
    wraps: tuple

    @property
    def scroll(self):
        """How far it moves over the field in a frame."""
        return -self.vel * self.scale * self.stretch

    def rectangles(self):
        """The top left and bottom right corners of the solid cells on the field, before the frame."""
        size, zoom = np.array(self.cells.shape[::-1]) * self.cell_size, self.scale * self.stretch
        laps = [math.ceil((4 * REACH / zoom[axis] + 60) / size[axis]) * self.wraps[axis] for axis in (0, 1)]
        copies = [(x, y) for x in range(-laps[0], laps[0] + 1) for y in range(-laps[1], laps[1] + 1)] * size
        corners = (np.argwhere(self.cells)[:, None, ::-1] * self.cell_size + copies).reshape(-1, 2) - self.pos
        return corners * zoom, (corners + self.cell_size) * zoom


def random_vector(rng, low, high):
    return np.array([rng.uniform(low, high), rng.uniform(low, high)])


def random_ground(seed):
    rng, is_map = random.Random(seed), seed % 2
    shape, density = ((9, 11), 0.2) if is_map else ((70, 90), 0.003)
    return Ground(
        cells=np.random.default_rng(seed).random(shape) < density,
        cell_size=(16, 12) if is_map else (1, 1),
        pos=random_vector(rng, 20, 60),
        vel=random_vector(rng, -30, 30) * rng.choice([0, 0.1, 1]),
        scale=rng.choice([1, rng.uniform(0.7, 2)]),
        stretch=random_vector(rng, 0.8, 1.5) if rng.random() < 0.5 else np.ones(2),
        wraps=(seed // 2 % 2, seed // 4 % 2),
    )


def run_scene(folder, ground, spawns, traits):
    """One frame, with the ground and the spawns there from its start."""
    is_map = ground.cell_size != (1, 1)
    pixels = np.full((12, 16), 255) if is_map else np.where(ground.cells, 128, 127)
    Image.fromarray(np.dstack([pixels.astype(np.uint8)] * 4)).save(folder / "art.png")
    (folder / "map.txt").write_text("\n".join(map("".join, np.where(ground.cells, "#", "o"))))
    (folder / "game.yaml").write_text(
        "sheets: {picture: {file: art.png, solid: true}}\nstages: {only: schedule.yaml}\n"
        'maps: {map: {file: map.txt, sheet: picture, tiles: {"#": 0, o: 0}, solid: "#"}}'
    )
    (folder / "schedule.yaml").write_text("use: things\nentries: [{frame: 0, do: scene()}]")
    (folder / "things.trait").write_text(f"""
        commands scene() {{ spawn Ground(); {"; ".join(spawns)} }}
        trait Ground: grp {{
            sprite = "{"map" if is_map else "picture"}"
            pos = {literal(ground.pos)}; vel = {literal(ground.vel)}
            scale = {literal(ground.scale)}; stretch = {literal(ground.stretch)}
            wrap_x = {ground.wraps[0]}; wrap_y = {ground.wraps[1]}
        }}
        {traits}
    """)
    world = shiori.load(folder).start()
    world.step()
    return world


def is_inside(lows, highs, point):
    return ((lows < point) & (point < highs)).all(axis=1).any()


def first_entry(lows, highs, point, move):
    """The share of the move after which the point first enters a rectangle, and across which axis."""
    with np.errstate(divide="ignore"):
        crossings = (np.array([lows, highs]) - point) / move
    entries, exits = crossings.min(axis=0), crossings.max(axis=0).min(axis=1)
    times = entries.max(axis=1)
    times[(times < 0) | (times >= exits)] = np.inf
    return times.min(), entries[times.argmin()].argmax()


def slide(ground, rectangles, pos, vel, size):
    """Where a box ends, and the normal, or None if nothing stops it. The model rides along with the ground."""
    lows, highs = rectangles[0] - size / 2, rectangles[1] + size / 2
    if is_inside(lows, highs, pos):
        return pos + vel, (0, 0)
    move, normal = vel - ground.scroll, np.zeros(2)
    while (entry := first_entry(lows, highs, pos, move))[0] <= 1:
        time, axis = entry
        normal[axis] = -np.sign(move[axis])
        pos, move = pos + move * time, move * (1 - time)
        pos[axis], move[axis] = pos[axis] + normal[axis] * 1e-9, 0
    return pos + move + ground.scroll, tuple(normal) if normal.any() else None


@pytest.mark.parametrize("seed", range(8))
def test_solid_and_clearance_agree_with_the_model(tmp_path, seed):
    ground, rng = random_ground(seed), random.Random(-seed)
    lows, highs = ground.rectangles()
    centres = [centre for centre in (lows + highs) / 2 if abs(centre).max() < REACH]
    # A picture's pixels are small, so points go near them and rays toward them.
    points = [rng.choice(centres) + random_vector(rng, -1, 1) * rng.choice([0.4, 2, 40]) for _ in range(CASES)]
    angles = [math.degrees(cmath.phase(complex(*rng.choice(centres) - point))) + rng.uniform(-1, 1) for point in points]
    world = run_scene(
        tmp_path,
        ground,
        [f"spawn Ray(pos: {literal(p)}, angle: {literal(a)})" for p, a in zip(points, angles, strict=True)],
        f"trait Ray: palette {{ on start {{ shield = solid(pos); power = clearance(pos, angle, {REACH}) }} }}",
    )
    solids = [is_inside(lows, highs, point) for point in points]
    moves = REACH * np.column_stack([np.cos(np.radians(angles)), np.sin(np.radians(angles))])
    shares = [min(first_entry(lows, highs, *ray)[0], 1) for ray in zip(points, moves, strict=True)]
    expected = np.where(solids, 0, shares) * REACH
    assert min(sum(solids), sum((expected > 0) & (expected < REACH))) > 10
    assert world.objects("Ray").shield.tolist() == solids
    np.testing.assert_allclose(world.objects("Ray").power, expected, rtol=0, atol=TOLERANCE)


@pytest.mark.parametrize("seed", range(16))
def test_boxes_stop_and_slide_as_in_the_model(tmp_path, seed):
    ground, rng = random_ground(seed), random.Random(-seed)
    speeds = [0.05, 1, 1, np.array([1, 0]), np.array([0, 1])]
    boxes = [
        (random_vector(rng, -50, 50), random_vector(rng, -REACH, REACH) * rng.choice(speeds), random_vector(rng, 1, 14))
        for _ in range(CASES)
    ]
    world = run_scene(
        tmp_path,
        ground,
        ["spawn Crate(pos: {}, vel: {}, hitbox: box{})".format(*map(literal, box)) for box in boxes],
        """trait Crate: debris {
            margin = infinity; var stops = 0; var facing = (0, 0)
            on terrain(ground, normal) { stops += 1; facing = normal }
        }""",
    )
    rectangles, crates = ground.rectangles(), world.objects("Crate")
    places, normals = zip(*(slide(ground, rectangles, *box) for box in boxes), strict=True)
    assert len(set(normals)) >= 6
    np.testing.assert_allclose(crates.pos, places, rtol=0, atol=TOLERANCE)
    assert crates.stops.tolist() == [normal is not None for normal in normals]
    np.testing.assert_array_equal(np.sign(crates.facing), [normal or (0, 0) for normal in normals])
