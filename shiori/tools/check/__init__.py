"""Everything that can be found in a game without running it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import shiori
from shiori.api import Game
from shiori.content.archives import unpack
from shiori.content.games import locate
from shiori.display.sound.decoding import Stream, decode_effect
from shiori.language.diagnostics import ContentError, Diagnostic, Report
from shiori.language.files import reading
from shiori.language.modules import Loader
from shiori.machine.folders import LIBRARY
from shiori.tools.check.culling import suspect_culling
from shiori.tools.check.loops import suspect_loops
from shiori.tools.check.media import suspect_cells, suspect_names
from shiori.tools.check.reach import Reach
from shiori.tools.check.sources import Sources, read_game, stages_of
from shiori.tools.check.stages import suspect_stages
from shiori.tools.check.suspicion import Suspicion
from shiori.tools.check.unused import meant_for_the_range, suspect_unused


@dataclass
class Findings:
    files: set[Path]  # those that loading touched
    game: Game | None = None
    faults: list[Diagnostic] = field(default_factory=list)
    warnings: list[Suspicion] = field(default_factory=list)

    def raise_faults(self) -> None:
        if self.faults:
            raise ContentError(*self.faults)


def _decode_media(game: Game) -> None:
    """Loading reads only a picture's size and a sound's name. Damage shows when they are decoded."""
    report = Report()
    for sheet in game.sheets.values():
        if not sheet.path.is_relative_to(LIBRARY):
            with report.collecting():
                sheet.image()
    for sound in game.sounds.values():
        if not sound.path.is_relative_to(LIBRARY):
            with report.collecting():
                decode_effect(sound)
    for music in game.music.values():
        with report.collecting():
            Stream(music, loops=False).close()
    report.raise_if_any()


def _suspicions(path: Path, game: Game) -> Iterator[Suspicion]:
    if game.folder:
        folder = path if path.is_dir() else unpack(path)
        document = read_game(folder)
        reach = Reach(Sources(stages_of(document, folder)), game.program)
        by_name = {trait.name: trait for trait in reach.sources.traits.values() if trait.is_stage}
        roots = [by_name[name] for name in document.data.stages]
        yield from suspect_stages(reach, document, roots)
        yield from (suspicion for stage in roots for suspicion in suspect_culling(reach, stage))
        roots += filter(meant_for_the_range, reach.sources.traits.values())
    else:
        # Any trait of a lone file may be run, or used by another file.
        module = Loader(Report(), None).load(path)
        reach = Reach(Sources([module]), game.program)
        roots = [
            trait for trait in reach.sources.traits.values() if trait.module is module or not trait.module.in_library
        ]
    traits = reach.traits_from(roots)
    yield from suspect_unused(reach, traits)
    yield from suspect_names(reach, traits, game)
    yield from suspect_cells(reach, traits, game)
    # A trait that is not used yet is usually being tried on the range.
    for trait in dict.fromkeys(
        [*traits, *(each for each in reach.sources.traits.values() if not each.module.in_library)]
    ):
        for site in reach.sites(trait):
            if not site.scope.module.in_library:
                yield from suspect_loops(reach, site)


def examine(
    source: str | Path, trait: str | None = None, unsaved: Mapping[Path, str] | None = None, decodes: bool = True
) -> Findings:
    """Warnings are looked for only once there is no fault. `unsaved` is an editor's texts, by their real paths."""
    with reading(unsaved or {}) as touched:
        findings = Findings(touched)
        try:
            findings.game = shiori.load(source, trait=trait)
            if decodes:
                _decode_media(findings.game)
            # What BulletML's translation leaves unused is not its author's doing.
            found = _suspicions(locate(source), findings.game)
            own = {each for each in found if not each.span.path.lower().endswith(".xml")}
            findings.warnings = sorted(
                own, key=lambda each: (each.span.path, each.span.line, each.span.column, each.message)
            )
        except ContentError as fault:
            findings.faults = fault.diagnostics
    return findings
