"""Schedule entries whose objects begin beyond their margin, and so are removed after one step."""

import math
from collections.abc import Iterator
from functools import cache, partial

from shiori.language import syntax
from shiori.language.traits import Trait
from shiori.tools.check.reach import Reach
from shiori.tools.check.sites import Site
from shiori.tools.check.suspicion import Suspicion

# How far an object may get in its first step, if its speed is not written down. Little in a game flies faster.
_FIRST_STEP = 16
_PLACING = ("pos", "position", "displacement", "offset", "margin")
_MOVING = ("vel", "speed", "acc")


def _components(site: Site, value: syntax.Expression) -> list[float | None]:
    """None for each that is not constant, as in (random(field.x), -300)."""
    parts = value.components if isinstance(value, syntax.Vector) else [value]
    return [number for part in parts for number in site.constant(part) or [None]]


def _first(
    reach: Reach, site: Site, trait: Trait, given: dict[str, syntax.Expression], name: str
) -> list[float | None]:
    """Empty if nothing sets the attribute."""
    written = (site, given[name]) if name in given and not trait.has_var(name) else reach.body_line(trait, name)
    return _components(*written) if written else []


def _changes(reach: Reach, trait: Trait, names: tuple[str, ...]) -> bool:
    if any(aim.meaning and aim.meaning.text in names for _, aim in reach.pointings(trait)):
        return True
    sites = reach.sites(trait)
    if any(site.calls_python(call) for site in sites for call in site.contents.of(syntax.Call)):
        return True
    return any(any(site.values_for(name)) for site in sites for name in names)


def suspect_culling(reach: Reach, stage: Trait) -> Iterator[Suspicion]:
    changes = cache(partial(_changes, reach))
    for site in reach.sites(stage):
        for spawn, trait, given in reach.spawns(site):
            if trait is None or changes(trait, _PLACING):
                continue
            (margin,) = _first(reach, site, trait, given, "margin") or [trait.kind.margin]
            motion = [part for name in _MOVING for part in _first(reach, site, trait, given, name)]
            step = math.hypot(*(part for part in motion if part is not None))
            if None in motion or changes(trait, (*_MOVING, "velocity", "acceleration", "polar")):
                step += _FIRST_STEP
            pairs = zip(_first(reach, site, trait, given, "pos"), reach.field_size, strict=False)
            outside = max((max(-at, at - size) for at, size in pairs if at is not None), default=-math.inf)
            if margin is not None and outside > margin + step:
                message = f"this '{trait.name}' begins {outside:g} outside the field, and is removed at once"
                hint = f"its 'margin' is {margin:g}: begin nearer, or give it a larger one"
                yield Suspicion(given["pos"].span if "pos" in given else spawn.span, message, hint)
