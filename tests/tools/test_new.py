"""`shiori new`."""

import json
from pathlib import Path

import pytest

import shiori
from shiori.machine.folders import SAMPLES
from tests.running import command, contents, write_files

TEMPLATES = ["vertical", "horizontal"]


@pytest.mark.parametrize("template", TEMPLATES)
def test_new_check_run_pack_and_run_of_the_zip_work_from_an_empty_folder(template):
    command("new", "なす", "--from", template)
    assert command("check", "なす").output == "なす: no faults\n"
    options = ("--stage", "level", "--frames", 300, "--json")
    from_folder = json.loads(command("run", "なす", *options).stdout)
    command("pack", "なす")
    Path("なす").rename("moved")
    from_zip = json.loads(command("run", "なす.zip", *options).stdout)
    assert from_zip["objects"] > 0
    assert from_zip["checksum"] == from_folder["checksum"]


@pytest.mark.parametrize(("template", "axis", "sign"), [("vertical", 1, -1), ("horizontal", 0, 1)])
def test_a_template_can_be_played_from_its_title_to_victory_and_back(template, axis, sign):
    command("new", "game", "--from", template)
    world = shiori.load("game").start(unharmed_frames=10**6)
    flown = set()
    while len(world.stages) < 4 and world.frame < 10_000:
        world.step(shiori.Keys.SHOT, frames=20)
        flown |= set(sign * world.objects("player_shot").vel[:, axis] > 11)
        world.step(frames=20)
    assert list(world.stages) == ["title", "level", "results", "title"]
    assert flown == {True}


def test_a_sample_is_copied_whole():
    command("new", "mine", "--from", "starfall")
    assert contents("mine") == contents(SAMPLES / "starfall")


@pytest.mark.parametrize("name", ["game", "game/game.yaml", "game/game.yaml/inside"])
def test_nothing_is_overwritten(name):
    write_files("game", {"game.yaml": "mine"})
    assert "game" in command("new", name, status=2).stderr
    assert contents(".") == {"game/game.yaml": b"mine"}


def test_a_fresh_repository_counts_as_empty():
    write_files(".", {".git/HEAD": "kept"})
    command("new", ".")
    assert {".git/HEAD", "game.yaml"} < set(contents("."))


def test_an_unknown_start_makes_nothing():
    assert "did you mean 'vertical'?" in command("new", "game", "--from", "vertcal", status=2).stderr
    assert not Path("game").exists()
