"""The last runs that were played, kept as replays without being asked for."""

import json
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from shiori.language.diagnostics import ContentError
from shiori.replays.files import Replay, read_replay
from shiori.saves.files import data_folder

KEPT = 30
_PATTERN = "run-*.replay"  # a file that has been given another name is never removed


def _newest_first() -> list[Path]:
    return sorted((data_folder() / "runs").glob(_PATTERN), reverse=True)


@dataclass(frozen=True)
class RecentRun:
    path: Path
    replay: Replay
    played: str


def recent_runs(most: int) -> list[RecentRun]:
    runs: list[RecentRun] = []
    for path in _newest_first():
        with suppress(ContentError, OSError):
            if len(runs) < most and (replay := read_replay(path)).start.source:
                runs.append(RecentRun(path, replay, time.strftime("%m-%d %H:%M", time.localtime(path.stat().st_mtime))))
    return runs


class KeptRun:
    """Takes a replay's text as it is played. The file begins with the first second, and trouble with it costs a message."""

    def __init__(self, source: str, tell: Callable[[str], None], is_kept: bool = True) -> None:
        self._source, self._tell, self._is_kept = source, tell, is_kept
        self.lines: list[str] = []
        self.path: Path | None = None
        self._file: IO[str] | None = None

    def write(self, text: str) -> None:
        self.lines.append(text)
        try:
            if self._is_kept and len(self.lines) > 1:
                self._file = self._file or self._begin()
                self._file.write(text)
                self._file.flush()
        except OSError as error:
            self._is_kept, self.path = False, None
            self._tell(f"warning: this run cannot be kept in {data_folder()}: {error.strerror or error}")

    def _begin(self) -> IO[str]:
        folder = data_folder() / "runs"
        folder.mkdir(parents=True, exist_ok=True)
        for old in _newest_first()[KEPT - 1 :]:
            old.unlink(missing_ok=True)
        descriptor, name = tempfile.mkstemp(".replay", time.strftime("run-%Y%m%d-%H%M%S-", time.gmtime()), folder)
        self.path, file = Path(name), open(descriptor, "w", encoding="utf-8")  # noqa: SIM115
        file.write(json.dumps(json.loads(self.lines[0]) | {"source": self._source}) + "\n")
        return file

    def flush(self) -> None:
        """Each line is flushed as it is written."""

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
