"""Gives each register a row. Only what lives across a wait is kept with the object or its started set."""

import heapq
from collections.abc import Iterable

from shiori.language.compiler.optimiser import live_registers
from shiori.language.graph import WAIT, Operand, Register, Routine, Segment, Step
from shiori.machine import attributes, instructions
from shiori.machine.bytecode import END, JUMP, SET_HEADER, SET_RESUME, SET_WAKE
from shiori.machine.source import Span

Lives = dict[Register, tuple[int, int]]

_IN_START, _IN_FRAME = (attributes.WAKE, attributes.RESUME), (attributes.FRAME_WAKE, attributes.FRAME_RESUME)


def share_rows(lives: Lives) -> dict[Register, int]:
    """Registers whose first and last uses do not overlap share a row."""
    rows: dict[Register, int] = {}
    busy: list[tuple[int, int]] = []
    free: list[int] = []
    for register, (first, last) in sorted(lives.items(), key=lambda item: item[1]):
        while busy and busy[0][0] < first:
            heapq.heappush(free, heapq.heappop(busy)[1])
        rows[register] = heapq.heappop(free) if free else len(busy)
        heapq.heappush(busy, (last, rows[register]))
    return rows


def lives_of(uses: Iterable[Iterable[object]]) -> Lives:
    lives: Lives = {}
    for index, operands in enumerate(uses):
        for operand in operands:
            if isinstance(operand, Register):
                lives[operand] = (lives[operand][0] if operand in lives else index, index)
    return lives


class Allocation:
    """Turns a routine's waits into saving and resuming, and sorts the registers that outlive a segment."""

    def __init__(self, routine: Routine, first_segment: int) -> None:
        self.set_width = SET_HEADER
        self.waits: dict[int, Span] = {}
        self.started = Register()  # where in the pool the running set is: always the first local
        live = live_registers(routine)
        lasting = set[Register]().union(*live.values())
        kept = set[Register]().union(*(live[wait.target] for wait in routine.exits(WAIT) if wait.target))
        mentions = [
            [*segment.mentions(), *live[segment], *(each for after in segment.successors for each in live[after])]
            for segment in routine.segments
        ]
        # Ahead of the sets, whose order differs from run to run.
        mentions[0][:0] = routine.parameters
        lives = lives_of(filter(lasting.__contains__, each) for each in mentions)

        is_started = routine.role == "started"
        self.columns = {} if is_started else share_rows({each: life for each, life in lives.items() if each in kept})
        locals_ = share_rows({each: life for each, life in lives.items() if each not in self.columns})
        self.locals = {self.started: 0} | {register: row + 1 for register, row in locals_.items()}

        if is_started:
            self._pool_waits(routine, live)
        numbers = {segment: first_segment + index for index, segment in enumerate(routine.segments)}
        for wait in routine.exits(WAIT):
            assert wait.target
            self.waits[numbers[wait.target]] = wait.span
            values = (wait.inputs[0], float(numbers[wait.target]))
            if is_started:
                wait.steps += [self._keep(wait, *pair) for pair in zip((SET_WAKE, SET_RESUME), values, strict=True)]
            else:
                homes = zip(_IN_FRAME if routine.role == "on_frame" else _IN_START, values, strict=True)
                wait.steps += [Step(instructions.MOVE, home, (value,), 0, wait.span) for home, value in homes]
            wait.exit, wait.inputs, wait.target = END, (), None

    def _keep(self, segment: Segment, slot: int, value: Operand) -> Step:
        return Step(instructions.KEEP, None, (self.started, value), slot, segment.span)

    def _recalling(self, registers: list[Register], target: Segment, needed: set[Register]) -> Segment:
        self.set_width = max(self.set_width, SET_HEADER + len(registers))
        steps = [
            Step(instructions.RECALL, register, (self.started,), SET_HEADER + slot, target.span)
            for slot, register in enumerate(registers)
            if register in needed
        ]
        return Segment(target.span, steps, JUMP, target=target)

    def _pool_waits(self, routine: Routine, live: dict[Segment, set[Register]]) -> None:
        segments = [self._recalling(routine.parameters, routine.segments[0], live[routine.segments[0]])]
        for segment in routine.segments:
            segments.append(segment)
            if segment.exit == WAIT and segment.target:
                saved = sorted(live[segment.target], key=self.locals.__getitem__)
                segment.steps += [self._keep(segment, SET_HEADER + slot, each) for slot, each in enumerate(saved)]
                segment.target = self._recalling(saved, segment.target, set(saved))
                segments.append(segment.target)
        routine.segments = segments
