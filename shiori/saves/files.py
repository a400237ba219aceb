"""Versioned JSON files in the user's data folder. Trouble with one costs a message, and never the game or the file."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import platformdirs
from filelock import FileLock
from pydantic import BaseModel, ConfigDict, Field

from shiori.replays.files import cause_of
from shiori.saves.drafts import put_in_place, real_path

VERSION = 1
FOLDER_VARIABLE = "SHIORI_DATA"
_LOCK_SECONDS = 5


def data_folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or platformdirs.user_data_path("shiori", appauthor=False))


class Record(BaseModel):
    """A file's contents. Keys that this version does not know are written back as they were."""

    model_config = ConfigDict(extra="allow", ser_json_inf_nan="strings")

    version: Annotated[int, Field(ge=1)] = VERSION


Contents = TypeVar("Contents", bound=Record)


class _NewerVersionError(Exception):
    pass


class _DamagedError(Exception):
    pass


class SaveFile(Generic[Contents]):
    """Unless it is `writable`, nothing on the disk is ever changed."""

    def __init__(self, path: Path, schema: type[Contents], tell: Callable[[str], None], writable: bool = True) -> None:
        self.path, self._schema, self._tell, self.is_writable = path, schema, tell, writable
        self._has_complained = False

    def read(self) -> Contents:
        """The defaults, if the file is missing or cannot be used."""
        try:
            with suppress(_DamagedError):
                return self._parsed()
            if self.is_writable:
                with _lock():
                    return self._read()
        except (OSError, _NewerVersionError) as error:
            self._complain(error)
        return self._schema()

    def update(self, change: Callable[[Contents], None]) -> bool:
        """Whether the change was written. It applies to the file as it is now, which another game may have changed."""
        if not self.is_writable:
            return False
        try:
            with _lock():
                contents = self._read()
                change(contents)
                _write_atomically(self.path, contents.model_dump_json(indent=2) + "\n")
        except (OSError, _NewerVersionError) as error:
            self._complain(error)
            return False
        return True

    def _parsed(self) -> Contents:
        try:
            data = json.loads(self.path.read_bytes())
            if not (isinstance(data, dict) and isinstance(data.get("version"), int | float)):
                raise _DamagedError("it has no version number")
            if data["version"] > VERSION:
                raise _NewerVersionError("a newer SHIORI wrote it")
            return self._schema.model_validate(data)
        except FileNotFoundError:
            return self._schema()
        except (ValueError, RecursionError) as damage:
            raise _DamagedError(cause_of(damage)) from None

    def _read(self) -> Contents:
        """Sets a damaged file aside, so it needs the lock."""
        try:
            return self._parsed()
        except _DamagedError as damage:
            self._set_aside(damage)
            return self._schema()

    def _set_aside(self, damage: Exception) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        self._tell(f"warning: {self.path} is damaged ({damage}), and has been set aside as {aside.name}")

    def _complain(self, error: Exception) -> None:
        if not self._has_complained:
            self._has_complained = True
            self._tell(f"warning: nothing can be saved in {self.path}: {getattr(error, 'strerror', None) or error}")


def _lock() -> FileLock:
    """Held from reading a file to replacing it. The system lets go of it when a game is killed."""
    data_folder().mkdir(parents=True, exist_ok=True)
    return FileLock(data_folder() / "lock", _LOCK_SECONDS)


def _write_atomically(path: Path, text: str) -> None:
    target = real_path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    # One name will do under the lock, and so a killed game's draft does not stay.
    draft = target.with_name(f".{target.name}.draft")
    try:
        draft.write_text(text, "utf-8")
        put_in_place(draft, target)
    finally:
        draft.unlink(missing_ok=True)
