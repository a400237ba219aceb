"""Worlds that Python steps."""

from functools import partial

import numba
import numpy

import shiori
from shiori.extensions import enable, registry
from shiori.replays.files import read_replay
from shiori.replays.runs import Run
from tests.benchmarks.timing import HERE, medians, seconds
from tests.replays.record_samples import FOLDER, NAMES


def _world(scene, count):
    world = shiori.load(HERE / "workloads" / f"{scene}.trait").start(globals={"count": count})
    world.step(frames=3)
    return world


def _timer(work, times):
    return partial(seconds, work, times)


def hits():
    small, large = medians(*(_timer(_world("crossfire", count).step, 120) for count in (1_000, 10_000)))
    measured = f"{small * 1e3:.2f} and {large * 1e3:.2f} ms a frame: {large / small:.1f} times"
    yield "5,000 player shots among 1,000 enemies, and ten times both", measured, "At most 13 times"


def _real_times(game, replay):
    run = Run(game, replay.start, replay)
    return len(replay.keys) / game.frames_per_second / seconds(partial(run.step, len(replay.keys)))


def samples():
    for name in NAMES:
        (speed,) = medians(partial(_real_times, shiori.load(name), read_replay(FOLDER / f"{name}.replay")))
        yield f"`{name}` from a replay, checksums included", f"{speed:,.0f} times real time", "500 times"


def step():
    empty = numba.njit(lambda: None)
    ours, theirs = medians(_timer(_world("homing", 20).step, 100_000), _timer(empty, 100_000))
    measured = f"{ours * 1e6:.2f} µs: {ours / theirs:.0f} calls of an empty Numba function"
    yield "`World.step()`, 20 homing bullets", measured, "At most 20"


def snapshots():
    for count, times in ((1_000, 5_000), (100_000, 100)):
        world = _world("homing", count)
        snapshot = world.snapshot()
        work = (world.snapshot, partial(world.restore, snapshot), snapshot.data.copy)
        take, restore, copy = medians(*(_timer(each, times) for each in work))
        measured = (
            f"{take * 1e6:.1f} and {restore * 1e6:.1f} µs: {take / copy:.1f} and {restore / copy:.1f} times a copy"
        )
        yield f"Snapshot and restore, {count:,} objects", measured, "Within 3 times"


def extension():
    enable(HERE.parent / "extensions" / "gravity.py")
    world, plain = _world("pulled", 100_000), _world("straight", 100_000)
    shots = world.objects("enemy_shot")
    arrays = {"pos": numpy.asfortranarray(shots.pos), "vel": numpy.asfortranarray(shots.vel)}
    centres, strengths = numpy.broadcast_to(200.0, (100_000, 2)), numpy.broadcast_to(30.0, 100_000)
    direct = partial(registry.EXTENSIONS["pull"].function, centres, strengths, **arrays)
    # Both sides run a frame's whole work in turn, so that they have the same use of the cache.
    ours, theirs = medians(_timer(world.step, 100), _timer(lambda: (direct(), plain.step()), 100))
    measured = f"{ours * 1e3:.2f} ms a frame: {ours / theirs:.1f} times its NumPy code plus the scene"
    yield "The gravity extension, 100,000 objects", measured, "Within 2 times"
