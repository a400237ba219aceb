"""Noticing that an author has saved."""

import time
from collections.abc import Generator, Iterable
from pathlib import Path

from watchfiles import Change, watch

# An editor saves in several steps, between which the file is empty or missing.
_QUIET_SECONDS = 0.015

_Changes = Generator[set[tuple[Change, str]], None, None]


def _watching(folders: Iterable[Path], recursive: bool) -> _Changes:
    """Each `next` returns within a millisecond or two, so no thread is needed."""
    return watch(
        *folders,
        watch_filter=None,
        debounce=5,
        step=1,
        rust_timeout=1,
        yield_on_timeout=True,
        recursive=recursive,
        ignore_permission_denied=True,
    )


class Watcher:
    """It watches folders, because saving by rename puts a new file in the old one's place."""

    def __init__(self, source: Path) -> None:
        self.wants_new_files = False  # while a load fails, any of them may be the one that it lacks
        self._files: set[Path] = set()
        self._tree = source.resolve() if source.is_dir() else None
        self._folders: set[Path] = set()
        self._watches = {True: _watching([self._tree], True)} if self._tree else {}  # by whether each is recursive
        self._saved: Path | None = None
        self._changed_at = 0.0
        self.add([source])

    def add(self, paths: Iterable[Path]) -> None:
        """A link counts as well as the file that it leads to."""
        self._files |= {real for path in paths for real in (path.resolve(), path.parent.resolve() / path.name)}
        outside = (path for path in self._files if not (self._tree and path.is_relative_to(self._tree)))
        folders = {path.parent for path in outside if path.parent.is_dir()}
        # A watch begins when it is first asked, and the old one covers the time until then.
        watches = list(self._watches.values())
        if folders and folders != self._folders:
            self._folders, self._watches[False] = folders, _watching(folders, False)
            watches.insert(0, self._watches[False])
        self._gather(watches)

    def _gather(self, watches: Iterable[_Changes]) -> None:
        for change, name in (each for changes in watches for each in next(changes)):
            path = Path(name)
            # A new trait file may hide one of the library's.
            is_wanted = change == Change.added and (self.wants_new_files or path.suffix == ".trait")
            if path in self._files or is_wanted:
                self._saved = path if path in self._files else self._saved or path
                self._changed_at = time.perf_counter()

    def take_save(self) -> Path | None:
        """A file that has changed since the last, once the changes have stopped."""
        self._gather(self._watches.values())
        if time.perf_counter() - self._changed_at < _QUIET_SECONDS:
            return None
        saved, self._saved = self._saved, None
        return saved

    def close(self) -> None:
        for changes in self._watches.values():
            changes.close()
