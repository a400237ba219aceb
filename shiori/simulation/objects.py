"""A world's objects as NumPy arrays, and as the lines of a trace."""

from functools import cached_property
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.machine import attributes, limits, types
from shiori.machine.attributes import ATTRIBUTES, Field, var_field
from shiori.machine.bytecode import COLUMN, GROUPS, STRIDE, THE_PLAYER
from shiori.machine.program import Program
from shiori.machine.types import Sort, Type
from shiori.simulation.kernels.fields import ANGLE, ROTATION, SPEED
from shiori.simulation.kernels.reading import export
from shiori.simulation.kernels.state import State

_TRACED = ("age", "pos", "vel", "rotation", "cell", "shield")


def blocks_in_use(state: State) -> NDArray[Any]:
    return numpy.asarray(state.array("blocks")[state.array("order")[: state.block_count]])


def object_counts(state: State) -> NDArray[Any]:
    """For each trait, the hidden ones included."""
    blocks = blocks_in_use(state)
    return numpy.bincount(blocks["trait"], blocks["count"] - blocks["holes"], len(state.traits))


def presented(program: Program, type_: Type, values: NDArray[Any], ships: Any) -> NDArray[Any]:
    """Rows of stored numbers as users see them: handles as ids (0 for nobody), and texts and traits by name."""
    values = numpy.asarray(values + 0.0)  # which turns -0 into 0
    if type_.dimension > 1:
        return values
    values = values[:, 0]
    if type_.sort == Sort.HANDLE:
        return (numpy.where(values == THE_PLAYER, ships, values).astype(numpy.int64) // GROUPS - 1).clip(min=0)
    if type_.sort == Sort.NUMBER:
        return values
    names = program.strings if type_.sort == Sort.TEXT else [trait.name for trait in program.traits]
    return numpy.array(names, object)[values.astype(numpy.int64)]


class _Copy:
    """The objects of one trait, copied out of the world, oldest first."""

    def __init__(self, state: State, program: Program, trait: int, count: int) -> None:
        self.program, self.trait, self.count, self.layout = program, program.traits[trait], count, program.layout[trait]
        is_stored = self.layout & 3 == COLUMN
        is_stored[[SPEED, ANGLE, ROTATION]] = True
        self.stored = numpy.flatnonzero(is_stored).astype(numpy.int64)
        self.values = numpy.empty((len(self.stored), count))
        export(state, trait, self.stored, self.values.reshape(-1))
        self.sides = self._field(attributes.HANDLE).astype(numpy.int64) % limits.SIDES
        self.ships = state.array("sides")["ship"][self.sides]

    def _field(self, field: Field) -> NDArray[Any]:
        number = self.program.fields[field]
        row = self.stored.searchsorted(number)
        if row < len(self.stored) and self.stored[row] == number:
            return numpy.asarray(self.values[row])
        return numpy.full(self.count, self.program.constants[(self.layout[number] >> 2) // STRIDE])

    def read(self, field_name: str, type_: Type) -> NDArray[Any]:
        values = numpy.stack([self._field(Field(field_name, index)) for index in range(type_.dimension)], axis=1)
        return presented(self.program, type_, values, self.ships)

    def attribute(self, name: str, dimension: int) -> NDArray[Any]:
        if name == "side":
            return self.sides
        return self.read(name, types.vector(dimension) if name in attributes.SPATIAL else ATTRIBUTES[name].type)

    def var(self, name: str) -> NDArray[Any]:
        return self.read(var_field(name).name, self.trait.vars[name])

    def ids(self) -> NDArray[Any]:
        return self.read(attributes.HANDLE.name, types.HANDLE)


class Objects:
    """Some objects as they were when asked for, a row each, by rising id.

    `id`, `trait`, `kind`, every attribute, and every var that they all have is an array. `pos`, `vel` and `acc`
    have the components that they all have.
    """

    def __init__(self, state: State, program: Program, traits: list[int]) -> None:
        counts = object_counts(state)
        # With no objects, the arrays are empty but still have their shapes.
        present = [trait for trait in traits if counts[trait]] or traits
        self._copies = [_Copy(state, program, trait, int(counts[trait])) for trait in present]

    def __len__(self) -> int:
        return sum(copy.count for copy in self._copies)

    @cached_property
    def _order(self) -> NDArray[Any]:
        return numpy.argsort(numpy.concatenate([copy.ids() for copy in self._copies]), kind="stable")

    def _joined(self, parts: list[NDArray[Any]], dimension: int = 1) -> NDArray[Any]:
        if not parts:
            return numpy.empty((0, dimension) if dimension > 1 else 0)
        return parts[0] if len(parts) == 1 else numpy.concatenate(parts)[self._order]

    def __getattr__(self, name: str) -> NDArray[Any]:
        copies = vars(self).get("_copies", [])
        having = [copy for copy in copies if name in copy.trait.vars]
        if name == "id":
            return self._joined([copy.ids() for copy in copies])
        if name in ("trait", "kind"):
            labels = [(copy.count, copy.trait.name if name == "trait" else copy.trait.kind) for copy in copies]
            return self._joined([numpy.full(count, label, object) for count, label in labels])
        if name in ATTRIBUTES:
            dimension = min((copy.trait.dimension for copy in copies), default=2)
            return self._joined([copy.attribute(name, dimension) for copy in copies], ATTRIBUTES[name].type.dimension)
        if having and all(copy in having for copy in copies if copy.count):
            return self._joined([copy.var(name) for copy in having] if len(self) else [having[0].var(name)])
        raise AttributeError(f"'{name}' is not an attribute, nor a var of all these objects")

    def traced(self) -> list[dict[str, Any]]:
        lines = []
        for copy in self._copies:
            columns = [copy.ids().tolist(), *(copy.attribute(name, copy.trait.dimension).tolist() for name in _TRACED)]
            vars_ = {name: copy.var(name).tolist() for name in copy.trait.vars}
            for row, (identity, age, pos, vel, rotation, cell, shield) in enumerate(zip(*columns, strict=True)):
                line = {"id": identity, "trait": copy.trait.name, "kind": copy.trait.kind, "age": int(age), "pos": pos}
                line |= {
                    "vel": vel,
                    "rotation": rotation,
                    "cell": int(cell // 1) if cell - cell == 0 else 0,
                    "shield": shield,
                }
                lines.append(line | {"vars": {name: values[row] for name, values in vars_.items()}})
        return sorted(lines, key=lambda line: line["id"])
