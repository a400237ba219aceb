"""The files around one that is open in an editor."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from shiori.content import shooting_range
from shiori.content.games import UsageError
from shiori.content.stages import read_stage, stage_module
from shiori.language import syntax
from shiori.language.checker.unit import Catalogue
from shiori.language.diagnostics import ContentError, Report
from shiori.language.files import read_source, reading
from shiori.language.modules import Loader, Module
from shiori.language.program import check_program
from shiori.machine.source import Span
from shiori.tools.check import Findings, examine
from shiori.tools.check.sources import GameDocument, Sources, read_game, stages_of
from shiori.tools.lsp.phrases import repaired

Texts = Mapping[Path, str]  # of the open files, by their real paths


def is_trait_file(path: Path) -> bool:
    return path.suffix.lower() == ".trait"


def game_around(path: Path) -> Path | None:
    return next((folder for folder in path.parents if (folder / "game.yaml").is_file()), None)


def _readable(path: Path, text: str) -> str:
    """Of a schedule only `use` matters here, and its entries are often half typed."""
    return repaired(str(path), text) if is_trait_file(path) else re.sub(r"(?ms)^entries:.*?(?=^\w|\Z)", "", text)


class Project:
    """All that can be read of a file's surroundings, whatever faults they have."""

    def __init__(self, path: Path, texts: Texts) -> None:
        self.path, self.folder = path, game_around(path)
        self.game: GameDocument | None = None
        self.module, stages = Module(), []
        with reading({each: _readable(each, text) for each, text in texts.items()}):
            loader = Loader(Report(), self.folder)
            with suppress(ContentError):
                self.module = loader.load(path) if is_trait_file(path) else read_stage("", path, loader, (1, 1))
            if self.folder:
                with suppress(ContentError):
                    self.game = read_game(self.folder)
                    stages = stages_of(self.game, self.folder)
        self.traits = {}
        with suppress(ContentError):
            self.traits = Sources([self.module, *stages]).traits


def _examine_file(path: Path, texts: Texts) -> Findings:
    """As `check` does, unless the file has no trait to run or has never been saved."""
    with reading(texts) as touched:
        report = Report()
        module = Loader(report, None).load(path)
        if path.is_file() and any(isinstance(node, syntax.Trait) for node in module.declarations.values()):
            return examine(path, unsaved=texts, decodes=False)
        try:
            report.raise_if_any()
            stage = stage_module("range", Span(read_source(path)), (0, 0), [], [], [module])
            width, height = shooting_range.FIELD_SIZE
            check_program([stage], Catalogue((float(width), float(height)), None))
        except ContentError as fault:
            return Findings(touched, faults=fault.diagnostics)
        return Findings(touched)


class Examiner:
    """Checks each game or lone file that has a file open, and again only once one of its files has changed."""

    def __init__(self) -> None:
        self._known: dict[Path, Findings] = {}

    def _findings(self, source: Path, texts: Texts) -> Findings:
        if source not in self._known:
            try:
                is_file = source in texts
                found = _examine_file(source, texts) if is_file else examine(source, unsaved=texts, decodes=False)
            except UsageError:  # it has just been deleted
                found = Findings(set())
            self._known[source] = Findings({each.resolve() for each in found.files}, found.faults, found.warnings)
        return self._known[source]

    def examine(self, texts: Texts, changed: set[Path] | None) -> list[Findings]:
        """`changed` is None if any file may have, or may be new."""
        self._known = {
            source: found
            for source, found in self._known.items()
            if changed is not None and changed.isdisjoint(found.files)
        }
        results = {}
        for path in texts:
            if folder := game_around(path):
                results[folder] = self._findings(folder, texts)
            if is_trait_file(path) and not (folder and path in results[folder].files):
                alone = self._findings(path, texts)
                # A file that its game does not use yet would be warned of the game's own sheets and sounds.
                results[path] = Findings(alone.files, faults=alone.faults) if folder else alone
        return list(results.values())
