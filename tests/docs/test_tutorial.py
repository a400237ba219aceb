"""Builds the tutorial's game section by section, and checks what the text says of it."""

import json
import shutil
from contextlib import chdir
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest

import shiori
from shiori import Keys
from tests.docs.pages import ROOT, steps_of
from tests.docs.reader import arrange_files, command_lines
from tests.games.players.menus import press
from tests.running import invoke

PAGE = ROOT / "docs/tutorial.md"
EASY, HARD = 0, 2


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    """The reader's folder as it is at the end of each section."""
    folders = {}
    with chdir(tmp_path_factory.mktemp("reader")):
        for section, steps in groupby(steps_of(PAGE), lambda step: step.section):
            for step in steps:
                arrange_files(PAGE, step)
            folders[section] = shutil.copytree(Path.cwd(), tmp_path_factory.mktemp("section") / "moths")
    return folders


@pytest.fixture(scope="module")
def finished(after):
    return shiori.load(after["A title and an ending"])


def test_each_ring_of_eight_is_turned_ten_degrees_further(after):
    world = shiori.load(after["A pattern"] / "whirl.trait").start()
    world.step(frames=11)
    rings = world.objects("Rice").angle.reshape(3, 8)
    assert np.diff(rings, axis=1) == pytest.approx(np.full((3, 7), 45))
    assert np.diff(rings, axis=0) == pytest.approx(np.full((2, 8), 10))


def test_the_first_game_has_a_ship_that_shoots_and_bombs(after):
    game = shiori.load(after["A game"])
    world = game.start()
    world.step(keys=Keys.SHOT | Keys.BOMB, frames=2)
    assert tuple(game.field_size) == (384, 448)
    assert [len(world.objects(trait)) for trait in ("Ship", "Shot", "Bomb")] == [1, 1, 1]


def test_a_moth_swoops_fires_three_darts_and_is_removed(after):
    world = shiori.load(after["Enemies"]).start(unharmed_frames=10_000)
    world.step(frames=60 + 30)
    assert world.objects("Moth").pos[0] == pytest.approx((60, -20 + 3 * 30))
    world.step(frames=21)
    darts = world.objects("Dart")
    assert (list(darts.speed), list(np.diff(darts.angle))) == (pytest.approx([2] * 3), pytest.approx([20] * 2))
    world.step(frames=100)
    assert world.objects("Moth").vel[0] == pytest.approx((3, 0))
    world.step(frames=700)
    assert (len(world.objects("Moth")), world.music) == (0, "theme")


def test_the_gold_moth_drops_a_power_up(after):
    world = shiori.load(after["Enemies"]).start(unharmed_frames=10_000)
    world.step(keys=Keys.RIGHT, frames=25)
    while len(world.objects("PowerUp")) == 0:
        assert world.frame < 360
        world.step(keys=Keys.SHOT, frames=5)
    assert len(world.objects("GoldMoth")) == 0


def test_the_boss_makes_its_attacks_in_turn_and_its_lasers_go_with_theirs(after):
    world, seen = shiori.load(after["A boss"]).start(unharmed_frames=10_000), []
    while world.frame < 900 or len(world.objects("Manta")):
        assert world.frame < 10_000
        world.step(keys=Keys.SHOT, frames=20)
        attacks = [trait for trait in ("Bloom", "Searchlights") if len(world.objects(trait))]
        assert len(world.objects("Beam")) in ((0, 3) if "Searchlights" in attacks else (0,))
        seen += attacks
    assert [name for name, _ in groupby(seen)] == ["Bloom", "Searchlights"]


@pytest.mark.parametrize(("key", "difficulty"), [(Keys.UP, EASY), (Keys.DOWN, HARD)])
def test_the_title_sets_the_difficulty(finished, key, difficulty):
    world = finished.start()
    press(world, key, Keys.SHOT)
    assert (world.stages, world.globals["difficulty"]) == (["title", "night"], difficulty)


def test_losing_leads_to_the_results_and_the_next_game_starts_afresh(finished):
    world = finished.start(stage="night", globals={"lives": 1, "score": 700})
    world.step(frames=2000)
    assert "GAME OVER" in world.objects("Heading").text
    assert world.globals["high_scores"] == [700, 0, 0, 0, 0]
    press(world, Keys.SHOT, Keys.SHOT)
    assert world.stages == ["night", "results", "title", "night"]
    assert (world.globals["lives"], world.score) == (3, 0)


def test_the_pages_own_command_has_a_bot_win(after):
    (command,) = [words for step in steps_of(PAGE) for words in command_lines(step) if words[:2] == ["shiori", "run"]]
    with chdir(after["Test it and share it"]):
        summary = json.loads(invoke(*command[1:], "--json").stdout)
    assert summary["stages"][:3] == ["title", "night", "results"]
    assert summary["hits"] == 0
