"""Appends steps and segments to a routine."""

from collections.abc import Iterator
from contextlib import contextmanager

from shiori.language.graph import Home, Operand, Register, Routine, Segment, Step, simplified
from shiori.machine import attributes, instructions
from shiori.machine.attributes import Field
from shiori.machine.bytecode import BRANCH, END, JUMP
from shiori.machine.instructions import Instruction
from shiori.machine.source import Span
from shiori.machine.types import Whom


class Emitter:
    def __init__(self, routine: Routine, span: Span) -> None:
        self.routine = routine
        self.span = span  # of what is being compiled, for faults while running
        self.size = 0
        self.initialising = False  # whether a body's own line or argument is being stored
        self._read: set[Field] = set()
        self.current = self.segment()
        self._reached = {self.current}
        routine.segments.append(self.current)

    @property
    def is_reachable(self) -> bool:
        return self.current in self._reached

    def emit(
        self, instruction: Instruction, *inputs: Operand, immediate: int | Field = 0, whom: Whom = None
    ) -> Operand:
        known = simplified(instruction, inputs)
        if known is not None:
            return known
        out = Register()
        self._append(Step(instruction, out if instruction.has_output else None, inputs, immediate, self.span, whom))
        return out

    def load(self, home: Home) -> Operand:
        """A copy, which later stores leave alone. The optimiser removes those that are not needed."""
        if isinstance(home, Field):
            self._read.add(home)
        copy = Register()
        self.store(copy, home)
        return copy

    def store(self, home: Home, value: Operand) -> None:
        if self.initialising and isinstance(home, Field) and home not in self._read:
            self.routine.initialised.add(home)
        self._append(Step(instructions.MOVE, home, (value,), 0, self.span))

    def preset(self, earlier: Segment, registers: list[Register]) -> None:
        """Zeroes registers in a segment that has ended, for the paths on which nothing else sets them."""
        earlier.steps += [Step(instructions.MOVE, register, (0.0,), 0, self.span) for register in registers]

    def _append(self, step: Step) -> None:
        self.current.steps.append(step)
        self.size += 1

    def segment(self) -> Segment:
        return Segment(self.span)

    def end(self, exit: int, target: Segment | None, *inputs: Operand, other: Segment | None = None) -> Segment:
        """Ends the current segment. Whatever is emitted before the next `begin` is checked but never runs."""
        ended = self.current
        ended.exit, ended.target, ended.other, ended.inputs, ended.span = exit, target, other, inputs, self.span
        if self.is_reachable:
            self._reached.update(ended.successors)
        self.current = self.segment()
        self.size += 1
        return ended

    def jump(self, target: Segment) -> None:
        self.end(JUMP, target)

    def branch(self, condition: Operand, target: Segment, other: Segment) -> None:
        if isinstance(condition, float):
            self.jump(target if condition else other)
        else:
            self.end(BRANCH, target, condition, other=other)

    def stop(self) -> None:
        self.end(END, None)

    def begin(self, segment: Segment, is_reached: bool = False) -> None:
        """Goes on in `segment`, into which the current one runs. `is_reached` vouches for a jump still to come."""
        self.jump(segment)
        if is_reached:
            self._reached.add(segment)
        self.routine.segments.append(segment)
        self.current = segment

    def pause(self, exit: int, *inputs: Operand) -> Segment:
        """Takes an exit after which the code goes on."""
        following = self.segment()
        ended = self.end(exit, following, *inputs)
        self.begin(following)
        return ended

    def hand_over(self, exit: int, *inputs: Operand) -> Segment:
        """Takes an exit to commands that may end this object."""
        ended = self.pause(exit, *inputs)
        with self.only_if(self.emit(instructions.EQUAL, self.load(attributes.STATUS), attributes.GONE)):
            self.stop()
        return ended

    @contextmanager
    def only_if(self, condition: Operand) -> Iterator[None]:
        body, after = self.segment(), self.segment()
        self.branch(condition, body, after)
        self.begin(body)
        try:
            yield
        finally:
            self.begin(after)

    @contextmanager
    def counting(self, first: Operand, end: Operand) -> Iterator[tuple[Operand, Segment, Segment]]:
        """A loop from `first` while below `end`. Gives the count, and where `continue` and `break` go."""
        counter, span = Register(), self.span
        body, step, after = (self.segment() for _ in range(3))
        body.loop = span

        def go_on_from(count: Operand) -> None:
            # Testing at both ends saves a segment each time round.
            self.store(counter, count)
            self.branch(self.emit(instructions.LESS, self.load(counter), end), body, after)

        go_on_from(first)
        self.begin(body)
        try:
            yield self.load(counter), step, after
        finally:
            self.begin(step)
            go_on_from(self.emit(instructions.ADD, self.load(counter), 1.0))
            self.begin(after)
