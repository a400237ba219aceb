"""Where the engine's own files are."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the library and the samples inside the package; a clone has them beside it.
_DATA = _PACKAGE if (_PACKAGE / "traits").is_dir() else _PACKAGE.parent
LIBRARY = _DATA / "traits"
SAMPLES = _DATA / "games"


def cache_folder() -> Path:
    return platformdirs.user_cache_path("shiori", appauthor=False)
