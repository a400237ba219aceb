"""A compiled program: all that the simulation needs of the trait files."""

from dataclasses import dataclass, field
from typing import Any
from uuid import UUID, uuid4

from numpy.typing import NDArray

from shiori.machine.attributes import Field
from shiori.machine.source import Span
from shiori.machine.types import Type


@dataclass(frozen=True)
class TraitDescription:
    name: str
    kind: str
    dimension: int
    vars: dict[str, Type]
    hidden: bool

    @property
    def is_stage(self) -> bool:
        return self.hidden and self.kind == "palette"


@dataclass(frozen=True)
class GlobalDescription:
    name: str
    type: Type
    slot: int
    first_value: tuple[float, ...]
    saved: bool = False


@dataclass(frozen=True, eq=False)
class PythonCall:
    """One place that calls an extension."""

    extension: Any
    span: Span
    shapes: list[tuple[Type, ...]]  # for each parameter: the type of its value, or those of a spawner's arguments
    constants: dict[str, list[float]]  # the parameters whose values are known already
    result: Type | None
    # While an object is paused: where each number for Python is, and where each answer goes.
    given: list[Field]
    answers: list[Field]


@dataclass(frozen=True)
class Request:
    """A command that the kernel stops for, to have Python carry it out."""

    name: str
    types: tuple[Type, ...]
    python: PythonCall | None = None


@dataclass(frozen=True, eq=False)
class Program:
    traits: list[TraitDescription]  # in the order in which they take turns
    globals: list[GlobalDescription]  # of two with one name, the later hides the earlier
    strings: list[str]
    fields: dict[Field, int]
    stages: dict[str, int]  # each stage's recipe
    requests: list[Request]
    field_size: tuple[float, float]
    locations: list[Span]  # of each instruction, then of whatever else names one
    waits: dict[int, Span]  # by the segment at which each goes on

    code: NDArray[Any]
    segments: NDArray[Any]
    operands: NDArray[Any]
    recipes: NDArray[Any]
    trait_table: NDArray[Any]
    layout: NDArray[Any]  # traits by fields: the operand that holds each
    receivers: NDArray[Any]  # signals by traits: the first segment of the handler, or NO_SEGMENT
    arrays: NDArray[Any]  # every array's numbers, end to end
    constants: NDArray[Any]  # a value for each of the arena's first rows, among which are the temporaries
    temporaries: set[int]
    absent_player: NDArray[Any]  # by field: what `player` gives before there has been a ship

    local_rows: int
    set_width: int
    queued_width: int
    # Snapshots fit only the program that they came from, or a pickled copy of it.
    identity: UUID = field(default_factory=uuid4, kw_only=True)
    parameter_count: int  # the most numbers that a handler or request is given
