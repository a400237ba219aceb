"""The checksum: what a world is, by names and values, and nothing of how it is stored."""

import hashlib
import struct

import numpy

from shiori.machine import attributes
from shiori.machine.attributes import Field, var_field
from shiori.machine.bytecode import SCORE_SLOT, SIDE_SLOTS
from shiori.machine.program import Program, TraitDescription
from shiori.machine.records import table_of
from shiori.machine.types import Sort
from shiori.simulation.kernels.reading import hash_globals, hash_objects
from shiori.simulation.kernels.state import State, Summed


def hash_of(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest(), "little", signed=True)


def _covered(trait: TraitDescription) -> dict[Field, Sort]:
    fields = {attributes.HANDLE: Sort.HANDLE}
    fields |= dict.fromkeys((Field("age"), Field("shield"), attributes.RANDOM), Sort.NUMBER)
    fields |= {Field(name, index): Sort.NUMBER for name in ("pos", "vel") for index in range(trait.dimension)}
    for name, type_ in sorted(trait.vars.items()):
        fields |= {var_field(name, index): type_.sort for index in range(type_.dimension)}
    return fields


def _covered_globals(program: Program, sides: int) -> list[dict[str, int]]:
    rows = []
    for each in sorted(program.globals, key=lambda each: each.name):
        slots = range(each.slot, each.slot + each.type.dimension)
        for slot in range(SCORE_SLOT, sides * SIDE_SLOTS, SIDE_SLOTS) if each.slot == SCORE_SLOT else slots:
            rows.append({"field": slot, "sort": each.type.sort, "salt": hash_of(each.name)})
    return rows


def attach_tables(state: State, program: Program, sides: int) -> None:
    rows: list[dict[str, int]] = []
    starts = [0]
    for trait in program.traits:
        for field, sort in {} if trait.is_stage else _covered(trait).items():
            rows.append({"field": program.fields[field], "sort": sort, "salt": hash_of(f"{trait.name} {field.name}")})
        starts.append(len(rows))
    state.attach("summed", table_of(Summed, rows))
    state.attach("summed_starts", numpy.array(starts, numpy.int64))
    state.attach("summed_globals", table_of(Summed, _covered_globals(program, sides)))
    state.attach("text_hashes", numpy.array([hash_of(text) for text in program.strings], numpy.int64))
    state.attach("trait_hashes", numpy.array([hash_of(trait.name) for trait in program.traits], numpy.int64))


def checksum(state: State, stage: str) -> str:
    numbers = struct.pack("<3q", state.frame, hash_objects(state), hash_globals(state))
    return hashlib.blake2b(numbers + stage.encode(errors="replace"), digest_size=8).hexdigest()
