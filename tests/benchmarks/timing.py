"""What every benchmark shares. Each yields rows of (work, measured, goal)."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
SHIORI = (sys.executable, "-m", "shiori")
RUNS = int(os.environ.get("RUNS", 5))


def medians(*measures, runs=RUNS):
    """Takes each measure in turn, so that a change in the machine's speed touches all alike."""
    return [
        statistics.median(times) for times in zip(*([each() for each in measures] for _ in range(runs)), strict=True)
    ]


def seconds(work, times=1):
    start = time.perf_counter()
    for _ in range(times):
        work()
    return (time.perf_counter() - start) / times


def output_of(*command, **options):
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True, **options).stdout


def nanoseconds_a_step(*command):
    summary = json.loads(output_of(*command))
    return summary["step_seconds"] / summary["object_steps"] * 1e9
