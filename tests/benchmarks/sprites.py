"""Filling the batches for moving, turning sprites, beside pyglet.sprite and Arcade's SpriteList.

Arcade wants an older Pillow, so give it a virtual environment of its own, and name that one's Python in ARCADE_PYTHON.
"""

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
from tests.benchmarks.timing import medians

COUNT, FRAMES = 20_000, 30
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


def sprites():
    peers = {"pyglet.sprite": (sys.executable, "pyglet", 50), "Arcade": (os.environ.get("ARCADE_PYTHON"), "arcade", 20)}
    for name, (python, library, goal) in peers.items():
        if python:
            ours, theirs = medians(
                partial(shiori_seconds, COUNT, FRAMES), partial(peer_seconds, python, library, COUNT, FRAMES)
            )
            measured = f"{ours * 1e3:.2f} ms: {theirs / ours:.0f} times as fast as its {theirs * 1e3:.0f}"
            yield f"Filling {COUNT:,} turning sprites, beside {name}", measured, f"{goal} times"
