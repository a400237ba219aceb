"""Records samples/*.replay again, which a change to a sample's play calls for: python tests/replays/record_samples.py

Give samples' names to record only those. If no sample has changed and a replay fails, the engine has: mend that.
"""

import subprocess
import sys
from pathlib import Path

from shiori.content.samples import sample_names

FOLDER = Path(__file__).with_name("samples")
NAMES = sample_names()
FRAMES = 3600

if __name__ == "__main__":
    for name in sys.argv[1:] or NAMES:
        options = ["--bot", "planner", "--seed", "1", "--frames", str(FRAMES), "--record", FOLDER / f"{name}.replay"]
        subprocess.run([sys.executable, "-m", "shiori", "run", name, *options], check=True)
