"""Snapshots: a copy of what is alive between two frames."""

import ctypes
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import numpy
from numpy.typing import NDArray

from shiori.machine.program import Program
from shiori.simulation.kernels import state as reasons
from shiori.simulation.kernels.reading import copy_lanes, packed_size
from shiori.simulation.kernels.state import NUMBERS_SIZE, State
from shiori.simulation.memory import grow

# Each lasting table, and the number that says how much of it is in use, if not all.
_TABLES = {
    "blocks": "blocks_made",
    "order": "block_count",
    "sets": "sets_top",
    "contacts": "contact_count",
} | dict.fromkeys(("groups", "sides", "absent_players", "globals", "sounded"), "")


@dataclass(frozen=True)
class History:
    """The part of a world that kernels have no need of."""

    stages: tuple[str, ...] = ()  # as entered
    bookmarks: tuple[str, ...] = ()  # as passed
    checkpoint: "Snapshot | None" = None


@dataclass(frozen=True, eq=False)
class Snapshot:
    program: UUID
    history: History
    numbers: bytes
    tables: dict[str, NDArray[Any]]
    lanes: NDArray[numpy.float64]


def take(state: State, program: Program, history: History) -> Snapshot:
    lanes = numpy.empty(packed_size(state))
    copy_lanes(state, lanes, True)
    tables = {name: state.array(name)[: getattr(state, used, None)].copy() for name, used in _TABLES.items()}
    return Snapshot(program.identity, history, ctypes.string_at(ctypes.addressof(state), NUMBERS_SIZE), tables, lanes)


def put_back(state: State, snapshot: Snapshot) -> None:
    lane_width = state.lane_width
    ctypes.memmove(ctypes.addressof(state), snapshot.numbers, NUMBERS_SIZE)
    state.lane_width = lane_width
    grow(state, reasons.NEEDS_ARENA, state.arena_top)
    grow(state, reasons.NEEDS_BLOCKS, state.blocks_made)
    grow(state, reasons.NEEDS_SETS, state.sets_top)
    grow(state, reasons.NEEDS_HITS, state.contact_count)
    for name, table in snapshot.tables.items():
        state.array(name)[: len(table)] = table
    copy_lanes(state, snapshot.lanes, False)
