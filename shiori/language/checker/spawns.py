"""`spawn`, as the spawner runs it. The new object's half is in `bodies`."""

from __future__ import annotations

from contextlib import ExitStack, suppress
from dataclasses import replace

from shiori.language import syntax
from shiori.language.checker import bodies, constants, expressions, functions, names, objects
from shiori.language.checker.places import fitted
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value, numeric
from shiori.language.diagnostics import ContentError, did_you_mean, error, listed
from shiori.language.graph import Operand, Routine
from shiori.language.traits import Trait
from shiori.machine import attributes, bytecode, instructions, types
from shiori.machine.instructions import ADD, DIVIDE, MULTIPLY, SUBTRACT
from shiori.machine.types import Sort, Type

# Each formation's number of arguments, and what it adds to.
_FORMATIONS = {"ring": (1, "angle"), "fan": (2, "angle"), "stack": (2, "speed")}


def _formations(scope: Scope, spawn: syntax.Spawn) -> list[tuple[str, list[Operand]]]:
    formations = []
    for call in spawn.formations:
        name = call.name.text
        if name not in _FORMATIONS:
            hint = did_you_mean(name, _FORMATIONS, f"it may be {listed(_FORMATIONS)}")
            raise error(call.name.span, f"there is no formation '{name}'", hint)
        if len(call.arguments) != _FORMATIONS[name][0]:
            raise functions.wrong_count(call, [_FORMATIONS[name][0]])
        count, *rest = (expressions.number(scope, argument) for argument in call.arguments)
        objects.check_finite(scope, "vel", rest)
        formations.append((name, [scope.code.emit(instructions.FLOOR, count), *rest]))
    return formations


def _share(scope: Scope, name: str, index: Operand, count: Operand, amount: Operand = 0.0) -> Operand:
    emit = scope.code.emit
    if name == "ring":
        return emit(DIVIDE, emit(MULTIPLY, 360.0, index), count)
    middle = emit(DIVIDE, emit(SUBTRACT, count, 1.0), 2.0) if name == "fan" else 0.0
    return emit(MULTIPLY, amount, emit(SUBTRACT, index, middle))


def _fit(scope: Scope, trait: Trait, spawn: syntax.Spawn, values: dict[str, Value]) -> dict[str, Value]:
    result = {}
    for argument in spawn.arguments:
        name, place = argument.name.text, bodies.argument_place(scope, trait, argument.name)
        result[name] = fitted(scope, values[name], place, argument.value.span, f"'{name}'")
        if isinstance(place, objects.Attribute) and place.type == types.TEXT:
            scope.code.span = argument.span
            objects.check_text(scope, name, result[name].parts[0])
    scope.code.span = spawn.span
    return result


def _open_recipe(
    scope: Scope, spawn: syntax.Spawn, values: dict[str, Value], order: bodies.Order, trait: Operand
) -> tuple[Operand, list[Routine]]:
    """For a trait known only while running: a table with a recipe for each trait that it could be, else -1."""
    unit, start = scope.unit, len(scope.unit.arrays)
    unit.arrays += [-1.0] * len(unit.traits)
    routines: list[Routine] = []
    tried: set[Trait] = set()

    def fill() -> None:
        for candidate in [each for each in unit.named_as_values if each not in tried]:
            tried.add(candidate)
            with suppress(ContentError):
                if all(
                    len(value.parts) == len(values[name].parts)
                    for name, value in _fit(scope, candidate, spawn, values).items()
                ):
                    number = bodies.recipe_for(unit, candidate, order)
                    unit.arrays[start + candidate.number] = float(number)
                    routines.append(unit.recipes[number])

    def settable() -> set[str]:
        vars_ = (name for each in unit.numbered for name in each.members_of(syntax.Var))
        return {*attributes.ATTRIBUTES, bodies.SENT, *vars_}

    known = unit.shared("settable", settable)
    for name in (argument.name for argument in spawn.arguments if argument.name.text not in known):
        raise error(name.span, f"no trait has an attribute or var '{name.text}'", did_you_mean(name.text, known))
    unit.open_jobs.append(fill)
    recipe = scope.code.emit(instructions.FETCH, float(start), trait, immediate=1)
    scope.code.emit(instructions.CHECK_INDEX, recipe, float("inf"), immediate=bytecode.WRONG_ARGUMENTS)
    return recipe, routines


