"""Starting a game from a template or a sample."""

import shutil
from pathlib import Path

from shiori.content.games import UsageError
from shiori.content.samples import sample_names
from shiori.language.diagnostics import did_you_mean, listed
from shiori.machine.folders import SAMPLES

_TEMPLATES = Path(__file__).with_name("templates")


def starting_points() -> dict[str, list[Path]]:
    """By name, the folders whose files make up each."""
    templates = {name: [_TEMPLATES / "common", _TEMPLATES / name] for name in ("vertical", "horizontal")}
    return templates | {name: [SAMPLES / name] for name in sample_names()}


def _files_of(start: str) -> dict[Path, Path]:
    known = starting_points()
    if start not in known:
        hint = did_you_mean(start, known, f"choose {listed(known)}")
        raise UsageError(f"there is no template or sample '{start}'; {hint}")
    return {path.relative_to(top): path for top in known[start] for path in sorted(top.rglob("*")) if path.is_file()}


def create_game(folder: Path, start: str) -> None:
    """`folder` must be new, or hold only hidden files such as `.git`."""
    files = _files_of(start)
    try:
        if folder.exists() and not (folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())):
            raise UsageError(f"{folder} exists, and 'shiori new' never overwrites; give a new name or an empty folder")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise UsageError(f"cannot make {folder}: {fault.strerror}") from None
    for name, original in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        # Only the bytes are copied: an installed sample may be read-only.
        with original.open("rb") as source, (folder / name).open("xb") as copy:
            shutil.copyfileobj(source, copy)
