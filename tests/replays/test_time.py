import pickle

import pytest

import shiori
from shiori import Keys
from shiori.replays import timeline
from shiori.replays.files import read_replay
from shiori.replays.runs import Run, start_of
from tests.properties.programs import generate

FIRST = ("--stage", "first")


def test_from_a_frame_the_ship_has_been_idle_and_unharmed(run, tmp_path):
    assert run(*FIRST, "--frames", 100).summary["hits"] > 0
    summary = run(*FIRST, "--from-frame", 100, "--frames", 0).summary
    assert (summary["frames"], summary["hits"], summary["object_steps"]) == (100, 0, 0)
    later = run(*FIRST, "--from-frame", 100, "--frames", 20, "--record", tmp_path / "r").summary
    assert later["hits"] > 0
    assert run("--replay", tmp_path / "r").summary["checksum"] == later["checksum"]


def test_from_a_frame_follows_a_bot_or_a_replay(run, tmp_path):
    whole = run(*FIRST, "--bot", "lookahead", "--frames", 150, "--record", tmp_path / "r").summary["checksum"]
    assert run(*FIRST, "--bot", "lookahead", "--from-frame", 100, "--frames", 50).summary["checksum"] == whole
    assert run("--replay", tmp_path / "r", "--from-frame", 100).summary["checksum"] == whole


def test_both_sides_are_idle_up_to_a_frame_and_the_games_opponent_plays_from_there(run, folder):
    two_sides = "window: [800, 448]\nfield: {at: [0, 0], second_at: [400, 0]}\nstages: {first: first.yaml}"
    (folder / "game.yaml").write_text(two_sides)
    with (folder / "first.yaml").open("a") as schedule:
        schedule.write('  - {frame: 1, do: opponent = "lookahead"}')
    summary = run("--from-frame", 100, "--frames", 100, "--record", folder / "r").summary
    keys = read_replay(folder / "r").keys
    assert (any(keys[:100]), any(each >> 8 for each in keys[100:])) == (False, True)
    assert run("--replay", folder / "r").summary["checksum"] == summary["checksum"]
    run("--opponent", "person", "--frames", 200, "--record", folder / "r")
    assert not any(read_replay(folder / "r").keys)


def test_a_bookmark_finds_its_stage_and_waits_for_holds(run):
    # The guard lives through frames 51 to 75, the schedule goes on in 76, and the bookmark is 10 frames later.
    summary = run("--from-frame", "boss", "--frames", 0).summary
    assert (summary["stages"], summary["frames"], summary["hits"]) == (["first"], 86, 0)
    assert "did you mean 'boss'" in run("--from-frame", "bos").stderr
    assert "was not reached" in run("--from-frame", "never").stderr


@pytest.mark.parametrize("seed", range(8))
def test_from_a_frame_gives_the_world_of_running_there(run, tmp_path, seed):
    source = tmp_path / "generated.trait"
    source.write_text(generate(seed), encoding="utf-8")
    world = shiori.load(source).start(seed=seed, unharmed_frames=17 + seed)
    for _ in range(40):
        world.step()
    summary = run("--seed", seed, "--from-frame", 17 + seed, "--frames", 23 - seed, source=source).summary
    assert summary["checksum"] == world.checksum()


def test_rewinding_goes_back_to_the_checkpoint_and_keeps_what_is_named(folder):
    world = shiori.load(folder).start(stage="first", unharmed_frames=1000)
    world.step(Keys.LEFT, frames=40)
    marked = world.trace()["objects"]
    world.step(Keys.UP, frames=30)
    world.step(Keys.BOMB)
    assert (world.frame, world.trace()["objects"]) == (71, marked)
    assert [world.globals[name] for name in ("lives", "best", "passes")] == [2, 1, 40]
    world.step(Keys.BOMB, frames=11)  # still held, so not pressed again
    assert (world.globals["lives"], world.objects("Gun").clock[0], len(world.objects("Guard"))) == (2, 51, 1)


def test_a_stages_start_is_its_first_checkpoint_and_snapshots_hold_checkpoints(folder):
    world = shiori.load(folder).start(stage="first", unharmed_frames=1000)
    world.step(frames=10)
    early = world.snapshot()
    world.step(frames=50)
    world.restore(early)
    for passes in (0, 0):
        world.step(Keys.BOMB)
        assert world.globals["passes"] == passes
        world.step(frames=5)
        assert world.objects("Gun").clock[0] == 5


def test_a_pickled_world_goes_on_alike_and_takes_the_originals_snapshots(folder):
    game = shiori.load(folder)
    world = Run(game, start_of(game, {"lives": 50}, stage="first", seed=3)).world
    world.step(Keys.RIGHT, frames=45)
    saved, twin = world.snapshot(), pickle.loads(pickle.dumps(world))
    for each in (world, twin):
        each.step(Keys.UP, frames=30)
        each.step(Keys.BOMB)
    assert (twin.checksum(), twin.hits) == (world.checksum(), world.hits)
    twin.restore(pickle.loads(pickle.dumps(saved)))
    assert twin.frame == 45
    with pytest.raises(ValueError, match="belongs to"):
        shiori.load(folder).start().restore(saved)


def test_a_timeline_keeps_to_its_budget_of_memory(tmp_path, monkeypatch):
    (tmp_path / "crowd.trait").write_text("trait A: enemy { on start { spawn B() in ring(500) } }\ntrait B: esp {}")
    game = shiori.load(tmp_path / "crowd.trait")
    straight = game.start()
    straight.step(frames=77)
    budget = 8 * straight.snapshot().data.nbytes
    for name, value in {"MOST_BYTES": budget, "SECONDS_APART": 0, "STEPPING_TO_COPYING": 0}.items():
        monkeypatch.setattr(timeline, name, value)
    line, sizes = timeline.Timeline(Run(game, start_of(game))), []
    for frame in range(200):
        line.go_to(frame)
        sizes.append(line.waypoints.size)
    assert budget / 2 < max(sizes) <= budget
    line.go_to(77)
    assert line.run.world.checksum() == straight.checksum()
