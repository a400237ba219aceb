"""Writing a game as one zip file."""

import re
import shutil
import stat
import zipfile
from pathlib import Path, PurePosixPath

import shiori
from shiori.content.archives import extracted

_MARK = b"Made by shiori pack"
_NOTICES = re.compile(r"(README|LICEN[CS]E|COPYING|CREDITS|NOTICE)(\.(txt|md))?", re.IGNORECASE)
_TIME = (1980, 1, 1, 0, 0, 0)  # the earliest that a zip holds; the same files then give the same bytes


def _files_to_pack(folder: Path, touched: set[Path]) -> dict[PurePosixPath, Path]:
    """What loading the game touched, and its notices. Whatever else lies in the folder may be private."""
    top = folder.resolve()
    notices = [path for path in top.iterdir() if _NOTICES.fullmatch(path.name) and path.is_file()]
    files = {}
    for path in (*touched, *notices):
        if path.resolve().is_relative_to(top):
            # A link inside the game keeps the name by which the game knows it.
            named = path.relative_to(folder) if path.is_relative_to(folder) else None
            name = named if named and ".." not in named.parts else path.resolve().relative_to(top)
            files[PurePosixPath(*name.parts)] = path
    return dict(sorted(files.items()))


def _write_zip(path: Path, top: str, files: dict[PurePosixPath, Path]) -> None:
    """The files go in the folder `top`, whose name is the title of a game that has none."""
    with zipfile.ZipFile(path, "w") as archive:
        archive.comment = _MARK
        for name, original in files.items():
            entry = zipfile.ZipInfo(str(top / name), _TIME)
            entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, (stat.S_IFREG | 0o644) << 16
            with original.open("rb") as source, archive.open(entry, "w") as packed:
                shutil.copyfileobj(source, packed)


def is_packed(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _MARK
    except zipfile.BadZipFile:
        return False


def write_game(folder: Path, touched: set[Path], draft: Path, output: Path) -> int:
    """Writes the draft of `output`, proves that it loads, and gives the number of files in it."""
    files = _files_to_pack(folder, touched)
    _write_zip(draft, folder.resolve().name.replace(":", "-").strip(". ") or "game", files)
    # A game may be too large for a zip, say, or have a name that another system cannot hold.
    with extracted(draft, output) as unpacked:
        shiori.load(unpacked)
    return len(files)
