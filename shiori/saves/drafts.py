"""Replacing a file so that a crash or a power cut leaves either the old one or the whole new one."""

import os
from pathlib import Path


def real_path(path: Path) -> Path:
    """The file to replace: a link to it stays a link. Unlike `resolve`, this does not fail on a loop of links."""
    return Path(os.path.realpath(path))


def put_in_place(draft: Path, target: Path) -> None:
    """The draft must be closed, and on the same disk."""
    with draft.open("rb+") as file:
        # Otherwise the new name could be left on an empty file.
        os.fsync(file.fileno())
    draft.replace(target)
