"""SHIORI, a data-driven engine for shoot-'em-ups."""

from importlib import import_module

__all__ = ["ContentError", "Game", "Keys", "UsageError", "load"]

TYPE_CHECKING = False  # importing `typing` would take as long as Python's own start
if TYPE_CHECKING:
    from shiori.api import Game, load
    from shiori.content.games import UsageError
    from shiori.language.diagnostics import ContentError
    from shiori.machine.keys import Keys
else:
    # Loaded at first use, since this file runs before the command can make Ctrl-C quiet.
    _HOMES = {
        "ContentError": "language.diagnostics",
        "Game": "api",
        "Keys": "machine.keys",
        "UsageError": "content.games",
        "load": "api",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'shiori' has no attribute '{name}'")
        globals()[name] = getattr(import_module(f"shiori.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
