"""Each of Pantry's classic enemies and shots, alone on the range, against the model."""

from functools import cache

import numpy as np
import pytest

import shiori
from shiori import Keys
from shiori.bots import Observer
from tests.games.models import pantry as pantry_model

FRAMES = 600
TOLERANCE = 1e-6
# Milk and Pudding begin their cycles at flags 0, 2, 4, 5 and 7.
DRAWS = (0, 0.3, 0.55, 0.7, 0.99)
STARTS = {
    "Pellet": [((100, 20), (0.5, 0.7)), ((300, 200), (-4, -1))],
    "Carrot": [((600, 400), (-3, 0.2))],
    "Box": [((100, -20), (0.3, 2))],
    "Radish": [((320, 100), (6, -3)), ((40, 440), (-2, 1))],
    "Stick": [((500, 300), (-7, -7))],
    # They come to rest by each side in each half, so each way of setting off is taken.
    "Aubergine": [((100, -20), (1, 6)), ((500, 500), (0, -5)), ((-20, 200), (6, 0)), ((660, 300), (-7, 1))],
    "Takoyaki": [((320, -20), (1, 6)), ((660, 460), (-5, 0))],
    "Milk": [((320, -20), (1, 7)), ((-20, -20), (1, 2)), ((660, 500), (-2, -1))],
    "Pudding": [((320, -20), (0, 7)), ((60, 60), (-5, -4)), ((580, 420), (6, 5))],
}
DRAWING = {"Aubergine", "Milk", "Pudding"}
CASES = [(name, *start) for name, starts in STARTS.items() for start in starts]


@cache
def alone(name):
    """Loading takes longer than running, so each trait is loaded once, and the global `score` picks its start."""
    pos, vel = (
        " ".join(f"{start[part]} if score == {number} else" for number, start in enumerate(STARTS[name])) + " (0, 0)"
        for part in (0, 1)
    )
    return shiori.load("pantry", trait=f"{name}(pos: {pos}, vel: {vel})")


def compare(name, pos, vel, level, draw, keys=lambda frame: 0):
    world = alone(name).start(globals={"level": level, "score": STARTS[name].index((pos, vel))}, fixed_random=draw)
    model = pantry_model.Kitchen(name, pos, vel, level, draw)
    for frame in range(1, FRAMES + 1):
        model.step()
        world.step(keys=keys(frame))
        if keys(frame):
            model.player = complex(*world.objects("player").pos[0])
        found, when = world.objects(), f"frame {frame}, draw {draw}"
        assert list(found.trait) == [thing.name for thing in model.things], when
        assert len(world.sounds) == (model.volleys > 0), when
        misses = found.pos @ (1, 1j) - [thing.pos for thing in model.things]
        turns = found.rotation - np.degrees([thing.rotation for thing in model.things])
        assert abs(misses).max() < TOLERANCE, when
        assert abs((turns + 180) % 360 - 180).max() < TOLERANCE, when
    return model


@pytest.mark.parametrize("level", [0, 12, 25])
@pytest.mark.parametrize(("name", "pos", "vel"), CASES, ids=str)
def test_it_moves_and_fires_as_the_model_does(name, pos, vel, level):
    # Each start has two draws, and they change with the level, which keeps the run short.
    first = CASES.index((name, pos, vel)) + level // 12
    for draw in (DRAWS[first % 5], DRAWS[(first + 2) % 5]) if name in DRAWING else DRAWS[:1]:
        model = compare(name, pos, vel, level, draw)
        assert bool(model.fired) == (name in DRAWING and (name, level) != ("Aubergine", 0))


@pytest.mark.parametrize("name", ["Radish", "Takoyaki", "Milk", "Pudding"])
def test_it_aims_at_where_a_moving_player_was_when_the_frame_began(name):
    arrows = (Keys.UP, Keys.RIGHT, Keys.DOWN, Keys.LEFT)
    compare(name, *STARTS[name][0], 25, 0.3, keys=lambda frame: arrows[frame // 50 % 4])


def test_a_box_has_two_looks():
    game = alone("Box")
    assert len({game.start(fixed_random=draw).objects("Box").cell[0] for draw in DRAWS}) == 2


@pytest.mark.parametrize("name", STARTS)
def test_it_is_a_circle_and_leaves_at_the_margin_of_its_kind(name):
    world = alone(name).start()
    own, is_shot = Observer(world).view().own, name in pantry_model.SHOTS
    assert (own.shots if is_shot else own.enemies).shapes[0].is_circle
    assert world.objects(name).margin[0] == (32 if is_shot else 128)
