"""Finding and reading an author's files."""

import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from shiori.language.diagnostics import did_you_mean, error
from shiori.machine import limits
from shiori.machine.folders import LIBRARY
from shiori.machine.source import Source, Span

_READING: ContextVar[tuple[Mapping[Path, str], set[Path]]] = ContextVar("reading")
_SHOWN_AS: dict[Path, Path] = {}


@contextmanager
def reading(unsaved: Mapping[Path, str]) -> Iterator[set[Path]]:
    """Gives the set that collects each file found or read. An editor's `unsaved` texts go by their real paths."""
    touched: set[Path] = set()
    token = _READING.set((unsaved, touched))
    try:
        yield touched
    finally:
        _READING.reset(token)


def _touch(path: Path) -> str | None:
    """Notes the file, and gives its unsaved text if it has any."""
    unsaved, touched = _READING.get(({}, set()))
    touched.add(path)
    return unsaved.get(Path(os.path.realpath(path))) if unsaved else None


def show_as(folder: Path, archive: Path) -> None:
    """Messages are to name the files of a temporary folder by the zip that they came from."""
    _SHOWN_AS[folder] = archive


def shown(path: Path) -> str:
    for folder, archive in _SHOWN_AS.items():
        if path.is_relative_to(folder):
            return str(archive / path.relative_to(folder))
    return str(path)


def read_bytes(path: Path) -> bytes:
    nowhere, text = Span(Source(shown(path), "")), _touch(path)
    unsaved = None if text is None else text.encode(errors="replace")
    try:
        if (path.stat().st_size if unsaved is None else len(unsaved)) > limits.FILE_BYTES:
            raise error(nowhere, f"this file is larger than the limit of {limits.FILE_BYTES:,} bytes")
        return path.read_bytes() if unsaved is None else unsaved
    except OSError as fault:
        raise error(nowhere, f"cannot read this file: {fault.strerror}") from None


def read_source(path: Path) -> Source:
    try:
        return Source(shown(path), io.TextIOWrapper(io.BytesIO(read_bytes(path)), "utf-8-sig").read())
    except UnicodeDecodeError as fault:
        span = Span(Source(shown(path), ""), fault.object.count(b"\n", 0, fault.start) + 1)
        raise error(span, "this file is not UTF-8", "save it again with that encoding") from None


def find_file(name: str, folders: list[Path], root: Path | None, span: Span, ending: str = "") -> Path:
    """The file in the first folder that has it. A game may name nothing outside its `root` and the library."""
    written = name.replace("\\", "/").removesuffix(ending)
    siblings: list[str] = []
    for folder in folders:
        path = Path(os.path.normpath(folder / (written + ending)))
        try:
            if root and not any(path.resolve().is_relative_to(inside.resolve()) for inside in (root, LIBRARY)):
                if folder == folders[0]:
                    raise error(span, f"'{name}' is outside the game's folder", "a game keeps all its files inside it")
                continue
            # Listing the folder makes the wrong letter case a fault on every system, not only on some.
            names = [sibling.name for sibling in path.parent.iterdir() if sibling.is_file()]
        except (OSError, ValueError):
            continue
        if path.name in names:
            _touch(path)
            return path
        siblings += [sibling.removesuffix(ending) for sibling in names if sibling.endswith(ending)]
    raise error(span, f"there is no file '{written}{ending}'", did_you_mean(Path(written).name, siblings))
