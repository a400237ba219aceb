"""Expressions."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from shiori.language import syntax
from shiori.language.checker import calls, functions, names, spawns
from shiori.language.checker.places import Known, Local, fitted, prove_handle
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value, forgetting, numeric
from shiori.language.diagnostics import error
from shiori.language.graph import Operand
from shiori.machine import bytecode, instructions, limits, types
from shiori.machine.source import Span

_ARITHMETIC = {
    "+": instructions.ADD,
    "-": instructions.SUBTRACT,
    "*": instructions.MULTIPLY,
    "/": instructions.DIVIDE,
    "//": instructions.FLOOR_DIVIDE,
    "%": instructions.REMAINDER,
    "**": instructions.POWER,
}


def evaluate(scope: Scope, expression: syntax.Expression) -> Value:
    outer, scope.code.span = scope.code.span, expression.span
    try:
        return _evaluate(scope, expression)
    finally:
        scope.code.span = outer


def _evaluate(scope: Scope, expression: syntax.Expression) -> Value:
    match expression:
        case syntax.Number():
            return numeric(float(expression.value))
        case syntax.Text():
            return Value(types.TEXT, (scope.unit.text(expression.value),))
        case syntax.Vector():
            if len(expression.components) > limits.DIMENSION:
                raise error(expression.span, f"a vector may have at most {limits.DIMENSION} components")
            return numeric(*(number(scope, component) for component in expression.components))
        case syntax.Unary(operator="not"):
            return numeric(scope.code.emit(instructions.EQUAL, condition(scope, expression.operand), 0.0))
        case syntax.Unary():
            value = numbers(scope, expression.operand)
            return arithmetic(scope, expression.operator, numeric(*[0.0] * len(value.parts)), value, expression.span)
        case syntax.Binary(operator="and" | "or"):
            return numeric(_logical(scope, expression))
        case syntax.Binary(operator="==" | "!="):
            return numeric(_equality(scope, expression))
        case syntax.Binary(operator="<" | "<=" | ">" | ">="):
            pair = [number(scope, expression.left), number(scope, expression.right)]
            instruction = instructions.AT_MOST if "=" in expression.operator else instructions.LESS
            return numeric(scope.code.emit(instruction, *(pair if "<" in expression.operator else reversed(pair))))
        case syntax.Binary():
            left, right = evaluate(scope, expression.left), evaluate(scope, expression.right)
            return arithmetic(scope, expression.operator, left, right, expression.span)
        case syntax.Choice():
            return _choice(scope, expression)
        case syntax.Call():
            return calls.call_for_value(scope, expression)
        case syntax.Spawn():
            return spawns.spawn(scope, expression, keeps_handle=True)
    return names.place_of(scope, expression).read(scope)


def numbers(scope: Scope, expression: syntax.Expression) -> Value:
    value = evaluate(scope, expression)
    if not value.is_numeric:
        raise error(expression.span, f"a number or vector is needed here, but this is {value.type}")
    return value


def number(scope: Scope, expression: syntax.Expression) -> Operand:
    value = evaluate(scope, expression)
    if value.type != types.NUMBER:
        hint = "take a component, or its length()" if value.is_numeric else ""
        raise error(expression.span, f"a number is needed here, but this is {value.type}", hint)
    return value.parts[0]


def handle(scope: Scope, expression: syntax.Expression) -> Operand:
    nobody = Known(Value(types.HANDLE, (bytecode.NOBODY,)))
    return fitted(scope, evaluate(scope, expression), nobody, expression.span, "this").parts[0]


def exists(scope: Scope, handle: Value) -> Operand:
    return scope.code.emit(instructions.EXISTS, *handle.parts, whom=handle.type.whom)


def condition(scope: Scope, expression: syntax.Expression) -> Operand:
    """True is anything but 0."""
    value = evaluate(scope, expression)
    if value.type not in (types.NUMBER, types.HANDLE):
        raise error(expression.span, f"a condition must be a number or an object, but this is {value.type}")
    return exists(scope, value) if value.type == types.HANDLE else value.parts[0]


def out_of_range(index: float, size: float) -> str:
    return f"the index {index:g} is out of range: it must be from 0 to {size - 1:g}"


def index_below(scope: Scope, expression: syntax.Expression, size: Operand) -> Operand:
    index = scope.code.emit(instructions.FLOOR, number(scope, expression))
    if isinstance(index, float) and isinstance(size, float):
        if 0 <= index < size:
            return index
        # A parameter's value may be out of range in a branch that the call never takes.
        if not any(isinstance(node, syntax.Name) and node.text in scope.locals for node in syntax.walk(expression)):
            raise error(expression.span, out_of_range(index, size))
    outer, scope.code.span = scope.code.span, expression.span
    scope.code.emit(instructions.CHECK_INDEX, index, size, immediate=bytecode.INDEX_OUT_OF_RANGE)
    scope.code.span = outer
    return index


def by_component(span: Span, apply: Callable[..., Operand], *values: Value) -> Value:
    """Numbers spread over vectors."""
    dimensions = sorted({len(value.parts) for value in values} - {1}) or [1]
    if len(dimensions) > 1:
        raise error(span, f"the dimensions {dimensions[0]} and {dimensions[1]} do not match")
    return numeric(
        *(apply(*(value.parts[index % len(value.parts)] for value in values)) for index in range(dimensions[0]))
    )


def arithmetic(scope: Scope, operator: str, left: Value, right: Value, span: Span) -> Value:
    if not (left.is_numeric and right.is_numeric):
        raise error(
            span, f"'{operator}' works on numbers and vectors, not on {(right if left.is_numeric else left).type}"
        )
    if operator in "+-" and left.type != right.type:
        hint = "the dimensions must match; a number spreads over a vector only in '*' and '/'"
        raise error(span, f"'{operator}' cannot join {left.type} and {right.type}", hint)
    if operator == "**" and right.parts == (2.0,):
        operator, right = "*", left  # the same result, in a loop that vectorises
    return by_component(span, lambda a, b: scope.code.emit(_ARITHMETIC[operator], a, b), left, right)


def _equality(scope: Scope, expression: syntax.Binary) -> Operand:
    code, left, right = scope.code, evaluate(scope, expression.left), evaluate(scope, expression.right)
    if left.type != right.type and types.HANDLE in (left.type, right.type):
        handle, plain = (left, right) if left.type == types.HANDLE else (right, left)
        prove_handle(scope, plain.origins)
        if plain.parts in ((0.0,), (1.0,)) and plain.is_numeric:
            left, right = numeric(exists(scope, handle)), plain
    if left.type != right.type:
        raise error(expression.span, f"cannot compare {left.type} with {right.type}")
    pairs = list(zip(left.parts, right.parts, strict=True))
    if left.type == types.HANDLE:
        a, b = (code.emit(instructions.RESOLVE, handle, whom="player") for handle in pairs[0])
        pairs = [(a, b)]
    each, joined = (instructions.EQUAL, instructions.BOTH)
    if expression.operator == "!=":
        each, joined = (instructions.UNEQUAL, instructions.EITHER)
    return reduce(lambda a, b: code.emit(joined, a, b), [code.emit(each, *pair) for pair in pairs])


def _is_harmless(scope: Scope, expression: syntax.Expression) -> bool:
    """Whether working it out in vain can neither fault nor change anything, so that lanes need not part."""
    for node in syntax.walk(expression):
        if isinstance(node, syntax.Call) and (node.name.text not in functions.HARMLESS or scope.find(node.name)):
            return False
        if isinstance(node, syntax.Index) and not isinstance(node.index, syntax.Number):
            return False
        if isinstance(node, syntax.Member):
            owner = node.owner.text if isinstance(node.owner, syntax.Name) else None
            if node.name.text not in ("x", "y", "z") and (owner not in ("player", "self") or owner in scope.locals):
                return False
    return True


def _logical(scope: Scope, expression: syntax.Binary) -> Operand:
    code, left, is_and = scope.code, condition(scope, expression.left), expression.operator == "and"
    if _is_harmless(scope, expression.right):
        return code.emit(instructions.BOTH if is_and else instructions.EITHER, left, condition(scope, expression.right))
    result = Local(types.NUMBER)
    result.write(scope, {0: float(not is_and)})
    with code.only_if(left if is_and else code.emit(instructions.EQUAL, left, 0.0)):
        result.write(scope, {0: code.emit(instructions.UNEQUAL, condition(scope, expression.right), 0.0)})
    return result.part(scope, 0)


def _choice(scope: Scope, choice: syntax.Choice) -> Value:
    """Each side is worked out only where it is chosen, unless nobody could tell. Then one of them is selected."""
    code, test, sides = scope.code, condition(scope, choice.condition), []
    for expression, runs in ((choice.chosen, test), (choice.otherwise, code.emit(instructions.EQUAL, test, 0.0))):
        if _is_harmless(scope, expression):
            sides.append(evaluate(scope, expression))
            continue
        before = code.current
        with code.only_if(runs):
            value = evaluate(scope, expression)
            local = Local(value.type, value.origins)
            local.assign(scope, value)
        code.preset(before, local.registers)
        sides.append(local.read(scope))
    chosen, otherwise = sides
    if chosen.is_false:
        chosen = fitted(scope, chosen, Known(otherwise), choice.chosen.span, "like the other choice, this")
    otherwise = fitted(scope, otherwise, Known(chosen), choice.otherwise.span, "like the other choice, this")
    parts = (code.emit(instructions.SELECT, test, *pair) for pair in zip(chosen.parts, otherwise.parts, strict=True))
    return Value(forgetting(chosen.type), tuple(parts))
