"""Outpost's missiles, robot, shells and backdrops, against the model."""

from cmath import rect
from functools import cache
from itertools import product
from math import inf, radians

import numpy as np
import pytest

import shiori
from shiori import Keys
from tests.games.models import outpost as model
from tests.games.models.field import is_outside

FRAMES = 600
TOLERANCE = 1e-6
ROUTES = {
    "still": lambda frame: 0,
    "high": lambda frame: Keys.UP if frame < 60 else 0,
    "circling": lambda frame: (Keys.UP, Keys.RIGHT, Keys.DOWN, Keys.LEFT)[frame // 70 % 4],
}
MISSILES = {
    "Seeker(pos: (600, 100), angle: -150)": (600 + 100j, 2.2, -150, model.blending(0.06), 210),
    "Seeker(pos: (300, 50), angle: 10, strength: 0.5, fuel: infinity)": (300 + 50j, 2.2, 10, model.blending(0.5), inf),
    "Hound(pos: (500, 300), angle: -90)": (500 + 300j, 2.8, -90, model.turning(2), 110),
    "Hound(pos: (20, 30), angle: 530, rate: 3, fuel: infinity)": (20 + 30j, 2.8, 530, model.turning(3), inf),
}


@cache
def outpost(trait=None):
    return shiori.load("outpost", trait=trait)


def places(objects):
    return objects.pos[:, :2] @ (1, 1j)


def fly(world, route):
    """Runs each frame, and then gives where the player stood when it began."""
    for frame in range(1, FRAMES + 1):
        (target,) = places(world.objects("player"))
        world.step(keys=ROUTES[route](frame))
        yield target


def assert_missiles_match(world, missiles):
    found = world.objects("enemy")
    is_missile = found.trait != "Robot"
    assert list(places(found)[is_missile]) == pytest.approx([each.pos for each in missiles], abs=TOLERANCE)
    assert list(found.cell[is_missile]) == [each.cell for each in missiles]
    assert not found.rotation.any()


# One that never runs out of fuel flies right through a player who keeps still, and then neither way round is shorter.
@pytest.mark.parametrize(
    ("trait", "route"), [case for case in product(MISSILES, ROUTES) if "fuel" not in case[0] or case[1] == "circling"]
)
def test_a_missile_homes_as_the_model_does(trait, route):
    pos, speed, angle, steer, fuel = MISSILES[trait]
    world, missile, cells = outpost(trait).start(), model.Missile(pos, rect(speed, radians(angle)), steer, fuel), set()
    for target in fly(world, route):
        missile.step(target)
        assert_missiles_match(world, [missile])
        cells.add(missile.cell)
    assert len(cells) == 8 or fuel < FRAMES


def test_a_weak_pull_orbits_its_target():
    # A pull of 0.04 bends a speed of 2.2 into a circle of radius about 2.2 ** 2 / 0.04 = 121.
    world = outpost("Seeker(pos: (271, 368), angle: -90, strength: 0.04, fuel: infinity)").start()
    ways = np.array([places(world.objects("Seeker"))[0] - target for target in fly(world, "still")])
    assert abs(ways[1:]) == pytest.approx(121, abs=3)
    assert np.ptp(np.unwrap(np.angle(ways))) > radians(540)


@pytest.mark.parametrize("route", ROUTES)
def test_the_robot_lands_faces_the_player_and_fires_as_the_model_does(route):
    world, robot, missiles, launched, sides = outpost("LandingDrill").start(), model.Robot(), [], 0, set()
    world.step()  # in which the drill spawns it
    for target in fly(world, route):
        for missile in missiles:
            missile.step(target)
        fired = robot.step(target, model.plain)
        missiles = [each for each in missiles if not each.is_lost()] + fired
        launched += len(fired)
        assert_missiles_match(world, missiles)
        found = world.objects("Robot")
        if is_outside(robot.pos, model.FIELD, 48):
            assert len(found) == 0
            break
        assert places(found)[0] == pytest.approx(robot.pos, abs=TOLERANCE)
        assert found.flip[0] == robot.faces_right
        sides.add(robot.faces_right)
    assert (launched, sides) == (3, {False, True})


def test_every_robot_of_the_stage_lands_on_the_tile_under_it():
    world, robots = outpost().start(stage="ridge", unharmed_frames=10**6), {}
    while "boss" not in world.bookmarks:
        world.step()
        found = world.objects("Robot")
        for number, place in zip(found.id, places(found), strict=True):
            if number in robots:
                robots[number].step(0j, model.ridge(world.frame))
            assert place == pytest.approx(robots.setdefault(number, model.Robot()).pos, abs=TOLERANCE), world.frame
    heights = [robot.pos.imag for robot in robots.values() if robot.landed_at < inf]
    assert len(heights) == len(robots) > 5
    assert len(set(heights)) > 2


def test_a_shell_comes_out_of_the_distance_and_bursts_on_its_goal():
    world = outpost("Shell(pos: (600, 200, 130), goal: (100, 250))").start()
    world.step(frames=35)
    # A third of the way along the straight line, and above it by g t (T - t) / 2.
    expected = [600 - 500 / 3, 200 + 50 / 3 - 0.09 * 35 * 70 / 2, 130 * 2 / 3]
    assert world.objects("Shell").pos[0] == pytest.approx(expected, abs=TOLERANCE)
    world.step(frames=71)
    assert world.objects("Concussion").pos[0] == pytest.approx([100, 250], abs=TOLERANCE)


@pytest.mark.parametrize("frame", [1, 2421, 7000])
def test_the_scroll_is_a_function_of_the_frame(frame):
    world = outpost().start(stage="ridge", unharmed_frames=frame)
    world.step(frames=frame)
    for name, share in {"Sky": 0, "FarMesas": 0.1, "Mesas": 0.25, "Dunes": 0.5, "Plain": 1, "Ridge": 1}.items():
        backdrop = world.objects(name)
        assert backdrop.pos[0, 0] * backdrop.scale[0] == pytest.approx(share * frame, abs=TOLERANCE)
