"""Replays that were recorded on another day and another processor."""

from dataclasses import replace
from pathlib import Path

import pytest

import shiori
from shiori import Keys
from shiori.replays.files import read_replay
from shiori.replays.runs import Run
from tests.replays.record_samples import FOLDER, FRAMES, NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_plays_as_recorded_but_not_with_one_key_changed(name):
    """After changing a sample, run record_samples.py."""
    game, replay = shiori.load(name), read_replay(FOLDER / f"{name}.replay")
    assert len(replay.keys) == FRAMES
    assert sum(bool(check.checksum) for check in replay.checks.values()) == FRAMES // game.frames_per_second
    run = Run(game, replay.start, replay)
    run.step(FRAMES)
    assert run.world.score > 0

    # Changed after reading, so only the world's checksum can tell. The key is the last before a check, while in play.
    def is_caught(frame):
        keys = list(replay.keys)
        keys[frame - 1] = keys[frame - 1] & ~Keys.LEFT & ~Keys.RIGHT | (0 if keys[frame - 1] & Keys.LEFT else Keys.LEFT)
        try:
            Run(game, replay.start, replace(replay, keys=keys)).step(frame)
        except shiori.ContentError as fault:
            return f"differs from this replay at frame {frame}," in str(fault)
        return False

    assert any(is_caught(frame) for frame in replay.checks if frame > FRAMES // 4)


def test_version_1_plays(run):
    """The files in version_1 were written by the first release, and must never be edited."""
    folder = Path(__file__).with_name("version_1")
    result = run("--replay", folder / "run.replay", source=folder / "game")
    assert (result.exit_code, result.stderr) == (0, "")
    # A point in each frame after the title's 30, and `bonus` is set to 7.
    assert [result.summary[name] for name in ("frames", "stages", "score")] == [200, ["title", "first"], 170 * 7]
