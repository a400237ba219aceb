"""Where a piece of code stands: whose it is, which names it sees, and what it may do."""

from collections import ChainMap
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from shiori.language import syntax
from shiori.language.checker.emitter import Emitter
from shiori.language.checker.unit import Unit
from shiori.language.checker.values import Value
from shiori.language.diagnostics import error
from shiori.language.graph import TURN_ROLES, Routine, Segment
from shiori.language.modules import Module
from shiori.language.traits import Declared, Trait

if TYPE_CHECKING:
    from shiori.language.checker.places import Local, Place


@dataclass
class Chain:
    """One call, with every command set that it links to. They all return to one place."""

    after: Segment
    result: "Local | None" = None
    gives_value: bool | None = None  # as its `return`s do
    linked: "dict[tuple[object, ...], tuple[Segment, list[Local]]]" = field(default_factory=dict)
    waiting: "list[tuple[Declared, Segment, list[Local]]]" = field(default_factory=list)


@dataclass(frozen=True)
class Scope:
    unit: Unit
    code: Emitter
    module: Module
    trait: Trait | None = None  # of the running object; constants have none
    declared: Declared | None = None  # the declaration that the code stands in
    locals: "ChainMap[str, Place | None]" = field(default_factory=ChainMap)  # None for one with a fault
    chain: Chain | None = None
    calls: tuple[syntax.Call, ...] = ()  # those that are being expanded, outermost first
    loop: tuple[Segment, Segment] | None = None  # where `continue` and `break` go
    cannot_wait: tuple[str, int] | None = None  # what forbids it, and how many of `calls` led to that
    told: tuple[Value, ...] = ()  # what the running handler was told
    destroying: bool = False

    @property
    def running(self) -> Trait:
        if self.trait is None:
            raise error(self.code.span, "this is not a constant", "it depends on an object, and none is running here")
        return self.trait

    @property
    def can_pause(self) -> bool:
        """Whether this code goes on in its trait's turn, and so can wait there for Python."""
        return self.code.routine.role in TURN_ROLES and not self.destroying

    def nested(self, loop: tuple[Segment, Segment] | None = None) -> "Scope":
        return replace(self, locals=self.locals.new_child(), loop=loop or self.loop)

    def within(self, declared: Declared) -> "Scope":
        """The same object and code, with the names of another declaration."""
        return replace(self, module=declared.module, declared=declared, locals=ChainMap(), loop=None)

    def find(self, name: syntax.Name) -> Declared | None:
        """What the author has declared under a name: in the trait around the code, its file, or the running trait."""
        member = self.trait.members.get(name.text) if self.trait else None
        if member and self.declared and self.declared.owner and name.text in self.declared.owner.members:
            return member
        found = self.module.find(name)
        return Declared(*found) if found else member


def scope_for(unit: Unit, declared: Declared, trait: Trait | None, role: str, cannot_wait: str | None) -> Scope:
    """The start of a new routine."""
    code = Emitter(Routine(trait, role), declared.node.span)
    return Scope(unit, code, declared.module, trait, declared, cannot_wait=(cannot_wait, 0) if cannot_wait else None)
