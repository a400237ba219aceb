"""Sets up a world's tables, and grows them when a kernel asks."""

from collections.abc import Mapping
from typing import Any

import numpy

from shiori.content.terrain import Solid
from shiori.machine import limits
from shiori.machine.attributes import Field
from shiori.machine.bytecode import FIRST_FREE_SLOT, LANES, NO_SEGMENT, STRIDE
from shiori.machine.kinds import PLAYER
from shiori.machine.program import Program
from shiori.simulation import checksum
from shiori.simulation.kernels import state as reasons
from shiori.simulation.kernels.activations import PENDING_LEVEL
from shiori.simulation.kernels.handlers import concerns
from shiori.simulation.kernels.masks import WORDS
from shiori.simulation.kernels.state import TABLES, State, row_dtype

_LEVELS = limits.NESTING + 2  # building a queue takes one more than any command may
_FIRST_ROOM = 32

# The tables that grow for each reason, with their rows for each thing wanted. 0 is a queued spawn's width.
_GROWING = {
    reasons.NEEDS_BLOCKS: {"blocks": 1, "order": 1, "near": WORDS},
    reasons.NEEDS_ARENA: {"arena": 1},
    reasons.NEEDS_QUEUE: {"queue": 0, "queue_order": 1},
    reasons.NEEDS_SETS: {"sets": 1},
    reasons.NEEDS_HITS: {"hits": 1, "contacts": 1},
    reasons.NEEDS_GRID: {"grid": 1, "grid_entries": 1},
    reasons.NEEDS_ANSWERS: {"answers": 1},
}


def _attach_program(state: State, program: Program) -> None:
    for name in ("code", "segments", "operands", "recipes", "arrays"):
        state.attach(name, getattr(program, name))
    state.attach("traits", program.trait_table)
    state.attach("receivers", program.receivers.ravel())
    state.attach("layout", program.layout.ravel())
    components = range(max(trait.dimension for trait in program.traits))
    for name, field in (("pos_fields", "pos"), ("offset_fields", "offset")):
        state.attach(
            name, numpy.array([program.fields.get(Field(field, index), 0) for index in components], numpy.int64)
        )

    traits = program.trait_table[program.trait_table["rows"] > 0]
    state.field_count, (state.width, state.height) = len(program.fields), program.field_size
    state.set_width, state.queued_width, state.local_rows = program.set_width, program.queued_width, program.local_rows
    state.grazes = int((traits["on_graze"] != NO_SEGMENT).any())
    ships = traits[traits["kind"] == PLAYER]
    state.ships_move_late = int(ships["rides"].any() or (ships["on_terrain"] != NO_SEGMENT).any())
    columns: Any = traits.view(numpy.recarray)  # so that one test answers for every trait
    for step in (reasons.STRIKING, reasons.DESTROYING, reasons.SHOWING):
        state.visiting_steps |= int(numpy.any(concerns(step, columns))) << step
    state.first_grp = next(
        (number for number, trait in enumerate(program.traits) if trait.kind == "grp"), len(program.traits)
    )


def _attach_terrain(state: State, program: Program, terrains: Mapping[str, Solid]) -> None:
    state.allocate("terrains", len(program.strings))
    bits, start = [numpy.zeros(0, bool)], 0
    for number, name in enumerate(program.strings):
        if solid := terrains.get(name):
            frames, rows, columns = solid.cells.shape
            state.array("terrains")[number] = (start, columns, rows, frames, *solid.cell_size)
            bits.append(solid.cells.ravel())
            start += solid.cells.size
    bits.append(numpy.zeros(-start % 64, bool))
    state.attach("solid_bits", numpy.packbits(numpy.concatenate(bits), bitorder="little").view(numpy.int64))


def _lay_out_arena(state: State, program: Program) -> None:
    """Constants and temporaries, then scratch rows, then the blocks."""
    widest = int(program.trait_table["rows"].max())
    state.shadow_columns = len(program.constants) * STRIDE
    state.shadow_locals = state.shadow_columns + widest * STRIDE
    state.flags = state.shadow_locals + program.local_rows * STRIDE
    state.locals = state.flags + 2 * STRIDE
    state.arena_top = state.locals + _LEVELS * program.local_rows * STRIDE
    state.allocate("arena", state.arena_top + 16 * widest * STRIDE)
    state.array("arena")[: state.shadow_columns].reshape(-1, STRIDE)[:] = program.constants[:, None]


def new_state(program: Program, terrains: Mapping[str, Solid], sides: int) -> State:
    state = State()
    _attach_program(state, program)
    checksum.attach_tables(state, program, sides)
    _attach_terrain(state, program, terrains)
    _lay_out_arena(state, program)
    sizes = {
        "groups": len(program.traits) * limits.SIDES,
        "sides": sides,
        "globals": max(FIRST_FREE_SLOT, *(each.slot + each.type.dimension for each in program.globals)),
        "activations": _LEVELS,
        "pending": _LEVELS * PENDING_LEVEL,
        "bases": 4,
        "parameters": program.parameter_count,
        "sounded": len(program.strings),
        "lanes": 2 * LANES,
    }
    sizes |= dict.fromkeys(("mask", "other_mask", "turn_mask", "round_mask"), WORDS)
    sizes |= dict.fromkeys(("set_cursors", "entries", "tally"), LANES + 1)
    for name, size in sizes.items():
        state.allocate(name, size)
    state.array("lanes")[:LANES] = range(LANES)
    state.attach("absent_players", numpy.tile(program.absent_player, sides))
    for reason in _GROWING:
        grow(state, reason, _FIRST_ROOM)
    state.blocks_made, state.sets_top = 1, program.set_width
    return state


def grow(state: State, reason: int, wanted: int) -> bool:
    """Makes sure of the room that a reason asks for, unless that is past the limit.

    Memory that is never touched costs nothing, so it is generous, and no table is copied once it is large.
    """
    for name, rows in _GROWING[reason].items():
        old, size = getattr(state, name, None), wanted * (rows or state.queued_width)
        if old is None or len(old) < size:
            most = limits.WORLD_BYTES // row_dtype(TABLES[name]).itemsize
            if size > most:
                return False
            state.allocate(name, most if 8 * size > most else 4 * size)
            if old is not None:
                state.array(name)[: len(old)] = old
    return True
