"""Times the four scenes in SHIORI and in LuaJIT, in turn, and prints the medians.

python tests/benchmarks/scenes.py [--count 100000] [--frames 600] [--runs 5] [SCENE ...]
"""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
SCENES = sorted(path.stem for path in (HERE / "workloads").glob("*.trait"))


def nanoseconds_a_step(*command):
    summary = json.loads(subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout)
    return summary["step_seconds"] / summary["object_steps"] * 1e9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=SCENES)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()

    print("| Scene | SHIORI, ns | LuaJIT, ns | Times as fast |\n|---|--:|--:|--:|")
    for scene in options.scenes:
        ours = [sys.executable, "-m", "shiori", "run", HERE / "workloads" / f"{scene}.trait", "--json"]
        ours += ["--frames", options.frames, "--set", f"count={options.count}"]
        theirs = ["luajit", HERE / "peers" / "workloads.lua", scene, options.count, options.frames]
        runs = [(nanoseconds_a_step(*ours), nanoseconds_a_step(*theirs)) for _ in range(options.runs)]
        shiori, luajit = (statistics.median(times) for times in zip(*runs, strict=True))
        print(f"| {scene} | {shiori:.1f} | {luajit:.1f} | {luajit / shiori:.1f} |", flush=True)


if __name__ == "__main__":
    main()
