"""Folds constants and removes copies, dead steps and needless segments."""

from collections import Counter
from collections.abc import Mapping
from itertools import permutations

from shiori.language.graph import Home, Operand, Register, Routine, Segment, simplified
from shiori.machine import instructions
from shiori.machine.attributes import Field
from shiori.machine.bytecode import BRANCH, END, JUMP
from shiori.machine.instructions import MOVE, WRITE, Effect

# These may reach the running object's own fields through a handle.
_THROUGH_HANDLES = (*instructions.LOOKING_AT_OBJECTS, WRITE)


def _forward(segment: Segment, constants: Mapping[Home, float]) -> None:
    """Reads each value from where it first was, and works nothing out twice."""
    copies: dict[object, Operand] = {}
    results: dict[object, Home] = {}
    dependants: dict[Operand, list[object]] = {}  # keys of the two above

    def source(operand: Operand) -> Operand:
        if isinstance(operand, float):
            return operand
        return constants[operand] if operand in constants else copies.get(operand, operand)

    def forget(home: Home) -> None:
        copies.pop(home, None)
        for dependant in dependants.pop(home, ()):
            copies.pop(dependant, None)
            results.pop(dependant, None)

    steps = []
    for step in segment.steps:
        step.inputs = tuple(map(source, step.inputs))
        out, key = step.out, (step.instruction, step.immediate, step.inputs)
        known = simplified(step.instruction, step.inputs)
        known = results.get(key) if known is None else known
        if out is not None and (out in constants or (known is not None and known == source(out))):
            continue
        if step.instruction is WRITE:
            for home in [each for each in [*copies, *dependants] if isinstance(each, Field)]:
                forget(home)
        elif out is not None:
            forget(out)
            if known is not None:
                step.instruction, step.inputs, step.immediate = MOVE, (known,), 0
                copies[out] = known
                dependants.setdefault(known, []).append(out)
            elif step.instruction.effect == Effect.NONE and out not in step.inputs:
                results[key] = out
                for operand in (out, *step.inputs):
                    dependants.setdefault(operand, []).append(key)
        steps.append(step)
    segment.steps, segment.inputs = steps, tuple(map(source, segment.inputs))


def _destination(segment: Segment) -> Segment:
    while not segment.steps and segment.exit == JUMP and segment.target and not segment.loop:
        segment = segment.target
    return segment


def _tidy_segments(routine: Routine) -> bool:
    """True if any went."""
    for segment in routine.segments:
        if segment.exit == BRANCH and isinstance(segment.inputs[0], float):
            segment.target = segment.target if segment.inputs[0] else segment.other
            segment.exit, segment.inputs, segment.other = JUMP, (), None
    entries = Counter([routine.segments[0]])
    reached = [routine.segments[0]]
    for segment in reached:
        segment.target, segment.other = (each and _destination(each) for each in (segment.target, segment.other))
        for successor in segment.successors:
            reached += [] if entries[successor] else [successor]
            entries[successor] += 1
    for segment in routine.segments:
        while entries[segment] and segment.exit == JUMP and (tail := segment.target) and tail is not segment:
            if not tail.steps and tail.exit == END:
                segment.exit, segment.target = END, None
            elif entries[tail] == 1:
                segment.steps += tail.steps
                segment.exit, segment.inputs, segment.routines = tail.exit, tail.inputs, tail.routines
                segment.target, segment.other = tail.target, tail.other
                segment.span, segment.number = tail.span, tail.number
            else:
                break
            entries[tail] -= 1
    before, routine.segments = len(routine.segments), [segment for segment in routine.segments if entries[segment]]
    return len(routine.segments) < before


def live_registers(routine: Routine) -> dict[Segment, set[Register]]:
    """For each segment, the registers whose values on entering it may yet be read."""
    live: dict[Segment, set[Register]] = {}
    written: dict[Segment, set[Home | None]] = {}
    for segment in routine.segments:
        live[segment], written[segment] = set(), set()
        for inputs, out in [*((step.inputs, step.out) for step in segment.steps), (segment.inputs, None)]:
            live[segment].update(each for each in inputs if isinstance(each, Register) and each not in written[segment])
            written[segment].add(out)
    changed = True
    while changed:
        changed = False
        for segment in reversed(routine.segments):
            for successor in segment.successors:
                if new := live[successor] - written[segment] - live[segment]:
                    live[segment] |= new
                    changed = True
    return live


