"""Whatever is done to a replay, it plays as recorded or is refused with a message."""

import json
import random
from pathlib import Path

import pytest

import shiori
from shiori.cli.options import WorldOptions
from shiori.cli.runner import Runner
from shiori.replays import files

FOLDER = Path(__file__).with_name("version_1")
REPLAY = (FOLDER / "run.replay").read_bytes()
ODD = [None, True, -1, 0, 1, 0.5, 2**16, 2**63, 10**400, float("nan"), float("inf"), "", "x", "\0\ud800", "1"]
ODD += [[], {}, [[]], [[0, 0]], [[1, 2, 3]], [[2**16, 60]], {"bonus": []}, {"bonus": [1e999]}, {"other": [1]}]


@pytest.fixture(scope="module")
def game():
    return shiori.load(FOLDER / "game")


def keys_played(game, path):
    """None if it was refused."""
    try:
        runner = Runner(game, WorldOptions("", replay=path))
        runner.step(runner.frames_without_window)
    except (shiori.ContentError, shiori.UsageError) as fault:
        assert str(fault)
        return None
    return runner.run.replay.keys


def test_any_field_may_hold_anything(game, tmp_path):
    path, lines = tmp_path / "odd.replay", REPLAY.decode().splitlines()
    recorded, outcomes = files.read_replay(FOLDER / "run.replay").keys, set()
    for number in (0, 1):
        for name in json.loads(lines[number]):
            for value in ODD:
                changed = json.dumps(json.loads(lines[number]) | {name: value})
                path.write_text("\n".join([*lines[:number], changed, *lines[number + 1 : 2]]))
                keys = keys_played(game, path)
                assert keys in (None, recorded[:60]), (name, value)
                outcomes.add(keys is None)
    assert outcomes == {True, False}


def test_damaged_bytes_never_give_other_keys(game, tmp_path):
    path, chance, refused = tmp_path / "damaged.replay", random.Random(1), 0
    recorded = files.read_replay(FOLDER / "run.replay").keys
    for _ in range(400):
        at = chance.randrange(len(REPLAY))
        put = chance.choice([b"", b"\n", b"[" * 5000, b"9" * 5000, chance.randbytes(1), b"%d" % chance.randrange(10)])
        path.write_bytes(REPLAY[:at] + put + REPLAY[at + chance.choice([0, 1, 1, 30, len(REPLAY)]) :])
        keys = keys_played(game, path)
        assert keys is None or keys == recorded[: len(keys)], path.read_bytes()
        refused += keys is None
    assert 200 < refused < 400


def test_a_replay_saved_again_on_windows_is_the_same(game, tmp_path):
    (tmp_path / "r").write_bytes(b"\xef\xbb\xbf" + REPLAY.replace(b"\n", b"\r\n") + b"\r\n")
    assert len(keys_played(game, tmp_path / "r")) == 200


@pytest.mark.parametrize(("limit", "fitting"), [("LONGEST", 200), ("LARGEST", len(REPLAY))])
def test_just_inside_and_just_past_each_limit(monkeypatch, limit, fitting):
    path = FOLDER / "run.replay"
    monkeypatch.setattr(files, limit, fitting)
    assert len(files.read_replay(path).keys) == 200
    monkeypatch.setattr(files, limit, fitting - 1)
    with pytest.raises(shiori.ContentError, match=f"the limit of {fitting - 1:,}"):
        files.read_replay(path)
