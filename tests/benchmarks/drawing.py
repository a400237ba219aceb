"""Filling the vertex lists, apart from the driver's drawing."""

import tempfile
import time
import timeit
from pathlib import Path

import numpy

import shiori
from shiori.display.camera import Camera
from tests.display.scenes import write_game

SOURCE = """
use "bullets"
trait Shot: Bead { pos = (random(field.x), random(field.y)); speed = 0.01; angle = random(360); cell = random(8) }
trait Laser: enemy_shot {
    pos = (random(field.x), random(field.y)); trail = 32; speed = 2; angle = random(360); margin = infinity
    on frame { angle += 4 }
}
"""


def best_milliseconds(work, repeats, clock):
    return 1000 * min(timeit.repeat(work, timer=clock, number=1, repeat=repeats))


def measure(name, game, frames=1):
    world, camera = game.start(), Camera(game)
    world.step(frames=frames)
    # Filling is one thread's work, and that thread's clock leaves out the machine's other jobs.
    fill = best_milliseconds(lambda: camera.renderer.fill(world, 1), 50, time.thread_time)
    whole = best_milliseconds(lambda: camera.picture(world), 2, time.perf_counter)
    quads = camera.renderer.fill(world, 1)
    return f"Drawing {name}: {quads:,} quads", f"Filling {fill:.2f} ms, the driver {whole - fill:,.0f} ms", ""


def tile_map(folder, scale):
    rows = numpy.random.default_rng(1).choice(list("abcd"), (1000, 1000))
    (folder / "map.txt").write_text("\n".join(map("".join, rows)))
    tiles = numpy.random.default_rng(2).integers(256, size=(16, 64, 3), dtype=numpy.uint8)
    return write_game(
        folder,
        "spawn Ground()",
        f'trait Ground: grp {{ sprite = "map"; pos = (1000.5, 1000.5); scale = {scale} }}',
        {"tiles": (tiles, [16, 16])},
        maps={"map": {"file": "map.txt", "sheet": "tiles", "tiles": {"a": 0, "b": 1, "c": 2, "d": 3}}},
        window=[384, 448],
        field={"size": [384, 448]},
    )


def drawing():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shots.trait")
        path.write_text(SOURCE)
        for sprites in (1_000, 20_000, 1_000_000):
            yield measure(f"{sprites:,} sprites", shiori.load(path, copies=sprites))
        yield measure("2,000 trails", shiori.load(path, "Laser()", copies=2_000), frames=40)
        for scale in (1, 0.02):
            yield measure(f"1,000 x 1,000 tiles at scale {scale}", tile_map(Path(folder), scale))
