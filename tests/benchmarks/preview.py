"""Times `shiori preview` from the writing of a file to the finished picture, 600 frames in. It needs a screen.

xvfb-run -s '-screen 0 1280x1024x24' python tests/benchmarks/preview.py [--saves 9] [CASE ...]
"""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from shiori.cli.options import WorldOptions
from shiori.cli.previewing import open_preview
from shiori.machine.folders import SAMPLES

FRAME = 600
PATTERN = """
use "bullets"

trait Flower: enemy {
    on start {
        for volley in 0..infinity {
            spawn Petal(speed: 1.5, angle: volley * 7, curl: 0.6 if volley %% 2 else -0.6) in ring(%d)
            wait 4
        }
    }
}

trait Petal: Bead {
    var curl = 0
    on frame { if age < 90 { angle += curl } }
}
"""


def pattern(folder, ways):
    (folder / "flower.trait").write_text(PATTERN % ways)
    return folder / "flower.trait", {"source": str(folder / "flower.trait")}


def starfall(folder, **options):
    game = shutil.copytree(SAMPLES / "starfall", folder / "starfall")
    return game / "stages/first/attacks/rose_window.trait", {"source": str(game)} | options


CASES = {
    "pattern": lambda folder: pattern(folder, 20),
    "dense": lambda folder: pattern(folder, 200),
    "attack": lambda folder: starfall(folder, trait="RoseWindow"),
    "game": lambda folder: starfall(folder, stage="first"),
}


def measure(case, saves):
    """The median seconds, the same in processor time, and the number of objects in the picture."""
    with tempfile.TemporaryDirectory() as folder:
        path, options = CASES[case](Path(folder))
        with open_preview(WorldOptions(**options, from_frame=str(FRAME))) as preview:
            from pyglet import gl

            preview.window.show()
            text, times = path.read_text("utf-8"), []
            for save in range(saves):
                # An author does not save again at once, and meanwhile the timeline fills.
                rested = time.perf_counter() + 0.5
                while time.perf_counter() < rested or preview.pictures_of_saves <= save:
                    preview.turn()
                began, processor = time.perf_counter(), time.process_time()
                path.write_text(f"{text}\nconst SAVE = {save}\n", "utf-8")
                while preview.pictures_of_saves <= save + 1:
                    preview.turn()
                gl.glFinish()
                times.append((time.perf_counter() - began, time.process_time() - processor))
                assert not preview.fault and preview.bench.session.world.frame == FRAME, preview.fault
            return *map(statistics.median, zip(*times, strict=True)), preview.bench.session.world.object_count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--saves", type=int, default=9)
    options = parser.parse_args()
    print("| Case | Objects | Save to picture, ms | Processor time, ms |\n|---|--:|--:|--:|")
    for case in options.cases:
        seconds, processor, objects = measure(case, options.saves)
        print(f"| {case} | {objects:,} | {seconds * 1000:,.0f} | {processor * 1000:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
