"""Runs a segment's instructions, with a flat `if` chain written out from the instruction table."""

from collections.abc import Callable
from typing import Any

from shiori.machine.instructions import INSTRUCTIONS, Instruction
from shiori.simulation.kernels import operations, queries
from shiori.simulation.kernels.activations import values_of
from shiori.simulation.kernels.ahead import load_ahead
from shiori.simulation.kernels.native import kernel
from shiori.simulation.kernels.state import RUNNING, State

_FRAME = """
def run_instructions(state: State, start: int, end: int) -> int:
    count = state.lane_count
    for address in range(start, end):
        if state.ahead_rows:
            load_ahead(state)
        code = state.code[address]
        instruction = code.instruction
        out, a, b = values_of(state, code.out), values_of(state, code.a), values_of(state, code.b)
{cases}
    return RUNNING
"""

# The compiler never gives an instruction an output that is also an input, so LLVM vectorises this loop.
_FORMULA = """
        if instruction == {number}:
            {more_rows}
            for lane in range(count):
                out[lane] = do_{name}({inputs})
            continue"""

_SHORTCUT = """
        if instruction == {number}:
            exceptions = 0
            for lane in range(count):
                out[lane] = quick_{name}({inputs})
                exceptions += not allows_{name}({inputs})
            for lane in range(count if exceptions else 0):
                if not allows_{name}({inputs}):
                    out[lane] = do_{name}({inputs})
            continue"""

_OPERATION = """
        if instruction == {number}:
            reason = do_{name}(state, code, address)
            if reason != RUNNING:
                return reason
            continue"""


def _case(instruction: Instruction) -> str:
    rows = "abcdef"[: instruction.inputs]
    return (_SHORTCUT if instruction.shortcut else _FORMULA if instruction.formula else _OPERATION).format(
        number=instruction.number,
        name=instruction.name,
        more_rows="; ".join(f"{name} = values_of(state, code.{name})" for name in rows[2:]),
        inputs=", ".join(f"{name}[lane]" for name in rows),
    )


def _generate() -> Callable[[State, int, int], int]:
    names: dict[str, Any] = {"__name__": __name__, "State": State, "RUNNING": RUNNING, "values_of": values_of}
    carried_out = vars(operations) | vars(queries)
    names |= {f"do_{each.name}": each.formula or carried_out[each.name] for each in INSTRUCTIONS}
    names["load_ahead"] = load_ahead
    for each in INSTRUCTIONS:
        if each.shortcut:
            names[f"quick_{each.name}"], names[f"allows_{each.name}"] = each.shortcut
    exec(compile(_FRAME.format(cases="".join(map(_case, INSTRUCTIONS))), __file__, "exec"), names)
    function: Callable[[State, int, int], int] = names["run_instructions"]
    return function


run_instructions = kernel(_generate())
