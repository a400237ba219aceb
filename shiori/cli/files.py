"""Writing output files without harming those that are there."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from shiori import UsageError
from shiori.cli.failures import CommandError
from shiori.saves.drafts import put_in_place, real_path


def require_writable(path: Path) -> None:
    """Refuses at once what would otherwise fail only after the whole run."""
    try:
        if path.exists() and not path.is_file():
            raise UsageError(f"cannot write {path}: it is not a file")
        if path.exists() and not os.access(path, os.W_OK):
            raise UsageError(f"cannot write {path}: it is read-only")
        tempfile.TemporaryFile(dir=real_path(path).parent).close()
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the place of `path` only if all goes well."""
    target = real_path(path)
    try:
        # A folder and not a file, so that the draft is made with the usual permissions.
        with tempfile.TemporaryDirectory(prefix=".shiori-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            put_in_place(draft, target)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror or error}") from None


@contextmanager
def new_file(stem: str, suffix: str) -> Iterator[Path]:
    """Claims an unused name in the current folder or, failing that, a temporary one. A failure gives it up again."""
    try:
        path = _claim(Path(), stem, suffix)
    except OSError:
        path = _claim(Path(tempfile.mkdtemp(prefix="shiori-")), stem, suffix)
    try:
        yield path
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _claim(folder: Path, stem: str, suffix: str) -> Path:
    numbers, path = count(2), folder / f"{stem}{suffix}"
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}{suffix}"
        else:
            return path
