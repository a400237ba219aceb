"""What is settled before the game runs: constants, globals' first values, dimensions and the types of vars."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from shiori.language import syntax
from shiori.language.checker import expressions, places
from shiori.language.checker.emitter import Emitter
from shiori.language.checker.scope import Scope, scope_for
from shiori.language.checker.unit import Unit
from shiori.language.checker.values import Value, numeric
from shiori.language.diagnostics import Diagnostic, TooLargeError, error
from shiori.language.graph import Operand, Register, Routine, Segment, Step
from shiori.language.traits import Declared, Trait
from shiori.machine import instructions, limits, types
from shiori.machine.attributes import STRUCTURAL, Field
from shiori.machine.bytecode import BRANCH, END, JUMP
from shiori.machine.program import GlobalDescription
from shiori.machine.types import Type

_HINT = "a constant may use numbers, other constants, arrays and functions of those, but nothing that changes in play"


class Formula:
    """An expression, checked once and then worked out by the compiler, for any value of its one variable."""

    def __init__(self, scope: Scope, expression: syntax.Expression, variable: syntax.Name | None = None) -> None:
        self._unit, self._span, self._variable = scope.unit, expression.span, Register()
        self._code = Emitter(Routine(scope.trait, "constant"), expression.span)
        scope = replace(scope, code=self._code).nested()
        if variable:
            scope.locals[variable.text] = places.Known(numeric(self._variable))
        self._value = expressions.evaluate(scope, expression)
        self._work = 0

    def __call__(self, variable: float = 0.0) -> Value:
        registers: dict[Operand, float] = {self._variable: variable}

        def read(operand: Operand) -> float:
            if isinstance(operand, Field):
                raise error(self._span, "this is not a constant", _HINT)
            return operand if isinstance(operand, float) else registers[operand]

        segment: Segment | None = self._code.routine.segments[0]
        while segment and segment is not self._code.current:
            segment = self._run(segment, registers, read)
        if not segment:
            raise error(self._span, "this is not a constant", _HINT)
        self._run(segment, registers, read)
        return Value(self._value.type, tuple(map(read, self._value.parts)))

    def _run(
        self, segment: Segment, registers: dict[Operand, float], read: Callable[[Operand], float]
    ) -> Segment | None:
        self._work += len(segment.steps) + 1
        if self._work > limits.CONSTANT_WORK:
            message = f"this takes more than {limits.CONSTANT_WORK:,} instructions to work out"
            raise TooLargeError(Diagnostic(self._span, message))
        for step in segment.steps:
            result = self._result(step, [read(each) for each in step.inputs])
            if step.out:
                registers[step.out] = result
        if segment.exit not in (JUMP, BRANCH, END):
            return None
        return segment.other if segment.exit == BRANCH and not read(segment.inputs[0]) else segment.target

    def _result(self, step: Step, inputs: list[float]) -> float:
        if step.instruction.formula and not isinstance(step.out, Field):
            return inputs[0] if step.instruction is instructions.MOVE else step.instruction.evaluate(*inputs)
        if step.instruction is instructions.FETCH and isinstance(step.immediate, int):
            return self._unit.arrays[int(inputs[0] + inputs[1] * step.immediate)]
        if step.instruction is not instructions.CHECK_INDEX:
            raise error(self._span, "this is not a constant", _HINT)
        if not 0 <= inputs[0] < inputs[1]:
            raise error(step.span, expressions.out_of_range(*inputs))
        return 0.0


def constant_number(scope: Scope, expression: syntax.Expression) -> float:
    value = Formula(scope, expression)()
    if value.type != types.NUMBER:
        raise error(expression.span, f"a number is needed here, but this is {value.type}")
    assert isinstance(value.parts[0], float)
    return value.parts[0]


def _definition(declared: Declared) -> syntax.Expression:
    assert isinstance(declared.node, syntax.Definition)
    return declared.node.value


def value_of(unit: Unit, declared: Declared) -> Value:
    scope = scope_for(unit, declared, None, "constant", "a constant")
    return unit.once(declared.node, declared.node.name, lambda: Formula(scope, _definition(declared))())


def global_of(scope: Scope, declared: Declared) -> places.Global:
    unit, node = scope.unit, declared.node
    value = value_of(unit, declared)
    type_, origins = places.first_type(scope, node, value)
    assert isinstance(node, syntax.Global)
    if node.saved and type_.sort != types.Sort.NUMBER:
        raise error(node.name.span, f"only numbers and vectors can be saved, but this is {type_}")
    if node not in unit.globals:
        first = tuple(part for part in value.parts if isinstance(part, float))
        built_in = unit.globals.get(node.name.text)
        if built_in and built_in.type == type_:
            # Declaring a built-in global, such as `rank`, gives it its first value.
            unit.globals[node] = unit.globals[node.name.text] = replace(built_in, first_value=first, saved=node.saved)
        else:
            unit.globals[node] = GlobalDescription(node.name.text, type_, unit.free_slot, first, node.saved)
            unit.free_slot += type_.dimension
    return places.Global(type_, unit.globals[node].slot, origins)


def structural(unit: Unit, trait: Trait, name: str) -> int:
    line, (least, most) = trait.body.get((False, name)), STRUCTURAL[name]
    if line is None:
        return least

    def work() -> int:
        number = constant_number(scope_for(unit, line, None, "constant", "a constant"), _definition(line))
        if not (least <= number <= most and number == int(number)):
            raise error(_definition(line).span, f"'{name}' must be a whole number from {least} to {most}")
        return int(number)

    return unit.once(line.node, line.node.name, work)


def dimension_of(unit: Unit, trait: Trait) -> int:
    return structural(unit, trait, "dimension")


def var_type(unit: Unit, trait: Trait, name: str) -> tuple[Type, tuple[syntax.Node, ...]]:
    """A var has the type of its first value. The code that finds it out is thrown away."""
    declared = trait.members[name]

    def work() -> tuple[Type, tuple[syntax.Node, ...]]:
        if isinstance(_definition(declared), syntax.Spawn):
            return types.HANDLE, ()
        scope = scope_for(unit, declared, trait, "body", "a trait's body")
        return places.first_type(scope, declared.node, expressions.evaluate(scope, _definition(declared)))

    return unit.once((trait, declared.node), declared.node.name, work)
