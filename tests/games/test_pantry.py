"""Pantry, played from its title and back again."""

import pytest

import shiori
from shiori import Keys
from tests.games.players.pantry import Cook
from tests.games.players.player import Player

FRESH = {"score": 0, "level": 0, "hearts": 4, "sweets": 0, "longest_chain": 0}


class Bystander(Player):
    """It presses nothing in the kitchen."""

    def keys(self):
        return 0 if self.world.stages[-1] == "kitchen" else super().keys()


@pytest.fixture(scope="module")
def game():
    return shiori.load("pantry")


def test_a_cook_serves_dinner(game):
    world = game.start(seed=1)
    cook = Cook(world)
    cook.play_until("ending", minutes=5)
    assert world.globals["level"] >= 20
    assert world.globals["longest_chain"] >= 10
    score = world.score
    cook.play_until("title", minutes=1)
    assert world.stages == ["title", "kitchen", "ending", "title"]
    assert world.globals["high_scores"] == [score, 0, 0, 0, 0]


def test_a_chef_who_does_nothing_runs_out_of_hearts_and_the_next_game_starts_afresh(game):
    world = game.start(seed=1)
    bystander = Bystander(world)
    bystander.play_until("game_over", minutes=5)
    assert world.globals["hearts"] == 0
    assert world.globals["level"] > 0
    bystander.play_until("kitchen", minutes=1)
    assert world.stages == ["title", "kitchen", "game_over", "title", "kitchen"]
    assert {name: world.globals[name] for name in FRESH} == FRESH


def test_the_chef_cannot_shoot(game):
    world = game.start(stage="kitchen")
    for frame in range(40):
        world.step(keys=Keys.SHOT if frame % 4 < 2 else 0)
        assert list(world.objects("player_shot").trait) == ["Anchor"]


def test_a_catch_is_swung_round_the_chef_and_thrown_and_each_link_scores_more(game):
    world = game.start(stage="kitchen")
    while not len(world.objects("Swung")):
        assert world.frame < 200
        world.step(keys=Keys.SHOT)
    assert len(world.objects("Box")) == 2  # of the first row of three

    world.step(keys=Keys.SHOT, frames=25)
    assert len(world.objects("Swung")) == 1
    way = (world.objects("Swung").pos - world.objects("Chef").pos)[0]
    assert abs(way @ (1, 1j)) == pytest.approx(62, abs=1)

    world.step()
    assert (len(world.objects("Swung")), len(world.objects("Thrown"))) == (0, 1)
    world.step(frames=30)
    assert world.globals["longest_chain"] == 3
    assert world.score - 100 * world.globals["sweets"] == 50 * (1 + 2 + 3)


def test_a_course_begins_with_a_clear_table(game):
    world = game.start(stage="kitchen", unharmed_frames=1300)
    world.step(frames=1200)
    assert len(world.objects("Milk")) == 4
    world.step(frames=2)
    assert (len(world.objects("enemy")), len(world.objects("enemy_shot")), world.score) == (0, 0, 0)
