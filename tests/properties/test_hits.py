"""Swept hits against a model that tries a thousand moments of the frame, one after another."""

import itertools
import math
import random
from dataclasses import dataclass

import numpy as np
import pytest

from tests.properties.evaluation import literal

SHAPES = ["circle", "box", "beam"]
MOMENTS = np.linspace(0, 1, 1001)
# No two bodies close by more than this between two moments, so a wider gap at every moment is a certain miss.
DOUBT = 0.3
FASTEST = DOUBT * (len(MOMENTS) - 1) / 2
GRAZE_MARGIN = 16

every_pair = pytest.mark.parametrize(("first_shape", "second_shape"), list(itertools.product(SHAPES, repeat=2)))


@dataclass
class Body:
    shape: str
    size: tuple
    pos: tuple
    vel: tuple
    rotation: float

    def spawn(self, trait, number):
        hitbox = f"{self.shape}({', '.join(map(literal, self.size))})"
        place = f"pos: {literal(self.pos)}, vel: {literal(self.vel)}, rotation: {literal(self.rotation)}"
        return f"spawn {trait}({place}, hitbox: {hitbox}, power: {number})"

    @property
    def axes(self):
        turn = math.radians(self.rotation) if self.shape == "beam" else 0
        return np.array([(math.cos(turn), math.sin(turn)), (-math.sin(turn), math.cos(turn))])

    @property
    def centres(self):
        ahead = self.axes[0] * self.size[0] / 2 if self.shape == "beam" else 0
        return np.array(self.pos) + ahead + MOMENTS[:, None] * self.vel

    @property
    def corners(self):
        """Shape (moments, 4, 2)."""
        signs = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
        return self.centres[:, None] + (signs * self.size / 2) @ self.axes


def random_body(rng, shape, centre, reach):
    size = {
        "circle": (rng.uniform(1, 20),),
        "box": (rng.uniform(1, 50), rng.uniform(1, 50)),
        "beam": (rng.uniform(10, 120), rng.uniform(1, 20)),
    }[shape]
    speed = rng.choice([0, rng.uniform(0, 10), rng.uniform(0, FASTEST), rng.uniform(0, FASTEST)])
    heading, rotation = (rng.choice([rng.uniform(0, 360), rng.uniform(0, 360), 90 * rng.randrange(4)]) for _ in "ab")
    vel = (round(speed * math.cos(math.radians(heading)), 3), round(speed * math.sin(math.radians(heading)), 3))
    return Body(shape, size, tuple(middle + rng.uniform(-reach, reach) for middle in centre), vel, rotation)


def gaps(first, second):
    """At each moment, a distance that the two are at least apart; below zero when they overlap."""
    if first.shape == second.shape == "circle":
        return np.linalg.norm(first.centres - second.centres, axis=1) - first.size[0] - second.size[0]
    if first.shape == "circle":
        beyond_sides = np.abs((first.centres - second.centres) @ second.axes.T) - np.array(second.size) / 2
        return np.linalg.norm(np.maximum(beyond_sides, 0), axis=1) - first.size[0]
    if second.shape == "circle":
        return gaps(second, first)
    axes = np.vstack([first.axes, second.axes]).T
    shadow, other = first.corners @ axes, second.corners @ axes
    return np.maximum(shadow.min(axis=1) - other.max(axis=1), other.min(axis=1) - shadow.max(axis=1)).max(axis=1)


def clear_cases(rng, target, shape, count, limits=(0,)):
    """Bodies around the target, each with its least gap, which is never in doubt beside one of the limits."""
    cases = []
    while len(cases) < count:
        body = random_body(rng, shape, target.pos, 60)
        gap = gaps(body, target).min()
        if not any(limit - 1e-6 < gap < limit + DOUBT for limit in limits):
            cases.append((body, gap))
    return cases


def run_scene(load, spawns, traits):
    commands = "\n".join(spawns)
    world = load(f"trait Scene: palette {{ on start {{\n{commands}\n}} }}\n{traits}").start()
    world.step(frames=2)
    return world


def marks(world):
    rows = world.objects("Mark")
    return sorted(zip(rows.power.tolist(), rows.shield.tolist(), strict=True))


