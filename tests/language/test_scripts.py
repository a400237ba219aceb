"""Every script in the feature folders, an object at a time and at full width. `harness.py` has the format."""

import pytest

from tests.language.harness import all_scripts, check_script, script_name


@pytest.mark.parametrize("lane_width", [1, 256])
@pytest.mark.parametrize("path", all_scripts(), ids=script_name)
def test_script(path, lane_width):
    check_script(path, lane_width)
