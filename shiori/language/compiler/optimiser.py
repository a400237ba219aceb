"""Folds constants and removes copies, dead steps and needless segments."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import chain, permutations

from shiori.language.graph import Home, Operand, Register, Routine, Segment, simplified
from shiori.machine import instructions
from shiori.machine.attributes import Field
from shiori.machine.bytecode import BRANCH, END, JUMP
from shiori.machine.instructions import MOVE, WRITE, Effect

# These may reach the running object's own fields through a handle.
_THROUGH_HANDLES = {*instructions.LOOKING_AT_OBJECTS, WRITE}
# Each looks at the whole routine, and a chain of constants may need one for each link. What is left is only slower.
_MOST_ROUNDS = 30
_HARMLESS = (Effect.NONE, Effect.LOOKS)
_FUSING = {outer for outer, _ in instructions.FUSED}


def _forward(segment: Segment, constants: Mapping[Operand, float]) -> None:
    """Reads each value from where it first was, and works nothing out twice."""
    copies: dict[object, Operand] = {}
    results: dict[object, Home] = {}
    dependants: defaultdict[Operand, list[object]] = defaultdict(list)  # keys of the two above

    def sources(operands: tuple[Operand, ...]) -> tuple[Operand, ...]:
        return tuple([constants[each] if each in constants else copies.get(each, each) for each in operands])

    def forget(home: Home) -> None:
        copies.pop(home, None)
        for dependant in dependants.pop(home, ()):
            copies.pop(dependant, None)
            results.pop(dependant, None)

    steps = []
    for step in segment.steps:
        out, instruction = step.out, step.instruction
        if out is not None and out in constants:
            continue
        inputs = step.inputs = sources(step.inputs)
        if instruction is WRITE:
            for home in [each for each in [*copies, *dependants] if isinstance(each, Field)]:
                forget(home)
        elif out is not None:
            key, known = (instruction, step.immediate, inputs), simplified(instruction, inputs)
            known = results.get(key) if known is None else known
            if known == copies.get(out, out):
                continue
            if out in copies or out in dependants:
                forget(out)
            if known is not None:
                step.instruction, step.inputs, step.immediate = MOVE, (known,), 0
                copies[out] = known
                dependants[known].append(out)
            elif instruction.effect is Effect.NONE and out not in inputs:
                results[key] = out
                for operand in (out, *inputs):
                    dependants[operand].append(key)
        steps.append(step)
    segment.steps, segment.inputs = steps, sources(segment.inputs)


def _destination(segment: Segment) -> Segment:
    while not segment.steps and segment.exit == JUMP and segment.target and not segment.loop:
        segment = segment.target
    return segment


def _count_entries(routine: Routine) -> dict[Segment, int]:
    """How many exits lead to each segment, once they skip the empty ones and take the branches that are known."""
    entries = dict.fromkeys(routine.segments, 0) | {routine.segments[0]: 1}
    for segment in routine.segments:
        if segment.exit == BRANCH and isinstance(segment.inputs[0], float):
            segment.target = segment.target if segment.inputs[0] else segment.other
            segment.exit, segment.inputs, segment.other = JUMP, (), None
    reached = [routine.segments[0]]
    for segment in reached:
        segment.target = segment.target and _destination(segment.target)
        segment.other = segment.other and _destination(segment.other)
        for successor in segment.successors:
            entries[successor] += 1
            if entries[successor] == 1:
                reached.append(successor)
    return entries


def _tidy_segments(routine: Routine) -> set[Segment]:
    """Returns those that took in the one after them."""
    entries, grown = _count_entries(routine), set()
    for segment in routine.segments:
        while entries[segment] and segment.exit == JUMP and (tail := segment.target) and tail is not segment:
            if not tail.steps and tail.exit == END:
                segment.exit, segment.target = END, None
            elif entries[tail] == 1:
                segment.steps += tail.steps
                segment.exit, segment.inputs, segment.routines = tail.exit, tail.inputs, tail.routines
                segment.target, segment.other = tail.target, tail.other
                segment.span, segment.number = tail.span, tail.number
                grown.add(segment)
            else:
                break
            entries[tail] -= 1
    routine.segments = [segment for segment in routine.segments if entries[segment]]
    return grown


def live_registers(routine: Routine) -> dict[Segment, set[Register]]:
    """For each segment, the registers whose values on entering it may yet be read."""
    live: dict[Segment, set[Register]] = {}
    for segment in routine.segments:
        needed: set[Operand | None] = set(segment.inputs)
        for step in reversed(segment.steps):
            needed.discard(step.out)
            needed.update(step.inputs)
        live[segment] = {each for each in needed if isinstance(each, Register)}
    written = {segment: {step.out for step in segment.steps} for segment in routine.segments}
    edges = [(segment, successor) for segment in reversed(routine.segments) for successor in segment.successors]
    changed = True
    while changed:
        changed = False
        for segment, successor in edges:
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
        elif step.out and step.out not in needed and step.instruction.effect in _HARMLESS:
            continue
        needed.discard(step.out)
        needed.update(step.inputs)
        if step.instruction in _THROUGH_HANDLES:
            overwritten.clear()
        else:
            overwritten.difference_update(step.inputs)
        steps.append(step)
    segment.steps = steps[::-1]


def _fuse(segment: Segment, lasting: set[Register]) -> None:
    if not any(step.instruction in _FUSING for step in segment.steps):
        return
    reads = Counter(chain.from_iterable(segment.reads()))
    written: dict[Operand | None, int] = {}
    barrier, fused = -1, set()
    for index, step in enumerate(segment.steps):
        for result, other in permutations(step.inputs) if step.instruction in _FUSING else ():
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


def _any_between(rising: list[int], after: int, last: int) -> bool:
    return bisect(rising, after) < bisect(rising, last)


def _direct_homes(segment: Segment, lasting: set[Register]) -> dict[Operand | None, Home]:
    """The results that could be written straight to where they are copied, each with that place."""
    steps = segment.steps
    last_read = {each: index for index, inputs in enumerate(segment.reads()) for each in inputs}
    writes: defaultdict[Home | None, list[int]] = defaultdict(list)
    for index, step in enumerate(steps):
        writes[step.out].append(index)
    barriers = [index for index, step in enumerate(steps) if step.instruction in _THROUGH_HANDLES]
    touched: dict[Operand | None, int] = {}
    held: dict[Home, int] = {}  # until when each home stands for a result
    renamed: dict[Operand | None, Home] = {}
    for index, step in enumerate(steps):
        home, result = step.out, step.inputs[0] if step.instruction is MOVE else None
        if (
            home
            and isinstance(result, Register)
            and result not in lasting
            and result not in renamed
            and len(writes[result]) == 1
        ):
            made, end = writes[result][0], last_read[result]
            maker = steps[made]
            in_place = maker.instruction in instructions.UPDATING and home not in maker.inputs[1:]
            last_use = max(touched.get(home, -1), held.get(home, -1))
            is_free = last_use < made + in_place and not _any_between(writes[home], index, end)
            is_seen = isinstance(home, Field) and _any_between(barriers, made, end)
            if is_free and not is_seen and home not in renamed and (isinstance(home, Field) or home in lasting):
                renamed[result], held[home] = home, end
        for operand in (home, *step.inputs):
            touched[operand] = index
    return renamed


def _store_directly(segment: Segment, lasting: set[Register]) -> None:
    steps = segment.steps
    is_copied = any(step.instruction is MOVE and isinstance(step.inputs[0], Register) for step in steps)
    if is_copied and (renamed := _direct_homes(segment, lasting)):
        for step in steps:
            step.out, step.inputs = renamed.get(step.out, step.out), tuple(map(renamed.get, step.inputs, step.inputs))
        segment.inputs = tuple(map(renamed.get, segment.inputs, segment.inputs))
    for step in steps:
        if step.instruction is instructions.ADD and step.out == step.inputs[0]:
            step.instruction = instructions.INCREASE
    segment.steps = [step for step in steps if not (step.instruction is MOVE and step.inputs[0] == step.out)]


def _fixed_registers(routine: Routine) -> dict[Operand, float]:
    """Those that are only ever given one constant."""
    values: dict[Home | None, Operand | None] = dict.fromkeys(routine.parameters)
    for step in routine.steps():
        value = step.inputs[0] if step.instruction is MOVE else None
        values[step.out] = value if values.get(step.out, value) == value else None
    return {home: value for home, value in values.items() if isinstance(value, float) and isinstance(home, Register)}


def _mentioning(routine: Routine, homes: Mapping[Operand, float]) -> set[Segment]:
    return {segment for segment in routine.segments if homes and not homes.keys().isdisjoint(segment.mentions())}


def _settle(routine: Routine, known: dict[Operand, float], stale: set[Segment]) -> None:
    """Folds the `stale` segments, and then those that this has an effect on."""
    for _ in range(_MOST_ROUNDS):
        for segment in stale.intersection(routine.segments):
            _forward(segment, known)
        stale = _tidy_segments(routine)
        fixed = _fixed_registers(routine) if len(routine.segments) > 1 else {}
        known |= fixed
        stale |= _mentioning(routine, fixed)
        if not stale:
            break


def fold(routine: Routine) -> None:
    _tidy_segments(routine)
    _settle(routine, {}, set(routine.segments))


def specialise(routine: Routine, constants: Mapping[Field, float]) -> None:
    """Folds again, now that some fields are constants. The first segment may have been added to."""
    known: dict[Operand, float] = dict(constants.items())
    _settle(routine, known, {routine.segments[0], *_mentioning(routine, known)})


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
