"""Kernels that read a world between frames: for listings and the checksum."""

from shiori.machine import maths
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import GROUPS
from shiori.machine.types import Sort
from shiori.simulation.kernels.fields import (
    ANGLE,
    DERIVED,
    ROTATION,
    SPEED,
    STATUS,
    VEL_X,
    VEL_Y,
    angle_at,
    rotation_at,
    row,
)
from shiori.simulation.kernels.lowering import bits_of
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Block, Floats, Ints, State

_TEXT, _TRAIT, _HANDLE = int(Sort.TEXT), int(Sort.TRAIT), int(Sort.HANDLE)


@inline
def _visible_value(state: State, block: Block, lane: int, field: int) -> float:
    if field == ROTATION:
        return rotation_at(state, block, lane)
    if field == ANGLE:
        return angle_at(state, block, lane)
    value = row(state, block, field)[lane]
    if field == SPEED:
        x, y = row(state, block, VEL_X)[lane], row(state, block, VEL_Y)[lane]
        return maths.current_speed(row(state, block, DERIVED)[lane], x, y, value)
    return value


@kernel
def export(state: State, trait: int, fields: Ints, out: Floats) -> None:
    """Fills `out`, of shape (fields, objects), from every object of a trait."""
    for index in range(len(fields)):
        written = index * (len(out) // len(fields))
        for position in range(state.block_count):
            block = state.blocks[state.order[position]]
            for lane in range(block.count if block.trait == trait else 0):
                if row(state, block, STATUS)[lane] != GONE:
                    out[written] = _visible_value(state, block, lane, fields[index])
                    written += 1


@inline
def _hash_value(state: State, sort: int, value: float) -> int:
    """The same for the same value, however the compiler has numbered texts, traits and groups."""
    if sort == _TEXT:
        return state.text_hashes[int(value)]
    if sort == _TRAIT:
        return state.trait_hashes[int(value)]
    if sort == _HANDLE:
        return int(maths.floor(value / GROUPS))
    return bits_of(value + 0.0) if value == value else -1


@kernel
def hash_globals(state: State) -> int:
    total, summed = 0, state.summed_globals
    for index in range(len(summed)):
        slot = summed[index]
        total = maths.scramble(total ^ slot.salt ^ _hash_value(state, slot.sort, state.globals[slot.field]))
    return total


@kernel
def hash_objects(state: State) -> int:
    """Each object's hash includes its id, so combining them covers the order without sorting."""
    total, hashes = 0, state.tally
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        first, end = state.summed_starts[block.trait], state.summed_starts[block.trait + 1]
        for lane in range(block.count):
            hashes[lane] = 0
        for index in range(first, end):
            summed = state.summed[index]
            values = row(state, block, summed.field)
            for lane in range(block.count):
                hashes[lane] = maths.scramble(
                    hashes[lane] ^ summed.salt ^ _hash_value(state, summed.sort, values[lane])
                )
        for lane in range(block.count if end > first else 0):
            total ^= hashes[lane] if row(state, block, STATUS)[lane] != GONE else 0
    return total
