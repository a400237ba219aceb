"""The routines that the simulation runs for each trait."""

from __future__ import annotations

from dataclasses import replace
from itertools import count, islice

from shiori.language import syntax
from shiori.language.checker import arrays, calls, constants, expressions, glides, objects, pointers, statements
from shiori.language.checker.scope import Scope, scope_for
from shiori.language.checker.unit import Unit
from shiori.language.checker.values import Value
from shiori.language.graph import Routine
from shiori.language.traits import HANDLERS, Declared, Trait
from shiori.machine import attributes, instructions
from shiori.machine.attributes import Field
from shiori.machine.types import Type


def _begin(unit: Unit, trait: Trait, declared: Declared | None, role: str, cannot_wait: str | None) -> Scope:
    scope = scope_for(unit, declared or Declared(trait.node, trait.module, trait), trait, role, cannot_wait)
    unit.routines.append(scope.code.routine)
    return scope


def handler_routine(unit: Unit, trait: Trait, name: str, told: tuple[Type, ...]) -> Routine:
    """Declares the routine at once, and checks it later."""
    handler = trait.handlers[name]
    role = f"on_{name}" if name in HANDLERS else "signal"
    scope = _begin(unit, trait, handler, role, None if name == "start" else f"'on {name}'")
    numbers = (scope.code.emit(instructions.PARAMETER, immediate=index) for index in count())
    values = tuple(Value(type_, tuple(islice(numbers, type_.dimension))) for type_ in told)
    unit.called.add(calls.routine_of(handler))
    unit.jobs.append(lambda: calls.run(replace(scope, told=values), handler, list(values)))
    return scope.code.routine


def followed_line(trait: Trait) -> Declared | None:
    """A number's `value` line, which is worked out again after every frame."""
    return trait.body.get((False, "value")) if trait.kind.name == "number" else None


def _show(unit: Unit, trait: Trait, line: Declared) -> None:
    assert isinstance(line.node, syntax.Definition)
    scope = _begin(unit, trait, line, "show", "a trait's body")
    with scope.code.only_if(scope.code.load(objects.FOLLOWING)):
        objects.own(scope, "value").write(scope, {0: expressions.number(scope, line.node.value)})


def _compile(unit: Unit, trait: Trait) -> None:
    unit.structures[trait] = {name: constants.structural(unit, trait, name) for name in attributes.STRUCTURAL}
    scope = scope_for(unit, Declared(trait.node, trait.module, trait), trait, "constant", None)
    for declared in trait.members_of(syntax.Array).values():
        with unit.report.collecting():
            arrays.array_of(scope, declared)
    unit.var_types[trait] = {}
    for name in trait.members_of(syntax.Var):
        with unit.report.collecting():
            unit.var_types[trait][name] = constants.var_type(unit, trait, name)[0]
    for name in trait.handlers:
        if name in HANDLERS and name != "destroy":
            handler_routine(unit, trait, name, HANDLERS[name])
    if "destroy" in trait.handlers:
        statements.destroy(_begin(unit, trait, None, "destroy", "'on destroy'"))
    if line := followed_line(trait):
        _show(unit, trait, line)


def require(unit: Unit, trait: Trait) -> None:
    if trait not in unit.live:
        unit.live[trait] = len(unit.live)
        unit.jobs.append(lambda: _compile(unit, trait))


def _apply(scope: Scope, name: str, operator: str, other: str) -> None:
    place, operand = objects.own(scope, name), objects.own(scope, other).read(scope)
    value = expressions.arithmetic(scope, operator, place.read(scope), operand, scope.code.span)
    place.write(scope, dict(enumerate(value.parts)))


def move(unit: Unit, trait: Trait) -> None:
    """Steps 3 and 4. It comes last, to leave out what nothing in the program can make matter."""
    scope = _begin(unit, trait, None, "move", None)
    code, pos = scope.code, objects.own(scope, "pos")
    before = pos.read(scope)
    with code.only_if(code.emit(instructions.EQUAL, code.load(Field("paused")), 0.0)):
        glides.apply_all(scope)
        for pointer in pointers.all_of(scope):
            pointer.apply()
        written = unit.written[trait]
        if not written.isdisjoint(("offset", "riding")):
            placing, riding = code.load(attributes.PLACING), code.load(Field("riding"))
            code.store(attributes.PLACING, code.emit(instructions.EITHER, placing, riding))
        placers = (Field("pos", 0), Field("pos", 1), attributes.PLACING)
        is_placed = "terrain" in trait.handlers or any(step.out in placers for step in code.routine.steps())
        if "acc" in written:
            _apply(scope, "vel", "+", "acc")
        _apply(scope, "pos", "+", "vel")
        if "drag" in written:
            _apply(scope, "vel", "*", "drag")
    for further in pos.read(scope).parts[2:]:
        # Step 6 tests x and y. This adds 0 to x, unless the component is not finite.
        spoilt = code.emit(instructions.SUBTRACT, further, further)
        code.store(pos.field(0), code.emit(instructions.ADD, pos.part(scope, 0), spoilt))
    if is_placed or not written.isdisjoint(("drag", "paused")):
        for index, field in enumerate(attributes.TRAVEL):
            code.store(field, code.emit(instructions.SUBTRACT, pos.part(scope, index), before.parts[index]))
