"""Finding and reading an author's files."""

import io
import os
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path, PureWindowsPath

from shiori.language.diagnostics import ContentError, did_you_mean, error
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
        text = io.TextIOWrapper(io.BytesIO(read_bytes(path)), "utf-8-sig").read()
    except UnicodeDecodeError as fault:
        raise _not_utf8(path, fault.object.count(b"\n", 0, fault.start) + 1) from None
    if "\0" in text:  # UTF-16 with no mark decodes, but not into text
        raise _not_utf8(path, text.count("\n", 0, text.index("\0")) + 1, " text: it holds a NUL character")
    return Source(shown(path), text)


def _not_utf8(path: Path, line: int, why: str = "") -> ContentError:
    span = Span(Source(shown(path), ""), line)
    return error(span, f"this file is not UTF-8{why}", "save it again with that encoding")


def _as_folder(path: str) -> str:
    """With a separator at its end, so that 'game' is no start of 'game2'."""
    return os.path.normcase(path).rstrip(os.sep) + os.sep


def _is_inside(path: Path, root: Path) -> bool:
    """As written, and then through its links. On Windows, merely resolving a path can reach the network."""
    for full in (os.path.abspath, os.path.realpath):
        place = _as_folder(full(path))
        if not any(place.startswith(_as_folder(full(inside))) for inside in (root, LIBRARY)):
            return False
    return True


def _composed(name: str) -> str:
    """macOS may store a kana and its voicing mark as two characters."""
    return unicodedata.normalize("NFC", name)


def _follow(folder: Path, parts: tuple[str, ...]) -> tuple[Path, list[str] | None]:
    """The file, or else as much of the path as exists, with the names there.

    Listing each folder makes the wrong letter case a fault on every system, not only on some.
    """
    path = folder
    for part in parts:
        if part == ".." or Path(part).anchor:
            path = Path(os.path.normpath(path / part))
            continue
        names = {_composed(entry.name): entry.name for entry in os.scandir(path)}
        if _composed(part) not in names:
            return path / part, list(names)
        path /= names[_composed(part)]
    return path, None if path.is_file() else []


def find_file(name: str, folders: list[Path], root: Path | None, span: Span, ending: str = "") -> Path:
    """The file in the first folder that has it. A game may name nothing outside its `root` and the library."""
    written = name.replace("\\", "/").removesuffix(ending) + ending
    outside = error(span, f"'{name}' is outside the game's folder", "a game keeps all its files inside it")
    hint = ""
    for folder in folders:
        with suppress(OSError, ValueError):
            wanted = Path(os.path.normpath(folder / written))
            if root and (PureWindowsPath(written).anchor or not _is_inside(wanted, root)):
                if folder == folders[0]:
                    raise outside
                continue
            path, siblings = _follow(folder, Path(os.path.normpath(written)).parts)
            if siblings is None:
                if root and path != wanted and not _is_inside(path, root):
                    raise outside
                _touch(path)
                return path
            candidates = [
                each.removesuffix(ending) for each in siblings if path != wanted or each.lower().endswith(ending)
            ]
            hint = hint or did_you_mean(path.name.removesuffix(ending), candidates)
    raise error(span, f"there is no file '{written}'", hint)
