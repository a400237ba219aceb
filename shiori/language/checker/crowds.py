"""Looking through the objects of a kind or trait: `all`, `count`, `nearest` and `is_a`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager

from shiori.language import syntax
from shiori.language.checker import calls, expressions, functions, names, objects, statements
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value
from shiori.language.diagnostics import did_you_mean, error
from shiori.language.graph import Operand, Register, Segment
from shiori.language.traits import Trait
from shiori.machine import bytecode, instructions, limits, types
from shiori.machine.kinds import KINDS, Kind
from shiori.machine.types import Sort, Type

Crowd = frozenset[int]  # traits' numbers


def _base(scope: Scope, what: syntax.Expression) -> Trait | Kind:
    if declared := names.declared_as(scope, what, syntax.Trait):
        return names.trait_of(scope, declared)
    if isinstance(what, syntax.Name) and what.text in KINDS:
        return KINDS[what.text]
    if isinstance(what, syntax.Name) and what.text not in scope.locals and not scope.find(what):
        hint = did_you_mean(what.text, [*KINDS, *scope.module.visible_names])
        raise error(what.span, f"there is no kind or trait '{what.text}'", hint)
    value = expressions.evaluate(scope, what)
    if value.type != types.TRAIT or not isinstance(value.parts[0], float):
        raise error(what.span, "a kind or a trait is needed here, and one that does not change in play")
    return scope.unit.numbered[int(value.parts[0])]


def _crowd(scope: Scope, what: syntax.Expression) -> Crowd:
    base = _base(scope, what)

    def members() -> Crowd:
        traits = (each for each in scope.unit.numbered if each is base or each.kind is base or base in each.ancestors)
        return frozenset(trait.number for trait in traits if not trait.is_stage)

    return scope.unit.shared(("crowd", base), members)


def _filter(scope: Scope, crowd: Crowd) -> int:
    unit = scope.unit
    return unit.shared(("filter", crowd), lambda: unit.store([float(trait.number in crowd) for trait in unit.numbered]))


def _centre(scope: Scope) -> tuple[Operand, ...]:
    return objects.own(scope, "pos").read(scope).parts[:2]


def _circle(scope: Scope, radius: Operand) -> tuple[Operand, ...]:
    """With no radius the centre is fixed, so that lanes share one answer."""
    return (0.0, 0.0, radius) if radius == math.inf else (*_centre(scope), radius)


def count(scope: Scope, what: syntax.Expression, radius: Operand = math.inf) -> Operand:
    crowd = _crowd(scope, what)
    return scope.code.emit(instructions.COUNT, *_circle(scope, radius), immediate=_filter(scope, crowd), whom=crowd)


def nearest(scope: Scope, what: syntax.Expression) -> Value:
    crowd = _crowd(scope, what)
    handle = scope.code.emit(instructions.NEAREST, *_centre(scope), immediate=_filter(scope, crowd), whom=crowd)
    return Value(Type(Sort.HANDLE, whom=crowd or None), (handle,))


def is_a(scope: Scope, expression: syntax.Expression, what: syntax.Expression) -> Operand:
    """A handle tells its trait even once its object has gone."""
    emit = scope.code.emit
    handle = emit(instructions.RESOLVE, expressions.handle(scope, expression), whom="player")
    group = emit(instructions.REMAINDER, handle, float(bytecode.GROUPS))
    trait = emit(instructions.FLOOR_DIVIDE, group, float(limits.SIDES))
    return emit(
        instructions.BOTH,
        handle,
        emit(instructions.FETCH, float(_filter(scope, _crowd(scope, what))), trait, immediate=1),
    )


@contextmanager
def visiting(scope: Scope, crowd: Crowd, radius: Operand = math.inf) -> Iterator[tuple[Value, Segment, Segment]]:
    """A loop that gives each object, and where `continue` and `break` go. The last handle is all it remembers."""
    code, last, circle = scope.code, Register(), _circle(scope, radius)
    test, body, after = code.segment(), code.segment(), code.segment()
    test.loop = code.span
    code.store(last, bytecode.NOBODY)
    code.begin(test)
    handle = code.emit(instructions.NEXT_OBJECT, *circle, code.load(last), immediate=_filter(scope, crowd), whom=crowd)
    code.store(last, handle)
    code.branch(handle, body, after)
    code.begin(body)
    try:
        yield Value(Type(Sort.HANDLE, whom=crowd or None), (handle,)), test, after
    finally:
        code.jump(test)
        code.begin(after)


def for_each(scope: Scope, loop: syntax.ForEach) -> None:
    call = loop.objects
    if not (isinstance(call, syntax.Call) and call.name.text == "all"):
        raise error(call.span, "a loop cannot go through this", "it takes a range, such as 0..10, or all(...)")
    if len(call.arguments) not in (1, 2):
        raise functions.wrong_count(call, [1, 2])
    crowd, radius = _crowd(scope, call.arguments[0]), [expressions.number(scope, each) for each in call.arguments[1:]]
    with visiting(scope, crowd, *radius) as (other, test, after):
        inner = scope.nested((test, after))
        calls.bind(inner, loop.name, other)
        statements.run_statements(inner, loop.body)
