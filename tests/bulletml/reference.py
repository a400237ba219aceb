"""Runs patterns on libbulletml, and compares SHIORI with what it gives.

`python -m tests.bulletml.reference` records it again for the patterns beside this file.
"""

import json
import subprocess
import tempfile
from pathlib import Path

import numpy

HERE = Path(__file__).parent
OWN_PATTERNS = sorted((HERE / "patterns").glob("*.xml"))
RECORDING = HERE / "recorded.json"
RECORDED_RUN = {"frames": 60, "every": 20, "rank": 0.5, "rand": 0.37}

TOLERANCE = 0.001
FIELD = numpy.array([384, 448])
# Shots are matched only this near the field, so that rounding at the edge where they are removed does not count.
BORDER = 32


def build_reference(folder):
    program = Path(folder, "reference")
    flags = ["-O3", "-march=native", "-ffp-contract=off", "-w"]
    subprocess.run(["g++", *flags, HERE / "bulletml_reference.cpp", "-lbulletml", "-o", program], check=True)
    return program


def run_reference(program, pattern, **options):
    command = [program, pattern, *(f"{name}={value}" for name, value in options.items())]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120).stdout
    return [json.loads(line) for line in output.splitlines()]


def _unmatched(points, others, border):
    """The first of `points` near the field that has no twin of its own among `others`."""
    others, taken = others[others[:, 0].argsort()], set()
    points = points[((points >= -border) & (points <= FIELD + border)).all(axis=1)]
    lows, highs = (others[:, 0].searchsorted(points[:, 0] + step).tolist() for step in (-TOLERANCE, TOLERANCE))
    heights = others[:, 1].tolist()
    for (x, y), low, high in zip(points.tolist(), lows, highs, strict=True):
        twin = next((i for i in range(low, high) if i not in taken and abs(heights[i] - y) <= TOLERANCE), None)
        if twin is None:
            return x, y
        taken.add(twin)
    return None


def difference(game, expected, rank, rand):
    """The first way in which the game differs from the reference's lines, or None."""
    world = game.start(globals={"rank": rank}, fixed_random=rand)
    for line in expected:
        world.step(frames=line["frame"] - world.frame)
        for name, kind, border in (("emitters", "enemy", numpy.inf), ("bullets", "enemy_shot", BORDER)):
            theirs, ours = numpy.array(line[name]).reshape(-1, 2), world.objects(kind).pos
            if ours.shape == theirs.shape and (abs(ours - theirs) <= TOLERANCE).all():
                continue
            if point := _unmatched(theirs, ours, border):
                return f"frame {world.frame}: no {kind} at {point}"
            if point := _unmatched(ours, theirs, border):
                return f"frame {world.frame}: an extra {kind} at {point}"
    return None


def record():
    with tempfile.TemporaryDirectory() as folder:
        program = build_reference(folder)
        runs = {pattern.name: run_reference(program, pattern, **RECORDED_RUN) for pattern in OWN_PATTERNS}
    entries = ",\n".join(f"{json.dumps(name)}: {json.dumps(lines)}" for name, lines in runs.items())
    RECORDING.write_text(f"{{\n{entries}\n}}\n")


if __name__ == "__main__":
    record()
