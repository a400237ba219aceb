"""Prints the tables of docs/performance.md: python -m tests.benchmarks [NAME ...]

RUNS sets how many runs each median is of.
"""

import sys

from tests.benchmarks import interface, patterns, scenes, starts, variety

ALL = (scenes.scenes, scenes.limit, scenes.million, patterns.patterns, interface.hits, interface.samples)
ALL += (interface.step, interface.snapshots, interface.extension, starts.first_start)
ALL += (variety.variety, variety.commands, variety.environments)
BENCHMARKS = {each.__name__: each for each in ALL}

if __name__ == "__main__":
    if not BENCHMARKS.keys() >= set(sys.argv[1:]):
        sys.exit(f"{__doc__}The names are: {', '.join(BENCHMARKS)}")
    print("| Work | Measured | Goal |\n|---|---|---|")
    for name in sys.argv[1:] or BENCHMARKS:
        for row in BENCHMARKS[name]():
            print(f"| {' | '.join(row)} |", flush=True)
