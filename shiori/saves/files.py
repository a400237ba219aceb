"""Versioned JSON files in the user's data folder. Trouble with one costs a message, and never the game or the file."""

import json
import os
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import platformdirs
from pydantic import BaseModel, ConfigDict, Field

VERSION = 1
FOLDER_VARIABLE = "SHIORI_DATA"


def data_folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or platformdirs.user_data_path("shiori", appauthor=False))


class Record(BaseModel):
    """A file's contents. Keys that this version does not know are written back as they were."""

    model_config = ConfigDict(extra="allow", ser_json_inf_nan="strings")

    version: Annotated[int, Field(ge=1)] = VERSION


Contents = TypeVar("Contents", bound=Record)


class _NewerVersionError(Exception):
    pass


class SaveFile(Generic[Contents]):
    """Unless it is `writable`, nothing on the disk is ever changed."""

    def __init__(self, path: Path, schema: type[Contents], tell: Callable[[str], None], writable: bool = True) -> None:
        self.path, self._schema, self._tell, self._writable = path, schema, tell, writable
        self._has_complained = False

    def read(self) -> Contents:
        """The defaults, if the file is missing or cannot be used."""
        try:
            return self._read()
        except (OSError, _NewerVersionError) as error:
            self._complain(error)
            return self._schema()

    def update(self, change: Callable[[Contents], None]) -> bool:
        """Whether the change was written. It applies to the file as it is now, which another game may have changed."""
        if not self._writable:
            return False
        try:
            contents = self._read()
            change(contents)
            _write_atomically(self.path, contents.model_dump_json(indent=2) + "\n")
        except (OSError, _NewerVersionError) as error:
            self._complain(error)
            return False
        return True

    def _read(self) -> Contents:
        try:
            data = json.loads(self.path.read_bytes())
            if data["version"] > VERSION:
                raise _NewerVersionError("a newer SHIORI wrote it")
            return self._schema.model_validate(data)
        except FileNotFoundError:
            pass
        except (ValueError, TypeError, KeyError, RecursionError):
            if self._writable:
                self._set_aside()
        return self._schema()

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        self._tell(f"warning: {self.path} is damaged, and has been set aside as {aside.name}")

    def _complain(self, error: Exception) -> None:
        if not self._has_complained:
            self._has_complained = True
            self._tell(f"warning: nothing can be saved in {self.path}: {getattr(error, 'strerror', None) or error}")


def _write_atomically(path: Path, text: str) -> None:
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(prefix=".draft-", dir=target.parent)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            # Otherwise a power cut could leave the new name on an empty file.
            os.fsync(descriptor)
        Path(draft).replace(target)
    finally:
        Path(draft).unlink(missing_ok=True)
