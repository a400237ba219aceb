"""Times filling the batches for moving, turning sprites in SHIORI, pyglet.sprite and Arcade's SpriteList.

python tests/benchmarks/sprites.py [--count 20000] [--frames 30] [--runs 3]

Arcade wants an older Pillow, so give it a virtual environment of its own, and name that one's Python in ARCADE_PYTHON.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import shiori
from shiori.display.camera import Camera

PEER = Path(__file__).parent / "peers" / "python_sprites.py"

# Its rotation is its own, so a sine and a cosine must be found for each. All stay in sight, so none is left out.
SPINNER = """
use "bullets"
trait Spinner: Bead {
    pos = (random(40, field.x - 40), random(40, field.y - 40)); speed = 0.1; angle = random(360); rotation = random(360)
    on frame { rotation += 3 }
}
"""


def shiori_seconds(count, frames):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "spinner.trait").write_text(SPINNER)
        game = shiori.load(Path(folder, "spinner.trait"), copies=count)
    world, renderer, times = game.start(), Camera(game).renderer, []
    for _ in range(frames):
        world.step()
        began = time.thread_time()
        quads = renderer.fill(world, 1)
        times.append(time.thread_time() - began)
        assert quads == count + 1  # with the stand-in
    return statistics.median(times)


def peer_seconds(python, library, count, frames):
    command = [python, PEER, library, str(count), str(frames)]
    return float(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def median_seconds(count=20_000, frames=30, runs=3):
    """Of processor time a frame, by 'shiori', 'pyglet' and, if ARCADE_PYTHON is set, 'arcade'. They take turns."""
    timers = {"shiori": shiori_seconds, "pyglet": partial(peer_seconds, sys.executable, "pyglet")}
    if python := os.environ.get("ARCADE_PYTHON"):
        timers["arcade"] = partial(peer_seconds, python, "arcade")
    rounds = [[timer(count, frames) for timer in timers.values()] for _ in range(runs)]
    return dict(zip(timers, map(statistics.median, zip(*rounds, strict=True)), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--frames", type=int, default=30)
    parser.add_argument("--runs", type=int, default=3)
    seconds = median_seconds(**vars(parser.parse_args()))
    print("| Library | Filling, ms | Times as long as SHIORI |\n|---|--:|--:|")
    for library, each in seconds.items():
        print(f"| {library} | {each * 1000:.2f} | {each / seconds['shiori']:.1f} |")


if __name__ == "__main__":
    main()
