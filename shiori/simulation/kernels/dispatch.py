"""Runs a segment's instructions, with a flat `if` chain written out from the instruction table."""

from collections.abc import Callable
from typing import Any

from shiori.machine.bytecode import LANES
from shiori.machine.instructions import INSTRUCTIONS, Instruction
from shiori.simulation.kernels import operations, queries
from shiori.simulation.kernels.activations import row_of
from shiori.simulation.kernels.ahead import load_ahead
from shiori.simulation.kernels.native import kernel
from shiori.simulation.kernels.state import RUNNING, State

_FRAME = """
def run_instructions(state: State, start: int, end: int) -> int:
    # Whole vectors are quicker than a few numbers more, and where the output is scratch the rest does no harm.
    exact = state.lane_count
    rounded = exact if exact < 3 else (exact + 7) & ~7
    in_columns = exact if state.first_lane < LANES else rounded
    for address in range(start, end):
        if state.ahead_rows:
            load_ahead(state)
        code = state.code[address]
        instruction, count = code.instruction, in_columns if code.out & 3 else rounded
        out, a, b = row_of(state, code.out, count), row_of(state, code.a, count), row_of(state, code.b, count)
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
            for lane in range(exact if exceptions else 0):
                if not allows_{name}({inputs}):
                    out[lane] = do_{name}({inputs})
                    state.work += {cost}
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
        cost=instruction.cost,
        more_rows="; ".join(f"{name} = row_of(state, code.{name}, count)" for name in rows[2:]),
        inputs=", ".join(f"{name}[lane]" for name in rows),
    )


def _generate() -> Callable[[State, int, int], int]:
    names: dict[str, Any] = {"__name__": __name__, "State": State, "RUNNING": RUNNING, "LANES": LANES}
    carried_out = vars(operations) | vars(queries)
    names |= {f"do_{each.name}": each.formula or carried_out[each.name] for each in INSTRUCTIONS}
    names |= {"load_ahead": load_ahead, "row_of": row_of}
    for each in INSTRUCTIONS:
        if each.shortcut:
            names[f"quick_{each.name}"], names[f"allows_{each.name}"] = each.shortcut
    exec(compile(_FRAME.format(cases="".join(map(_case, INSTRUCTIONS))), __file__, "exec"), names)
    function: Callable[[State, int, int], int] = names["run_instructions"]
    return function


run_instructions = kernel(_generate())
