"""Starfall, played from its title and back again."""

import pytest

import shiori
from shiori import Keys
from shiori.machine.folders import SAMPLES
from tests.games.players.menus import press
from tests.games.players.starfall import REACTION_FRAMES, Pilot, tapping

MINUTE = 3600
NORMAL, HARD = 1, 2
FRESH = {"score": 0, "lives": 3, "bombs": 3, "power_level": 1, "continues": 2}
ATTACKS = {path.stem.title().replace("_", "") for path in SAMPLES.glob("starfall/stages/*/attacks/*.trait")}


@pytest.fixture(scope="module")
def game():
    return shiori.load("starfall")


def play_until(world, stage, policy, minutes=4):
    end = world.frame + minutes * MINUTE
    while world.stages[-1] != stage:
        assert world.frame < end, f"'{stage}' was not reached: {world.stages}"
        world.step(keys=policy(world), frames=REACTION_FRAMES)


def test_a_good_dodger_clears_normal_with_no_continue(game):
    world, pilot, seen = game.start(seed=1), Pilot(), set()

    def watch_and_fly(world):
        if world.frame % 60 == 0:
            seen.update(world.objects("esp").trait)
        return pilot.keys(world)

    play_until(world, "ending", watch_and_fly, minutes=7)
    assert (world.globals["difficulty"], world.globals["continues"]) == (NORMAL, 2)
    assert seen >= ATTACKS
    score = world.score
    play_until(world, "title", tapping)
    assert world.stages == ["title", "first", "second", "ending", "title"]
    assert world.globals["high_scores"] == [score, 0, 0, 0, 0]


def test_a_ship_that_never_moves_uses_up_its_continues_and_the_next_game_starts_afresh(game):
    world = game.start(seed=1, globals={"lives": 1, "continues": 1})
    play_until(world, "game_over", tapping, minutes=6)
    assert (world.globals["lives"], world.globals["continues"]) == (0, 0)
    play_until(world, "title", tapping)
    assert world.stages == ["title", "first", "game_over", "title"]
    assert {name: world.globals[name] for name in FRESH} == FRESH
    assert [score > 0 for score in world.globals["high_scores"]] == [True, True, False, False, False]


def test_the_title_leads_to_the_scores_and_to_another_difficulty(game):
    world = game.start()
    press(world, Keys.SHOT, Keys.BOMB, Keys.DOWN, Keys.SHOT, Keys.SHOT, Keys.SHOT, Keys.DOWN, Keys.SHOT)
    assert world.stages == ["title", "scores", "title", "first"]
    assert world.globals["difficulty"] == HARD


@pytest.mark.parametrize("stage", ["first", "second"])
def test_a_stage_runs_by_itself_and_is_busier_when_harder(game, stage):
    def shots_fired(difficulty):
        world, ids = game.start(stage=stage, globals={"difficulty": difficulty, "lives": 99}), set()
        assert len(world.objects("player")) == 1
        for _ in range(60):
            world.step(frames=20)
            ids.update(world.objects("enemy_shot").id)
        return len(ids)

    assert 0 < shots_fired(0) < shots_fired(3)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("starfall/stages/*/attacks/*.trait")), ids=lambda path: path.stem)
def test_an_attack_runs_alone_and_leaves_no_litter(path):
    world = shiori.load(path).start()
    world.step(frames=MINUTE // 2)
    early = len(world.objects("enemy_shot"))
    world.step(frames=MINUTE)
    assert early > 10
    assert len(world.objects("enemy_shot")) < 2 * early
