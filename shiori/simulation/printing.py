"""What `print` writes."""

from collections.abc import Iterator
from typing import Any

from shiori.machine import limits, types
from shiori.machine.bytecode import GROUPS, THE_PLAYER
from shiori.machine.program import Program
from shiori.machine.types import Sort, Type
from shiori.simulation.kernels.state import State

_SHAPES = {
    types.NO_SHAPE: "false",
    types.CIRCLE: "circle({0})",
    types.BOX: "box({0}, {1})",
    types.BEAM: "beam({0}, {1})",
}


def _number(value: float) -> str:
    return repr(value + 0.0).removesuffix(".0").replace("inf", "infinity")


def _object(program: Program, handle: float) -> str:
    if handle <= 0:
        return "player" if handle == THE_PLAYER else "false"
    trait = program.traits[int(handle) % GROUPS // limits.SIDES]
    return trait.name if trait.hidden else f"{trait.name} #{int(handle) // GROUPS - 1}"


def _shown(program: Program, type_: Type, numbers: Iterator[Any]) -> str:
    first, *rest = parts = [next(numbers) for _ in range(type_.dimension)]
    match type_.sort:
        case Sort.TEXT:
            return program.strings[int(first)]
        case Sort.TRAIT:
            return program.traits[int(first)].name
        case Sort.HANDLE:
            return _object(program, first)
        case Sort.SHAPE:
            return _SHAPES[int(first)].format(*map(_number, rest))
    return f"({', '.join(map(_number, parts))})" if rest else _number(first)


def printed_line(state: State, program: Program, told: tuple[Type, ...]) -> str:
    numbers = iter(state.array("parameters").tolist())
    values = [_shown(program, type_, numbers) for type_ in told]
    return " ".join([f"frame {state.frame}, {_object(program, state.requester)}:", *values])
