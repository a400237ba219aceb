"""A game's or a lone file's syntax trees. Faults in them are passed over."""

from collections.abc import Iterable
from pathlib import Path

from shiori.content.documents import Document
from shiori.content.games import GameFile, read_stages
from shiori.language import syntax
from shiori.language.diagnostics import Report
from shiori.language.modules import Module, all_modules
from shiori.language.traits import Trait, resolve_traits

GameDocument = Document[GameFile]


def read_game(folder: Path) -> GameDocument:
    return Document(folder / "game.yaml", GameFile)


def stages_of(document: GameDocument, folder: Path) -> list[Module]:
    return read_stages(document, folder, Report())


class Sources:
    def __init__(self, roots: Iterable[Module]) -> None:
        self.modules = all_modules(roots)
        self.traits: dict[syntax.Trait, Trait] = resolve_traits(self.modules, Report())
