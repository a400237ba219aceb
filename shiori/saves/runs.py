"""The last runs that were played, kept as replays without being asked for."""

import json
import os
import secrets
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from shiori.language.diagnostics import ContentError
from shiori.replays.files import Replay, read_replay
from shiori.saves.files import data_folder

KEPT = 30
_PATTERN = "run-*.replay"  # a file that has been given another name is never removed


def _newest_first() -> list[tuple[float, Path]]:
    """Each with the time of its last line."""
    runs = []
    for path in (data_folder() / "runs").glob(_PATTERN):
        with suppress(OSError):  # another game may just have removed it
            runs.append((path.stat().st_mtime, path))
    return sorted(runs, reverse=True)


@dataclass(frozen=True)
class RecentRun:
    path: Path
    replay: Replay
    played: str


def recent_runs(most: int) -> list[RecentRun]:
    runs: list[RecentRun] = []
    for ended, path in _newest_first():
        with suppress(ContentError):
            if len(runs) < most and (replay := read_replay(path)).start.source:
                runs.append(RecentRun(path, replay, time.strftime("%m-%d %H:%M", time.localtime(ended))))
    return runs


class KeptRun:
    """Takes a replay's text as it is played, and copies it to a file from the first second on.

    The text stays in memory too, so a file that has fallen behind, or is gone, is made whole by the next write.
    With no `source` there is no file.
    """

    def __init__(self, source: str | None, tell: Callable[[str], None]) -> None:
        self._source, self._tell = source, tell
        self._start, self._seconds = "", bytearray()
        self._name = time.strftime(f"run-%Y%m%d-%H%M%S-{secrets.token_hex(4)}.replay", time.gmtime())
        # Waiting for the disk would drop frames.
        self._writer = ThreadPoolExecutor(1)
        self._has_complained = False

    @property
    def text(self) -> str:
        """The replay without the game's place, which is private."""
        return self._start + self._seconds.decode()

    def write(self, text: str) -> None:
        if not self._start:
            self._start = text
            return
        self._seconds += text.encode()
        if self._source:
            self._writer.submit(self._catch_up, data_folder() / "runs", is_first=len(self._seconds) == len(text))

    def flush(self) -> None:
        """Each line goes to the file as soon as it can."""

    def close(self) -> Path | None:
        """Where the run is, if anywhere. The system's temporary folder is the last resort."""
        self._writer.shutdown()
        if not (self._source and self._seconds):
            return None
        with suppress(OSError):
            return self._catch_up(data_folder() / "runs") or self._catch_up(Path(tempfile.mkdtemp(prefix="shiori-")))
        return None

    def _catch_up(self, folder: Path, is_first: bool = False) -> Path | None:
        start = (json.dumps(json.loads(self._start) | {"source": self._source}) + "\n").encode()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / self._name).open("ab") as file:
                written = file.tell()
                file.write(start[written:] + self._seconds[max(written - len(start), 0) :])
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            if not self._has_complained:
                self._has_complained = True
                self._tell(f"warning: this run cannot be kept in {folder}: {error.strerror or error}")
            return None
        # Only now, so that a full disk costs no older run.
        for _, old in _newest_first()[KEPT:] if is_first else []:
            with suppress(OSError):
                old.unlink()
        return folder / self._name
