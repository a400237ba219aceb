"""Curved lasers against a model that keeps every position, and measures from many points along the line."""

import cmath
import math
import random

import numpy as np
import pytest

from tests.properties.evaluation import literal

LASERS = 120
FRAMES = 30
SHARES = np.linspace(0, 1, 101)
DOUBT = 0.1  # half the distance between two of the model's points, at the greatest speed
FIELD, MARGIN = (384, 448), 64
TARGET = 40 + 60j
GRAZE_MARGIN = 16
# Each shape's distance from points that are given relative to its `pos`.
SHAPES = {
    "circle(7)": lambda points: abs(points) - 7,
    "box(30, 12)": lambda points: from_box(points, 15, 6),
    "beam(60, 8)": lambda points: from_box(points / cmath.rect(1, math.radians(35)) - 30, 30, 4),
}


def from_box(points, half_width, half_height):
    return np.hypot(np.maximum(abs(points.real) - half_width, 0), np.maximum(abs(points.imag) - half_height, 0))


class Laser:
    def __init__(self, rng, trail):
        self.trail, self.radius = trail, rng.uniform(1, 6)
        self.path = [TARGET + complex(rng.uniform(-80, 80), rng.uniform(-80, 80))]
        self.speed, self.angle, self.turn = rng.uniform(1, 20), rng.uniform(0, 360), rng.uniform(-20, 20)
        for step in range(1, FRAMES + 1):
            self.path.append(self.path[-1] + cmath.rect(self.speed, math.radians(self.angle + step * self.turn)))

    def spawn(self, number):
        start = self.path[0].real, self.path[0].imag
        values = {"pos": start, "speed": self.speed, "angle": self.angle, "turn": self.turn, "number": number}
        arguments = ", ".join(f"{name}: {literal(value)}" for name, value in values.items())
        return f"spawn Laser({arguments}, hitbox: circle({literal(self.radius)}))"

    def points(self, age):
        return np.array(self.path[: age + 1][-self.trail :])

    def gaps(self, shape):
        """At each age from 1, how far it is from the target."""
        lines = [self.points(age) for age in range(1, FRAMES + 1)]
        spread = [line[:-1, None] + np.diff(line)[:, None] * SHARES for line in lines]
        return np.array([SHAPES[shape](points - TARGET).min() - self.radius for points in spread])

    def is_outside(self, age):
        x, y = self.points(age).real, self.points(age).imag
        return np.all(np.max([-x, -y, x - FIELD[0], y - FIELD[1]], axis=0) > MARGIN)


def history(load, lasers, traits, name):
    """After each step of the lasers, that var of each one that is still there, by its number."""
    spawns = "\n".join(laser.spawn(number) for number, laser in enumerate(lasers))
    world = load(f"""
        trait Scene: palette {{ on start {{ spawn Target(pos: (40, 60), rotation: 35)\n{spawns} }} }}
        commands steer() {{ loop {{ angle += turn; wait 1 }} }}
        {traits}
    """).start()
    world.step()
    for _ in range(FRAMES):
        world.step()
        rows = world.objects("Laser")
        yield dict(zip(rows.number.tolist(), getattr(rows, name).tolist(), strict=True))


def laser_trait(kind, trail, members=""):
    return f"trait Laser: {kind} {{ trail = {trail}; var turn = 0; var number = 0; on start {{ steer() }}; {members} }}"


def clear_lasers(shape, trail):
    rng = random.Random(f"{shape} {trail}")
    measured = [(laser, laser.gaps(shape)) for laser in (Laser(rng, trail) for _ in range(LASERS))]
    clear = [each for each in measured if min(abs(each[1]).min(), abs(each[1] - GRAZE_MARGIN).min()) > DOUBT]
    return [laser for laser, _ in clear], np.array([gaps for _, gaps in clear]).T


@pytest.mark.parametrize(("shape", "trail"), list(zip(SHAPES, [2, 7, 16], strict=True)))
@pytest.mark.parametrize(("kind", "target"), [("enemy_shot", "player"), ("player_shot", "enemy")])
def test_a_curved_laser_hits_as_in_the_model(load, kind, target, shape, trail):
    lasers, gaps = clear_lasers(shape, trail)
    members = "margin = infinity; pierce = infinity; continuous = true; var hits = 0; on hit(other) { hits += 1 }"
    traits = f"trait Target: {target} {{ hitbox = {shape}; shield = infinity }}\n{laser_trait(kind, trail, members)}"
    found = [list(hits.values()) for hits in history(load, lasers, traits, "hits")]
    assert 3 < (gaps < 0).any(axis=0).sum() < len(lasers)
    np.testing.assert_array_equal(found, np.cumsum(gaps < 0, axis=0))


def test_a_curved_laser_grazes_once_as_in_the_model(load):
    lasers, gaps = clear_lasers("circle(7)", 9)
    members = "margin = infinity; var grazes = 0; on graze(other) { grazes += 1 }"
    traits = f"trait Target: player {{ hitbox = circle(7) }}\n{laser_trait('enemy_shot', 9, members)}"
    found = [list(grazes.values()) for grazes in history(load, lasers, traits, "grazes")]
    expected = np.cumsum((gaps > 0) & (gaps < GRAZE_MARGIN), axis=0) > 0
    assert 3 < expected[-1].sum() < len(lasers)
    np.testing.assert_array_equal(found, expected)


@pytest.mark.parametrize("trail", [2, 12])
def test_a_curved_laser_leaves_when_all_of_it_is_outside(load, trail):
    rng = random.Random(trail)
    # More than a block holds, so that trails have to move when the leavers' places are filled.
    lasers = [Laser(rng, trail) for _ in range(600)]
    staying, traits = range(len(lasers)), f"trait Target: palette {{}}\n{laser_trait('enemy_shot', trail)}"
    for age, found in enumerate(history(load, lasers, traits, "number"), start=1):
        staying = [number for number in staying if not lasers[number].is_outside(age)]
        assert list(found) == staying, f"age {age}"
    assert 100 < len(staying) < len(lasers) - 100
