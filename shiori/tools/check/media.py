"""Sheets, cells and sounds that are not there. The checker itself refuses a name that is a plain constant."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from shiori.content.games import Setup
from shiori.language import syntax
from shiori.language.checker import arrays
from shiori.language.diagnostics import ContentError, did_you_mean
from shiori.language.traits import Trait
from shiori.machine.source import Span
from shiori.tools.check.reach import Reach
from shiori.tools.check.sites import Site
from shiori.tools.check.suspicion import Suspicion

Written = tuple[Site, syntax.Expression]


def _own_values(reach: Reach, trait: Trait, name: str) -> Iterator[Written]:
    """What the trait's body and commands give to an attribute."""
    if line := reach.body_line(trait, name):
        yield line
    yield from ((site, value) for site in reach.sites(trait) for value in site.values_for(name))


def _missing(what: str, known: Collection[str], values: Iterable[Written], otherwise: str) -> Iterator[Suspicion]:
    for site, value in values:
        for text in site.texts(value):
            if text and text.value not in known:
                hint = did_you_mean(text.value, known, otherwise)
                yield Suspicion(text.span, f"there is no {what} '{text.value}'", hint)


def suspect_names(reach: Reach, traits: list[Trait], game: Setup) -> Iterator[Suspicion]:
    hint = "each is named in game.yaml" if game.folder else "a lone file has only the library's"
    for trait in traits:
        sites = reach.sites(trait)
        sprites = list(_own_values(reach, trait, "sprite"))
        for site in sites:
            sprites += [(site, given["sprite"]) for _, _, given in reach.spawns(site) if "sprite" in given]
        yield from _missing("sheet", {*game.sheets, *game.maps}, sprites, hint)
        yield from _missing("sound", game.sounds, [(s, each) for s in sites for each in s.arguments_of("sound")], hint)
        yield from _missing(
            "music", {"", *game.music}, [(s, each) for s in sites for each in s.values_for("music")], hint
        )


def _own_cells(reach: Reach, trait: Trait) -> Iterator[tuple[Span, float]]:
    for site, value in _own_values(reach, trait, "cell"):
        if value not in site.contents.increments:
            yield from ((value.span, cell) for cell in site.constant(value) or ())
    for site, aim in reach.pointings(trait):
        if aim.meaning and aim.meaning.text == "cell":
            with suppress(ContentError):
                array = arrays.named(site.scope, aim.array)
                cells = site.scope.unit.arrays[array.start : array.start + array.size]
                span = trait.members[array.name].node.name.span
                yield span, min(cells) if min(cells) < 0 else max(cells)


def _beyond(game: Setup, sprites: list[Written], cells: Iterable[tuple[Span, float]]) -> Iterator[Suspicion]:
    """The cells that none of these sheets has."""
    texts = [text for site, value in sprites for text in site.texts(value)]
    if not texts or not all(text and text.value in game.sheets for text in texts):
        return
    count, name = max((game.sheets[text.value].count, text.value) for text in texts if text)
    for span, cell in cells:
        if math.isfinite(cell) and not 0 <= cell < count:
            has = (
                f"its cells are 0 to {count - 1}" if count > 1 else "it has only cell 0; 'cell' in game.yaml cuts it up"
            )
            yield Suspicion(span, f"the sheet '{name}' has no cell {math.floor(cell)}", has)


def suspect_cells(reach: Reach, traits: list[Trait], game: Setup) -> Iterator[Suspicion]:
    """A built-in look stands in for art that is still to come, so it is never short of cells."""
    given_sprites: dict[Trait | None, list[Written]] = defaultdict(list)
    given_cells: list[tuple[Site, Trait, dict[str, syntax.Expression]]] = []
    for site in (site for trait in traits for site in reach.sites(trait)):
        for _, spawned, given in reach.spawns(site):
            given_sprites[spawned] += [(site, given["sprite"])] if "sprite" in given else []
            given_cells += [(site, spawned, given)] if spawned and "cell" in given else []

    def has_known_sheets(trait: Trait) -> bool:
        return not any(aim.meaning and aim.meaning.text == "sprite" for _, aim in reach.pointings(trait))

    for trait in filter(has_known_sheets, traits):
        sprites = [*_own_values(reach, trait, "sprite"), *given_sprites[trait], *given_sprites[None]]
        if reach.body_line(trait, "sprite") or given_sprites[trait]:
            yield from _beyond(game, sprites, _own_cells(reach, trait))
    for site, trait, given in given_cells:
        if has_known_sheets(trait) and not trait.has_var("cell"):
            sprites = [(site, given["sprite"])] if "sprite" in given else list(_own_values(reach, trait, "sprite"))
            cells = site.constant(given["cell"]) or ()
            yield from _beyond(game, sprites, [(given["cell"].span, cell) for cell in cells])
