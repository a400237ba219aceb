"""Snapshots: a copy of what is alive between two frames."""

from dataclasses import dataclass
from uuid import UUID

import numpy
from numpy.typing import NDArray

from shiori.machine.program import Program
from shiori.simulation.kernels.copying import IN, MEASURE, OUT, copy_world, take_numbers
from shiori.simulation.kernels.state import RUNNING, State
from shiori.simulation.memory import grow

_NOWHERE = numpy.zeros(0)


@dataclass(frozen=True)
class History:
    """The part of a world that kernels have no need of."""

    stages: tuple[str, ...] = ()  # as entered
    bookmarks: tuple[str, ...] = ()  # as passed
    checkpoint: "Snapshot | None" = None


@dataclass(eq=False, slots=True)
class Snapshot:
    program: UUID
    history: History
    data: NDArray[numpy.float64]


def take(state: State, program: Program, history: History) -> Snapshot:
    data = numpy.empty(copy_world(state, _NOWHERE, MEASURE))
    copy_world(state, data, OUT)
    return Snapshot(program.identity, history, data)


def put_back(state: State, snapshot: Snapshot) -> None:
    while (reason := take_numbers(state, snapshot.data)) != RUNNING:
        grow(state, reason, state.wanted)
    copy_world(state, snapshot.data, IN)
