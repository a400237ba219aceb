import os

import pytest

# Whoever names a folder of patterns also has libbulletml and g++. Without them, a recording stands in.
collect_ignore = [] if os.environ.get("BULLETML_PATTERNS") else ["test_live_reference.py"]


@pytest.fixture
def pattern(tmp_path):
    """Writes a pattern whose top action has these commands, which begin on line 3."""

    def pattern(commands, definitions="", name="pattern.xml"):
        path = tmp_path / name
        path.write_text(f'<bulletml>\n<action label="top">\n{commands}\n</action>\n{definitions}</bulletml>\n', "utf-8")
        return path

    return pattern
