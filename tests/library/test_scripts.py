"""The library's features, a script each. `tests/language/harness.py` has the format."""

from pathlib import Path

import pytest

from shiori.machine.folders import LIBRARY
from tests.language import harness

SCRIPTS = sorted(Path(__file__).parent.glob("*/*.trait"))


class LibrarySubjects(harness.Subjects):
    """A script may count the library's traits as well as its own."""

    def __init__(self, world, traits):
        super().__init__(world, traits | {trait.name for trait in world.program.traits})


@pytest.mark.parametrize("path", SCRIPTS, ids=harness.script_name)
def test_script(path, monkeypatch):
    monkeypatch.setattr(harness, "Subjects", LibrarySubjects)
    harness.check_script(path, lane_width=256)


def test_every_library_file_has_scripts():
    assert {path.parent.name for path in SCRIPTS} == {path.stem for path in LIBRARY.glob("*.trait")}
