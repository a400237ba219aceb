"""Telling whether a picture or a sound must be read again."""

from collections.abc import Hashable
from pathlib import Path


def version_of(path: Path) -> Hashable:
    """It changes whenever the file is written or replaced. One that cannot be looked at is never the same twice."""
    try:
        status = path.stat()
    except OSError:
        return object()
    return path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
