import errno
import json
import math
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import shiori
from shiori.machine.folders import SAMPLES
from shiori.machine.keys import Keys
from shiori.saves.files import SaveFile
from shiori.saves.games import GameRecord, SavedGlobals, save_path
from shiori.saves.settings import Control, SavedSettings

DECLARED = "saved global best = 5\nsaved global top = (3, 2, 1)\nglobal lives = 3"
FIRST = {"best": [5], "top": [3, 2, 1]}


@pytest.fixture
def told():
    return []


@pytest.fixture
def path(data_folder, tmp_path):
    path = save_path("scores", tmp_path / "scores.trait")
    path.parent.mkdir()
    return path


@pytest.fixture
def opened(path, tmp_path, told):
    def opened(declared=DECLARED, writable=True):
        source = tmp_path / "scores.trait"
        source.write_text(f"{declared}\ntrait Still: esp {{ }}")
        return SavedGlobals(shiori.load(source), source, told.append, writable)

    return opened


@pytest.fixture
def play(opened):
    """Opens a game's saves, changes some globals and quits. Returns what it began with."""

    def play(declared=DECLARED, writable=True, **changes):
        saves = opened(declared, writable)
        first = saves.values
        saves.keep(first | changes)
        saves.close()
        return first

    return play


def test_saved_globals_come_back_exactly(play, path, told):
    assert play(lives=1) == FIRST
    assert not path.exists()
    play(best=0.1 + 0.2, top=[math.inf, -math.inf, math.nan])
    assert repr(play()) == repr({"best": [0.1 + 0.2], "top": [math.inf, -math.inf, math.nan]})
    assert json.loads(path.read_text())["globals"]["top"] == ["Infinity", "-Infinity", "NaN"]
    assert (list(path.parent.iterdir()), told) == ([path], [])


def test_what_the_game_no_longer_declares_is_kept(play):
    play(best=9, top=[30, 20, 10])
    assert play("saved global top = (0, 0)", top=[40, 30]) == {"top": [30, 20]}
    assert play("saved global best = (0, 7)\nsaved global top = (4, 3, 2, 1)") == {
        "best": [9, 7],
        "top": [40, 30, 10, 1],
    }


def test_a_trial_reads_but_changes_nothing(play, path):
    play(best=9)
    assert play(writable=False, best=99)["best"] == play()["best"] == [9]
    path.write_text("{")
    play(writable=False, best=99)
    assert path.read_text() == "{"


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\x00\xfe", b"[]", b"{}", b'{"version": "1"}', b'{"version": 1, "globals": {"best": "x"}}', b"[" * 9999],
    ids=range(7),
)
def test_a_damaged_file_is_set_aside_each_time(play, path, told, damage):
    for _ in range(2):
        path.write_bytes(damage)
        assert play(best=9) == FIRST
    assert [each.read_bytes() for each in path.parent.glob("*.damaged-*")] == [damage] * 2
    assert (play()["best"], len(told)) == ([9], 2)


def test_a_newer_versions_file_is_left_alone(play, path, told):
    newer = '{"version": 2, "globals": "in some other form"}'
    path.write_text(newer)
    assert play(best=9) == FIRST
    assert path.read_text() == newer
    assert ("newer" in told[0], told[1:]) == (True, ['warning: these globals were not saved: {"best": [9.0]}'])


@pytest.mark.parametrize("failing", ["os.open", "pathlib.Path.mkdir", "os.fsync", "pathlib.Path.replace"])
@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC])
def test_a_failing_disk_spares_the_old_score_and_shows_the_new(play, path, told, monkeypatch, failing, code):
    def fail(*arguments, **options):
        raise OSError(code, os.strerror(code))

    play(best=9)
    monkeypatch.setattr(failing, fail)
    play(best=10)
    assert (play()["best"], list(path.parent.iterdir())) == ([9], [path])
    assert (os.strerror(code) in told[0], '{"best": [10.0]}' in told[1], len(told)) == (True, True, 2)


def test_a_score_is_saved_once_the_disk_has_room_again(play, monkeypatch):
    def fail_once(descriptor):
        monkeypatch.setattr("os.fsync", fsync)
        raise OSError(errno.ENOSPC, "No space left on device")

    fsync = os.fsync
    monkeypatch.setattr("os.fsync", fail_once)
    play(best=9)
    assert (os.fsync, play()["best"]) == (fsync, [9])


KILLED = """
import os, pathlib, sys
from shiori.saves.files import Record, SaveFile
{moment} = lambda *arguments, **options: os._exit(9)
SaveFile(pathlib.Path(sys.argv[1]), Record, print).update(lambda record: record.globals.update(best=[10]))
"""


