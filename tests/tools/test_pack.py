"""`shiori pack`."""

import os
import zipfile
from pathlib import Path

import pytest

import shiori
from shiori.machine.folders import SAMPLES
from tests.running import command, contents, write_files

GAME = {
    "game.yaml": "stages: {only: stages/only.yaml}",
    "stages/only.yaml": "use: [../なす]\nentries: [{frame: 0, spawn: なす}]",
    "なす.trait": 'use "bullets"\ntrait なす: enemy { on start { spawn Rice() } }',
}


def names(path):
    with zipfile.ZipFile(path) as archive:
        return sorted(archive.namelist())


def test_the_zip_holds_what_the_game_uses_and_its_notices_and_nothing_else():
    private = {".git/config": "", ".env": "", "notes.txt": "", "draft.trait": "", "tool.py": "", "README.psd": ""}
    write_files("game", GAME | private | {"LICENSE": "", "readme.md": ""})
    command("pack", "game")
    assert names("game.zip") == sorted(f"game/{name}" for name in (*GAME, "LICENSE", "readme.md"))


@pytest.mark.parametrize(("inside", "source"), [("game", "."), ("game/stages", ".."), (".", "game/game.yaml")])
def test_the_game_may_be_named_from_anywhere(folder, monkeypatch, inside, source):
    write_files("game", GAME)
    monkeypatch.chdir(inside)
    command("pack", source)
    assert names("game.zip") == sorted(f"game/{name}" for name in GAME)


def test_a_game_with_no_title_keeps_its_name_when_the_zip_is_renamed():
    command("pack", write_files("Moon", GAME), "-o", "download (1).zip")
    assert shiori.load("download (1).zip").title == "Moon"


def test_a_sample_keeps_every_picture_and_sound():
    command("pack", "pantry")
    original, packed = shiori.load(SAMPLES / "pantry"), shiori.load("pantry.zip")
    assert packed.fingerprint == original.fingerprint
    for table in ("sheets", "sounds", "music"):
        for name, entry in getattr(original, table).items():
            assert getattr(packed, table)[name].path.read_bytes() == entry.path.read_bytes()


def test_the_same_files_give_the_same_bytes():
    command("pack", write_files("game", GAME))
    first = Path("game.zip").read_bytes()
    os.utime("game/game.yaml", (10**9, 10**9))
    command("pack", "game")
    assert Path("game.zip").read_bytes() == first


def test_a_link_inside_the_game_is_packed_as_a_file_and_one_to_outside_is_not_followed():
    write_files(".", {"secret": "private"})
    write_files("game", GAME)
    Path("game/なす.trait").rename("game/real.trait")
    Path("game/なす.trait").symlink_to("real.trait")
    Path("game/README").symlink_to("../secret")
    command("pack", "game")
    assert names("game.zip") == sorted(f"game/{name}" for name in GAME)


def test_a_faulty_game_leaves_the_last_zip_alone():
    command("pack", write_files("game", GAME))
    write_files("game", {"なす.trait": "trait なす: enemy { sped = 1 }"})
    before = contents(".")
    assert "did you mean 'speed'?" in command("pack", "game", status=1).stderr
    assert contents(".") == before


def test_a_game_that_could_not_be_loaded_from_its_zip_is_refused():
    write_files("game", GAME | {"game.yaml": "stages: {only: aux.yaml}", "aux.yaml": "entries: []"})
    assert "game.zip:1:1: error: on Windows the name 'game/aux.yaml'" in command("pack", "game", status=1).stderr
    assert not Path("game.zip").exists()


def test_another_file_is_replaced_only_by_force():
    write_files("game", GAME)
    with zipfile.ZipFile("game.zip", "w") as backup:
        backup.writestr("precious", "")
    assert "--force" in command("pack", "game", status=2).stderr
    assert names("game.zip") == ["precious"]
    command("pack", "game", "--force")
    assert "game/game.yaml" in names("game.zip")


@pytest.mark.parametrize("arguments", [["game/なす.trait"], ["game", "-o", "game/game.yaml"], ["nothing"]])
def test_wrong_usage(arguments):
    write_files("game", GAME)
    before = contents(".")
    command("pack", *arguments, status=2)
    assert contents(".") == before
