import os
import random
import tempfile
import tracemalloc
from pathlib import Path

import pytest

import shiori
from shiori.replays.files import Start, read_replay, stretch_of
from shiori.replays.runs import Run, start_of
from shiori.saves.runs import KEPT, KeptRun, recent_runs


def begun(told, seed=0):
    run = KeptRun("somewhere", told.append)
    run.write(Start(seed=seed).text())
    return run


def add_second(run, number):
    run.write(stretch_of(number * 60, [number] * 60, "").text())


def keep(seed):
    run = begun([], seed)
    add_second(run, 1)
    path = run.close()
    os.utime(path, (seed, seed))
    return path


def test_the_newest_are_kept_and_any_that_was_renamed(data_folder):
    favourite = keep(1).rename(data_folder / "runs" / "favourite.replay")
    for seed in range(2, KEPT + 5):
        keep(seed)
    assert [run.replay.start.seed for run in recent_runs(99)] == list(range(KEPT + 4, 4, -1))
    assert read_replay(favourite).start.seed == 1


def test_a_damaged_run_is_not_offered_and_one_that_never_began_leaves_no_file(data_folder):
    keep(1)
    keep(2).write_text("{")
    assert begun([]).close() is None
    assert [run.replay.start.seed for run in recent_runs(1)] == [1]


def test_only_the_kept_file_says_where_the_game_is(data_folder):
    run = begun([])
    add_second(run, 1)
    assert (read_replay(run.close()).start.source, "somewhere" in run.text) == ("somewhere", False)


def test_two_games_at_once_keep_a_run_each(data_folder):
    runs = [begun([], seed) for seed in range(2)]
    for number in range(1, 4):
        for run in runs:
            add_second(run, number)
    replays = [read_replay(run.close()) for run in runs]
    assert [(each.start.seed, each.keys[::60]) for each in replays] == [(0, [1, 2, 3]), (1, [1, 2, 3])]


@pytest.mark.parametrize("room", [None, 0, 20, -5], ids=["removed", "empty", "in the first line", "in the last line"])
def test_a_file_that_fell_behind_is_made_whole(data_folder, room):
    run = begun([])
    add_second(run, 1)
    path = run.close()
    whole = path.read_bytes()
    path.unlink() if room is None else path.write_bytes(whole[:room])
    assert run.close().read_bytes() == whole


def test_with_a_folder_that_takes_nothing_the_run_goes_elsewhere_and_no_older_one_is_lost(
    data_folder, tmp_path, monkeypatch
):
    def open_unless_data(path, *arguments):
        if path.is_relative_to(data_folder):
            raise OSError(28, "No space left on device")
        return open_file(path, *arguments)

    older, told, open_file = {keep(seed) for seed in range(KEPT)}, [], Path.open
    monkeypatch.setattr(Path, "open", open_unless_data)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    run = begun(told)
    for number in range(1, 4):
        add_second(run, number)
    path = run.close()
    monkeypatch.undo()
    assert (path.is_relative_to(tmp_path), read_replay(path).keys[::60]) == (True, [1, 2, 3])
    assert ["No space" in message for message in told] == [True]
    assert set(data_folder.glob("runs/*")) == older


def test_in_an_hour_of_play_memory_grows_by_little_more_than_the_replay(data_folder, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    game, kept, chance = shiori.load("starfall"), KeptRun("starfall", print), random.Random(1)
    run = Run(game, start_of(game), record=kept)

    def play(minutes):
        for _ in range(minutes * 120):
            run.step(30, chance.randrange(256))

    play(10)
    tracemalloc.start()
    try:
        play(50)
        path = kept.close()
        grown, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (len(read_replay(path).keys), len(run.world.stages) > 20) == (216_000, True)
    assert grown < path.stat().st_size + 1_000_000
