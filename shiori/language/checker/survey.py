"""What must be known of all the text before any of it is checked. Going by names alone errs on the safe side."""

from collections import defaultdict
from functools import cache

from shiori.language import syntax
from shiori.language.modules import Module


def _whole(target: syntax.Expression) -> syntax.Expression:
    """The variable of which `target` may be a component."""
    while isinstance(target, syntax.Index) or (
        isinstance(target, syntax.Member) and target.name.text in ("x", "y", "z")
    ):
        target = target.owner
    return target


class Survey:
    def __init__(self, modules: list[Module]) -> None:
        self.assigned: dict[syntax.Routine, set[str]] = defaultdict(set)
        self.returns: dict[syntax.Routine, int] = defaultdict(int)
        self.glided: set[str] = set()
        self.signalled: set[str] = set()
        self.pointer_ends: dict[str, set[str]] = defaultdict(set)
        self._calls: dict[str, set[str]] = defaultdict(set)
        self.may_recur = cache(self._may_recur)
        for module in modules:
            for declaration in module.declarations.values():
                for member in declaration.members if isinstance(declaration, syntax.Trait) else [declaration]:
                    if isinstance(member, syntax.Routine):
                        self._read(member)

    def _read(self, routine: syntax.Routine) -> None:
        for node in syntax.walk(routine):
            if isinstance(node, syntax.Call):
                self._calls[routine.name.text].add(node.name.text)
            elif isinstance(node, syntax.Signal):
                self.signalled.add(node.call.name.text)
            elif isinstance(node, syntax.Return):
                self.returns[routine] += 1
            elif isinstance(node, syntax.Assign) and isinstance(whole := _whole(node.target), syntax.Name):
                self.assigned[routine].add(whole.text)
            elif isinstance(node, syntax.Glide):
                self.glided.update(name.text for name in syntax.walk(node.target) if isinstance(name, syntax.Name))
            elif isinstance(node, syntax.Point) and node.end:
                self.pointer_ends[node.pointer.text].add(node.end.text)

    def _may_recur(self, name: str) -> bool:
        reached, queue = set[str](), [name]
        for caller in queue:
            new = self._calls.get(caller, set()) - reached
            reached |= new
            queue.extend(new)
        return name in reached
