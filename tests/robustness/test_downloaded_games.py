"""A stranger's game reads only its own folder, writes only its saves, runs no Python, and its text stays text."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import shiori
from shiori.saves.games import SavedGlobals
from tests.running import invoke

GAME = "stages: {first: first.yaml}\n"

# Each way to name a file: where it is written, and the ending of what it names.
NAMINGS = {
    "schedule": ("game.yaml", "stages:\n  first: 'NAME'", ".yaml"),
    "sheet": ("game.yaml", GAME + "sheets: {a: {file: 'NAME'}}", ".png"),
    "map": ("game.yaml", GAME + "maps: {a: {file: 'NAME', sheet: enemy, tiles: {}}}", ".txt"),
    "sound": ("game.yaml", GAME + "sounds: {a: {file: 'NAME'}}", ".wav"),
    "music": ("game.yaml", GAME + "music: {a: {file: 'NAME'}}", ".ogg"),
    "a schedule's use": ("first.yaml", "entries: []\nuse: 'NAME'", ".trait"),
    "use": ("things.trait", '\nuse "NAME"', ".trait"),
    "pattern": ("things.trait", '\nuse "NAME"', ".xml"),
}


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account may not make links")


@pytest.mark.parametrize("naming", NAMINGS)
def test_no_name_leads_outside(make_game, refusal, tmp_path, naming):
    file, text, ending = NAMINGS[naming]
    folder, secret = make_game().folder, tmp_path / f"secret{ending}"
    secret.write_text("the password")
    link(folder / f"link{ending}", secret)
    link(folder / "up", tmp_path)
    beside = folder.with_name(folder.name + " too")
    beside.mkdir()
    (beside / secret.name).write_text("the password")
    ways = ["../secret", "..\\secret", "a/../../secret", "link", "up/secret", "C:secret", f"../{beside.name}/secret"]
    for way in [*ways, secret.with_suffix("").as_posix()]:
        fault = refusal({file: text.replace("NAME", way + ending)})
        assert (Path(fault.span.path).name, fault.span.line) == (file, 2), way
        assert "is outside the game's folder" in fault.message, way


def test_a_game_file_that_is_a_link_leads_nowhere_either(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "secret").write_text("the password")
    link(tmp_path / "game" / "game.yaml", tmp_path / "secret")
    with pytest.raises(shiori.ContentError, match="outside the game's folder") as caught:
        shiori.load(tmp_path / "game")
    assert "password" not in str(caught.value)


def test_links_within_the_game_work_unless_they_go_round(make_game, refusal, tmp_path):
    folder = make_game().folder
    link(folder / "same.trait", "things.trait")
    link(folder / "round.trait", "round.trait")
    link(tmp_path / "shortcut", folder)
    make_game({"first.yaml": "use: same\nentries: [{frame: 0, spawn: Rock}]"})
    assert shiori.load(tmp_path / "shortcut").start().object_count == 1
    assert refusal({"first.yaml": "use: round"}).message == "there is no file 'round.trait'"


def test_yaml_makes_no_python_objects(make_game, tmp_path):
    made = (tmp_path / "made").as_posix()
    assert make_game({"game.yaml": GAME + "title: !!python/name:os.sep a"}).title == "a"
    with pytest.raises(shiori.ContentError, match="must be text"):
        make_game({"game.yaml": GAME + f"title: !!python/object/apply:os.mkdir ['{made}']"})
    assert not Path(made).exists()


def marking(path):
    """Python that leaves a mark if it is run."""
    return f"open({str(path)!r}, 'w').close()\ndef play(view): return 0\n"


def test_a_game_cannot_name_a_python_bot(make_game, tmp_path, monkeypatch):
    files = {
        "game.yaml": GAME + "window: [800, 448]\nfield: {at: [0, 0], second_at: [400, 0]}",
        "things.trait": 'trait Rock: player { var name = "bot.py"; on frame { opponent = name; print(opponent) } }',
        "bot.py": marking(tmp_path / "ran"),
    }
    monkeypatch.chdir(make_game(files).folder)
    result = invoke("run", ".", "--frames", "3")
    assert result.stderr.endswith("bot.py\n")
    assert not (tmp_path / "ran").exists()


def test_python_in_the_current_folder_is_not_run_by_workers(make_game, tmp_path):
    """A worker starts as `python -c`, which would import from the game's folder before the standard library."""
    folder = make_game({"multiprocessing.py": marking(tmp_path / "ran")}).folder
    program = tmp_path / "program.py"
    program.write_text("from shiori.__main__ import main\nif __name__ == '__main__':\n    main()")
    command = [
        sys.executable,
        program,
        "analyze",
        ".",
        "--trait",
        "Rock",
        "--frames",
        "2",
        "--seeds",
        "2",
        "--jobs",
        "2",
    ]
    environment = os.environ | {"PYTHONPATH": str(Path(shiori.__file__).parent.parent)}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=600)
    assert not (tmp_path / "ran").exists()
    assert result.returncode == 0, result.stderr


ODD = "../../x\x1b]0;y\x07\x9b2J\u202e\r"


@pytest.mark.parametrize("command", ["run", "trace", "check"])
@pytest.mark.parametrize("ending", ["", "assert(0, words)"])
def test_its_text_cannot_steer_the_terminal(make_game, command, ending):
    words = ODD.replace("\r", "")
    files = {
        "game.yaml": f"title: {json.dumps(ODD)}\nstages: {{{json.dumps(ODD)}: first.yaml}}",
        "things.trait": f'trait Rock: enemy {{ var words = "{words}"; on start {{ print("{words}"); {ending} }} }}',
    }
    options = ["--frames", "2"] * (command != "check")
    output = invoke(command, str(make_game(files).folder), *options).output
    assert command == "check" or "../../x?]0;y??2J?" in output
    assert all(line.isprintable() for line in output.split("\n"))


def test_its_title_names_no_file_outside_the_saves(make_game, data_folder):
    for title in (ODD, "CON", "a:b", "", "x" * 1000):
        trait = "saved global best = 0\ntrait Rock: enemy {}"
        game = make_game({"game.yaml": GAME + f"title: {json.dumps(title)}", "things.trait": trait})
        saved = SavedGlobals(game, game.folder, pytest.fail, writable=True)
        saved.keep({"best": 1})
        saved.close()
    stems = {path.stem.rpartition("-")[0] for path in (data_folder / "games").iterdir()}
    assert stems == {"x-0-y-2j", "con", "a-b", "my-game-1", "x" * 40}
