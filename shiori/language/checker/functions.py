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
    usage: str
    about: str
    # A letter for each parameter: n is a number, v a number or vector, V a vector, and e stays an expression.
    # Alternatives are separated by spaces.
    parameters: str
    build: Build


FUNCTIONS: dict[str, Function] = {}


def _function(usage: str, parameters: str, about: str = "") -> Callable[[Build], Build]:
    """`about`, or else the docstring of what is decorated, is the text for the reference and for editors."""

    def register(build: Build) -> Build:
        FUNCTIONS[usage.partition("(")[0]] = Function(usage, about or build.__doc__ or "", parameters, build)
        return build

    return register


def _componentwise(usage: str, parameters: str, about: str, formula: Callable[..., Operand]) -> None:
    """`formula` takes a way to emit instructions, then one component of each argument."""

    def build(scope: Scope, *values: Value) -> Value:
        return expressions.by_component(scope.code.span, lambda *parts: formula(scope.code.emit, *parts), *values)

    _function(usage, parameters, f"{about} Vectors work by component.")(build)


def _folding(instruction: Instruction) -> Callable[..., Operand]:
    return lambda emit, *parts: reduce(lambda a, b: emit(instruction, a, b), parts)


def _plain(instruction: Instruction) -> Callable[..., Operand]:
    return lambda emit, *parts: emit(instruction, *parts)


def lerp(emit: Callable[..., Operand], a: Operand, b: Operand, fraction: Operand) -> Operand:
    return emit(ADD, a, emit(MULTIPLY, emit(SUBTRACT, b, a), fraction))


_SEVERAL = " ".join("v" * count for count in range(2, 9))
_componentwise("sin(angle)", "v", "The sine, of degrees.", _plain(instructions.SIN))
_componentwise("cos(angle)", "v", "The cosine, of degrees.", _plain(instructions.COS))
_componentwise(
    "tan(angle)",
    "v",
    "The tangent, of degrees.",
    lambda emit, a: emit(instructions.DIVIDE, emit(instructions.SIN, a), emit(instructions.COS, a)),
)
_componentwise("atan2(y, x)", "vv", "The angle of the point (x, y), in (-180, 180].", _plain(instructions.ATAN2))
_componentwise("sqrt(x)", "v", "The square root.", _plain(instructions.SQRT))
_componentwise("abs(x)", "v", "`x` without its sign.", _plain(instructions.ABSOLUTE))
_componentwise("sign(x)", "v", "-1, 0 or 1.", _plain(instructions.SIGN))
_componentwise("floor(x)", "v", "Rounded down.", _plain(instructions.FLOOR))
_componentwise("ceil(x)", "v", "Rounded up.", _plain(instructions.CEIL))
_componentwise("round(x)", "v", "`floor(x + 0.5)`.", lambda emit, a: emit(instructions.FLOOR, emit(ADD, a, 0.5)))
_componentwise("min(a, b, ...)", _SEVERAL, "The least.", _folding(instructions.MINIMUM))
_componentwise("max(a, b, ...)", _SEVERAL, "The greatest.", _folding(instructions.MAXIMUM))
_componentwise(
    "clamp(v, low, high)",
    "vvv",
    "`v`, kept from `low` to `high`.",
    lambda emit, a, low, high: emit(instructions.MINIMUM, emit(instructions.MAXIMUM, a, low), high),
)
_componentwise("lerp(a, b, t)", "vvv", "`a + (b - a) * t`.", lerp)
_componentwise(
    "turn_between(a, b)",
    "vv",
    "The shorter turn from `a` to `b`, in degrees.",
    lambda emit, a, b: emit(instructions.SHORT_TURN, emit(SUBTRACT, b, a)),
)


@_function("dot(a, b)", "vv")
def _dot(scope: Scope, a: Value, b: Value) -> Operand:
    """The dot product."""
    if a.type != b.type:
        raise error(scope.code.span, f"the dimensions {len(a.parts)} and {len(b.parts)} do not match")
    return _folding(ADD)(
        scope.code.emit, *(scope.code.emit(MULTIPLY, *pair) for pair in zip(a.parts, b.parts, strict=True))
    )


