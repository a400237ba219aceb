"""Each of Lantern Duel's lanterns and attacks, alone on the range, against the model."""

from functools import cache

import numpy as np
import pytest

import shiori
from shiori import Keys
from tests.games.models.duel import River

FRAMES = 600
TOLERANCE = 1e-6
ARROWS = (Keys.UP, Keys.RIGHT, Keys.DOWN, Keys.LEFT)
ROUTE = {"heading": 95, "turn": -0.4, "sway": 30}
# Where each begins, and what it spawns in the end.
CASES = {
    "Lantern": ((40, -20), {"Rice"}),
    "Ember": ((100, 20), set()),
    "Coal": ((250, 30), set()),
    "Wheel": ((260, 60), set()),
    "Rocket": ((41, 70), {"Dart"}),
    "Peony": ((200, 90), {"Petal"}),
    "Wisp": ((230, 60), {"Haunt", "Beam"}),
    "Carp": ((90, 80), {"Halo", "Crystal"}),
}


@cache
def alone(name):
    route = "".join(f", {key}: {value}" for key, value in ROUTE.items()) + ", is_armed: true"
    return shiori.load("duel", trait=f"{name}(pos: {CASES[name][0]}{route if name == 'Lantern' else ''})")


@pytest.mark.parametrize(("level", "draw"), [(0, 0.05), (12, 0.6), (25, 0.95)])
@pytest.mark.parametrize("name", CASES)
def test_it_moves_and_fires_at_a_moving_bird_as_the_model_does(name, level, draw):
    (pos, offspring), seen = CASES[name], {name}
    world = alone(name).start(globals={"level": level}, fixed_random=draw)
    model = River(name, pos, level, draw, **ROUTE if name == "Lantern" else {})
    for frame in range(FRAMES):
        model.step()
        world.step(keys=ARROWS[frame // 25 % 4])
        model.player = complex(*world.objects("player").pos[0])
        found = world.objects()
        assert list(found.trait) == [thing.name for thing in model.things], frame
        misses = found.pos @ (1, 1j) - [thing.pos for thing in model.things]
        turns = found.rotation - [thing.rotation for thing in model.things]
        assert np.all(abs(misses) < TOLERANCE), frame
        assert np.all(abs((turns + 180) % 360 - 180) < TOLERANCE), frame
        if name == "Wisp":
            assert list(found.hitbox[:, 0] != 0) == [thing.is_solid for thing in model.things], frame
        seen.update(found.trait)
    assert seen == {name, *offspring}


def test_a_wisp_leaves_an_enemy_that_cannot_be_seen_and_only_its_laser_hurts():
    world = shiori.load("duel", trait="Wisp(pos: (150, 400), vel: (0, 0))").start()
    world.step(frames=100)
    haunt = world.objects("enemy")
    assert (list(haunt.trait), list(haunt.alpha), haunt.pos.tolist()) == (["Haunt"], [0], [[150, 400]])
    assert world.hits == 0
    world.step(frames=200)
    assert (world.hits, len(world.objects())) == (30, 0)  # the laser burns for so many frames


@pytest.mark.parametrize("name", ["Wheel", "Rocket"])
def test_other_attacks_hit_directly(name):
    world = shiori.load("duel", trait=f"{name}(pos: (120, 60))").start(fixed_random=0.45)
    world.step(frames=300)
    assert world.hits > 0
