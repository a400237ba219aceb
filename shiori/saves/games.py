"""Each game's saved globals."""

import hashlib
import os
import re
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy
from pydantic import Field

from shiori.content.games import Content
from shiori.machine.folders import SAMPLES
from shiori.saves.files import Record, SaveFile, data_folder

Values = dict[str, list[float]]

_LONGEST_STEM = 40


class GameRecord(Record):
    title: str = ""
    globals: Values = Field(default_factory=dict)


def save_path(title: str, source: Path) -> Path:
    """Titles are not unique, so a game's place counts too. A sample's does not depend on where SHIORI is installed."""
    source = source.resolve()
    place = Path(source.name) if source.parent == SAMPLES.resolve() else source
    digest = hashlib.sha256(f"{title}\0{os.path.normcase(place)}".encode(errors="backslashreplace")).hexdigest()
    stem = "-".join(re.findall("[a-z0-9]+", title.lower()))[:_LONGEST_STEM] or "game"
    return data_folder() / "games" / f"{stem}-{digest[:12]}.json"


class SavedGlobals:
    """`values` is what the next run begins with. `source` is the game's folder or lone file."""

    def __init__(self, game: Content, source: Path, tell: Callable[[str], None], writable: bool) -> None:
        self._title = game.title.encode(errors="replace").decode()
        self._file = SaveFile(save_path(game.title, source), GameRecord, tell, writable)
        visible = {each.name: each for each in game.program.globals}
        declared = {name: list(each.first_value) for name, each in visible.items() if each.saved}
        stored = self._file.read().globals if declared else {}
        self.values = {name: _overlaid(first, stored.get(name, [])[: len(first)]) for name, first in declared.items()}
        # Waiting for the disk would drop frames. Only the writer touches what is unwritten.
        self._writer = ThreadPoolExecutor(1)
        self._unwritten: Values = {}

    def keep(self, globals: Mapping[str, Any]) -> None:
        """Takes a world's globals, and soon writes those that have changed."""
        now = {name: numpy.ravel(globals[name]).astype(float).tolist() for name in self.values}
        changed = {
            name: value
            for name, value in now.items()
            if not numpy.array_equal(value, self.values[name], equal_nan=True)
        }
        self.values = now
        if changed:
            self._writer.submit(self._write, changed)

    def close(self) -> None:
        """Waits for the writing, and tries once more whatever failed."""
        self._writer.shutdown()
        self._write({})

    def _write(self, changed: Values) -> None:
        self._unwritten |= changed
        if self._unwritten and self._file.update(self._copy_unwritten):
            self._unwritten = {}

    def _copy_unwritten(self, record: GameRecord) -> None:
        record.title = self._title
        for name, value in self._unwritten.items():
            record.globals[name] = _overlaid(record.globals.get(name, []), value)


def _overlaid(under: list[float], over: list[float]) -> list[float]:
    """A global's dimension may change between versions of a game. Components that only one has are kept."""
    return over + under[len(over) :]
