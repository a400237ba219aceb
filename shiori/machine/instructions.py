"""The one table of instructions, from which the dispatch, the compiler's view and the disassembler all come.

An instruction with a formula needs nothing else. Any other is carried out by the function of the same name in
`simulation.kernels.operations` or, if it searches the world, `simulation.kernels.queries`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy

from shiori.machine import maths

# How a pointer ends. Its cursor is its index, except that `bounce` counts on through the way back
# and `stop` rests one past the end.
ENDS = ("loop", "hold", "bounce", "stop", "vanish")
_LOOP, _BOUNCE, _STOP = (float(ENDS.index(name)) for name in ("loop", "bounce", "stop"))


class Effect(Enum):
    NONE = "depends on its operands alone"
    LOOKS = "reads the world; may be dropped if unused"
    READS = "reads another object, and may fault"
    ACTS = "faults, or does something that no other lane can notice"
    WRITES = "changes something outside the object's own columns"


@dataclass(frozen=True, eq=False)
class Instruction:
    number: int
    name: str
    inputs: int
    formula: Callable[..., float] | None
    effect: Effect
    cost: int = 1  # roughly, in additions
    # A quicker formula that vectorises, with the test of whether it gives the same for some operands.
    shortcut: tuple[Callable[..., float], Callable[..., bool]] | None = None

    @property
    def has_output(self) -> bool:
        return self.effect not in (Effect.ACTS, Effect.WRITES)

    def evaluate(self, *inputs: float) -> float:
        assert self.formula is not None
        with numpy.errstate(all="ignore"):
            return float(self.formula(*map(numpy.float64, inputs)))


INSTRUCTIONS: list[Instruction] = []


def _add(name: str, inputs: int, formula: Callable[..., float] | None, effect: Effect, **more: Any) -> Instruction:
    INSTRUCTIONS.append(Instruction(len(INSTRUCTIONS), name, inputs, formula, effect, **more))
    return INSTRUCTIONS[-1]


def _formula(name: str, formula: Callable[..., float], **more: Any) -> Instruction:
    return _add(name, formula.__code__.co_argcount, formula, Effect.NONE, **more)


def _operation(name: str, inputs: int, effect: Effect) -> Instruction:
    return _add(name, inputs, None, effect)


def _pointer_index(cursor: float, size: float, end: float) -> float:
    return cursor if cursor < size else 2 * (size - 1) - cursor if end == _BOUNCE else size - 1


def _pointer_next(cursor: float, size: float, end: float) -> float:
    period = 2 * (size - 1) if end == _BOUNCE else size + 1 if end == _STOP else size
    return cursor + 1 if cursor + 1 < period else 0.0 if (end == _LOOP) | (end == _BOUNCE) else cursor


MOVE = _formula("move", lambda a: a)
ADD = _formula("add", lambda a, b: a + b)
SUBTRACT = _formula("subtract", lambda a, b: a - b)
MULTIPLY = _formula("multiply", lambda a, b: a * b)
DIVIDE = _formula("divide", lambda a, b: a / b)
DIVIDE_OR_ZERO = _formula("divide_or_zero", lambda a, b: a / b if b != 0 else 0.0)
FLOOR_DIVIDE = _formula(
    "floor_divide", maths.floor_divide, cost=4, shortcut=(maths.plain_quotient, maths.divides_plainly)
)
REMAINDER = _formula("remainder", maths.remainder, cost=4, shortcut=(maths.plain_remainder, maths.divides_plainly))
POWER = _formula("power", maths.power, cost=60)
EQUAL = _formula("equal", lambda a, b: 1.0 if a == b else 0.0)
UNEQUAL = _formula("unequal", lambda a, b: 1.0 if a != b else 0.0)
LESS = _formula("less", lambda a, b: 1.0 if a < b else 0.0)
AT_MOST = _formula("at_most", lambda a, b: 1.0 if a <= b else 0.0)
BOTH = _formula("both", lambda a, b: 1.0 if (a != 0) & (b != 0) else 0.0)
EITHER = _formula("either", lambda a, b: 1.0 if (a != 0) | (b != 0) else 0.0)
SELECT = _formula("select", lambda condition, a, b: a if condition != 0 else b)
MINIMUM = _formula("minimum", lambda a, b: b if b < a else a)
MAXIMUM = _formula("maximum", lambda a, b: b if b > a else a)
ABSOLUTE = _formula("absolute", lambda a: abs(a))
SIGN = _formula("sign", lambda a: 1.0 if a > 0 else -1.0 if a < 0 else 0.0)
FLOOR = _formula("floor", lambda a: maths.floor(a))
CEIL = _formula("ceil", lambda a: maths.ceil(a))
SQRT = _formula("sqrt", lambda a: maths.sqrt(a))
LENGTH = _formula("length", maths.length)
SIN = _formula("sin", maths.sin, cost=6)
COS = _formula("cos", maths.cos, cost=6)
ATAN2 = _formula("atan2", maths.atan2, cost=8)
SHORT_TURN = _formula("short_turn", maths.short_turn)
SPEED = _formula("speed", maths.current_speed)
ANGLE = _formula("angle", maths.current_angle, cost=8)
NEXT_STATE = _formula("next_state", maths.next_state)
CHILD_STATE = _formula("child_state", maths.child_state)
FRACTION = _formula("fraction", maths.fraction_of)
POINTER_INDEX = _formula("pointer_index", _pointer_index)
NEXT_IN_LOOP = _formula("next_in_loop", lambda cursor, size: cursor + 1 if cursor + 1 < size else 0.0)
POINTER_NEXT = _formula("pointer_next", _pointer_next)

# Two instructions in one pass over the lanes, with the same roundings: by the outer, which commutes, and the inner.
_SCALE_SHARE = _formula("scale_share", lambda a, b, c: (a / b if b != 0 else 0.0) * c)
FUSED = {
    (ADD, MULTIPLY): _formula("multiply_add", lambda a, b, c: a * b + c),
    (MULTIPLY, DIVIDE_OR_ZERO): _SCALE_SHARE,
    (ADD, _SCALE_SHARE): _formula("add_share", lambda a, b, c, d: (a / b if b != 0 else 0.0) * c + d),
}

# The comments list the inputs, then after a semicolon the number that is part of the instruction.
KEEP_ANGLE = _operation("keep_angle", 6, Effect.NONE)  # angle, derived, x, y, new x, new y
NOTE_CHANGE = _operation("note_change", 5, Effect.NONE)  # derived, x, y, new x, new y
STEER = _operation("steer", 6, Effect.ACTS)  # as `keep_angle`, which it does with `note_change`, then sets x and y
INCREASE = _operation("increase", 2, Effect.NONE)  # as `add`, for an output that is its first input
FETCH = _operation("fetch", 2, Effect.NONE)  # where an array's component starts, index; the array's dimension
CHECK_INDEX = _operation("check_index", 2, Effect.ACTS)  # index, size; fault
CHECK_FINITE = _operation("check_finite", 2, Effect.ACTS)  # two numbers; fault
CHECK_TRUE = _operation("check_true", 2, Effect.ACTS)  # condition, text that says why
SOUND = _operation("sound", 1, Effect.ACTS)  # name
STOP = _operation("stop", 1, Effect.ACTS)  # name
PARAMETER = _operation("parameter", 0, Effect.LOOKS)  # ; which of a handler's numbers
IS_NESTED = _operation("is_nested", 0, Effect.LOOKS)  # whether these commands run inside others
ANSWER = _operation("answer", 1, Effect.LOOKS)  # where a spawn's arguments from Python start; which of them
# A filter is where a flag for each trait starts among the arrays.
NEXT_OBJECT = _operation("next_object", 4, Effect.LOOKS)  # x, y, radius, the handle before; filter
COUNT = _operation("count", 3, Effect.LOOKS)  # x, y, radius; filter
NEAREST = _operation("nearest", 2, Effect.LOOKS)  # x, y; filter
CLEARANCE = _operation("clearance", 4, Effect.LOOKS)  # x, y, how far to look along x and y
READ_GLOBAL = _operation("read_global", 0, Effect.LOOKS)  # ; slot
KEY = _operation("key", 1, Effect.LOOKS)  # a constant that is a key; the slot of the keys
WRITE_GLOBAL = _operation("write_global", 1, Effect.WRITES)  # value; slot
EXISTS = _operation("exists", 1, Effect.LOOKS)  # handle
RESOLVE = _operation("resolve", 1, Effect.LOOKS)  # handle, which may stand for whichever ship there is
READ = _operation("read", 1, Effect.READS)  # handle; field
READ_PLAYER = _operation("read_player", 0, Effect.LOOKS)  # ; field
WRITE = _operation("write", 2, Effect.WRITES)  # handle, value; field
NEXT_HANDLE = _operation("next_handle", 2, Effect.LOOKS)  # recipe, side
ARGUMENT = _operation("argument", 0, Effect.LOOKS)  # ; slot in the spawn queue
KEEP = _operation("keep", 2, Effect.WRITES)  # started set, value; slot
RECALL = _operation("recall", 1, Effect.LOOKS)  # started set; slot

# These may have their first input as their output, and are quickest so. `add` then becomes `increase`.
UPDATING = (KEEP_ANGLE, NOTE_CHANGE, ADD)

SEARCHING = (NEXT_OBJECT, COUNT, NEAREST, CLEARANCE)
LOOKING_AT_OBJECTS = (READ, READ_PLAYER, EXISTS, RESOLVE, *SEARCHING)
