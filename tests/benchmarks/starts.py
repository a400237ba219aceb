"""The very first start, which compiles the engine."""

import os
import tempfile
from functools import partial

from tests.benchmarks.timing import SHIORI, output_of, seconds


def first_start():
    with tempfile.TemporaryDirectory() as folder:
        command = (*SHIORI, "render", "starfall", "--frames", 1, "-o", "first.png")
        time = seconds(partial(output_of, *command, cwd=folder, env=os.environ | {"XDG_CACHE_HOME": folder}))
    yield "The first picture with nothing compiled yet", f"{time:.0f} s", "30 s"
