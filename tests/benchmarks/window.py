"""`shiori play` in a real window: the time to its first picture, its slowest frames, and its memory.

It needs a screen; without one, put `xvfb-run -a` in front. The driver's share (drawing the batches and flipping) is
left out, since a software driver's would hide the rest. Times are the processor time of the game's thread.
"""

import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

REPLAYS = Path(__file__).parent.parent / "replays" / "samples"
STARTS = 5
HOUR = 216_000


def _inside(what, sample):
    """A fresh process of this file, which keeps its saves apart from the user's."""
    with tempfile.TemporaryDirectory() as data:
        command, environment = [sys.executable, __file__, what, sample], os.environ | {"SHIORI_DATA": data}
        return subprocess.run(command, stdout=subprocess.PIPE, check=True, env=environment).stdout.splitlines()


def to_first_picture(sample):
    began = time.time()
    return float(_inside("start", sample)[0]) - began


def play(sample, *options):
    from shiori.__main__ import main

    sys.argv = ["shiori", "play", sample, "--json", *map(str, options)]
    try:
        main()
    except SystemExit as end:
        if end.code:
            raise


def inside_start(sample):
    from shiori.__main__ import collect_rarely

    collect_rarely()  # as the command does before this import
    from shiori.cli.playing.sitting import Sitting

    def first_turn(sitting, frames_due, turn=Sitting._turn):
        turn(sitting, 1)
        print(time.time(), flush=True)
        os._exit(0)

    Sitting._turn = first_turn
    play(sample)


def play_unpaced(sample, frames, frames_a_picture, after_turn):
    """Holds the keys of the sample's replay, over and over. `after_turn` gets the frame and its time."""
    from shiori.cli.playing.sitting import Sitting
    from shiori.display.input.controls import Controls
    from shiori.display.opengl import load_opengl
    from shiori.display.pacing import Pacer
    from shiori.replays.files import read_replay

    load_opengl()
    from pyglet.graphics import Batch
    from pyglet.window import Window

    replay, driver, taken = read_replay(REPLAYS / f"{sample}.replay"), 0.0, 0

    def as_driver(function):
        def timed(*arguments):
            nonlocal driver
            began = time.thread_time()
            function(*arguments)
            driver += time.thread_time() - began

        return timed

    def take_keys(controls):
        nonlocal taken
        taken += 1
        return replay.keys[(taken - 1) % len(replay.keys)]

    def timed_turn(sitting, frames_due, turn=Sitting._turn):
        nonlocal driver
        driver, began = 0.0, time.thread_time()
        turn(sitting, frames_due)
        after_turn(taken, time.thread_time() - began - driver)

    Batch.draw, Window.flip = as_driver(Batch.draw), as_driver(Window.flip)
    Sitting._turn, Controls.take_keys, Pacer.wait = timed_turn, take_keys, lambda pacer: frames_a_picture
    play(sample, "--seed", replay.start.seed, "--frames", frames or len(replay.keys))


def inside_frames(sample):
    turns, collections = [], []

    def note_collection(phase, details):
        if turns:
            collections.append(time.thread_time())

    gc.callbacks.append(note_collection)
    play_unpaced(sample, None, 1, lambda *times: turns.append(times))
    gc.callbacks.remove(note_collection)
    longest = max((end - start for start, end in zip(collections[::2], collections[1::2], strict=False)), default=0)
    print(json.dumps({"turns": turns, "collection": longest}))


def inside_hour(sample):
    def note_memory(frame, *times):
        if frame in (3600, HOUR):
            print(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) // 1024, flush=True)

    play_unpaced(sample, HOUR, 60, note_memory)


def window():
    for sample in sorted(path.stem for path in REPLAYS.glob("*.replay")):
        found = json.loads(_inside("frames", sample)[-1])
        start = statistics.median(to_first_picture(sample) for _ in range(STARTS))
        yield f"`play {sample}` to the first picture", f"{start:.2f} s", "1.5 s"
        # The first turn is part of the time to the first picture.
        ours = [seconds for _, seconds in found["turns"][1:]]
        times = statistics.mean(ours), max(ours), found["collection"]
        measured = "Mean {:.1f} ms, slowest {:.1f}, longest garbage collection {:.1f}"
        yield f"Its next {len(ours):,} frames", measured.format(*(each * 1e3 for each in times)), "No hitch"


def hour():
    first, last = map(int, _inside("hour", "starfall")[:2])
    yield "Memory of `play starfall` after a minute and an hour of game time", f"{first} and {last} MB", "Flat"


if __name__ == "__main__":
    {"start": inside_start, "frames": inside_frames, "hour": inside_hour}[sys.argv[1]](sys.argv[2])
