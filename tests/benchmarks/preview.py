"""`shiori preview`, from the writing of a file to the finished picture, 600 frames in. It needs a screen."""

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
    "a pattern": lambda folder: pattern(folder, 20),
    "a dense pattern": lambda folder: pattern(folder, 200),
    "one attack of Starfall": lambda folder: starfall(folder, trait="RoseWindow"),
    "all of Starfall": lambda folder: starfall(folder, stage="first"),
}


def measure(case, saves):
    """The median seconds, and the number of objects in the picture."""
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
                began = time.perf_counter()
                path.write_text(f"{text}\nconst SAVE = {save}\n", "utf-8")
                while preview.pictures_of_saves <= save + 1:
                    preview.turn()
                gl.glFinish()
                times.append(time.perf_counter() - began)
                assert not preview.fault and preview.bench.session.world.frame == FRAME, preview.fault
            return statistics.median(times), preview.bench.session.world.object_count


def saves():
    for case in CASES:
        seconds, objects = measure(case, saves=9)
        yield (
            f"A save in `preview`: {case}, {objects:,} objects",
            f"{seconds * 1e3:,.0f} ms",
            "200 ms" * ("pattern" in case),
        )
