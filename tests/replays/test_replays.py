import json
import shutil

import pytest

import shiori
from shiori.replays.files import read_replay
from shiori.replays.runs import Run
from shiori.replays.timeline import Timeline

SETTINGS = ("--stage", "first", "--seed", 7, "--set", "lives=9", "--bot", "lookahead")


@pytest.fixture
def recorded(run, tmp_path):
    path = tmp_path / "a run.replay"
    return path, run(*SETTINGS, "--frames", 130, "--record", path).summary


def rewrite(path, line, change):
    lines = [json.loads(each) for each in path.read_text().splitlines()]
    change(lines[line - 1])
    path.write_text("".join(json.dumps(each) + "\n" for each in lines))


def test_a_replay_brings_its_own_settings_keys_and_length(run, recorded):
    path, summary = recorded
    replay = read_replay(path)
    assert (list(replay.checks), len(set(replay.keys)) > 1) == ([20, 40, 60, 80, 100, 120, 130], True)
    result = run("--replay", path)
    assert {**result.summary, "step_seconds": 0} == {**summary, "step_seconds": 0}
    assert result.stderr == ""


@pytest.mark.parametrize("key", [shiori.Keys.UP, shiori.Keys.SPECIAL], ids=["that moves", "that does nothing"])
def test_one_changed_key_is_caught_in_its_second(run, recorded, key):
    def press_once(line):
        held, frames = line["keys"].pop()
        line["keys"] += [[held, frames - 1]] * (frames > 1) + [[held ^ key, 1]]

    rewrite(recorded[0], 4, press_once)
    result = run("--replay", recorded[0])
    assert result.exit_code == 1
    assert (
        "replay:4:1: error: the run differs from this replay at frame 60, and still matched at frame 40"
        in result.stderr
    )


def test_changed_content_is_named_but_moved_or_resaved_content_is_the_same(run, recorded, folder, tmp_path_factory):
    moved = shutil.copytree(folder, tmp_path_factory.mktemp("moved") / "game")
    text = (folder / "all.trait").read_text()
    (moved / "all.trait").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert run("--replay", recorded[0], source=moved).stderr == ""
    for changed, status in ((text + "# a remark\n", 0), (text.replace("speed: 6", "speed: 5"), 1)):
        (folder / "all.trait").write_text(changed)
        result = run("--replay", recorded[0])
        assert (result.exit_code, "files have changed" in result.stderr) == (status, True)


def test_a_replay_cut_short_by_a_crash_plays_its_whole_seconds(run, recorded):
    recorded[0].write_bytes(recorded[0].read_bytes()[:-9])
    assert run("--replay", recorded[0]).summary["frames"] == 120


@pytest.mark.parametrize(
    ("line", "change", "words"),
    [
        (1, {"version": 2}, "format version 2"),
        (1, {"version": "one"}, "damaged"),
        (1, {"format": "other"}, "not a replay"),
        (1, {"seed": "many"}, "damaged"),
        (3, {"frame": 41}, "do not add up"),
        (3, {"keys": [[0, 10**12]]}, "damaged"),
    ],
)
def test_a_bad_replay_is_refused_at_its_line(run, recorded, line, change, words):
    rewrite(recorded[0], line, lambda fields: fields.update(change))
    before, result = recorded[0].read_bytes(), run("--replay", recorded[0], "--record", recorded[0])
    assert (result.exit_code, f":{line}:1: error:" in result.stderr, words in result.stderr) == (1, True, True)
    assert recorded[0].read_bytes() == before


def test_an_option_that_contradicts_the_replay_is_wrong_usage(run, recorded):
    assert run("--replay", recorded[0], "--seed", 7).exit_code == 0
    result = run("--replay", recorded[0], "--seed", 8)
    assert (result.exit_code, "--seed differs" in result.stderr) == (2, True)


def test_a_fault_is_recorded_but_a_run_that_never_began_spares_the_file(run, tmp_path):
    source, path = tmp_path / "bad.trait", tmp_path / "bad.replay"
    source.write_text("trait Other: esp {}\ntrait A: esp { on frame { assert(age < 70) } }")
    assert run("--trait", "A", "--record", path, source=source).exit_code == 1
    kept = path.read_bytes()
    assert "at frame 70" in run("--replay", path, source=source).stderr
    assert run("--record", path, "--set", "unknown=1", source=source).exit_code == 2
    assert path.read_bytes() == kept


def test_a_timeline_goes_both_ways(folder, recorded):
    game, replay = shiori.load(folder), read_replay(recorded[0])
    straight, checksums = game.start(seed=7, globals={"lives": 9}, stage="first"), {}
    for keys in replay.keys:
        straight.step(keys)
        checksums[straight.frame] = straight.checksum()
    timeline = Timeline(Run(game, replay.start, replay))
    for frame in (75, 130, 3, 99, 98, 41):
        timeline.go_to(frame)
        assert timeline.run.world.checksum() == checksums[frame]


def test_a_replay_is_never_recorded_over_itself(run, recorded):
    path, before = recorded[0], recorded[0].read_bytes()
    result = run("--replay", path, "--frames", 5, "--record", path.parent / ".." / path.parent.name / path.name)
    assert (result.exit_code, path.read_bytes()) == (2, before)
