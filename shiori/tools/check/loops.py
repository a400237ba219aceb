"""Loops that can neither wait nor end, and so would hang their frame."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from shiori.language import syntax
from shiori.tools.check.reach import Reach
from shiori.tools.check.sites import Site, names_in
from shiori.tools.check.suspicion import Suspicion

_HINT = "a frame ends only when every object waits: put a 'wait 1' in it"
_LOOPS = syntax.While | syntax.Repeat | syntax.For | syntax.ForEach

# To write one of these names may change what the others read.
_RELATED = ({"vel", "speed", "angle", "rotation"}, {"offset", "riding"}, {"pos", "aim", "all", "count", "nearest"})


@dataclass
class _Effects:
    """What some code may do, with all that it calls."""

    pauses: bool = False  # or ends its object. The rest is then incomplete
    is_opaque: bool = False  # it may change, or depend on, what its text does not name
    read: set[str] = field(default_factory=set)
    written: set[str] = field(default_factory=set)


def _effects(reach: Reach, first: Site, code: list[syntax.Statement] | list[syntax.Expression]) -> _Effects:
    effects, seen = _Effects(), set[syntax.Node]()
    queue = [(first, [node for root in code for node in syntax.walk(root)])]
    for site, nodes in queue:
        if effects.pauses:
            break
        started = {node.call for node in nodes if isinstance(node, syntax.Start)}
        for node in nodes:
            match node:
                case syntax.Wait():
                    effects.pauses |= (site.constant(node.frames) or (1,))[0] >= 1
                case syntax.Vanish(other=None) | syntax.Destroy(other=None):
                    effects.pauses = True
                case (
                    syntax.Vanish()
                    | syntax.Destroy()
                    | syntax.Signal()
                    | syntax.Start()
                    | syntax.Point()
                    | syntax.Seek()
                ):
                    effects.is_opaque = True
                case syntax.Assign():
                    effects.written |= names_in(node.target)
                case syntax.Name():
                    effects.read.add(node.text)
                case syntax.Call() if node not in started and (callee := site.callee(node)):
                    if callee.node not in seen:
                        seen.add(callee.node)
                        inner = reach.site(callee, site.running)
                        queue.append((inner, inner.contents.nodes))
                case syntax.Call() if site.calls_python(node):
                    effects.is_opaque = True
    return effects


def _leaves(block: syntax.Block) -> bool:
    """Whether a `break` or `return` in the block ends the loop that it is the body of."""
    queue = [(statement, False) for statement in block]
    for statement, is_nested in queue:
        if isinstance(statement, syntax.Return) or (isinstance(statement, syntax.Break) and not is_nested):
            return True
        if isinstance(statement, syntax.If):
            queue += [(each, is_nested) for each in (*statement.body, *statement.otherwise)]
        elif isinstance(statement, _LOOPS):
            queue += [(each, True) for each in statement.body]
    return False


def _may_turn_false(reach: Reach, site: Site, condition: syntax.Expression, body: _Effects) -> bool:
    if known := site.constant(condition):
        return not known[0]
    test = _effects(reach, site, [condition])
    if test.pauses or test.is_opaque or test.read & {"random", "next"}:
        return True
    written = body.written | test.written | ({"index"} if "next" in body.read else set())
    written = written.union(*(related for related in _RELATED if related & written))
    return body.is_opaque or bool(written & test.read)


def _last_link(site: Site) -> syntax.Call | None:
    """The call that a command set always ends with."""
    match site.node:
        case syntax.Routine(keyword="commands", body=[*_, syntax.Evaluate(expression=syntax.Call() as call)]):
            return None if site.contents.of(syntax.Return) else call
    return None


def _links_round(reach: Reach, first: Site) -> bool:
    site, seen = first, set[syntax.Node]()
    while site.node not in seen and (call := _last_link(site)) and (callee := site.callee(call)):
        seen.add(site.node)
        site = reach.site(callee, site.running)
    return bool(seen) and site.node is first.node


def suspect_loops(reach: Reach, site: Site) -> Iterator[Suspicion]:
    for loop in site.contents.of(syntax.While):
        if not _leaves(loop.body):
            body = _effects(reach, site, loop.body)
            if body.pauses:
                continue
            if loop.condition is None:
                yield Suspicion(loop.span, "this loop never waits or ends", _HINT)
            elif not _may_turn_false(reach, site, loop.condition, body):
                yield Suspicion(loop.span, "this loop never waits, and nothing in it changes its condition", _HINT)
    node = site.node
    if isinstance(node, syntax.Routine) and _last_link(site):
        is_busy = not _effects(reach, site, node.body).pauses
        if is_busy and _links_round(reach, site):
            yield Suspicion(node.name.span, f"'{node.name.text}' links round to itself, and never waits", _HINT)
