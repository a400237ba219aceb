"""Traits and arrays that nothing uses."""

import re
from collections.abc import Iterator

from shiori.language import syntax
from shiori.language.traits import Trait
from shiori.tools.check.reach import Reach
from shiori.tools.check.suspicion import Suspicion


def meant_for_the_range(trait: Trait) -> bool:
    """A comment in its file says how to run it alone."""
    text = trait.node.span.source.text
    if trait.node.hidden or "--trait" not in text:
        return False
    return bool(re.search(rf"""--trait ['"]?{re.escape(trait.name)}\b""", text))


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
            hint = f"no stage leads to a spawn of it; if it is for the range, say '--trait {trait.name}' in a comment"
            yield Suspicion(trait.node.name.span, f"the trait '{trait.name}' is never used", hint)
            continue
        for node in trait.node.members:
            if isinstance(node, syntax.Array) and node not in read:
                hint = f"an array does nothing until a pointer applies it: pointer NAME = {node.name.text} as MEANING"
                yield Suspicion(node.name.span, f"the array '{node.name.text}' is never used", hint)
