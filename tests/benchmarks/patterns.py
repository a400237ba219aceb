"""BulletML patterns beside libbulletml. BULLETML_PATTERNS names their folder."""

import os
import tempfile
from functools import partial
from pathlib import Path

import shiori
from tests.benchmarks.timing import medians, seconds
from tests.bulletml.reference import HERE, build_reference, run_reference

COPIES, FRAMES = 64, 300


def _ours(game):
    return seconds(partial(game.start().step, frames=FRAMES))


def _theirs(program, pattern):
    return run_reference(program, pattern, emitters=COPIES, frames=FRAMES, every=0, rand=-1)[0]["step_seconds"]


def times_by_pattern():
    with tempfile.TemporaryDirectory() as folder:
        program = build_reference(folder)
        for pattern in sorted(Path(os.environ.get("BULLETML_PATTERNS", HERE / "patterns")).rglob("*.xml")):
            game = shiori.load(pattern, copies=COPIES)
            yield pattern, *medians(partial(_ours, game), partial(_theirs, program, pattern))


def patterns():
    names, ours, theirs = zip(*times_by_pattern(), strict=True)
    measured = f"{sum(ours):.2f} s: {sum(theirs) / sum(ours):.1f} times as fast as libbulletml's {sum(theirs):.2f}"
    yield f"{len(names)} BulletML patterns, {COPIES} copies, {FRAMES} frames", measured, "2 times"
