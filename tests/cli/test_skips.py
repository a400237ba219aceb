"""The suite's own rule: in CI a skip is a failure."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SKIPS = {
    "test": "import pytest\ndef test_it(): pytest.skip('no widget')",
    "module": "import pytest\npytest.skip('no widget', allow_module_level=True)",
}


@pytest.mark.parametrize(("skip", "ci", "passes"), [("test", "", True), ("test", "1", False), ("module", "1", False)])
def test_a_skip_fails_only_in_ci(folder, skip, ci, passes):
    shutil.copy(Path(__file__).parent.parent / "conftest.py", folder)
    (folder / "test_skipping.py").write_text(SKIPS[skip])
    (folder / "test_passing.py").write_text("def test_it(): assert True")
    command = [sys.executable, "-m", "pytest", "-ra"]
    result = subprocess.run(command, env=os.environ | {"CI": ci}, capture_output=True, text=True)
    assert (result.returncode == 0) == passes
    assert "no widget" in result.stdout
