"""Random steering, by commands and by a pointer with every meaning and end, against a model of one object.

The model keeps `speed` and `angle` up to date at every change, and uses complex numbers for vectors.
"""

import cmath
import itertools
import math
import random

import numpy as np
import pytest

from tests.properties.evaluation import literal

OBJECTS = 40
FRAMES = 40
ARRAYS = {"short": [0.3 - 0.7j, -1.1 + 0.2j], "long": [1.3 + 0.1j, -0.4 + 0.9j, -0.75 - 1.7j, 0.15 + 0.55j]}
MEANINGS = ["position", "velocity", "acceleration", "displacement", "polar"]
ENDS = ["loop", "hold", "bounce", "stop"]


def pair(number):
    return number.real, number.imag


def indexes(size, end):
    """The indexes that a pointer applies, one a frame."""
    return {
        "loop": itertools.cycle(range(size)),
        "hold": itertools.chain(range(size), itertools.repeat(size - 1)),
        "bounce": itertools.cycle([*range(size), *range(size - 2, 0, -1)]),
        "stop": iter(range(size)),
    }[end]


class Shot:
    def __init__(self):
        self.pos, self.vel, self.acc, self.drag = 192 + 112j, 0j, 0j, 1
        self.speed, self.angle, self.own_rotation = 0, 0, None
        self.meaning, self.end = None, "loop"
        self.point("short", None, None)

    def set(self, name, value):
        if name == "rotation":
            self.own_rotation = value
            return
        setattr(self, name, value)
        if name in ("speed", "angle"):
            self.vel = cmath.rect(self.speed, math.radians(self.angle))
        elif name == "vel":
            self.speed = abs(value)
            # Adding zero turns -0 into 0, and so -180 degrees into 180.
            self.angle = math.degrees(math.atan2(value.imag + 0.0, value.real)) if value else self.angle

    def add(self, name, value):
        self.set(name, getattr(self, name) + value)

    def point(self, array, meaning, end):
        self.array, self.meaning, self.end = ARRAYS[array], meaning or self.meaning, end or self.end
        self.seek(0)

    def seek(self, index):
        self.coming = itertools.islice(indexes(len(self.array), self.end), index, None)

    @property
    def rotation(self):
        return self.angle if self.own_rotation is None else self.own_rotation

    def move(self):
        if self.meaning and (index := next(self.coming, None)) is not None:
            self.apply(self.array[index])
        if self.acc:
            self.add("vel", self.acc)
        self.pos += self.vel
        if self.drag != 1:
            self.set("vel", self.vel * self.drag)

    def apply(self, vector):
        if self.meaning == "polar":
            self.set("speed", vector.real)
            self.set("angle", vector.imag)
        elif self.meaning == "displacement":
            self.add("pos", vector)
        else:
            self.set({"position": "pos", "velocity": "vel", "acceleration": "acc"}[self.meaning], vector)


def random_command(rng):
    """The command's text, then the model's method and its arguments."""
    number, vector = rng.uniform(-3, 3), complex(rng.uniform(-2, 2), rng.uniform(-2, 2))
    array, meaning, end = rng.choice(list(ARRAYS)), rng.choice([None, *MEANINGS]), rng.choice([None, *ENDS])
    point = f"point path at {array}" + (f" as {meaning}" if meaning else "") + (f" then {end}" if end else "")
    values = [("speed", number), ("angle", 200 * number), ("vel", vector), ("pos", 50 * vector)]
    commands = [(symbol, method, *value) for value in values for symbol, method in [("=", "set"), ("+=", "add")]]
    resets = [("speed", 0), ("vel", 0j), ("acc", 0j), ("drag", 1), ("acc", vector / 4), ("drag", 0.875)]
    commands += [("=", "set", *value) for value in resets] + [("=", "set", "rotation", number)] * (number > 0)
    symbol, method, name, value = rng.choice(commands)
    assignment = f"{name} {symbol} {literal(pair(value) if isinstance(value, complex) else value)}", method, name, value
    return rng.choice([assignment] * 8 + [(point, "point", array, meaning, end)] * 2 + [("seek path to 0", "seek", 0)])


@pytest.mark.parametrize("lane_width", [1, 256])
@pytest.mark.parametrize("seed", range(8))
def test_steering_moves_a_shot_as_in_the_model(load, seed, lane_width):
    # With few commands in a program, some attributes are never written, and the engine stores those another way.
    rng = random.Random(seed)
    commands = [random_command(rng) for _ in range(3 + 3 * seed)]
    plans = [[rng.randrange(3 * len(commands)) for _ in range(FRAMES)] for _ in range(OBJECTS)]
    arrays = "; ".join(f"movement {name} = [{', '.join(literal(pair(v)) for v in ARRAYS[name])}]" for name in ARRAYS)
    branches = "\n".join(f"if choice == {index} {{ {text} }}" for index, (text, *_) in enumerate(commands))
    world = load(f"""
        trait Source: palette {{ on start {{ for i in 0..{OBJECTS} {{ spawn Shot(key: i) }} }} }}
        trait Shot: enemy_shot {{
            var key = 0
            margin = infinity
            parameter plans = {list(itertools.chain(*plans))}
            {arrays}
            pointer path = short
            on frame {{
                let choice = plans[key * {FRAMES} + age - 1]
                {branches}
            }}
        }}
    """).start(lane_width=lane_width)
    world.step()
    shots = [Shot() for _ in plans]
    for choices in zip(*plans, strict=True):
        world.step()
        for shot, choice in zip(shots, choices, strict=True):
            if choice < len(commands):
                _, method, *arguments = commands[choice]
                getattr(shot, method)(*arguments)
            shot.move()
        rows = world.objects("Shot")
        found = np.column_stack([rows.pos, rows.vel, rows.speed, rows.angle, rows.rotation])
        expected = [(*pair(shot.pos), *pair(shot.vel), shot.speed, shot.angle, shot.rotation) for shot in shots]
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-8, err_msg=f"frame {world.frame}")
