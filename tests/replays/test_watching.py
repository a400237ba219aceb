import pytest

import shiori
from shiori import Keys
from shiori.replays.files import read_replay
from shiori.replays.runs import Run
from shiori.replays.watching import Watching

RATE, END = 20, 300


@pytest.fixture
def watch(run, folder):
    """Taps each key for a frame and lets go for one. Gives the frames passed, having checked each frame's world."""
    run("--stage", "first", "--set", "lives=999", "--bot", "lookahead", "--frames", END, "--record", folder / "r")
    game, replay = shiori.load(folder), read_replay(folder / "r")
    straight = game.start(globals={"lives": 999}, stage="first")
    checksums = [straight.checksum()]
    for keys in replay.keys:
        straight.step(keys)
        checksums.append(straight.checksum())
    watched = Run(game, replay.start, replay)

    def watch(*taps, then=0):
        before = watched.world.frame
        for keys in [held for tap in taps for held in (tap, 0)] + [0] * then:
            watch.was_heard = watch.watching.tick(keys)
            assert watched.world.checksum() == checksums[watched.world.frame]
        return watched.world.frame - before

    watch.watching = Watching(watched, END)
    return watch


def test_pausing_and_stepping_both_ways(watch):
    assert (watch(then=30), watch.was_heard) == (30, True)
    assert (watch(Keys.SHOT, then=9), watch.was_heard) == (0, False)
    assert (watch(Keys.RIGHT, Keys.RIGHT), watch(Keys.LEFT, Keys.LEFT, Keys.LEFT)) == (2, -3)
    assert watch.watching.status.startswith("0:01 / 0:15  frame 29 ")
    assert watch(Keys.SHOT) == 2


def test_speeds_double_and_halve_between_a_quarter_and_sixteen(watch):
    watch(*[Keys.DOWN] * 3)
    assert watch(then=20) == 5
    assert watch(*[Keys.UP] * 7) == 2 * (0.5 + 1 + 2 + 4 + 8 + 16 + 16)
    assert (watch(then=2), watch.was_heard, "x16" in watch.watching.status) == (32, False, True)


def test_jumps_are_five_seconds_and_stop_at_the_ends(watch):
    assert watch(Keys.RIGHT) == 5 * RATE + 1
    assert watch(Keys.LEFT, Keys.LEFT) == -5 * RATE
    assert watch(*[Keys.RIGHT] * 4, then=5) == END - 1
    assert " end " in watch.watching.status
    assert watch(Keys.LEFT) == 1 - 5 * RATE
