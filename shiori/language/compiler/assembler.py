"""Writes routines out as the machine's tables."""

from shiori.language.compiler.allocation import Allocation, lives_of, share_rows
from shiori.language.compiler.layout import Layout
from shiori.language.graph import Operand, Register, Routine, Segment
from shiori.machine import instructions
from shiori.machine.attributes import COMMON_FIELDS, Field
from shiori.machine.bytecode import (
    COLUMN,
    FIXED,
    LOCAL,
    NO_SEGMENT,
    QUEUED_HEADER,
    QUEUED_SIDE,
    REQUEST,
    SET_HEADER,
    SIGNAL,
    SPAWN,
    START,
    operand,
)
from shiori.machine.source import Span


class Assembler:
    def __init__(self) -> None:
        self.code: list[dict[str, int]] = []
        self.code_spans: list[Span] = []
        self.segments: list[dict[str, int]] = []
        self.exit_spans: list[Span] = []
        self.waits: dict[int, Span] = {}
        self.operands: list[int] = []
        self.fields = {field: number for number, field in enumerate(COMMON_FIELDS)}
        self.fixed_rows: list[float] = []
        self.entries: dict[Routine, int] = {}
        self.local_rows, self.set_width, self.queued_width = 1, SET_HEADER, QUEUED_HEADER + 2
        self.parameter_count = 3  # as many as `on terrain` is told
        self._fixed: dict[str | int, int] = {}
        self._starts: list[tuple[dict[str, int], Routine]] = []

    def field_number(self, field: Field) -> int:
        return self.fields.setdefault(field, len(self.fields))

    def _fixed_row(self, key: str | int, value: float) -> int:
        if key not in self._fixed:
            self._fixed[key] = operand(FIXED, len(self.fixed_rows))
            self.fixed_rows.append(value)
        return self._fixed[key]

    @property
    def temporaries(self) -> set[int]:
        return {row for row, key in enumerate(self._fixed) if isinstance(key, int)}

    def constant(self, value: float) -> int:
        return self._fixed_row(value.hex(), value)

    def add(self, routine: Routine, layout: Layout, rows: int) -> int:
        """Returns how many columns the routine adds to the `rows` that its objects have."""
        first = self.entries[routine] = len(self.segments)
        allocation = Allocation(routine, first)
        homes: dict[Operand, int] = {field: operand(COLUMN, row) for field, row in layout.columns.items()}
        homes |= {each: operand(COLUMN, rows + row) for each, row in allocation.columns.items()}
        homes |= {each: operand(LOCAL, row) for each, row in allocation.locals.items()}
        numbers = {segment: first + index for index, segment in enumerate(routine.segments)}
        for segment in routine.segments:
            self._add_segment(segment, homes, numbers)
            self.segments[-1]["trait"] = routine.trait.number if routine.trait else 0
        self.local_rows = max(self.local_rows, max(allocation.locals.values()) + 1)
        self.waits |= allocation.waits
        self.set_width = max(self.set_width, allocation.set_width)
        return max(allocation.columns.values(), default=-1) + 1

    def _add_segment(self, segment: Segment, homes: dict[Operand, int], numbers: dict[Segment, int]) -> None:
        # An output's life overlaps its inputs', so it never shares their row.
        lives = lives_of([*((step.out, *step.inputs) for step in segment.steps), segment.inputs])
        temporaries = share_rows({register: life for register, life in lives.items() if register not in homes})
        gathered: dict[int, None] = {}
        scattered: dict[int, None] = {}

        def encode(value: Operand, is_output: bool = False) -> int:
            if isinstance(value, float):
                return self.constant(value)
            if isinstance(value, Register) and value in temporaries:
                return self._fixed_row(temporaries[value], 0.0)
            home = homes[value]
            if is_output or home not in scattered:
                (scattered if is_output else gathered)[home] = None
            return home

        row = {"start": len(self.code), "exit": segment.exit, "location": len(self.exit_spans)}
        row["cost"] = 3 + sum(step.instruction.cost for step in segment.steps)
        for step in segment.steps:
            code = {"abcdef"[index]: encode(each) for index, each in enumerate(step.inputs)}
            code["out"] = encode(step.out, is_output=True) if step.out else 0
            immediate = self.field_number(step.immediate) if isinstance(step.immediate, Field) else step.immediate
            code["instruction"], code["immediate"] = step.instruction.number, immediate
            self.code.append(code)
            self.code_spans.append(step.span)
            if step.instruction is instructions.MOVE:
                self._fuse_steering(row["start"])

        arguments = [encode(each) for each in segment.inputs]
        row |= {"end": len(self.code), "operand": arguments.pop(0) if arguments else 0, "other": segment.number}
        for name, run in (
            ("arguments", arguments),
            ("gathered", gathered),
            ("scattered", scattered),
            ("operands_end", []),
        ):
            row[name] = len(self.operands)
            self.operands += run
        row |= {name: numbers[each] for name, each in (("target", segment.target), ("other", segment.other)) if each}
        earlier = [each for each in segment.successors if numbers[each] <= numbers[segment]]
        row["loops_to"] = min((numbers[each] for each in earlier), default=NO_SEGMENT)
        self.exit_spans += [segment.span, (earlier[0].loop if earlier else None) or segment.span]
        if segment.exit == SPAWN:
            self.queued_width = max(self.queued_width, QUEUED_SIDE + len(arguments))
        elif segment.exit in (SIGNAL, REQUEST):
            self.parameter_count = max(self.parameter_count, len(arguments))
        elif segment.exit == START:
            self._starts.append((row, segment.routines[0]))
        self.segments.append(row)

    def _fuse_steering(self, start: int) -> None:
        """Setting `vel` ends in four instructions. Steps have one output, so only here can they become one."""
        if len(self.code) - start < 4 or self.code[-4]["instruction"] != instructions.KEEP_ANGLE.number:
            return
        angle, derived, x, y, new_x, new_y = operands = [self.code[-4][name] for name in "abcdef"]
        wanted = [
            (instructions.KEEP_ANGLE.number, angle, *operands),
            (instructions.NOTE_CHANGE.number, derived, *operands[1:]),
            (instructions.MOVE.number, x, new_x),
            (instructions.MOVE.number, y, new_y),
        ]
        found = [
            tuple(code[name] for name in ("instruction", "out", *"abcdef") if name in code) for code in self.code[-4:]
        ]
        if found == wanted and {new_x, new_y}.isdisjoint((angle, derived, x, y)):
            self.code[-4]["instruction"] = instructions.STEER.number
            del self.code[-3:], self.code_spans[-3:]

    def link(self) -> list[Span]:
        """Fills in what was not known in time, and returns the locations."""
        for row, routine in self._starts:
            row["other"] = self.entries[routine]
        for row in self.segments:
            row["location"] += len(self.code)
        return self.code_spans + self.exit_spans
