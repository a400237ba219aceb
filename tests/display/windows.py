"""Working a real window from outside. Every wait is for a condition, never for a time."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

# Only a failing test waits this long. It covers compiling the kernels on a busy machine.
PATIENCE_SECONDS = 300


class Visitor:
    """Starts `shiori` by `watched.py`, which writes what each picture shows to `report`."""

    def __init__(self, display, report, arguments):
        self.display, self.report = display, report
        self.environment = os.environ | {"DISPLAY": display}
        command = [sys.executable, Path(__file__).with_name("watched.py"), report, *arguments]
        self.process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, text=True)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def shown(self):
        return json.loads(self.report.read_text())

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert self.process.poll() is None, "the window closed"
            assert time.monotonic() < deadline, f"it never happened; the window shows {self.shown()}"
            time.sleep(0.02)
        return result

    def window_named(self, title):
        self.wait_until(self.report.exists)
        return self.wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", title))

    def leave(self):
        self.process.kill()
        self.process.communicate()
        self.xdotool("keyup", "z", "Left", "Right", "Up", "Down", "x", "c", "Shift_L")
