"""docs/library.md against traits/."""

import re

import yaml

from shiori.machine.folders import LIBRARY
from tests.docs.pages import ROOT

TEXT = (ROOT / "docs/library.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`(\w+)[`(]", TEXT))
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in LIBRARY.glob("*.trait"))


def test_it_names_every_file_sheet_and_sound():
    names = {path.stem for path in LIBRARY.glob("*.trait")}
    for group in ("sheets", "sounds"):
        names |= set(yaml.safe_load((LIBRARY / f"{group}.yaml").read_text(encoding="utf-8"))[group])
    assert names - NAMED == set()


def test_every_trait_and_command_set_in_its_tables_exists():
    declared = {name + rest for name, rest in re.findall(r"(?:trait|commands|function) (\w+)(\([^)]*\))?", SOURCE)}
    first_cells = " ".join(re.findall(r"^\| ([^|]*)\|", TEXT, re.MULTILINE))
    listed = set(re.findall(r"`([A-Z][a-z]\w+|\w+\([^)]*\))`", first_cells))
    assert len(listed) > 50
    assert listed - declared == set()