@_function("length(v)", "v")
def _length(scope: Scope, vector: Value) -> Operand:
    """The length of a vector."""
    if len(vector.parts) > 2:
        return scope.code.emit(instructions.SQRT, *_as_value(_dot(scope, vector, vector)).parts)
    return scope.code.emit(instructions.LENGTH if len(vector.parts) == 2 else instructions.ABSOLUTE, *vector.parts)


@_function("unit(v)", "v")
def _unit(scope: Scope, vector: Value) -> Value:
    """The same direction with length 1. A zero vector stays zero."""
    (length,) = _as_value(_length(scope, vector)).parts
    return numeric(*(scope.code.emit(instructions.DIVIDE_OR_ZERO, part, length) for part in vector.parts))


@_function("polar(length, angle)", "nn")
def _polar(scope: Scope, length: Operand, angle: Operand) -> Value:
    """The vector with that length and angle."""
    emit = scope.code.emit
    return numeric(
        emit(MULTIPLY, length, emit(instructions.COS, angle)), emit(MULTIPLY, length, emit(instructions.SIN, angle))
    )


@_function("angle_of(v)", "V")
def _angle_of(scope: Scope, vector: Value) -> Operand:
    """The direction of a vector, in (-180, 180]."""
    return scope.code.emit(instructions.ATAN2, vector.parts[1], vector.parts[0])


@_function("rotate(v, angle)", "Vn")
def _rotate(scope: Scope, vector: Value, angle: Operand) -> Value:
    """The vector turned clockwise by so many degrees."""
    emit, (x, y, *rest) = scope.code.emit, vector.parts
    cos, sin = emit(instructions.COS, angle), emit(instructions.SIN, angle)
    new_x = emit(SUBTRACT, emit(MULTIPLY, x, cos), emit(MULTIPLY, y, sin))
    return numeric(new_x, emit(ADD, emit(MULTIPLY, x, sin), emit(MULTIPLY, y, cos)), *rest)


@_function("aim()", "")
def _aim(scope: Scope) -> Operand:
    """The angle from this object to the player."""
    own, target = objects.own(scope, "pos"), objects.Attribute(scope, "pos", None, names.PLAYER)
    x, y = (scope.code.emit(SUBTRACT, target.part(scope, index), own.part(scope, index)) for index in range(2))
    return scope.code.emit(instructions.ATAN2, y, x)


def _key_in(scope: Scope, slot: int, key: Operand) -> Operand:
    if isinstance(key, float) and key not in list(Keys):
        raise error(scope.code.span, "this is not a key", f"the keys are {listed(Keys.__members__)}")
    if isinstance(key, float):
        return scope.code.emit(instructions.KEY, key, immediate=slot)
    shifted = scope.code.emit(instructions.FLOOR_DIVIDE, scope.code.emit(instructions.READ_GLOBAL, immediate=slot), key)
    return scope.code.emit(instructions.REMAINDER, shifted, 2.0)


@_function("held(KEY)", "n")
def _held(scope: Scope, key: Operand) -> Operand:
    """Whether the key is down."""
    return _key_in(scope, bytecode.KEYS_SLOT, key)


@_function("pressed(KEY)", "n")
def _pressed(scope: Scope, key: Operand) -> Operand:
    """Whether the key went down in this frame."""
    earlier, now = _key_in(scope, bytecode.EARLIER_KEYS_SLOT, key), _key_in(scope, bytecode.KEYS_SLOT, key)
    return scope.code.emit(instructions.LESS, earlier, now)


_function("circle(radius)", "n", "A round hit shape.")(
    lambda _, radius: Value(types.SHAPE, (float(types.CIRCLE), radius, 0.0))
)

# Hit tests and bots measure from a rectangle's middle and along its sides, so neither may be endless.
_LONGEST_SIDE = 1e7


def _rectangle(shape: int) -> Callable[..., Value]:
    return lambda scope, *sides: Value(
        types.SHAPE, (float(shape), *(scope.code.emit(instructions.MINIMUM, side, _LONGEST_SIDE) for side in sides))
    )


