"""SHIORI, a data-driven engine for shoot-'em-ups."""

from shiori.api import Game, load
from shiori.content.games import UsageError
from shiori.language.diagnostics import ContentError
from shiori.machine.keys import Keys

__all__ = ["ContentError", "Game", "Keys", "UsageError", "load"]
