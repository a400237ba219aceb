"""Outpost, played from its title and back again."""

import pytest

import shiori
from shiori import Keys
from tests.games.players.outpost import Flyer
from tests.games.players.player import Player

FRESH = {"score": 0, "lives": 3, "bombs": 3, "power_level": 1, "armour": 3}
CHECKPOINTS = {"hollow": 2420, "guns": 5120, "boss": 7250}


class Diver(Player):
    """It flies into the ground."""

    def keys(self):
        return Keys.DOWN if self.world.stages[-1] == "ridge" else super().keys()


@pytest.fixture(scope="module")
def game():
    return shiori.load("outpost")


def step_until(world, condition, keys=0):
    for _ in range(1000):
        world.step(keys=keys)
        if condition():
            return
    pytest.fail("It did not happen")


def scenery_and_enemies(world):
    return [(list(found.trait), found.pos.tolist()) for found in map(world.objects, ("grp", "Turret", "Robot"))]


def test_a_flyer_takes_the_outpost(game):
    world = game.start(seed=1)
    flyer = Flyer(world)
    flyer.play_until("ending", minutes=6)
    assert set(world.bookmarks) == set(CHECKPOINTS)
    score = world.score
    flyer.play_until("title", minutes=1)
    assert world.stages == ["title", "ridge", "ending", "title"]
    assert world.globals["high_scores"] == [score, 0, 0, 0, 0]


def test_rock_takes_the_armour_and_then_the_ships_and_the_next_game_starts_afresh(game):
    world = game.start(stage="ridge")
    states = [(3, 3)]
    while world.stages[-1] == "ridge":
        step_until(world, lambda: (world.globals["lives"], world.globals["armour"]) != states[-1], Keys.DOWN)
        states.append((world.globals["lives"], world.globals["armour"]))
        if states[-1] == (0, 0):
            Diver(world).play_until("game_over", minutes=1)
    assert states == [(3, 3), (3, 2), (3, 1), (2, 0), (2, 3), (2, 2), (2, 1), (1, 0), (1, 3), (1, 2), (1, 1), (0, 0)]
    Diver(world).play_until("ridge", minutes=1)
    world.step()
    assert world.stages == ["ridge", "game_over", "title", "ridge"]
    assert {name: world.globals[name] for name in FRESH} == FRESH


@pytest.mark.parametrize("frame", [0, *CHECKPOINTS.values()])
def test_a_lost_ship_starts_again_at_the_last_checkpoint_in_open_air(game, frame):
    world = game.start(stage="ridge", unharmed_frames=frame + 1)
    world.step(frames=frame + 2)
    as_it_was = scenery_and_enemies(world)

    step_until(world, lambda: world.globals["lives"] == 2, Keys.DOWN | Keys.SHOT)
    score = world.score
    step_until(world, lambda: world.objects("Plain").age[0] == frame + 2)
    assert scenery_and_enemies(world) == as_it_was
    assert (world.globals["lives"], world.globals["armour"]) == (2, 3)
    assert world.score >= score

    world.step(frames=120)
    assert world.objects("Kestrel").pos.tolist() == [[80, 184]]
    assert (world.globals["armour"], world.globals["setbacks"]) == (3, 1)


def test_an_idle_ship_is_still_on_the_field_wherever_the_stage_is_begun(game):
    world = game.start(stage="ridge", unharmed_frames=10**6)
    while "boss" not in world.bookmarks:
        world.step(frames=25)
        assert world.objects("Kestrel").pos[0, 0] > 10
