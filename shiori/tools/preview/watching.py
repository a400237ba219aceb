"""Noticing that an author has saved."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from watchfiles import Change, watch

# An editor saves in several steps, between which the file is empty or missing.
_QUIET_SECONDS = 0.015


class _Folders:
    """A watch on those of some folders that exist. A version control tool may take one away and put it back."""

    def __init__(self, recursive: bool) -> None:
        self.wanted: set[Path] = set()
        self._recursive, self._watched = recursive, set[Path]()
        self._watch: Iterator[set[tuple[Change, str]]] = iter(())

    def _poll(self) -> list[tuple[Change, Path]]:
        try:
            changes = [(change, Path(name)) for change, name in next(self._watch, ())]
        # A folder went just as the watch began, or has a file whose name watchfiles cannot decode.
        except (FileNotFoundError, RuntimeError):
            self._watched = set()
            return []
        self._watched -= {path for change, path in changes if change == Change.deleted}
        return changes

    def changes(self) -> list[tuple[Change, Path]]:
        """It returns within a millisecond or two, so no thread is needed. A folder that is newly watched is `added`."""
        changes, present = self._poll(), set(filter(Path.is_dir, self.wanted))
        if present and present != self._watched:
            changes += [(Change.added, folder) for folder in present - self._watched]
            self._watched = present
            self._watch = watch(
                *present,
                watch_filter=None,
                debounce=5,
                step=1,
                rust_timeout=1,
                yield_on_timeout=True,
                recursive=self._recursive,
                ignore_permission_denied=True,
            )
            changes += self._poll()  # which is when a watch begins
        return changes

    def close(self) -> None:
        self.wanted, self._watch = set(), iter(())


class Watcher:
    """It watches folders, because saving by rename puts a new file in the old one's place."""

    def __init__(self, source: Path) -> None:
        self.wants_new_files = False  # while a load fails, any of them may be the one that it lacks
        self._files: set[Path] = set()
        self._game, self._others = _Folders(recursive=True), _Folders(recursive=False)
        self._game.wanted = {source.resolve()} if source.is_dir() else set()
        self._saved: Path | None = None
        self._changed_at = 0.0
        self.add([source] if source.is_file() else [])

    def add(self, paths: Iterable[Path]) -> None:
        """A link counts as well as the file that it leads to."""
        new = {real for path in paths for real in (path.resolve(), path.parent.resolve() / path.name)} - self._files
        self._files |= new
        self._others.wanted |= {path.parent for path in new if not any(map(path.is_relative_to, self._game.wanted))}
        self._gather(counts_folders=False)

    def _gather(self, counts_folders: bool) -> None:
        folders = self._game.wanted | self._others.wanted
        for change, path in self._game.changes() + self._others.changes():
            if path in folders:
                counts = counts_folders and change != Change.modified
            else:
                # A new trait file may hide one of the library's.
                counts = change == Change.added and (self.wants_new_files or path.suffix == ".trait")
            if counts or path in self._files:
                self._saved = path if path in self._files else self._saved or path
                self._changed_at = time.perf_counter()

    def take_save(self) -> Path | None:
        """A file that has changed since the last, once the changes have stopped."""
        self._gather(counts_folders=True)
        if time.perf_counter() - self._changed_at < _QUIET_SECONDS:
            return None
        saved, self._saved = self._saved, None
        return saved

    def close(self) -> None:
        self._game.close()
        self._others.close()
