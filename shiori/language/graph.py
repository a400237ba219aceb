"""Checked code on its way to bytecode: segments of scalar steps over unlimited registers, with every call expanded."""

from dataclasses import dataclass, field

from shiori.language.traits import Trait
from shiori.machine import instructions
from shiori.machine.attributes import Field
from shiori.machine.bytecode import END, REQUEST
from shiori.machine.instructions import Instruction
from shiori.machine.source import Span
from shiori.machine.types import Whom

TURN_ROLES = ("on_start", "on_frame", "started")  # the routines that run in their trait's turn
WAIT = REQUEST + 1  # an exit that the assembler turns into saving and resuming


class Register:
    __slots__ = ()


Home = Register | Field  # a `Field` is the running object's
Operand = float | Home


@dataclass(slots=True)
class Step:
    instruction: Instruction
    out: Home | None
    inputs: tuple[Operand, ...]
    immediate: int | Field
    span: Span
    whom: Whom = None  # for a step through a handle, as in `Type`


@dataclass(eq=False, slots=True)
class Segment:
    span: Span
    steps: list[Step] = field(default_factory=list)
    exit: int = END
    inputs: tuple[Operand, ...] = ()  # the exit's operand, as in the machine's `Segment`, then its arguments
    number: int = 0  # of the signal or request
    target: "Segment | None" = None
    other: "Segment | None" = None
    routines: "list[Routine]" = field(default_factory=list)  # SPAWN: the bodies that it may run. START: the set
    loop: Span | None = None  # the loop or command set that begins here

    def reads(self) -> list[tuple[Operand, ...]]:
        """The inputs of each step, and then of the exit."""
        return [*(step.inputs for step in self.steps), self.inputs]

    def mentions(self) -> list[Operand | None]:
        """All that it reads or writes."""
        mentions: list[Operand | None] = []
        for step in self.steps:
            mentions.append(step.out)
            mentions += step.inputs
        return [*mentions, *self.inputs]

    @property
    def successors(self) -> "list[Segment]":
        if not self.target:
            return []
        return [self.target, self.other] if self.other else [self.target]


@dataclass(eq=False)
class Routine:
    """All the code that runs from one entry point. Lanes that have parted run the earlier segments first."""

    trait: Trait | None
    role: str  # a routine's name in the machine's `Trait`, "started", "signal" or "body"
    segments: list[Segment] = field(default_factory=list)
    parameters: list[Register] = field(default_factory=list)
    initialised: set[Field] = field(default_factory=set)  # a body sets these before anything reads them
    begins_out_of_turn: bool = False  # a started set that a handler or a body may start

    def steps(self) -> list[Step]:
        return [step for segment in self.segments for step in segment.steps]

    def exits(self, *exits: int) -> list[Segment]:
        return [segment for segment in self.segments if segment.exit in exits]


def simplified(instruction: Instruction, inputs: tuple[Operand, ...]) -> Operand | None:
    """The result, if it is known without running the instruction."""
    if instruction is instructions.MOVE:
        return inputs[0]
    sorts = set(map(type, inputs))
    if float not in sorts:
        return None
    if instruction.formula and len(sorts) == 1:
        return instruction.evaluate(*inputs)  # type: ignore[arg-type]
    match instruction.name, inputs:
        case ("add" | "subtract", (value, 0.0)) | ("multiply" | "divide", (value, 1.0)):
            return value
        case ("add", (0.0, value)) | ("multiply", (1.0, value)):
            return value
        case "select", (float(condition), chosen, otherwise):
            return chosen if condition else otherwise
        case "both", (0.0, _) | (_, 0.0):
            return 0.0
        case ("speed" | "angle", (0.0, _, _, written)) | ("keep_angle", (written, 0.0, *_)):
            return written
        case "keep_angle", (written, _, _, _, *new) if any(isinstance(each, float) and each != 0 for each in new):
            return written
    return None