@pytest.mark.parametrize(("moment", "best"), [("os.fsync", 9), ("pathlib.Path.unlink", 10)])
def test_a_game_killed_while_it_saves_leaves_the_old_score_or_the_new(play, path, told, moment, best):
    play(best=9)
    assert subprocess.run([sys.executable, "-c", KILLED.format(moment=moment), path]).returncode == 9
    assert play(best=11)["best"] == [best]
    assert (play()["best"], list(path.parent.iterdir()), told) == ([11], [path], [])


def test_writers_at_the_same_instant_lose_nothing(path, told):
    def write(name):
        assert SaveFile(path, GameRecord, told.append).update(lambda record: record.globals.update({name: [1]}))

    names = [f"score_{number}" for number in range(16)]
    with ThreadPoolExecutor(4) as writers:
        list(writers.map(write, names))
    assert set(json.loads(path.read_text())["globals"]) == set(names)


def test_two_games_at_once_keep_each_others_globals(play, opened, told):
    slower = opened()
    play(best=9)
    slower.keep(slower.values | {"top": [7, 3, 2]})
    slower.close()
    assert (play(), told) == ({"best": [9], "top": [7, 3, 2]}, [])


@pytest.mark.parametrize(("first", "second", "kept"), [(90, 60, 90), (60, 90, 90), (2, 4, 2), (4, 2, 2), (9, 1, 1)])
def test_of_two_records_at_once_the_further_stays_and_the_file_holds_both(
    play, opened, path, told, first, second, kept
):
    """The best begins at 5. `top` stands for the rest of a table, which must stay with its score."""
    slower = opened()
    play(best=first, top=[first, 0, 0])
    slower.keep({"best": second, "top": [second, 0, 0]})
    slower.close()
    other = first + second - kept
    assert play() == {"best": [kept], "top": [kept, 0, 0]}
    assert list(json.loads(path.read_text())["overruled"].values()) == [{"best": [other], "top": [other, 0, 0]}]
    assert ["another game" in message for message in told] == [True]


def test_games_have_a_file_each_whatever_their_titles(data_folder, tmp_path):
    titles = ["Game", "game", "../../up", "/etc/x", "C:\\x", "", "なす", "とまと", "x" * 999, "\0", "\ud800"]
    paths = [save_path(title, tmp_path / place) for title in titles for place in ("one", "other")]
    assert len({path.name.lower() for path in paths}) == len(paths)
    assert all(path.parent == data_folder / "games" and path.name.isascii() and len(path.name) < 64 for path in paths)


def test_two_games_at_once_keep_each_others_settings(data_folder, told):
    one, other = SavedSettings(told.append), SavedSettings(told.append, fullscreen=True)
    one.settings.music_volume = 3
    other.settings.bind("SHOT", Control("keyboard", "SPACE"))
    one.close()
    other.close()
    settings = SavedSettings(told.append).settings
    assert (settings.music_volume, settings.keyboard, settings.fullscreen) == (3, {"SHOT": ["SPACE"]}, False)


@pytest.mark.parametrize(
    ("text", "cause"), [('{"version": 1,\n}', "line 2"), ('{"version": 1, "music_volume": 11}', "music_volume")]
)
def test_a_slip_in_the_settings_is_named(data_folder, told, text, cause):
    (data_folder / "settings.json").write_text(text)
    assert (SavedSettings(told.append).settings.music_volume, cause in told[0]) == (8, True)


def test_settings_that_were_typed_by_hand(data_folder, told):
    text = '{"version": 1,\r\n"keyboard": {"shot": ["Space ", "ｑ", "user_key(1f)"]}, "controller": {"BOMB": ["Y"]}}'
    (data_folder / "settings.json").write_text(text, "utf-8-sig")
    settings = SavedSettings(told.append).settings
    assert settings.controls_of("keyboard", "SHOT") == ["SPACE", "Q", "user_key(1f)"]
    assert settings.keys_of(Control("controller", "y")) == Keys.BOMB


def test_version_1_opens(data_folder, tmp_path, told):
    """The files in version_1 were written by the first release, and must never be edited."""
    shutil.copytree(Path(__file__).with_name("version_1"), data_folder, dirs_exist_ok=True)
    settings = SavedSettings(told.append).settings
    assert (settings.music_volume, settings.effects_volume, settings.fullscreen) == (3, 10, True)
    assert settings.keys_of(Control("keyboard", "SPACE")) == Keys.SHOT
    assert settings.keys_of(Control("controller", "righttrigger")) == Keys.SLOW

    (tmp_path / "Starfall.trait").write_text(f"{DECLARED}\ntrait Still: esp {{ }}")
    saves = SavedGlobals(shiori.load(tmp_path / "Starfall.trait"), SAMPLES / "starfall", told.append, writable=True)
    assert (saves.values, told) == ({"best": [123450], "top": [math.inf, 20.5, 10]}, [])
