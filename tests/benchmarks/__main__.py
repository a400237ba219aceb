"""Prints the tables of docs/performance.md: python -m tests.benchmarks [NAME ...]

RUNS sets how many runs each median is of. `window`, `hour` and `saves` need a screen.
"""

import sys

from tests.benchmarks import compiling, drawing, interface, patterns, preview, scenes, sprites, starts, variety, window

ALL = (
    *(scenes.scenes, scenes.limit, scenes.million, patterns.patterns, interface.hits, sprites.sprites),
    *(interface.samples, interface.step, interface.snapshots, interface.extension, compiling.check, starts.first_start),
    *(window.window, window.hour, preview.saves, drawing.drawing),
    *(variety.variety, variety.commands, variety.environments, variety.planner, compiling.large_inputs),
)
BENCHMARKS = {each.__name__: each for each in ALL}

if __name__ == "__main__":
    if not BENCHMARKS.keys() >= set(sys.argv[1:]):
        sys.exit(f"{__doc__}The names are: {', '.join(BENCHMARKS)}")
    print("| Work | Measured | Goal |\n|---|---|---|")
    for name in sys.argv[1:] or BENCHMARKS:
        for row in BENCHMARKS[name]():
            print(f"| {' | '.join(row)} |", flush=True)
