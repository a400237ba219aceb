"""Looking into one object between frames, and picking up a ship."""

from dataclasses import dataclass, replace
from math import inf
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.machine import attributes, bytecode, instructions, types
from shiori.machine.attributes import ATTRIBUTES, Field, var_field
from shiori.machine.program import Program
from shiori.machine.source import Span
from shiori.machine.types import Type
from shiori.simulation.kernels.storage import locate
from shiori.simulation.objects import blocks_in_use, presented
from shiori.simulation.world import World

_ALWAYS_SHOWN = ("age", "pos", "vel", "speed", "angle")
_CURSOR = "pointer cursor of "


@dataclass(frozen=True)
class Pointer:
    name: str
    index: int  # of the vector that it gives next
    size: int
    meaning: str  # empty if it waits for `next`
    end: str


@dataclass(frozen=True)
class Wait:
    name: str  # of the started set, or "on start"
    span: Span
    frames: float  # from now until it goes on


@dataclass(frozen=True)
class Inspection:
    id: int
    trait: str
    kind: str
    declared: Span
    attributes: dict[str, tuple[Type, Any]]  # those of its motion, and any other that is not at its kind's default
    vars: dict[str, tuple[Type, Any]]
    pointers: list[Pointer]
    waits: list[Wait]


def _row(world: World, block: Any, field: Field) -> NDArray[Any]:
    """A view of the world's own memory."""
    operand = world.program.layout[block["trait"], world.program.fields[field]]
    start = (operand >> 2) + (block["base"] if operand & 3 == bytecode.COLUMN else 0)
    return world.state.array("arena")[start : start + block["count"]]


class _Lane:
    def __init__(self, world: World, block: Any, lane: int) -> None:
        self.world, self.program, self.block, self.lane = world, world.program, block, lane
        self.trait = self.program.traits[block["trait"]]

    def has(self, field: Field) -> bool:
        number = self.program.fields.get(field)
        return number is not None and self.program.layout[self.block["trait"], number] != bytecode.MISSING

    def number(self, field: Field) -> float:
        return float(_row(self.world, self.block, field)[self.lane])

    def value(self, name: str, type_: Type) -> Any:
        numbers = numpy.array([[self.number(Field(name, index)) for index in range(type_.dimension)]])
        return presented(self.program, type_, numbers, self.world.state.sides[self.block["side"]].ship).tolist()[0]

    def attributes(self, identity: int) -> dict[str, tuple[Type, Any]]:
        # The listing knows which of `speed`, `angle` and `rotation` are stale in storage.
        listing, shown = self.world.objects(self.trait.name), {}
        row = listing.id.searchsorted(identity)
        defaults = attributes.first_values(self.trait.kind, self.program.field_size)
        for name in dict.fromkeys((*_ALWAYS_SHOWN, *ATTRIBUTES)):
            value = getattr(listing, name)[row : row + 1].tolist()[0]
            parts = value if isinstance(value, list) else [value]
            is_default = all(part == defaults.get(Field(name, index), 0) for index, part in enumerate(parts))
            if name in _ALWAYS_SHOWN or not is_default or (name == "hitbox" and parts[0] != types.NO_SHAPE):
                shown[name] = ATTRIBUTES[name].type, value
        return shown

    def pointer(self, name: str) -> Pointer:
        fields = (Field(f"pointer {what} of {name}") for what in ("cursor", "size", "end", "meaning"))
        cursor, size, end, meaning = (self.number(field) if self.has(field) else 0 for field in fields)
        assert instructions.POINTER_INDEX.formula
        index = instructions.POINTER_INDEX.formula(cursor, size, end)
        word = self.program.strings[int(meaning) - 1].split()[-2] if meaning else ""
        return Pointer(name, int(index), int(size), word, instructions.ENDS[int(end)])

    def pointers(self) -> list[Pointer]:
        cursors = (field for field in self.program.fields if field.name.startswith(_CURSOR) and self.has(field))
        return [self.pointer(field.name.removeprefix(_CURSOR)) for field in sorted(cursors)]

    def waits(self) -> list[Wait]:
        sleepers = [("on start", self.number(attributes.WAKE), self.number(attributes.RESUME))]
        if self.program.trait_table[self.block["trait"]]["on_start"] == bytecode.NO_SEGMENT:
            sleepers = []
        started = int(self.number(attributes.FIRST_SET))
        while started:
            slots = self.world.state.array("sets")[started : started + bytecode.SET_HEADER].tolist()
            name = self.program.strings[int(slots[bytecode.SET_NAME])]
            sleepers.append((name, slots[bytecode.SET_WAKE], slots[bytecode.SET_RESUME]))
            started = int(slots[bytecode.SET_NEXT])
        age, waits = self.number(Field("age")), self.program.waits
        return [
            Wait(name, waits[int(segment)], wake - age)
            for name, wake, segment in sleepers
            if wake != inf and int(segment) in waits
        ]


def inspect(world: World, identity: int) -> Inspection | None:
    """None if there is no object with this id now."""
    program = world.program
    for block in blocks_in_use(world.state):
        ids = _row(world, block, attributes.HANDLE) // bytecode.GROUPS - 1
        found = numpy.flatnonzero((ids == identity) & (_row(world, block, attributes.STATUS) != attributes.GONE))
        if len(found) and not program.traits[block["trait"]].hidden:
            lane = _Lane(world, block, int(found[0]))
            trait, declared = lane.trait, program.locations[program.trait_table[block["trait"]]["location"]]
            vars_ = {name: (type_, lane.value(var_field(name).name, type_)) for name, type_ in trait.vars.items()}
            shown = lane.attributes(identity)
            return Inspection(identity, trait.name, trait.kind, declared, shown, vars_, lane.pointers(), lane.waits())
    return None


def _ship(world: World) -> _Lane | None:
    block, lane = divmod(locate(world.state, world.state.sides[0].ship), bytecode.LANES)
    ship = _Lane(world, world.state.array("blocks")[block], lane)
    return ship if block and ship.number(attributes.STATUS) != attributes.GONE else None


def ship_place(world: World) -> tuple[float, float] | None:
    """Of the first side's ship or stand-in, if it has one."""
    ship = _ship(world)
    return (ship.number(Field("pos", 0)), ship.number(Field("pos", 1))) if ship else None


def place_ship(world: World, place: tuple[float, float]) -> None:
    """A jump, like assigning `pos`. With no ship it does nothing."""
    if ship := _ship(world):
        for component, value in enumerate(place):
            _row(world, ship.block, Field("pos", component))[ship.lane] = value


def with_stand_in_at(program: Program, place: tuple[float, float]) -> Program:
    """A program of the range whose stand-in begins elsewhere, so that even the first object's body aims at it there.

    It is what compiling again with another `pos` would give, without the wait.
    """
    trait = next(number for number, each in enumerate(program.traits) if each.hidden and each.kind == "player")
    body = program.segments[program.recipes[program.recipes["trait"] == trait][0]["segment"]]
    code = program.code.copy()
    steps = code[body["start"] : body["end"]]
    for component in range(2):
        writes = steps["out"] == program.layout[trait, program.fields[Field("pos", component)]]
        steps["a"][writes] = bytecode.operand(bytecode.FIXED, len(program.constants) + component)
    return replace(program, code=code, constants=numpy.append(program.constants, place))
