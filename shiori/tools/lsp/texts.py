"""What may stand between quotes: files, sheets, sounds, links and the like."""

from collections.abc import Mapping
from pathlib import Path

from shiori.content.sheets import Sheet, library_sheets
from shiori.content.sounds import Sound, library_sounds
from shiori.machine.attributes import CHOICES
from shiori.machine.folders import LIBRARY
from shiori.machine.source import Source, Span
from shiori.tools.check.sources import GameDocument
from shiori.tools.lsp.cursors import Cursor
from shiori.tools.lsp.projects import Project
from shiori.tools.lsp.symbols import Symbol, Symbols


def _of_library(entries: Mapping[str, Sheet | Sound]) -> Symbols:
    return {name: Symbol("choice", entry.path.name, "From the library.", entry.span) for name, entry in entries.items()}


def _listed(game: GameDocument | None, key: str) -> Symbols:
    if game is None:
        return {}
    entries = getattr(game.data, key)
    return {name: Symbol("choice", entry.file, span=game.key_span(key, name)) for name, entry in entries.items()}


def _links(game: GameDocument) -> Symbols:
    return {
        link: Symbol("choice", f"from {name} to {target}", span=game.key_span("stages", name, "links", link))
        for name, stage in game.data.stages.items()
        for link, target in stage.links.items()
    }


def _files(user: Path, typed: str) -> Symbols:
    """Those in the folder that has been typed so far."""
    folder = typed[: typed.rfind("/") + 1]
    paths = [path for top in (LIBRARY, user.parent) for path in sorted((top / folder).glob("*.trait")) if path != user]
    return {folder + path.stem: Symbol("file", path.name, span=Span(Source(str(path), ""))) for path in paths}


def texts_for(project: Project, cursor: Cursor) -> Symbols:
    game = project.game
    match cursor.before:
        case ["use"]:
            return _files(project.path, cursor.word)
        case [*_, "sprite", "=" | ":"]:
            return _of_library(library_sheets()) | _listed(game, "sheets") | _listed(game, "maps")
        case [*_, "sound", "("]:
            return _of_library(library_sounds()) | _listed(game, "sounds")
        case [*_, "music", "="]:
            return _listed(game, "music")
        case [*_, "go" | "leave", "("] if game:
            return _links(game)
        case [*_, name, "=" | ":"]:
            return {text: Symbol("choice", text) for text in CHOICES.get("bot" if name == "opponent" else name, ())}
    return {}