_function("box(width, height)", "nn", "An upright hit shape.")(_rectangle(types.BOX))
_function("beam(length, width)", "nn", "A hit shape from `pos` along `rotation`.")(_rectangle(types.BEAM))


@_function("size(array)", "e")
def _size(scope: Scope, array: syntax.Expression) -> Operand:
    """How many vectors an array has."""
    return float(arrays.named(scope, array).size)


@_function("is_a(object, WHAT)", "ee")
def _is_a(scope: Scope, handle: syntax.Expression, what: syntax.Expression) -> Operand:
    """Whether the object is of that kind or trait, or inherits from it."""
    return crowds.is_a(scope, handle, what)


HARMLESS = frozenset(FUNCTIONS)  # those above change nothing


def next_state(scope: Scope) -> Operand:
    """Moves the running object's random stream on."""
    state = scope.code.emit(instructions.NEXT_STATE, scope.code.load(attributes.RANDOM))
    scope.code.store(attributes.RANDOM, state)
    return state


@_function("random(low, high)", " n nn")
def _random(scope: Scope, *bounds: Operand) -> Operand:
    """Uniform, with `high` left out. `random(high)` is from 0, and `random()` from 0 to 1."""
    fixed = scope.code.emit(instructions.READ_GLOBAL, immediate=bytecode.FIXED_RANDOM_SLOT)
    fraction = scope.code.emit(instructions.FRACTION, next_state(scope), fixed)
    low, high = bounds if len(bounds) == 2 else (0.0, *(bounds or [1.0]))
    return lerp(scope.code.emit, low, high, fraction)


@_function("next(pointer)", "e")
def _next(scope: Scope, pointer: syntax.Expression) -> Value:
    """The vector at the pointer's index. The pointer moves on."""
    return pointers.named(scope, pointer).take(pointer.span)


_function(
    "count(WHAT, radius)", "e en", "How many objects of a kind or trait there are, within the radius if one is given."
)(lambda scope, *arguments: crowds.count(scope, *arguments))
_function("nearest(WHAT)", "e", "The nearest other object of a kind or trait, or `false`.")(
    lambda scope, what: crowds.nearest(scope, what)
)


@_function("all(WHAT, radius)", "e ee")
def _all(scope: Scope, *_: syntax.Expression) -> Value:
    """For `for other in all(...)`: each object that `count` would count, in the order of turns."""
    raise error(scope.code.span, "'all' belongs in a loop", "write 'for other in all(...) { ... }'")


def _free_fraction(scope: Scope, point: Value, *reach: Operand) -> Operand:
    """How much of a line is clear of terrain: -1 if it starts inside, and infinity if all of it."""
    grps = frozenset(trait.number for trait in scope.unit.numbered if trait.kind.name == "grp")
    return scope.code.emit(instructions.CLEARANCE, *point.parts[:2], *reach, whom=grps)


@_function("solid(point)", "V")
def _solid(scope: Scope, point: Value) -> Operand:
    """Whether terrain covers that point of the field."""
    return scope.code.emit(instructions.LESS, _free_fraction(scope, point, 0.0, 0.0), 0.0)


@_function("clearance(point, angle, limit)", "Vnn")
def _clearance(scope: Scope, point: Value, angle: Operand, limit: Operand) -> Operand:
    """How far from the point, along the angle, terrain begins; `limit` if it is no nearer."""
    emit = scope.code.emit
    # An endless line would have no direction.
    reach = emit(instructions.MINIMUM, limit, float(limits.SWEEP_CELLS))
    fraction = _free_fraction(scope, point, *_as_value(_polar(scope, reach, angle)).parts)
    distance = emit(MULTIPLY, emit(instructions.MAXIMUM, fraction, 0.0), reach)
    return emit(instructions.SELECT, emit(instructions.AT_MOST, fraction, 1.0), distance, limit)


NAMES = frozenset(FUNCTIONS)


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
    function = FUNCTIONS[call.name.text]
    forms = {len(form): form for form in function.parameters.split(" ")}
    if len(call.arguments) not in forms:
        raise wrong_count(call, list(forms))
    arguments = [_argument(scope, *pair) for pair in zip(forms[len(call.arguments)], call.arguments, strict=True)]
    return _as_value(function.build(scope, *arguments))
