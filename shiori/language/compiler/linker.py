"""Puts a checked program together."""

import numpy

from shiori.language.checker.unit import Unit
from shiori.language.compiler import lanes, optimiser
from shiori.language.compiler.assembler import Assembler
from shiori.language.compiler.layout import Layout, first_numbers, lay_out
from shiori.language.graph import WAIT, Routine, Step
from shiori.language.traits import Trait
from shiori.machine import attributes, bytecode, instructions
from shiori.machine.attributes import Field
from shiori.machine.bytecode import COLUMN, MISSING, NO_SEGMENT, operand
from shiori.machine.kinds import KINDS
from shiori.machine.program import Program, TraitDescription
from shiori.machine.records import table_of

# What kernels read of every object in every frame.
_SURVEYED = (attributes.STATUS, *attributes.TRAVEL, *map(Field, ("age", "lifetime", "margin", "paused")))
_SURVEYED += tuple(Field(name, index) for name in ("pos", "vel") for index in range(2))


def _fill_columns(body: Routine, layout: Layout, on_start: int) -> None:
    """A new object's lane holds anything, except for its handle."""
    values = layout.first_values | {attributes.RESUME: float(on_start)}
    first = body.segments[0]
    fields = [field for field in layout.columns if field != attributes.HANDLE]
    first.steps[:0] = [Step(instructions.MOVE, field, (values[field],), 0, first.span) for field in fields]


def _busy_rows(routines: list[Routine], layout: Layout, waiting: list[Routine]) -> int:
    fields: set[object] = {*_SURVEYED, *([attributes.WAKE] if waiting else [])}
    for routine in routines:
        for step in routine.steps() if routine.role in ("on_frame", "move") or routine in waiting else ():
            # The angle is touched only by an object that stops.
            fields.update(step.inputs[1:] if step.instruction is instructions.KEEP_ANGLE else (step.out, *step.inputs))
    return sum(1 << row for field, row in layout.columns.items() if field in fields and row < 63)


def _assemble(assembler: Assembler, routines: list[Routine], layout: Layout) -> dict[str, int]:
    """Returns the trait's entry points and its number of rows."""
    row = dict.fromkeys(bytecode.ROLES, NO_SEGMENT) | {"rows": len(layout.columns)}
    waiting = [routine for routine in routines if routine.exits(WAIT)]
    for routine in sorted(routines, key=lambda routine: routine.role == "body"):
        if routine.role == "body":
            _fill_columns(routine, layout, row["on_start"])
        optimiser.specialise(routine, layout.constants)
        optimiser.finish(routine)
        row["rows"] += assembler.add(routine, layout, row["rows"])
        is_idle = routine.role == "move" and not any(routine.steps())
        row[routine.role] = NO_SEGMENT if is_idle else assembler.entries[routine]
    return row | {"busy_rows": _busy_rows(routines, layout, waiting)}


def _describe_turn(trait: Trait, routines: list[Routine], layout: Layout) -> dict[str, int]:
    turn = lanes.Turn(trait, routines)
    allows_holes = all(lanes.allows_holes(routine) for routine in routines if routine.role == "on_frame")
    return {
        "serial": turn.is_serial,
        "builds_at_once": turn.builds_at_once,
        "frame_allows_holes": allows_holes and layout.constants.get(Field("paused")) == 0,
        "starts_sets": attributes.FIRST_SET in layout.columns,
        "calls_python": attributes.CALLING in layout.columns,
        "rides": attributes.PLACING in layout.columns,
        "ties": layout.constants.get(Field("tied")) != 0,
    }


def link(unit: Unit) -> Program:
    routines: dict[Trait, list[Routine]] = {trait: [] for trait in unit.numbered if trait in unit.live}
    for routine in unit.routines:
        assert routine.trait
        routines[routine.trait].append(routine)
        optimiser.fold(routine)
    layouts, assembler = lay_out(unit, routines), Assembler()

    rows = {trait: _describe_turn(trait, own, layouts[trait]) for trait, own in routines.items()}
    for trait in lanes.early_movers(unit, routines):
        is_late = rows[trait]["rides"] or "terrain" in trait.handlers
        rows[trait]["moves_early"] = not is_late
    operands: dict[tuple[int, int], int] = {}
    for trait, own in routines.items():
        layout = layouts[trait]
        rows[trait] |= _assemble(assembler, own, layout)
        rows[trait] |= {"kind": list(KINDS).index(trait.kind.name), "hidden": trait.node.hidden}
        homes = {field: assembler.constant(value) for field, value in layout.constants.items()}
        homes |= {field: operand(COLUMN, row) for field, row in layout.columns.items()}
        homes |= {field: homes[same] for field, same in layout.aliases.items()}
        operands |= {(trait.number, assembler.field_number(field)): home for field, home in homes.items()}
    locations = assembler.link()
    for trait, row in rows.items():
        row |= unit.structures[trait] | {"location": len(locations), "trail_row": row["rows"]}
        row["rows"] += 2 * row["trail"]
        locations.append(trait.node.name.span)

    table = numpy.full((len(unit.numbered), len(assembler.fields)), MISSING, numpy.int64)
    table[tuple(numpy.array(list(operands)).T)] = list(operands.values())
    receivers = numpy.full((bytecode.FIRST_SIGNAL + len(unit.signals), len(unit.numbered)), NO_SEGMENT, numpy.int64)
    for number, handlers in enumerate(unit.signals, bytecode.FIRST_SIGNAL):
        receivers[number, [trait.number for trait in handlers]] = [
            assembler.entries[each] for each in handlers.values()
        ]
    width, height = unit.catalogue.field_size
    absent = first_numbers(unit, "player") | {Field("pos", 0): width / 2, Field("pos", 1): height}
    recipes = [{"trait": body.trait.number, "segment": assembler.entries[body]} for body in unit.recipes if body.trait]
    return Program(
        traits=[
            TraitDescription(
                trait.name,
                trait.kind.name,
                rows.get(trait, {}).get("dimension", 2),
                unit.var_types.get(trait, {}),
                trait.node.hidden,
            )
            for trait in unit.numbered
        ],
        globals=list({each.slot: each for each in unit.globals.values()}.values()),
        strings=list(unit.strings),
        fields=assembler.fields,
        stages=unit.stages,
        requests=list(unit.requests),
        receivers=receivers,
        parameter_count=assembler.parameter_count,
        field_size=unit.catalogue.field_size,
        locations=locations,
        waits=assembler.waits,
        code=table_of(bytecode.Code, assembler.code),
        segments=table_of(bytecode.Segment, assembler.segments),
        operands=numpy.array(assembler.operands, numpy.int64),
        recipes=table_of(bytecode.Recipe, recipes),
        trait_table=table_of(bytecode.Trait, [rows.get(trait, {}) for trait in unit.numbered]),
        layout=table,
        arrays=numpy.array(unit.arrays, numpy.float64),
        constants=numpy.array(assembler.fixed_rows, numpy.float64),
        temporaries=assembler.temporaries,
        absent_player=numpy.array([absent.get(field, 0.0) for field in assembler.fields]),
        local_rows=assembler.local_rows,
        set_width=assembler.set_width,
        queued_width=assembler.queued_width,
    )
