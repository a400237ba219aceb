"""What each trait stores. A field that only ever has one value is a constant of the trait, not a column."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial

from shiori.language.checker.unit import Unit
from shiori.language.graph import Operand, Register, Routine, Step
from shiori.language.traits import Trait
from shiori.machine import attributes, instructions
from shiori.machine.attributes import COMMON_FIELDS, Field, var_field
from shiori.machine.types import Whom

PARENT = Field("parent")
_ALWAYS_STORED = (
    attributes.HANDLE,
    attributes.STATUS,
    attributes.RANDOM,
    Field("age"),
    Field("pos", 0),
    Field("pos", 1),
)
_ANY_VALUE = Register()

Values = defaultdict[Field, set[float | Register]]


@dataclass
class Layout:
    first_values: dict[Field, float]  # of every field that the trait has
    columns: dict[Field, int]
    constants: dict[Field, float]
    aliases: dict[Field, Field]


def _value_of(operand: Operand) -> float | Register:
    return operand if isinstance(operand, float) and operand == operand else _ANY_VALUE


def _first_values(unit: Unit, trait: Trait, routines: list[Routine], of_kind: dict[Field, float]) -> dict[Field, float]:
    dimension = unit.structures[trait]["dimension"]
    fields = [
        *COMMON_FIELDS,
        *(Field(name, index) for name in attributes.SPATIAL for index in range(dimension)),
        *(var_field(name, index) for name, type_ in unit.var_types[trait].items() for index in range(type_.dimension)),
    ]
    for routine in routines:
        fields += [each for step in routine.steps() for each in (step.out, *step.inputs) if isinstance(each, Field)]
        fields += [each for segment in routine.segments for each in segment.inputs if isinstance(each, Field)]
    structure = {Field(name): float(number) for name, number in unit.structures[trait].items()}
    return dict.fromkeys(fields, 0.0) | of_kind | structure


def first_numbers(unit: Unit, kind: str) -> dict[Field, float]:
    values = attributes.first_values(kind, unit.catalogue.field_size)
    return {field: unit.text(value) if isinstance(value, str) else float(value) for field, value in values.items()}


def _kernels_write(trait: Trait, routines: list[Routine], first: dict[Field, float], values: Values) -> list[Field]:
    roles, kind = {routine.role for routine in routines}, trait.kind.name
    fields = [*_ALWAYS_STORED]
    fields += [attributes.WAKE, attributes.RESUME] if "on_start" in roles else []
    fields += [attributes.FIRST_SET, attributes.LAST_SET] if "started" in roles else []
    fields += [attributes.STRUCK, *attributes.NORMAL, *attributes.TRAVEL] if "on_terrain" in roles else []
    fields += [attributes.TRAIL_COUNT] if first[Field("trail")] else []
    fields += [Field("shield")] if kind == "enemy" else []
    fields += [Field("pierce")] if kind == "player_shot" and values[Field("pierce")] else []
    if values[attributes.CALLING]:
        fields += [attributes.CALLING, attributes.FRAME_WAKE, attributes.FRAME_RESUME]
        fields += [field for field in first if field.name.startswith(attributes.EXCHANGED)]
    if values[attributes.PLACING]:
        fields += [attributes.PLACING, *attributes.TRAVEL, *(field for field in first if field.name == "pos")]
    return fields


def _reads_parent(routines: list[Routine], values: Values) -> bool:
    inputs = (each for routine in routines for segment in routine.segments for each in segment.reads())
    return bool(values[attributes.PLACING] or values[Field("tied")]) or any(PARENT in each for each in inputs)


def _written_by_others(unit: Unit, steps: list[Step], fields: dict[Trait, dict[Field, float]]) -> dict[Trait, Values]:
    by_whom: defaultdict[Whom, Values] = defaultdict(lambda: defaultdict(set))
    for step in steps:
        if step.instruction is instructions.WRITE and isinstance(step.immediate, Field):
            by_whom[step.whom][step.immediate].add(_value_of(step.inputs[1]))
    written: dict[Trait, Values] = {trait: defaultdict(set) for trait in fields}
    for whom, values in by_whom.items():
        for trait in fields.keys() & unit.possible(whom):
            for field in fields[trait].keys() & values.keys():
                written[trait][field] |= values[field]
    return written


def _constants(
    routines: list[Routine], first: dict[Field, float], values: Values, stored: set[Field]
) -> dict[Field, float]:
    initialised = [routine.initialised for routine in routines if routine.role == "body"]
    constants = {field: value for field, value in first.items() if field not in stored}
    for field, written in values.items():
        if written and field in constants:
            possible = written if all(field in each for each in initialised) else written | {first[field]}
            if len(possible) == 1 and isinstance(only := next(iter(possible)), float):
                constants[field] = only
            else:
                del constants[field]
    return constants


def lay_out(unit: Unit, routines: dict[Trait, list[Routine]]) -> dict[Trait, Layout]:
    through_handles: list[Step] = [
        step for routine in unit.routines for step in routine.steps() if isinstance(step.immediate, Field)
    ]
    grazes = any(routine.role == "on_graze" for routine in unit.routines)
    parents_are_read = any(step.immediate == PARENT for step in through_handles)
    # Handles may cancel the glides of a trait that has none.
    own_fields = {
        step.immediate: 0.0
        for step in through_handles
        if isinstance(step.immediate, Field) and not step.immediate.name.startswith("var ")
    }

    of_kind = cache(partial(first_numbers, unit))
    firsts = {
        trait: own_fields | _first_values(unit, trait, own, of_kind(trait.kind.name)) for trait, own in routines.items()
    }
    written = _written_by_others(unit, through_handles, firsts)

    layouts = {}
    for trait, own in routines.items():
        first, values = firsts[trait], written[trait]
        for routine in own:
            for step in routine.steps():
                if isinstance(step.out, Field):
                    values[step.out].add(
                        _value_of(step.inputs[0]) if step.instruction is instructions.MOVE else _ANY_VALUE
                    )
        stored = set(_kernels_write(trait, own, first, values))
        if grazes and trait.kind.name == "enemy_shot":
            stored.add(attributes.GRAZED)
        if not (parents_are_read or _reads_parent(own, values)):
            values.pop(PARENT, None)
            first.pop(PARENT)
        constants = ({PARENT: 0.0} if PARENT not in first else {}) | _constants(own, first, values, stored)
        columns = {field: row for row, field in enumerate(field for field in first if field not in constants)}
        aliases = {field: Field("vel", field.component) for field in attributes.TRAVEL if not values[field]}
        layouts[trait] = Layout(first, columns, constants, aliases)
    return layouts
