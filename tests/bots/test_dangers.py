"""The planner's quick bounds must never disagree with the engine's exact test."""

import math
import random

import pytest

from shiori.bots import Shapes, overlaps
from shiori.bots.dangers import gap_bounds
from shiori.simulation.kernels.shapes import Body

TIMES = [step / 50 for step in range(51)]


def any_body(chance, is_upright):
    x, y, radians = chance.uniform(-20, 20), chance.uniform(-20, 20), 0 if is_upright else chance.uniform(0, 7)
    size = chance.choice([(chance.uniform(0, 5), 0, 0), (0, chance.uniform(0, 12), chance.uniform(0, 6))])
    ends = x, y, x + chance.uniform(-6, 6), y + chance.uniform(-6, 6)
    return Body(*ends, *size, math.cos(radians), math.sin(radians))


def along_its_way(body, margin=0):
    centres = [(body.from_x + (body.x - body.from_x) * t, body.from_y + (body.y - body.from_y) * t) for t in TIMES]
    angle = math.degrees(math.atan2(body.sin, body.cos))
    return Shapes.of(centres, body.radius + margin, (2 * body.half_length, 2 * body.half_width), angle)


@pytest.mark.parametrize("is_upright", [True, False])
def test_the_narrowest_gap_lies_between_the_bounds(is_upright):
    chance, apart = random.Random(1), 0
    for _ in range(300):
        ship, body = any_body(chance, True), any_body(chance, is_upright)
        least, most = gap_bounds(ship, body)
        if least > 1e-6:
            apart += 1
            assert not overlaps(along_its_way(ship, least - 1e-6), along_its_way(body)).any()
        if is_upright:
            assert overlaps(along_its_way(ship, max(most, 0) + 1e-6), along_its_way(body)).any()
    assert 100 < apart < 300
