"""The built-in functions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

from shiori.language import syntax
from shiori.language.checker import arrays, crowds, expressions, names, objects, pointers
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value, numeric
from shiori.language.diagnostics import error, listed
from shiori.language.graph import Operand
from shiori.machine import attributes, bytecode, instructions, limits, types
from shiori.machine.instructions import ADD, MULTIPLY, SUBTRACT, Instruction
from shiori.machine.keys import Keys

Build = Callable[..., Value | Operand]


@dataclass(frozen=True)
class Function:
    # A letter for each parameter: n is a number, v a number or vector, V a vector, and e stays an expression.
    # Alternatives are separated by spaces.
    parameters: str
    build: Build


_FUNCTIONS: dict[str, Function] = {}


def _function(name: str, parameters: str) -> Callable[[Build], Build]:
    def register(build: Build) -> Build:
        _FUNCTIONS[name] = Function(parameters, build)
        return build

    return register


def _componentwise(name: str, parameters: str, formula: Callable[..., Operand]) -> None:
    """`formula` takes a way to emit instructions, then one component of each argument."""

    def build(scope: Scope, *values: Value) -> Value:
        return expressions.by_component(scope.code.span, lambda *parts: formula(scope.code.emit, *parts), *values)

    _function(name, parameters)(build)


def _folding(instruction: Instruction) -> Callable[..., Operand]:
    return lambda emit, *parts: reduce(lambda a, b: emit(instruction, a, b), parts)


def _plain(instruction: Instruction) -> Callable[..., Operand]:
    return lambda emit, *parts: emit(instruction, *parts)


def lerp(emit: Callable[..., Operand], a: Operand, b: Operand, fraction: Operand) -> Operand:
    return emit(ADD, a, emit(MULTIPLY, emit(SUBTRACT, b, a), fraction))


_SEVERAL = " ".join("v" * count for count in range(2, 9))
_componentwise("sin", "v", _plain(instructions.SIN))
_componentwise("cos", "v", _plain(instructions.COS))
_componentwise(
    "tan", "v", lambda emit, a: emit(instructions.DIVIDE, emit(instructions.SIN, a), emit(instructions.COS, a))
)
_componentwise("atan2", "vv", _plain(instructions.ATAN2))
_componentwise("sqrt", "v", _plain(instructions.SQRT))
_componentwise("abs", "v", _plain(instructions.ABSOLUTE))
_componentwise("sign", "v", _plain(instructions.SIGN))
_componentwise("floor", "v", _plain(instructions.FLOOR))
_componentwise("ceil", "v", _plain(instructions.CEIL))
_componentwise("round", "v", lambda emit, a: emit(instructions.FLOOR, emit(ADD, a, 0.5)))
_componentwise("min", _SEVERAL, _folding(instructions.MINIMUM))
_componentwise("max", _SEVERAL, _folding(instructions.MAXIMUM))
_componentwise(
    "clamp", "vvv", lambda emit, a, low, high: emit(instructions.MINIMUM, emit(instructions.MAXIMUM, a, low), high)
)
_componentwise("lerp", "vvv", lerp)
_componentwise("turn_between", "vv", lambda emit, a, b: emit(instructions.SHORT_TURN, emit(SUBTRACT, b, a)))


@_function("dot", "vv")
def _dot(scope: Scope, a: Value, b: Value) -> Operand:
    if a.type != b.type:
        raise error(scope.code.span, f"the dimensions {len(a.parts)} and {len(b.parts)} do not match")
    return _folding(ADD)(
        scope.code.emit, *(scope.code.emit(MULTIPLY, *pair) for pair in zip(a.parts, b.parts, strict=True))
    )


@_function("length", "v")
def _length(scope: Scope, vector: Value) -> Operand:
    if len(vector.parts) > 2:
        return scope.code.emit(instructions.SQRT, *_as_value(_dot(scope, vector, vector)).parts)
    return scope.code.emit(instructions.LENGTH if len(vector.parts) == 2 else instructions.ABSOLUTE, *vector.parts)


@_function("unit", "v")
def _unit(scope: Scope, vector: Value) -> Value:
    (length,) = _as_value(_length(scope, vector)).parts
    return numeric(*(scope.code.emit(instructions.DIVIDE_OR_ZERO, part, length) for part in vector.parts))


@_function("polar", "nn")
def _polar(scope: Scope, length: Operand, angle: Operand) -> Value:
    emit = scope.code.emit
    return numeric(
        emit(MULTIPLY, length, emit(instructions.COS, angle)), emit(MULTIPLY, length, emit(instructions.SIN, angle))
    )


@_function("angle_of", "V")
def _angle_of(scope: Scope, vector: Value) -> Operand:
    return scope.code.emit(instructions.ATAN2, vector.parts[1], vector.parts[0])


@_function("rotate", "Vn")
def _rotate(scope: Scope, vector: Value, angle: Operand) -> Value:
    emit, (x, y, *rest) = scope.code.emit, vector.parts
    cos, sin = emit(instructions.COS, angle), emit(instructions.SIN, angle)
    new_x = emit(SUBTRACT, emit(MULTIPLY, x, cos), emit(MULTIPLY, y, sin))
    return numeric(new_x, emit(ADD, emit(MULTIPLY, x, sin), emit(MULTIPLY, y, cos)), *rest)


@_function("aim", "")
def _aim(scope: Scope) -> Operand:
    own, target = objects.own(scope, "pos"), objects.Attribute(scope, "pos", None, names.PLAYER)
    x, y = (scope.code.emit(SUBTRACT, target.part(scope, index), own.part(scope, index)) for index in range(2))
    return scope.code.emit(instructions.ATAN2, y, x)


def _key_in(scope: Scope, slot: int, key: Operand) -> Operand:
    if isinstance(key, float) and key not in list(Keys):
        raise error(scope.code.span, "this is not a key", f"the keys are {listed(Keys.__members__)}")
    shifted = scope.code.emit(instructions.FLOOR_DIVIDE, scope.code.emit(instructions.READ_GLOBAL, immediate=slot), key)
    return scope.code.emit(instructions.REMAINDER, shifted, 2.0)


@_function("held", "n")
def _held(scope: Scope, key: Operand) -> Operand:
    return _key_in(scope, bytecode.KEYS_SLOT, key)


@_function("pressed", "n")
def _pressed(scope: Scope, key: Operand) -> Operand:
    earlier, now = _key_in(scope, bytecode.EARLIER_KEYS_SLOT, key), _key_in(scope, bytecode.KEYS_SLOT, key)
    return scope.code.emit(instructions.LESS, earlier, now)


_function("circle", "n")(lambda _, radius: Value(types.SHAPE, (float(types.CIRCLE), radius, 0.0)))
_function("box", "nn")(lambda _, width, height: Value(types.SHAPE, (float(types.BOX), width, height)))
_function("beam", "nn")(lambda _, length, width: Value(types.SHAPE, (float(types.BEAM), length, width)))


@_function("size", "e")
def _size(scope: Scope, array: syntax.Expression) -> Operand:
    return float(arrays.named(scope, array).size)


@_function("is_a", "ee")
def _is_a(scope: Scope, handle: syntax.Expression, what: syntax.Expression) -> Operand:
    return crowds.is_a(scope, handle, what)


HARMLESS = frozenset(_FUNCTIONS)  # those above change nothing


def next_state(scope: Scope) -> Operand:
    """Moves the running object's random stream on."""
    state = scope.code.emit(instructions.NEXT_STATE, scope.code.load(attributes.RANDOM))
    scope.code.store(attributes.RANDOM, state)
    return state


