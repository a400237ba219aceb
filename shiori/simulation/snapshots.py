"""Snapshots: a copy of what is alive between two frames."""

from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.machine.program import Program
from shiori.simulation.kernels import state as reasons
from shiori.simulation.kernels.reading import copy_lanes, packed_size
from shiori.simulation.kernels.state import NUMBERS, State
from shiori.simulation.memory import grow

# Each lasting table, and the number that says how much of it is in use, if not all.
_TABLES = {
    "blocks": "blocks_made",
    "order": "block_count",
    "sets": "sets_top",
    "contacts": "contact_count",
} | dict.fromkeys(("groups", "sides", "absent_players", "globals", "sounded"), "")
_NUMBERS = [name for name in NUMBERS if name != "lane_width"]


@dataclass(frozen=True, eq=False)
class Snapshot:
    program: Program
    stages: tuple[str, ...]
    numbers: list[float]
    tables: dict[str, NDArray[Any]]
    lanes: NDArray[numpy.float64]


def take(state: State, program: Program, stages: list[str]) -> Snapshot:
    lanes = numpy.empty(packed_size(state))
    copy_lanes(state, lanes, True)
    tables = {name: state.array(name)[: getattr(state, used, None)].copy() for name, used in _TABLES.items()}
    return Snapshot(program, tuple(stages), [getattr(state, name) for name in _NUMBERS], tables, lanes)


def put_back(state: State, snapshot: Snapshot) -> None:
    for name, number in zip(_NUMBERS, snapshot.numbers, strict=True):
        setattr(state, name, number)
    grow(state, reasons.NEEDS_ARENA, state.arena_top)
    grow(state, reasons.NEEDS_BLOCKS, state.blocks_made)
    grow(state, reasons.NEEDS_SETS, state.sets_top)
    grow(state, reasons.NEEDS_HITS, state.contact_count)
    for name, table in snapshot.tables.items():
        state.array(name)[: len(table)] = table
    copy_lanes(state, snapshot.lanes, False)
