"""Each game's saved globals."""

import hashlib
import json
import os
import re
import secrets
import time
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
    overruled: dict[str, Values] = Field(default_factory=dict)  # what gave way when two games ran at once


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
        self._title, self._tell = game.title.encode(errors="replace").decode(), tell
        self._file = SaveFile(save_path(game.title, source), GameRecord, tell, writable)
        visible = {each.name: each for each in game.program.globals}
        self._declared = {name: list(each.first_value) for name, each in visible.items() if each.saved}
        self.values = self._values_in(self._file.read()) if self._declared else {}
        # Waiting for the disk would drop frames. Only the writer touches what follows.
        self._writer = ThreadPoolExecutor(1)
        self._agreed = self.values  # as this game last read or wrote them
        self._sitting = time.strftime(f"%Y-%m-%d %H:%M:%S {secrets.token_hex(2)}")
        self._has_clashed = False

    def keep(self, globals: Mapping[str, Any]) -> None:
        """Takes a world's globals, and soon writes those that have changed."""
        earlier = self.values
        self.values = {name: numpy.ravel(globals[name]).astype(float).tolist() for name in earlier}
        if _changed(earlier, self.values):
            self._writer.submit(self._write, self.values)

    def close(self) -> None:
        """Waits for the writing, and tries once more whatever failed. The terminal is the last resort."""
        self._writer.shutdown()
        if not self._write(self.values) and self._file.is_writable:
            unsaved = {name: self.values[name] for name in _changed(self._agreed, self.values)}
            self._tell(f"warning: these globals were not saved: {json.dumps(unsaved)}")

    def _values_in(self, record: GameRecord) -> Values:
        stored = record.globals
        return {name: _overlaid(first, stored.get(name, [])[: len(first)]) for name, first in self._declared.items()}

    def _write(self, ours: Values) -> bool:
        agreed = self._agreed

        def merge(record: GameRecord) -> None:
            nonlocal agreed
            record.title = self._title
            for name in self._names_to_write(record, ours):
                record.globals[name] = _overlaid(record.globals.get(name, []), ours[name])
                agreed = agreed | {name: ours[name]}

        if _changed(agreed, ours) and not self._file.update(merge):
            return False
        self._agreed = agreed
        return True

    def _names_to_write(self, record: GameRecord, ours: Values) -> list[str]:
        """Another game may have changed the same global. Then one set stays whole, as a table may span several."""
        agreed, theirs = self._agreed, self._values_in(record)
        changed = _changed(agreed, ours)
        clashes = [name for name in changed if name in _changed(agreed, theirs) and name in _changed(ours, theirs)]
        if not clashes:
            return changed
        # Higher is better for a score and lower for a time, so the one that has gone further stays.
        before, our, their = agreed[clashes[0]], ours[clashes[0]], theirs[clashes[0]]
        is_beaten = before < our < their or before > our > their
        record.overruled[self._sitting + (" this" if is_beaten else " other")] = ours if is_beaten else theirs
        if not self._has_clashed:
            self._has_clashed = True
            self._tell(f"warning: another game has changed '{clashes[0]}' too; {self._file.path} holds both values")
        return [] if is_beaten else list(ours)


def _changed(before: Values, after: Values) -> list[str]:
    return [name for name in after if not numpy.array_equal(before[name], after[name], equal_nan=True)]


def _overlaid(under: list[float], over: list[float]) -> list[float]:
    """A global's dimension may change between versions of a game. Components that only one has are kept."""
    return over + under[len(over) :]
