"""Games in zip files. One is unpacked into a temporary folder, and then read like any other."""

import atexit
import io
import re
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path, PurePosixPath

from shiori.language.diagnostics import ContentError, error
from shiori.language.files import show_as
from shiori.machine.source import Source, Span

UNPACKED_BYTES = 500_000_000  # hours of music, and still only seconds to unpack
ENTRIES = 10_000  # files and folders

_LONGEST_NAME = 250
_LONGEST_READ = ENTRIES * 500
_NAME_IS_UTF8, _ENCRYPTED = 0x800, 0x1
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)
_REPACK = "unpack it with the tool that made it, and make it again with 'shiori pack'"


class _RefusalError(Exception):
    def __init__(self, message: str, hint: str = "") -> None:
        self.message, self.hint = message, hint


def _too_many() -> _RefusalError:
    return _RefusalError(f"this zip holds more than the limit of {ENTRIES:,} files and folders")


class _ShortReads(io.BufferedReader):
    """`ZipFile` reads its whole list of names in one call, and parses it before it can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _LONGEST_READ:
            raise _too_many()
        return super().read(size)


def _name(entry: zipfile.ZipInfo) -> str:
    """Some tools on Windows write backslashes."""
    return entry.filename.replace("\\", "/")


def _path(entry: zipfile.ZipInfo) -> PurePosixPath:
    name = _name(entry)
    path = PurePosixPath(name)
    if len(name) > _LONGEST_NAME:
        raise _RefusalError(f"a name in this zip is longer than the limit of {_LONGEST_NAME} characters")
    # Windows reads a colon as a drive, and drops the dots and spaces that end a name.
    if path.is_absolute() or any(re.search(r"^[. ]+$|:", part) for part in path.parts):
        raise _RefusalError(f"the name '{name}' could lead outside this zip")
    if any(_DEVICE.match(part) for part in path.parts):
        raise _RefusalError(f"on Windows the name '{name}' is a device", "rename it")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise _RefusalError(f"'{name}' is a link", "put the file itself in the zip")
    if entry.flag_bits & _ENCRYPTED:
        raise _RefusalError("this zip needs a password")
    # Other methods are unpacked without regard to the size that the entry states.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _RefusalError(f"'{name}' is compressed in an unusual way", _REPACK)
    return path


def _files(archive: zipfile.ZipFile) -> list[tuple[PurePosixPath, zipfile.ZipInfo]]:
    if len(archive.infolist()) > ENTRIES:
        raise _too_many()
    if sum(entry.file_size for entry in archive.infolist()) > UNPACKED_BYTES:
        raise _RefusalError(f"this zip unpacks to more than the limit of {UNPACKED_BYTES:,} bytes")
    files, made = [], set[PurePosixPath]()
    for entry in archive.infolist():
        path = _path(entry)
        if path.parts and path.parts[0] != "__MACOSX" and not _name(entry).endswith("/"):
            files.append((path, entry))
            made.update((path, *path.parents[:-1]))
            if len(made) > ENTRIES:
                raise _too_many()
    return files


def _game_folder(paths: list[PurePosixPath]) -> PurePosixPath:
    folders = {path.parent for path in paths if path.name == "game.yaml" and len(path.parts) <= 2}
    if PurePosixPath() in folders:
        return PurePosixPath()
    if len(folders) != 1:
        message = "this zip holds more than one game" if folders else "this zip holds no game"
        raise _RefusalError(message, "one game.yaml must be at its top, or in a folder there")
    return folders.pop()


def _extract(path: Path, top: Path) -> Path:
    with _ShortReads(io.FileIO(path)) as file, zipfile.ZipFile(file) as archive:
        files = _files(archive)
        game = _game_folder([name for name, _ in files])
        for name, entry in files:
            if name.is_relative_to(game):
                if not (entry.flag_bits & _NAME_IS_UTF8 or str(name.relative_to(game)).isascii()):
                    raise _RefusalError(f"this zip does not say how the name '{name}' is encoded", _REPACK)
                try:
                    (top / name).parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(entry) as packed, (top / name).open("xb") as unpacked:
                        shutil.copyfileobj(packed, unpacked)
                except (FileExistsError, NotADirectoryError):
                    raise _RefusalError(f"'{name}' clashes with another name in this zip") from None
    return top / game


def _refusal(path: Path, fault: Exception) -> ContentError:
    nowhere = Span(Source(str(path), ""))
    if isinstance(fault, _RefusalError):
        return error(nowhere, fault.message, fault.hint)
    if isinstance(fault, OSError):
        return error(nowhere, f"cannot unpack this zip: {fault.strerror or fault}")
    return error(nowhere, "this file is damaged, or is not a zip")


@contextmanager
def extracted(path: Path, known_as: Path) -> Iterator[Path]:
    """The game's folder, for as long as the block lasts. Messages call the zip `known_as`."""
    with tempfile.TemporaryDirectory(prefix="shiori-", ignore_cleanup_errors=True) as temporary:
        top = Path(temporary, known_as.stem.strip(". ") or "game")  # a game with no title has its folder's name
        try:
            folder = _extract(path, top)
        except (_RefusalError, OSError, *_DAMAGE) as fault:
            raise _refusal(known_as, fault) from None
        show_as(top, known_as)
        yield folder


@cache
def _unpacked(path: Path, version: tuple[int, ...]) -> Path:
    # Pictures and sounds are read when they are first needed, so the folder stays until the program ends.
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(extracted(path, path))


def unpack(path: Path) -> Path:
    """The folder of the game in a zip. Loading the same zip again unpacks nothing."""
    status = path.stat()
    return _unpacked(path, (status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size))
