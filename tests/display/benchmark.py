"""Times filling the vertex lists apart from the driver's drawing: `python -m tests.display.benchmark`."""

import tempfile
import time
from pathlib import Path

import shiori
from shiori.display.camera import Camera

SOURCE = """
use "bullets"
trait Shot: Bead { pos = (random(field.x), random(field.y)); speed = 0.01; angle = random(360); cell = random(8) }
"""


def best_milliseconds(work, repeats):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    return min(times)


def measure(path, sprites):
    game = shiori.load(path, copies=sprites)
    world, camera = game.start(), Camera(game)
    world.step()
    fill = best_milliseconds(lambda: camera.renderer.fill(world, 1), 30)
    whole = best_milliseconds(lambda: camera.picture(world), 5)
    print(f"{sprites:>9,} sprites: filling {fill:7.2f} ms, the driver {whole - fill:8.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shots.trait")
        path.write_text(SOURCE)
        for sprites in (1_000, 20_000, 1_000_000):
            measure(path, sprites)