@every_pair
@pytest.mark.parametrize("kind", ["enemy_shot", "enemy", "item"])
def test_a_ship_is_touched_as_in_the_model(load, kind, first_shape, second_shape):
    rng = random.Random(f"{kind} {first_shape} {second_shape}")
    ships = [random_body(rng, first_shape, (1000 * place, 0), 0) for place in range(3)]
    cases = [(ship, *case) for ship in range(3) for case in clear_cases(rng, ships[ship], second_shape, 40)]
    world = run_scene(
        load,
        [ship.spawn("Ship", number) for number, ship in enumerate(ships)]
        + [body.spawn("Thing", number) for number, (_, body, _) in enumerate(cases)],
        f"""
        trait Ship: player {{}}
        trait Thing: {kind} {{ margin = infinity; on hit(other) {{ spawn Mark(power: power, shield: other.power) }} }}
        trait Mark: palette {{}}
        """,
    )
    expected = [(number, ship) for number, (ship, _, gap) in enumerate(cases) if gap < 0]
    assert 5 < len(expected) < len(cases) - 5
    assert marks(world) == expected


@pytest.mark.parametrize("shape", SHAPES)
def test_the_stand_in_is_touched_as_in_the_model(load, shape):
    cases = clear_cases(random.Random(shape), Body("circle", (2,), (150, 400), (0, 0), 0), shape, 300)
    world = run_scene(load, [body.spawn("Shot", 1) for body, _ in cases], "trait Shot: enemy_shot { margin = 999 }")
    assert world.hits == sum(gap < 0 for _, gap in cases) > 10


@pytest.mark.parametrize("shape", SHAPES)
def test_a_round_ship_grazes_as_in_the_model(load, shape):
    ship = Body("circle", (3,), (200, 100), (30, -20), 0)
    cases = clear_cases(random.Random(shape), ship, shape, 200, limits=(0, GRAZE_MARGIN))
    world = run_scene(
        load,
        [ship.spawn("Ship", 1)] + [body.spawn("Shot", number) for number, (body, _) in enumerate(cases)],
        """
        trait Ship: player { on graze(other) { spawn Mark(power: other.power) } }
        trait Shot: enemy_shot { margin = infinity }
        trait Mark: palette {}
        """,
    )
    expected = [(number, 1) for number, (_, gap) in enumerate(cases) if 0 < gap < GRAZE_MARGIN]
    assert len(expected) > 10
    assert marks(world) == expected


def first_touches(shot, foes):
    """The foes that the shot could be first to touch, `None` standing for no foe at all. Several mean doubt."""
    all_gaps = np.array([gaps(shot, foe) for foe in foes])
    (certain,) = np.nonzero((all_gaps < -1e-6).any(axis=0))
    until = certain[0] + 1 if len(certain) else len(MOMENTS)
    return np.nonzero((all_gaps[:, :until] < DOUBT).any(axis=1))[0].tolist() + [None] * (len(certain) == 0)


@every_pair
def test_each_shot_in_a_crowd_takes_the_first_enemy_in_the_model(load, first_shape, second_shape):
    rng = random.Random(f"{first_shape} {second_shape}")
    # The crowd spills over the field's top left corner.
    foes = [random_body(rng, second_shape, (60, 60), 160) for _ in range(12)]
    candidates = [random_body(rng, first_shape, (60, 60), 160) for _ in range(100)]
    cases = [(shot, touched[0]) for shot in candidates if len(touched := first_touches(shot, foes)) == 1]
    world = run_scene(
        load,
        [foe.spawn("Foe", number) for number, foe in enumerate(foes)]
        + [shot.spawn("Shot", number) for number, (shot, _) in enumerate(cases)],
        """
        trait Foe: enemy { margin = infinity; shield = 1000000 }
        trait Shot: player_shot { margin = infinity; on hit(other) { spawn Mark(power: power, shield: other.power) } }
        trait Mark: palette {}
        """,
    )
    expected = [(number, foe) for number, (_, foe) in enumerate(cases) if foe is not None]
    assert 5 < len(expected) < len(cases) - 5
    assert marks(world) == expected


@pytest.mark.parametrize(("y", "rotation", "hits"), [(400, 0, 1), (400, 180, 0), (350, 0, 0), (300, 45, 1)])
def test_an_endless_beam_hits_only_along_itself(load, y, rotation, hits):
    laser = f"trait Laser: enemy_shot {{ hitbox = beam(infinity, 4); pos = (50, {y}); rotation = {rotation} }}"
    world = load(laser).start()
    world.step()
    assert world.hits == hits
