"""Times a folder of patterns in SHIORI and in libbulletml, with real randomness, in processor time.

python -m tests.bulletml.benchmark FOLDER [--copies 64] [--frames 600] [--runs 3]
"""

import argparse
import resource
import statistics
import tempfile
import time
from pathlib import Path

import shiori
from tests.bulletml.reference import build_reference, run_reference


def shiori_run(game, frames):
    world = game.start()
    start = time.process_time()
    world.step(frames=frames)
    return time.process_time() - start, world.object_steps


def reference_run(program, pattern, copies, frames):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    (summary,) = run_reference(program, pattern, emitters=copies, frames=frames, every=0, rand=-1)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    # Its own clock leaves out starting the process, but on a busy machine counts other programs' time.
    used = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return min(used, summary["step_seconds"]), summary["object_steps"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--copies", type=int, default=64)
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()

    rows = []
    print("| Pattern | Object steps | SHIORI, ms | libbulletml, ms | Times as fast |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        program = build_reference(folder)
        for pattern in sorted(options.folder.rglob("*.xml")):
            game, runs = shiori.load(pattern, copies=options.copies), range(options.runs)
            ours, steps = min(shiori_run(game, options.frames) for _ in runs)
            theirs, _ = min(reference_run(program, pattern, options.copies, options.frames) for _ in runs)
            rows.append((steps, ours, theirs))
            name = pattern.relative_to(options.folder)
            print(f"| {name} | {steps} | {ours * 1e3:.2f} | {theirs * 1e3:.2f} | {theirs / ours:.2f} |", flush=True)
    steps, ours, theirs = map(sum, zip(*rows, strict=True))
    print(f"| All | {steps} | {ours * 1e3:.0f} | {theirs * 1e3:.0f} | {theirs / ours:.2f} |")
    print(f"\nThe median pattern is {statistics.median(row[2] / row[1] for row in rows):.2f} times as fast.")


if __name__ == "__main__":
    main()
