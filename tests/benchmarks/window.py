"""`shiori play` in a real window: the time to its first picture, its slowest frames, and its memory.

    python tests/benchmarks/window.py [SAMPLE ...]     the first picture, and a minute of recorded keys
    python tests/benchmarks/window.py --hour SAMPLE    memory over an hour of game time, drawing once a second

It needs a screen; without one, put `xvfb-run -a` in front. The driver's share (drawing the batches and flipping) is
given apart, since a software driver's would hide the rest. Times are the processor time of the game's thread.
"""

import argparse
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

REPLAYS = Path(__file__).parent.parent / "replays" / "samples"
STARTS = 5
HOUR = 216_000


def to_first_picture(sample):
    """By the clock, and in processor time."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, __file__, "--inside", "start", sample], stdout=subprocess.PIPE) as game:
        processor = float(game.stdout.readline())
        return time.perf_counter() - began, processor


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
        print(time.process_time(), flush=True)
        os._exit(0)

    Sitting._turn = first_turn
    play(sample)


def play_unpaced(sample, frames, frames_a_picture, after_turn):
    """As a person who holds the keys of the sample's replay, over and over. `after_turn` gets the frame and times."""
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
        after_turn(taken, time.thread_time() - began - driver, driver)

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
        if frame % (HOUR // 6) == 0 or frame == 3600:
            kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))
            print(f"minute {frame // 3600:2}: {kilobytes / 1024:.1f} MB", file=sys.stderr)

    with redirect_stdout(None):
        play_unpaced(sample, HOUR, 60, note_memory)


def measure(sample):
    command = [sys.executable, __file__, "--inside", "frames", sample]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])
    wall, processor = map(statistics.median, zip(*(to_first_picture(sample) for _ in range(STARTS)), strict=True))
    print(f"{sample}: first picture after {wall:.2f} s ({processor:.2f} s of processor time)")
    # The first turn is part of the time to the first picture.
    frames, ours, drivers = zip(*found["turns"][1:], strict=True)
    for name, times in (("ours", ours), ("driver", drivers)):
        slowest = sorted(zip(times, frames, strict=True), reverse=True)
        print(
            f"  {name:<7}mean {statistics.mean(times) * 1e3:.2f} ms, 99% {slowest[len(times) // 100][0] * 1e3:.2f} ms,",
            "slowest",
            ", ".join(f"{seconds * 1e3:.1f} ms (frame {frame})" for seconds, frame in slowest[:3]),
        )
    print(f"  longest garbage collection {found['collection'] * 1e3:.2f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("samples", nargs="*", default=sorted(path.stem for path in REPLAYS.glob("*.replay")))
    parser.add_argument("--hour", dest="inside", action="store_const", const="hour")
    parser.add_argument("--inside", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        if arguments.inside in (None, "hour"):
            os.environ["SHIORI_DATA"] = data
        for each in arguments.samples:
            {None: measure, "start": inside_start, "frames": inside_frames, "hour": inside_hour}[arguments.inside](each)
