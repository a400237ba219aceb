"""Movement, parameter and draw arrays, worked out while compiling."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from shiori.language import syntax
from shiori.language.checker import constants
from shiori.language.checker.scope import Scope, scope_for
from shiori.language.checker.values import Value
from shiori.language.diagnostics import did_you_mean, error
from shiori.language.graph import Operand
from shiori.language.traits import Declared
from shiori.machine import instructions, limits
from shiori.machine.types import Type


@dataclass(frozen=True)
class Array:
    name: str
    kind: str
    type: Type
    start: int  # in the program's numbers
    size: int


def _whole(scope: Scope, count: float, expression: syntax.Expression, dimension: int) -> int:
    if not (len(scope.unit.arrays) + count * dimension <= limits.ARRAY_NUMBERS):
        raise error(expression.span, f"a game's arrays may hold at most {limits.ARRAY_NUMBERS:,} numbers")
    return math.floor(max(count, 0))


def _vectors(scope: Scope, element: syntax.Repeated | syntax.Spaced | syntax.Each) -> Iterator[Value]:
    if isinstance(element, syntax.Each):
        formula = constants.Formula(scope, element.value, element.name)
        first, end = (constants.constant_number(scope, bound) for bound in (element.first, element.end))
        _whole(scope, end - first, element.end, 1)
        yield from (formula(first + index) for index in range(math.ceil(max(end - first, 0))))
        return
    value = constants.Formula(scope, element.value if isinstance(element, syntax.Repeated) else element.first)()
    count = 1
    if element.times:
        count = _whole(scope, constants.constant_number(scope, element.times), element.times, len(value.parts))
    if isinstance(element, syntax.Repeated):
        yield from [value] * count
        return
    last = constants.Formula(scope, element.last)()
    if not (value.is_numeric and value.type == last.type):
        raise error(element.span, f"cannot go from {value.type} to {last.type}", "both ends need the same dimension")
    ends = [(cast(float, start), cast(float, end)) for start, end in zip(value.parts, last.parts, strict=True)]
    for index in range(count):
        fraction = index / max(count - 1, 1)
        between = tuple([start + (end - start) * fraction for start, end in ends])
        yield last if 0 < index == count - 1 else Value(value.type, between)


def array_of(scope: Scope, declared: Declared) -> Array:
    unit, node = scope.unit, declared.node
    assert isinstance(node, syntax.Array)
    inner = scope_for(unit, declared, scope.running, "constant", "an array")

    def work() -> Array:
        type_: Type | None = None
        numbers: list[float] = []
        for element in node.elements:
            for value in _vectors(inner, element):
                type_ = type_ or value.type
                if value.type != type_:
                    hint = "all the vectors of an array have one dimension"
                    raise error(element.span, f"this is {value.type}, but '{node.name.text}' began with {type_}", hint)
                numbers += [part for part in value.parts if isinstance(part, float)]
                _whole(inner, len(numbers), node.name, 1)
        if type_ is None:
            raise error(node.name.span, f"'{node.name.text}' is empty", "an array needs at least one vector")

        start = unit.store(numbers)
        return Array(node.name.text, node.kind, type_, start, len(numbers) // type_.dimension)

    return unit.once((scope.running, node), node.name, work)


def member_named(scope: Scope, name: syntax.Expression, sort: type[syntax.Declaration]) -> Declared:
    """An array or pointer of the running trait."""
    what, trait = sort.__name__.lower(), scope.running
    if not isinstance(name, syntax.Name):
        raise error(name.span, f"the name of the {what} is needed here")
    member = trait.members.get(name.text)
    if not (member and isinstance(member.node, sort)):
        hint = did_you_mean(name.text, trait.members_of(sort))
        raise error(name.span, f"'{trait.name}' has no {what} '{name.text}'", hint)
    return member


def named(scope: Scope, name: syntax.Expression) -> Array:
    return array_of(scope, member_named(scope, name, syntax.Array))


def fetch(scope: Scope, type_: Type, start: Operand, index: Operand) -> Value:
    starts = (scope.code.emit(instructions.ADD, start, float(component)) for component in range(type_.dimension))
    return Value(
        type_, tuple(scope.code.emit(instructions.FETCH, each, index, immediate=type_.dimension) for each in starts)
    )