@_function("random", " n nn")
def _random(scope: Scope, *bounds: Operand) -> Operand:
    fixed = scope.code.emit(instructions.READ_GLOBAL, immediate=bytecode.FIXED_RANDOM_SLOT)
    fraction = scope.code.emit(instructions.FRACTION, next_state(scope), fixed)
    low, high = bounds if len(bounds) == 2 else (0.0, *(bounds or [1.0]))
    return lerp(scope.code.emit, low, high, fraction)


@_function("next", "e")
def _next(scope: Scope, pointer: syntax.Expression) -> Value:
    return pointers.named(scope, pointer).take(pointer.span)


_function("count", "e en")(lambda scope, *arguments: crowds.count(scope, *arguments))
_function("nearest", "e")(lambda scope, what: crowds.nearest(scope, what))


@_function("all", "e ee")
def _all(scope: Scope, *_: syntax.Expression) -> Value:
    raise error(scope.code.span, "'all' belongs in a loop", "write 'for other in all(...) { ... }'")


def _free_fraction(scope: Scope, point: Value, *reach: Operand) -> Operand:
    """How much of a line is clear of terrain: -1 if it starts inside, and infinity if all of it."""
    grps = frozenset(trait.number for trait in scope.unit.numbered if trait.kind.name == "grp")
    return scope.code.emit(instructions.CLEARANCE, *point.parts[:2], *reach, whom=grps)


@_function("solid", "V")
def _solid(scope: Scope, point: Value) -> Operand:
    return scope.code.emit(instructions.LESS, _free_fraction(scope, point, 0.0, 0.0), 0.0)


@_function("clearance", "Vnn")
def _clearance(scope: Scope, point: Value, angle: Operand, limit: Operand) -> Operand:
    emit = scope.code.emit
    # An endless line would have no direction.
    reach = emit(instructions.MINIMUM, limit, float(limits.SWEEP_CELLS))
    fraction = _free_fraction(scope, point, *_as_value(_polar(scope, reach, angle)).parts)
    distance = emit(MULTIPLY, emit(instructions.MAXIMUM, fraction, 0.0), reach)
    return emit(instructions.SELECT, emit(instructions.AT_MOST, fraction, 1.0), distance, limit)


NAMES = frozenset(_FUNCTIONS)


def _as_value(result: Value | Operand) -> Value:
    return result if isinstance(result, Value) else numeric(result)


def _argument(scope: Scope, letter: str, expression: syntax.Expression) -> object:
    if letter in "en":
        return expression if letter == "e" else expressions.number(scope, expression)
    value = expressions.numbers(scope, expression)
    if letter == "V" and value.type == types.NUMBER:
        raise error(expression.span, "a vector is needed here, but this is a number")
    return value


def wrong_count(call: syntax.Call, counts: list[int]) -> Exception:
    takes = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
    plural = "" if takes == "1" else "s"
    return error(call.span, f"'{call.name.text}' takes {takes} argument{plural}, not {len(call.arguments)}")


def call(scope: Scope, call: syntax.Call) -> Value:
    function = _FUNCTIONS[call.name.text]
    forms = {len(form): form for form in function.parameters.split(" ")}
    if len(call.arguments) not in forms:
        raise wrong_count(call, list(forms))
    arguments = [_argument(scope, *pair) for pair in zip(forms[len(call.arguments)], call.arguments, strict=True)]
    return _as_value(function.build(scope, *arguments))
