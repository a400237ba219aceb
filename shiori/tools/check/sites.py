"""What can be told of one declaration from its text."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from shiori.extensions.registry import EXTENSIONS
from shiori.language import syntax
from shiori.language.checker.constants import Formula
from shiori.language.checker.scope import Scope
from shiori.language.diagnostics import ContentError, TooLargeError
from shiori.language.traits import Declared, Trait

Node = TypeVar("Node", bound=syntax.Node)

# The texts that an expression may give, as they are written. None among them stands for any other value.
Texts = frozenset[syntax.Text | None]
_UNKNOWN: Texts = frozenset([None])


def names_in(node: syntax.Node) -> set[str]:
    return {each.text for each in syntax.walk(node) if isinstance(each, syntax.Name)}


def branches_of(expression: syntax.Expression) -> list[syntax.Expression]:
    """Each value that `a if c else b` may choose; of any other expression, just itself."""
    queue = [expression]
    for each in queue:
        queue += [each.chosen, each.otherwise] if isinstance(each, syntax.Choice) else []
    return [each for each in queue if not isinstance(each, syntax.Choice)]


class Contents:
    """A declaration's nodes, sorted once for the many traits that run it."""

    def __init__(self, declaration: syntax.Declaration) -> None:
        self.nodes = list(syntax.walk(declaration))
        self._by_type: dict[type[syntax.Node], list[Any]] = defaultdict(list)
        for node in self.nodes:
            self._by_type[type(node)].append(node)
        binders: list[Any] = [
            *self.of(syntax.Let),
            *self.of(syntax.For),
            *self.of(syntax.ForEach),
            *self.of(syntax.Each),
        ]
        parameters = declaration.parameters if isinstance(declaration, syntax.Routine) else []
        self.locals = {name.text for name in (*parameters, *(each.name for each in binders))}
        self.increments = {each.value for each in self.of(syntax.Assign) if each.operator != "="}

    def of(self, sort: type[Node]) -> list[Node]:
        return self._by_type[sort]


@dataclass(frozen=True)
class Site:
    """A declaration, as one trait runs it with these texts for arguments."""

    node: syntax.Declaration
    running: Trait | None
    given: tuple[tuple[str, Texts], ...]
    scope: Scope = field(compare=False)
    contents: Contents = field(compare=False)

    def find(self, name: syntax.Name) -> Declared | None:
        return None if name.text in self.contents.locals else self.find_outside(name)

    def find_outside(self, name: syntax.Name) -> Declared | None:
        """Whatever locals there are. None too if two files declare it."""
        with suppress(ContentError):
            return self.scope.find(name)
        return None

    def constant(self, expression: syntax.Expression) -> tuple[float, ...] | None:
        """The numbers of an expression that the compiler can work out."""
        if self.contents.locals.isdisjoint(names_in(expression)):
            with suppress(ContentError, RecursionError, TooLargeError):
                value = Formula(self.scope, expression)()
                return tuple(part for part in value.parts if isinstance(part, float)) if value.is_numeric else None
        return None

    def callee(self, call: syntax.Call) -> Declared | None:
        declared = self.find_outside(call.name)
        if declared is None and call.name.text == "inherited" and self.scope.declared:
            declared = self.scope.declared.replaced
        return declared if declared and isinstance(declared.node, syntax.Routine) else None

    def calls_python(self, call: syntax.Call) -> bool:
        """An extension may read and change attributes that the text does not name."""
        return call.name.text in EXTENSIONS and not self.callee(call)

    def arguments_of(self, built_in: str) -> Iterator[syntax.Expression]:
        for node in self.contents.of(syntax.Call):
            if node.name.text == built_in and not self.callee(node):
                yield from node.arguments

    def reads(self, built_in: str) -> bool:
        return any(name.text == built_in and not self.find(name) for name in self.contents.of(syntax.Name))

    def target_name(self, target: syntax.Expression) -> str | None:
        """The running object's attribute, or the engine's global, that the target is or is a component of."""
        match target:
            case syntax.Member(owner=syntax.Name(text="self")):
                return target.name.text
            case syntax.Member() | syntax.Index():
                return self.target_name(target.owner)
            case syntax.Name() if target.text not in self.contents.locals and not self.find(target):
                return target.text
        return None

    def values_for(self, name: str) -> Iterator[syntax.Expression]:
        """What it assigns or glides to an attribute of its own object, or to one of the engine's globals."""
        yield from (each.value for each in self.contents.of(syntax.Assign) if self.target_name(each.target) == name)
        yield from (each.goal for each in self.contents.of(syntax.Glide) if self.target_name(each.target) == name)

    def texts(self, expression: syntax.Expression) -> Texts:
        return frozenset(text for branch in branches_of(expression) for text in self._branch_texts(branch))

    def _branch_texts(self, expression: syntax.Expression) -> Texts:
        match expression:
            case syntax.Text():
                return frozenset([expression])
            case syntax.Name() if expression.text in self.contents.locals:
                return dict(self.given).get(expression.text, _UNKNOWN)
            case (syntax.Name() as name) | syntax.Index(owner=syntax.Name() as name):
                return _declared_texts(declared.node) if (declared := self.find(name)) else _UNKNOWN
        return _UNKNOWN


def _declared_texts(node: syntax.Declaration) -> Texts:
    if isinstance(node, syntax.Const) and isinstance(node.value, syntax.Text):
        return frozenset([node.value])
    if isinstance(node, syntax.Array):
        values = [each.value if isinstance(each, syntax.Repeated) else None for each in node.elements]
        return frozenset(value if isinstance(value, syntax.Text) else None for value in values)
    return _UNKNOWN
