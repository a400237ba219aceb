"""A program's bytecode as text, under the lines that it came from."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from shiori.machine import bytecode
from shiori.machine.bytecode import COLUMN, LOCAL, NO_SEGMENT, ROLES, STRIDE
from shiori.machine.instructions import INSTRUCTIONS
from shiori.machine.program import Program

_QUOTED = 100  # characters of a line


def _operand(program: Program, trait: int, operand: int) -> str:
    row = (operand >> 2) // STRIDE
    if operand & 3 == COLUMN:
        fields = [field for field, number in program.fields.items() if program.layout[trait, number] == operand]
        return f"[{fields[0].name} {fields[0].component}]" if fields else f"kept{row}"
    if operand & 3 == LOCAL:
        return f"local{row}"
    return f"temporary{row}" if row in program.temporaries else f"{program.constants[row]:g}"


def _segment(program: Program, trait: int, segment: Any) -> Iterator[str]:
    for code in program.code[segment.start : segment.end]:
        instruction = INSTRUCTIONS[code.instruction]
        inputs = [_operand(program, trait, code[name]) for name in "abcdef"[: instruction.inputs]]
        out = f"{_operand(program, trait, code.out)} = " if instruction.has_output else ""
        yield f"{out}{instruction.name}({', '.join(inputs)})" + ("" if instruction.formula else f" #{code.immediate}")
    operand = _operand(program, trait, segment.operand)
    arguments = [_operand(program, trait, each) for each in program.operands[segment.arguments : segment.gathered]]
    yield {
        bytecode.END: "end",
        bytecode.JUMP: f"go to {segment.target}",
        bytecode.BRANCH: f"go to {segment.target} if {operand} else {segment.other}",
        bytecode.SPAWN: f"spawn recipe {operand} ({', '.join(arguments)}), go to {segment.target}",
        bytecode.START: f"start {segment.other} ({', '.join(arguments)}), go to {segment.target}",
        bytecode.SIGNAL: f"signal {segment.other} ({', '.join(arguments)}) to {operand}, go to {segment.target}",
        bytecode.REQUEST: f"request {segment.other} ({', '.join(arguments)}), go to {segment.target}",
    }[segment.exit]


def disassemble(program: Program) -> str:
    titles = {recipe.segment: f"recipe {number}" for number, recipe in enumerate(program.recipes)}
    for row in program.trait_table[program.trait_table["rows"] > 0]:
        titles |= {row[role]: role for role in ROLES if row[role] != NO_SEGMENT}
    lines, last_quoted = [], None
    for number, segment in enumerate(program.segments):
        if number in titles:
            lines.append(f"{program.traits[segment.trait].name}: {titles[number]}")
            last_quoted = None
        spans = [*program.locations[segment.start : segment.end], program.locations[segment.location]]
        for index, (span, line) in enumerate(zip(spans, _segment(program, segment.trait, segment), strict=True)):
            if (span.source, span.line) != last_quoted:
                last_quoted = span.source, span.line
                lines.append(f"  # {PurePath(span.path).name}:{span.line}  {span.line_text.strip()[:_QUOTED]}")
            lines.append(f"{'' if index else number:>6}  {line}")
    return "\n".join(lines)
