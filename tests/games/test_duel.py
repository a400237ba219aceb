"""Lantern Duel's rules, and matches from its title to its result."""

import pytest

import shiori
from shiori import Keys
from shiori.bots import Observer, load_bot
from shiori.replays.runs import Run, start_of
from tests.games.players.menus import press

MINUTE = 3600
SUN, MOON = 0, 1
HEARTS, FLARE_COST, READY_FRAMES = 5, 30, 110


@pytest.fixture(scope="module")
def game():
    return shiori.load("duel")


def run_of(game, sun=None, moon=None, **settings):
    bots = {side: load_bot(name) for side, name in enumerate((sun, moon)) if name}
    return Run(game, start_of(game, **settings), bots=bots)


def play_until(runner, stage, keys=0, minutes=6):
    world = getattr(runner, "world", runner)
    end = world.frame + minutes * MINUTE
    while world.stages[-1] != stage:
        assert world.frame < end, f"'{stage}' was not reached: {world.stages}"
        runner.step(frames=10, keys=keys)


def fighting(game, **settings):
    world = game.start(stage="round", **settings)
    world.step(frames=READY_FRAMES + 1)
    assert world.globals["is_fighting"]
    return world


def test_the_planner_plays_from_the_title_and_beats_the_games_own_opponent(game):
    run = run_of(game, "planner", seed=1)
    play_until(run, "result")
    values = run.world.globals
    assert run.world.stages == ["title", "round", "round", "result"]
    assert (values["wins"], values["opponent"]) == ([2, 0], "lookahead")
    assert min(values["attacks_sent"]) > 0


def test_a_title_left_alone_begins_a_match_and_drawn_rounds_count_for_both(game):
    # With no chance and no keys, the two sides are alike.
    world = game.start(fixed_random=0.3)
    play_until(world, "result")
    assert world.stages == ["title", "round", "round", "result"]
    assert world.globals["wins"] == [2, 2]
    assert "A DRAW" in world.objects("text").text


def test_at_one_round_each_the_third_decides_and_a_rematch_begins_afresh(game):
    # The Sun has won the first round, and now flies into the lanterns while the Moon dodges.
    run = run_of(game, moon="lookahead", seed=2, stage="round", globals={"wins": (1, 0), "rounds_played": 1})
    world = run.world
    play_until(run, "result", keys=Keys.UP)
    assert world.stages == ["round", "round", "result"]
    assert world.globals["wins"] == [1, 2]
    assert "THE MOON WINS" in world.objects("text").text
    press(world, Keys.SHOT, patience=180)
    assert world.stages[-1] == "round"
    fresh = {"wins": [0, 0], "hearts": [HEARTS] * 2, "popped": [0, 0], "level": 0, "rounds_played": 0}
    assert {name: world.globals[name] for name in fresh} == fresh


def test_the_menus_offer_a_handicap_and_lead_back_to_the_title(game):
    world = game.start()
    press(world, Keys.DOWN, Keys.SHOT, patience=180)
    assert list(world.objects("player").trait) == ["Bird", "TiringBird"]
    play_until(world, "result")
    press(world, Keys.DOWN, Keys.SHOT, patience=180)
    assert world.stages[-2:] == ["result", "title"]


def test_at_time_up_more_hearts_win_and_then_more_points(game):
    world = fighting(game, seed=3, unharmed_frames=2 * MINUTE)
    world.step(keys=Keys.SHOT, frames=1)  # after which only the Moon fires
    world.step(frames=99 * 60 + 60)
    values = world.globals
    assert (values["seconds_left"], values["hearts"], values["wins"]) == (0, [HEARTS] * 2, [0, 1])
    assert values["round_points"][MOON] > values["round_points"][SUN] == 0


def test_both_sides_get_the_same_lanterns(game):
    world = fighting(game, seed=4, unharmed_frames=MINUTE)
    world.step(keys=Keys.SHOT | Keys.SHOT << 8)
    for _ in range(10):
        world.step(frames=100)
        lanterns = world.objects("Lantern")
        assert lanterns.pos[lanterns.side == SUN].tolist() == lanterns.pos[lanterns.side == MOON].tolist() != []


@pytest.mark.parametrize("sender", [SUN, MOON])
def test_bursting_lanterns_sends_shots_and_every_attack_to_the_other_side_only(game, sender):
    world, arrived = fighting(game, seed=5, unharmed_frames=2 * MINUTE), {SUN: set(), MOON: set()}
    world.step(keys=Keys.SHOT | Keys.SHOT << 8)
    seen_by_bot, observer = set(), Observer(world, 1 - sender)
    for step in range(270):
        world.step(keys=(Keys.SHOT | (Keys.LEFT, Keys.RIGHT)[step // 3 % 2]) << 8 * sender, frames=20)
        seen_by_bot.update(observer.view().own.attacks.id)
        for things in (world.objects("enemy"), world.objects("enemy_shot")):
            assert seen_by_bot >= set(things.id[things.sent != 0])
            for side, names in arrived.items():
                names.update(things.trait[(things.sent != 0) & (things.side == side)])
    assert arrived == {sender: set(), 1 - sender: {"Ember", "Wheel", "Peony", "Rocket", "Wisp", "Carp"}}


def test_a_flare_costs_a_third_of_the_gauge_and_needs_it(game):
    world = fighting(game)
    world.step(keys=Keys.BOMB << 8)
    assert (list(world.objects("Flare").side), world.globals["gauge"]) == ([MOON], [FLARE_COST, 0])
    world.step(frames=35)
    world.step(keys=Keys.BOMB << 8)
    assert len(world.objects("Flare")) == 0
