"""The four scenes, through `shiori run`, beside LuaJIT and C."""

import tempfile
from functools import partial
from pathlib import Path

import shiori
from tests.benchmarks.timing import HERE, SHIORI, medians, nanoseconds_a_step, output_of

SCENES = ("straight", "homing", "pointers", "lifecycle")


def _ours(scene, count, frames):
    options = ("--json", "--frames", frames, "--set", f"count={count}")
    return partial(nanoseconds_a_step, *SHIORI, "run", HERE / "workloads" / f"{scene}.trait", *options)


def _beside_luajit(scene, count, frames, goal):
    luajit = partial(nanoseconds_a_step, "luajit", HERE / "peers" / "workloads.lua", scene, count, frames)
    ours, theirs = medians(_ours(scene, count, frames), luajit)
    measured = f"{ours:.2f} ns: {theirs / ours:.1f} times as fast as LuaJIT's {theirs:.1f}"
    return f"`{scene}`, {count:,} objects, {frames:,} frames", measured, f"{goal} times"


def scenes():
    for count, frames, goal in ((100_000, 600, 8), (1_000, 20_000, 3)):
        for scene in SCENES:
            yield _beside_luajit(scene, count, frames, goal)


def limit():
    with tempfile.TemporaryDirectory() as folder:
        program, flags = Path(folder, "limit"), ("-O3", "-march=native", "-fno-math-errno", "-ffp-contract=off")
        output_of("gcc", *flags, HERE / "peers" / "homing_limit.c", "-lm", "-o", program)
        ours, theirs = medians(_ours("homing", 100_000, 600), partial(nanoseconds_a_step, program, 100_000, 600))
    yield "`homing` beside vectorised C", f"{ours:.2f} ns: {ours / theirs:.1f} times its {theirs:.2f}", "Within 3 times"


def million():
    yield _beside_luajit("homing", 1_000_000, 600, 15)
    world = shiori.load(HERE / "workloads" / "homing.trait").start(globals={"count": 1_000_000})
    before = _resident_bytes()
    world.step(frames=3)
    yield "Its resident memory", f"{(_resident_bytes() - before) / 1e6:.0f} bytes an object", "Under 250"


def _resident_bytes():
    import resource

    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
