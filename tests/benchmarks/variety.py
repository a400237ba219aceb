"""Scenes that are unlike the four, and the other ways to reach a world."""

import json
import random
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image

import shiori
from tests.benchmarks.timing import HERE, SHIORI, medians, output_of, seconds

ANYWHERE = "pos = (random(384), random(448)); speed = 1; angle = random(360); margin = infinity"


def _crowd(count, body, kind="enemy_shot", more=""):
    spawner = f"trait Source: palette {{ on start {{ repeat {count} {{ spawn One() }} }} }}\n"
    return f"{spawner}trait One: {kind} {{ {ANYWHERE}\n{body}\n}}\n{more}"


def _many_traits(count):
    spawns = "\n".join(f"spawn T{number}() in ring(3)" for number in range(count))
    traits = (f"trait T{n}: enemy_shot {{ {ANYWHERE}\n on frame {{ angle += {n % 7} }} }}" for n in range(count))
    return f"trait Source: palette {{ on start {{\n{spawns}\n}} }}\n" + "\n".join(traits)


_BRANCHES = " else ".join(f"if way == {n} {{ angle += {n}; wait {1 + n % 3} }}" for n in range(16))
_SIXTEEN = f"({', '.join(['0.001'] * 16)})"
SCENES = {
    "1,000 traits with 3 objects each": _many_traits(1000),
    "100,000 that each pick one of 16 branches and wait": _crowd(
        100_000, f"on start {{ loop {{ let way = floor(random(16))\n{_BRANCHES} }} }}"
    ),
    "100,000 that each run two started sets": _crowd(
        100_000,
        "on start { start turn(2); start turn(-1) }\ncommands turn(by) { loop { rotation += by; wait 1 } }",
    ),
    "100,000 that glide": _crowd(100_000, "on start { loop { glide speed to random(2) over 30; wait 30 } }"),
    "100,000 that write a global, so one at a time": _crowd(100_000, "on frame { score += 1 }"),
    "100,000 with 16 dimensions": _crowd(100_000, f"dimension = 16; acc = {_SIXTEEN}; drag = 0.99").replace(
        "pos = (random(384), random(448)); ", ""
    ),
    "5,000 curved lasers of 48 points": _crowd(5_000, "trail = 48; speed = 3\non frame { angle += 2 }").replace(
        "speed = 1; ", ""
    ),
    "2,000 shots that seek the nearest of 500 enemies": _crowd(
        2_000,
        "pierce = infinity\non frame { let prey = nearest(enemy); if prey { vel = unit(prey.pos - pos) } }",
        "player_shot",
        f"trait Prey: enemy {{ {ANYWHERE}; shield = infinity; hitbox = circle(2) }}",
    ).replace("on start { repeat", "on start { spawn Prey() in ring(500); repeat"),
}


def _tile_map(folder):
    tiles = random.Random(1)
    rows = ("".join(tiles.choices("#.", (1, 19), k=96)) for _ in range(112))
    (folder / "map.txt").write_text("\n".join(rows))
    Image.new("RGB", (4, 4)).save(folder / "tiles.png")
    bouncing = "hitbox = circle(1)\non terrain(ground, normal) { vel -= normal * 2 * dot(vel, normal) }"
    ground = 'trait Ground: grp { sprite = "map"; wrap_x = true; wrap_y = true }'
    (folder / "all.trait").write_text(_crowd(20_000, bouncing, more=ground))
    (folder / "only.yaml").write_text("use: [all]\nentries: [{frame: 0, spawn: Ground}, {frame: 0, spawn: Source}]")
    (folder / "game.yaml").write_text(
        "sheets: {tiles: {file: tiles.png}}\nstages: {only: only.yaml}\n"
        "maps: {map: {file: map.txt, sheet: tiles, tiles: {'#': 0}, solid: '#'}}"
    )
    return folder


def games():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for work, text in SCENES.items():
            (folder / "scene.trait").write_text(text)
            yield work, shiori.load(folder / "scene.trait")
        yield "20,000 that bounce in a tile map", shiori.load(_tile_map(folder))


def _nanoseconds(world):
    before = world.object_steps
    return seconds(partial(world.step, frames=30)) / (world.object_steps - before) * 1e9


def variety():
    for work, game in games():
        world = game.start()
        world.step(frames=60)
        yield work, f"{medians(partial(_nanoseconds, world))[0]:.1f} ns", ""


def commands():
    """Whole commands, starting Python included."""
    homing = (HERE / "workloads" / "homing.trait", "--set")
    with tempfile.TemporaryDirectory() as folder:
        for work, *arguments in (
            ("`run`, one frame of Starfall", "run", "starfall", "--frames", 1),
            ("`trace`, 1,000 objects, 600 frames", "trace", *homing, "count=1000"),
            ("`render` to PNG, 100,000 objects, 600 frames", "render", *homing, "count=100000", "-o", "out.png"),
            ("`render` to GIF, 600 frames of Starfall", "render", "starfall", "--stage", "first", "-o", "out.gif"),
            ("`render` to MP4, the same", "render", "starfall", "--stage", "first", "-o", "out.mp4"),
            ("`analyze`, 600 frames of a boss attack", "analyze", "starfall", "--trait", "RoseWindow"),
        ):
            (time,) = medians(partial(seconds, partial(output_of, *SHIORI, *arguments, cwd=folder)), runs=3)
            yield work, f"{time:.1f} s", ""


def _play(environment, steps):
    environment.reset(seed=1)
    environment.action_space.seed(1)
    for _ in range(steps):
        if any(environment.step(environment.action_space.sample())[2:4]):
            environment.reset()


def environments():
    import gymnasium

    for observation, steps in (("objects", 3000), ("pixels", 300)):
        with gymnasium.make("shiori.tools.gym:Shiori-v0", source="starfall", observation=observation) as environment:
            (time,) = medians(partial(seconds, partial(_play, environment, steps)), runs=3)
        yield f"Gymnasium, Starfall, {observation}", f"{steps / time:,.0f} steps a second", ""


def planner():
    for sample, stage in (("starfall", "first"), ("outpost", "ridge"), ("pantry", "kitchen"), ("duel", "round")):
        summary = json.loads(
            output_of(*SHIORI, "run", sample, "--stage", stage, "--bot", "planner", "--frames", 4000, "--json")
        )
        yield f"`planner`, 4,000 frames of `{sample}`", f"{summary['step_seconds'] / 4:.1f} ms a frame", "Real time"