def _drop_dead(segment: Segment, live_after: set[Register]) -> None:
    needed: set[Operand | None] = {*live_after, *segment.inputs}
    overwritten: set[Field] = set()
    steps = []
    for step in reversed(segment.steps):
        if isinstance(step.out, Field):
            if step.out in overwritten:
                continue
            overwritten.add(step.out)
        elif step.out and step.out not in needed and step.instruction.effect in (Effect.NONE, Effect.LOOKS):
            continue
        needed.discard(step.out)
        needed.update(step.inputs)
        overwritten.difference_update(overwritten.copy() if step.instruction in _THROUGH_HANDLES else step.inputs)
        steps.append(step)
    segment.steps = steps[::-1]


def _fuse(segment: Segment, lasting: set[Register]) -> None:
    reads = Counter(each for inputs in segment.reads() for each in inputs)
    written: dict[Operand | None, int] = {}
    barrier, fused = -1, set()
    for index, step in enumerate(segment.steps):
        for result, other in permutations(step.inputs) if len(step.inputs) == 2 else ():
            if isinstance(result, Register) and reads[result] == 1 and result not in lasting and result in written:
                made = written[result]
                inner = segment.steps[made]
                instruction = instructions.FUSED.get((step.instruction, inner.instruction))
                if instruction and max(barrier, *(written.get(each, -1) for each in inner.inputs)) < made:
                    step.instruction, step.inputs = instruction, (*inner.inputs, other)
                    fused.add(made)
                    break
        written[step.out], barrier = index, index if step.instruction is WRITE else barrier
    segment.steps = [step for index, step in enumerate(segment.steps) if index not in fused]


def _store_directly(segment: Segment, lasting: set[Register]) -> None:
    """Has a step write straight to where its result would be copied."""
    steps = segment.steps
    last_read = {each: index for index, inputs in enumerate(segment.reads()) for each in inputs}
    writes: dict[Home | None, list[int]] = {}
    for index, step in enumerate(steps):
        writes.setdefault(step.out, []).append(index)
    barriers = [index for index, step in enumerate(steps) if step.instruction in _THROUGH_HANDLES]
    touched: dict[Operand | None, int] = {}
    renamed: dict[Operand | None, Home] = {}
    for index, step in enumerate(steps):
        home, result = step.out, step.inputs[0] if step.instruction is MOVE else None
        if (
            home
            and isinstance(result, Register)
            and result not in lasting
            and result not in renamed
            and len(writes.get(result, ())) == 1
        ):
            made, end = writes[result][0], last_read[result]
            maker = steps[made]
            in_place = maker.instruction in instructions.UPDATING and home not in maker.inputs[1:]
            is_free = touched.get(home, -1) < made + in_place and not any(index < each <= end for each in writes[home])
            is_seen = isinstance(home, Field) and any(made < each <= end for each in barriers)
            if is_free and not is_seen and home not in renamed and (isinstance(home, Field) or home in lasting):
                renamed[result], touched[home] = home, end
        for operand in (home, *step.inputs):
            touched[operand] = max(touched.get(operand, -1), index)
    for step in steps:
        step.out, step.inputs = renamed.get(step.out, step.out), tuple(renamed.get(each, each) for each in step.inputs)
        if step.instruction is instructions.ADD and step.out == step.inputs[0]:
            step.instruction = instructions.INCREASE
    segment.inputs = tuple(renamed.get(each, each) for each in segment.inputs)
    segment.steps = [step for step in steps if not (step.instruction is MOVE and step.inputs[0] == step.out)]


def _fixed_registers(routine: Routine) -> dict[Home, float]:
    """Those that are only ever given one constant."""
    values: dict[Home | None, Operand | None] = dict.fromkeys(routine.parameters)
    for step in routine.steps():
        value = step.inputs[0] if step.instruction is MOVE else None
        values[step.out] = value if values.get(step.out, value) == value else None
    return {home: value for home, value in values.items() if isinstance(home, Register) and isinstance(value, float)}


def fold(routine: Routine, constants: Mapping[Field, float]) -> None:
    known: dict[Home, float] = dict(constants.items())
    _tidy_segments(routine)
    while True:
        for segment in routine.segments:
            _forward(segment, known)
        fixed = _fixed_registers(routine) if len(routine.segments) > 1 else {}
        known |= fixed
        if not _tidy_segments(routine) and not fixed:
            return


def finish(routine: Routine) -> None:
    for _ in range(2 if len(routine.segments) > 1 else 1):
        live = live_registers(routine)
        for segment in routine.segments:
            _drop_dead(segment, {register for successor in segment.successors for register in live[successor]})
    lasting = set[Register]().union(*live.values())
    for segment in routine.segments:
        _fuse(segment, lasting)
        _store_directly(segment, lasting)
    _tidy_segments(routine)
