"""Syntax trees, programs and warnings are kept between runs, each under a hash of all that it was made from."""

import hashlib
import pickle
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import lark
import numpy

from shiori.machine import cache, limits
from shiori.machine.folders import cache_folder

MOST = {"trees": 512, "programs": 32, "warnings": 32}
LARGEST_BYTES = {"trees": 500_000, "programs": 16_000_000, "warnings": 16_000_000}


def _engine_version() -> bytes:
    digest = hashlib.sha256(f"{sys.version} {numpy.__version__} {lark.__version__}".encode())
    for pattern in ("language/**/*.py", "language/*.lark", "machine/*.py", "tools/check/*.py"):
        for path in sorted(Path(__file__).parent.parent.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.digest()


# Now and not when it is needed, by which time the files might no longer be the code that is running.
_ENGINE = _engine_version()


@dataclass(frozen=True)
class Place:
    """The place goes by the files' paths, so that a game that is being edited takes no more room."""

    shelf: str
    name: str
    key: bytes

    @classmethod
    def of(cls, shelf: str, paths: list[str], inputs: Any) -> "Place":
        """Equal inputs may pickle apart, but that only costs time."""
        bounds = {name: value for name, value in vars(limits).items() if name.isupper()}
        key = hashlib.sha256(pickle.dumps((_ENGINE, bounds, inputs))).digest()
        return cls(shelf, f"{shelf}/{hashlib.sha256(ascii(paths).encode()).hexdigest()[:16]}", key)

    def recall(self) -> Any:
        stored = cache.recall(self.name)
        return pickle.loads(stored[len(self.key) :]) if stored and stored.startswith(self.key) else None

    def keep(self, value: Any) -> None:
        with suppress(OSError, RecursionError):  # pickling goes less deep than the checker
            if len(data := pickle.dumps(value)) <= LARGEST_BYTES[self.shelf]:
                cache.keep(self.name, self.key + data)
                oldest_first = sorted((cache_folder() / self.shelf).iterdir(), key=lambda path: path.stat().st_mtime)
                for path in oldest_first[: -MOST[self.shelf]]:
                    path.unlink()
