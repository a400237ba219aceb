"""Everything that can be found in a game without running it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from shiori.content.games import Draft, Setup, drafting
from shiori.display.sound.decoding import Stream, decode_effect
from shiori.language.diagnostics import ContentError, Diagnostic, Report
from shiori.language.files import reading
from shiori.language.program import check_program, kept
from shiori.machine.folders import LIBRARY
from shiori.tools.check.culling import suspect_culling
from shiori.tools.check.loops import suspect_loops
from shiori.tools.check.media import suspect_cells, suspect_names
from shiori.tools.check.reach import Reach
from shiori.tools.check.sources import Sources
from shiori.tools.check.stages import suspect_stages
from shiori.tools.check.suspicion import Suspicion
from shiori.tools.check.unused import meant_for_the_range, suspect_unused


@dataclass
class Findings:
    files: set[Path]  # those that loading touched
    faults: list[Diagnostic] = field(default_factory=list)
    warnings: list[Suspicion] = field(default_factory=list)

    def raise_faults(self) -> None:
        if self.faults:
            raise ContentError(*self.faults)


def _decode_media(game: Setup) -> None:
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


def _suspicions(draft: Draft) -> Iterator[Suspicion]:
    reach, game = Reach(Sources(draft.own), check_program(draft.stages, draft.catalogue)), draft.setup
    if document := draft.document:
        by_name = {trait.name: trait for trait in reach.sources.traits.values() if trait.is_stage}
        roots = [by_name[name] for name in document.data.stages]
        yield from suspect_stages(reach, document, roots)
        yield from (suspicion for stage in roots for suspicion in suspect_culling(reach, stage))
        roots += filter(meant_for_the_range, reach.sources.traits.values())
    else:
        # Any trait of a lone file may be run, or used by another file.
        roots = [
            each for each in reach.sources.traits.values() if each.module in draft.own or not each.module.in_library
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


def _warnings(draft: Draft) -> list[Suspicion]:
    """Raises the faults, if there are any."""

    def find() -> list[Suspicion]:
        # What BulletML's translation leaves unused is not its author's doing.
        found = {each for each in _suspicions(draft) if not each.span.path.lower().endswith(".xml")}
        return sorted(found, key=lambda each: (each.span.path, each.span.line, each.span.column, each.message))

    cells = {name: sheet.count for name, sheet in draft.setup.sheets.items()}
    more = (
        cells,
        list(draft.setup.sounds),
        draft.document and (draft.document.source.path, draft.document.source.text),
    )
    return kept("warnings", find, [*draft.stages, *draft.own], draft.catalogue, more)


def examine(
    source: str | Path, trait: str | None = None, unsaved: Mapping[Path, str] | None = None, decodes: bool = True
) -> Findings:
    """Warnings are looked for only once there is no fault. `unsaved` is an editor's texts, by their real paths."""
    with reading(unsaved or {}) as touched:
        findings = Findings(touched)
        try:
            with drafting(source, trait) as draft:
                warnings = _warnings(draft)
            if decodes:
                _decode_media(draft.setup)
            findings.warnings = warnings
        except ContentError as fault:
            findings.faults = fault.diagnostics
    return findings
