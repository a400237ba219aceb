"""Traits and arrays that nothing uses."""

from collections.abc import Iterator

from shiori.language import syntax
from shiori.language.traits import Trait
from shiori.tools.check.reach import Reach
from shiori.tools.check.suspicion import Suspicion


def suspect_unused(reach: Reach, spawned: list[Trait]) -> Iterator[Suspicion]:
    used = {each for trait in spawned for each in (trait, *trait.ancestors)}
    read: set[syntax.Node] = set()
    for trait in spawned:
        for site in reach.sites(trait):
            # An array that heirs replace holds the place for theirs.
            declared = site.scope.declared
            while declared:
                read.add(declared.node)
                declared = declared.replaced
    for trait in reach.sources.traits.values():
        if trait.module.in_library or trait.node.hidden:
            continue
        if trait not in used:
            hint = "no stage leads to anything that spawns it, or an heir of it"
            yield Suspicion(trait.node.name.span, f"the trait '{trait.name}' is never used", hint)
            continue
        for node in trait.node.members:
            if isinstance(node, syntax.Array) and node not in read:
                hint = f"an array does nothing until a pointer applies it: pointer NAME = {node.name.text} as MEANING"
                yield Suspicion(node.name.span, f"the array '{node.name.text}' is never used", hint)