def _trait_value(scope: Scope, name: syntax.Name) -> Operand:
    if declared := names.declared_as(scope, name, syntax.Trait):
        return float(names.trait_of(scope, declared).number)
    if name.text not in scope.locals and not scope.find(name):
        raise names.unknown(scope, name, syntax.Trait)
    value = expressions.evaluate(scope, name)
    if value.type != types.TRAIT:
        raise error(name.span, f"a trait is needed here, but '{name.text}' is {value.type}")
    return value.parts[0]


def _take_side(
    scope: Scope, spawn: syntax.Spawn, values: dict[str, Value], possible: list[Trait]
) -> tuple[syntax.Spawn, Operand]:
    """The argument `side` picks the new object's block, so it becomes one that only says whether it was sent across."""
    code, own = scope.code, objects.own(scope, "side").part(scope, 0)
    if "side" not in values or any(trait.has_var("side") for trait in possible):
        return spawn, own
    (argument,) = (each for each in spawn.arguments if each.name.text == "side")
    given = fitted(scope, values.pop("side"), objects.own(scope, "side"), argument.value.span, "'side'")
    side = code.emit(instructions.FLOOR, *given.parts)
    code.emit(instructions.CHECK_INDEX, side, float(scope.unit.catalogue.sides), immediate=bytecode.NO_SUCH_SIDE)
    values[bodies.SENT] = numeric(code.emit(instructions.UNEQUAL, side, own))
    sent = replace(argument, name=syntax.Name(argument.span, bodies.SENT))
    return replace(spawn, arguments=[sent if each is argument else each for each in spawn.arguments]), side


def spawn(scope: Scope, spawn: syntax.Spawn, keeps_handle: bool) -> Value:
    code, unit, spawner = scope.code, scope.unit, scope.running
    if keeps_handle and spawn.formations:
        raise error(spawn.formations[0].span, "a formation gives no handle", "spawn in a loop to keep each one")
    chosen = _trait_value(scope, spawn.trait)
    values: dict[str, Value] = {}
    for argument in spawn.arguments:
        if argument.name.text in values:
            raise error(argument.name.span, f"'{argument.name.text}' is given twice")
        values[argument.name.text] = expressions.evaluate(scope, argument.value)
    formations = _formations(scope, spawn)
    trait = unit.numbered[int(chosen)] if isinstance(chosen, float) else None
    spawn, side = _take_side(scope, spawn, values, [trait] if trait else unit.numbered)

    carried = 0 if "pos" in values else constants.dimension_of(unit, spawner)
    added = tuple(sorted({_FORMATIONS[name][1] for name, _ in formations}))
    order = bodies.Order(tuple(sorted(values)), carried, added)
    recipe: Operand
    if trait:
        values = _fit(scope, trait, spawn, values)
        number = bodies.recipe_for(unit, trait, order)
        recipe, routines = (float(number), [unit.recipes[number]])
    else:
        recipe, routines = _open_recipe(scope, spawn, values, order, chosen)
    for name, value in values.items():
        if value.is_numeric and not (trait and trait.has_var(name)):
            objects.check_finite(scope, name, list(value.parts))

    parent = bytecode.NOBODY if spawner.node.hidden else code.load(attributes.HANDLE)
    position = [objects.own(scope, "pos").part(scope, index) for index in range(carried)]
    given = [part for name in order.names for part in values[name].parts]
    with ExitStack() as loops:
        additions: dict[str, Operand] = dict.fromkeys(added, 0.0)
        for name, arguments in formations:
            index, _, _ = loops.enter_context(code.counting(0.0, arguments[0]))
            attribute = _FORMATIONS[name][1]
            additions[attribute] = code.emit(ADD, additions[attribute], _share(scope, name, index, *arguments))
        stream = code.emit(instructions.CHILD_STATE, functions.next_state(scope))
        handle = code.emit(instructions.NEXT_HANDLE, recipe, side) if keeps_handle else bytecode.NOBODY
        code.pause(
            bytecode.SPAWN, recipe, side, stream, parent, *position, *given, *additions.values()
        ).routines = routines
    return Value(Type(Sort.HANDLE, whom=frozenset([trait.number]) if trait else None), (handle,))
