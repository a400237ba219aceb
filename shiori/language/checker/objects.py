"""Attributes and vars, of the running object or through a handle, with the rules that tie some together."""

from __future__ import annotations

from collections.abc import Mapping

from shiori.language import syntax
from shiori.language.checker import constants
from shiori.language.checker.places import Place
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value
from shiori.language.diagnostics import ContentError, did_you_mean, error, listed
from shiori.language.graph import Operand
from shiori.language.traits import Trait
from shiori.machine import attributes, bytecode, instructions, limits, types
from shiori.machine.attributes import ATTRIBUTES, DERIVED, TURNED, Field, var_field
from shiori.machine.types import Sort, Type

FOLLOWING = Field("own following")  # true while a number shows what its body's `value` line gives

_NOT_FINITE = {"pos": bytecode.POS_NOT_FINITE, "acc": bytecode.ACC_NOT_FINITE} | dict.fromkeys(
    ("vel", "speed", "angle"), bytecode.VEL_NOT_FINITE
)


def glide_field(field: Field, what: str) -> Field:
    return Field(f"glide {what} of {field.name}", field.component)


def check_finite(scope: Scope, name: str, parts: list[Operand]) -> None:
    """Faults at the line that spoils the motion, not at the end of the frame."""
    suspects = [part for part in parts if not (isinstance(part, float) and part - part == 0)]
    for first in range(0, len(suspects) if name in _NOT_FINITE and scope.code.routine.role != "move" else 0, 2):
        pair = [*suspects[first : first + 2], 0.0][:2]
        scope.code.emit(instructions.CHECK_FINITE, *pair, immediate=_NOT_FINITE[name])


class Stored(Place):
    """A var, or an attribute with no rules of its own."""

    def __init__(self, name: str, field_name: str, type_: Type, handle: Value | None = None) -> None:
        self.name, self.field_name, self.type, self.guard = name, field_name, type_, handle

    def field(self, index: int) -> Field:
        return Field(self.field_name, index)

    def _load(self, scope: Scope, field: Field) -> Operand:
        if self.guard is None:
            return scope.code.load(field)
        if self.guard.parts == (bytecode.THE_PLAYER,):
            return scope.code.emit(instructions.READ_PLAYER, immediate=field, whom="player")
        return scope.code.emit(instructions.READ, *self.guard.parts, immediate=field, whom=self.guard.type.whom)

    def _store(self, scope: Scope, field: Field, value: Operand) -> None:
        if self.guard is None:
            scope.code.store(field, value)
        else:
            scope.code.emit(instructions.WRITE, *self.guard.parts, value, immediate=field, whom=self.guard.type.whom)

    def part(self, scope: Scope, index: int) -> Operand:
        return self._load(scope, self.field(index))

    def write(self, scope: Scope, parts: dict[int, Operand]) -> None:
        for index, part in parts.items():
            self._store(scope, self.field(index), part)

    def cancel_glides(self, scope: Scope, whether: Mapping[int, Operand]) -> None:
        for index, condition in whether.items() if self.name in scope.unit.survey.glided else ():
            with scope.code.only_if(condition):
                self._store(scope, glide_field(self.field(index), "steps"), 0.0)


class Attribute(Stored):
    def __init__(self, scope: Scope, name: str, trait: Trait | None, handle: Value | None = None) -> None:
        type_ = ATTRIBUTES[name].type
        if trait and name in attributes.SPATIAL:
            type_ = types.vector(constants.dimension_of(scope.unit, trait))
        elif name == "parent" and handle is None:
            type_ = Type(Sort.HANDLE, whom="parent")
        super().__init__(name, name, type_, handle)
        self.trait = trait
        self.refusal = f"'{name}' is read only" if ATTRIBUTES[name].read_only else ""

    def _polar(self, scope: Scope, name: str) -> Operand:
        fields = (DERIVED, Field("vel", 0), Field("vel", 1), Field(name))
        instruction = instructions.SPEED if name == "speed" else instructions.ANGLE
        return scope.code.emit(instruction, *(self._load(scope, field) for field in fields))

    def part(self, scope: Scope, index: int) -> Operand:
        if self.name in ("speed", "angle"):
            return self._polar(scope, self.name)
        if self.name in attributes.STRUCTURAL and self.trait:
            return float(constants.structural(scope.unit, self.trait, self.name))
        if self.name == "side":
            if self.guard is None and scope.unit.catalogue.sides == 1:
                return 0.0
            return scope.code.emit(instructions.REMAINDER, self._load(scope, attributes.HANDLE), float(limits.SIDES))
        value = super().part(scope, index)
        if self.name == "rotation":
            return scope.code.emit(instructions.SELECT, self._load(scope, TURNED), value, self._polar(scope, "angle"))
        return value

    def write_polar(self, scope: Scope, speed: Operand | None, angle: Operand | None) -> None:
        speed = self._polar(scope, "speed") if speed is None else speed
        angle = self._polar(scope, "angle") if angle is None else angle
        for index, instruction in enumerate((instructions.COS, instructions.SIN)):
            direction = scope.code.emit(instruction, angle)
            self._store(scope, Field("vel", index), scope.code.emit(instructions.MULTIPLY, speed, direction))
        for field, value in ((Field("speed"), speed), (Field("angle"), angle), (DERIVED, 0.0)):
            self._store(scope, field, value)

    def _leave_polar_behind(self, scope: Scope, parts: dict[int, Operand]) -> None:
        """`speed` and `angle` are worked out only when read, except for the angle of an object that stops."""
        derived, x, y, angle = (
            self._load(scope, each) for each in (DERIVED, self.field(0), self.field(1), Field("angle"))
        )
        change = (derived, x, y, parts.get(0, x), parts.get(1, y))
        self._store(scope, Field("angle"), scope.code.emit(instructions.KEEP_ANGLE, angle, *change))
        self._store(scope, DERIVED, scope.code.emit(instructions.NOTE_CHANGE, *change))

    def write(self, scope: Scope, parts: dict[int, Operand]) -> None:
        scope.unit.note_written(self.name, self.trait or (self.guard.type.whom if self.guard else None))
        check_finite(scope, self.name, list(parts.values()))
        check_text(scope, self.name, parts.get(0) if self.type == types.TEXT else None)
        if self.name in ("speed", "angle"):
            self.write_polar(scope, *((parts[0], None) if self.name == "speed" else (None, parts[0])))
            return
        if self.name == "vel" and min(parts) < 2:
            self._leave_polar_behind(scope, parts)
        elif self.name == "offset":
            self._store(scope, Field("riding"), 1.0)
        elif self.name == "rotation":
            self._store(scope, TURNED, 1.0)
        elif self.name == "value" and scope.code.routine.role != "show":
            self._store(scope, FOLLOWING, 0.0)
        super().write(scope, parts)


def check_text(scope: Scope, name: str, text: Operand | None) -> None:
    """Where a constant text goes that must name something. `name` is an attribute, or what the text names."""
    what, listed_names = "sheet" if name == "sprite" else name, scope.unit.catalogue.names or {}
    allowed = attributes.CHOICES.get(name, listed_names.get(what))
    if allowed is not None and isinstance(text, float) and (word := list(scope.unit.strings)[int(text)]) not in allowed:
        otherwise = f"it is {listed(allowed)}" if name in attributes.CHOICES else f"each {what} is named in game.yaml"
        raise error(scope.code.span, f"there is no {what} '{word}'", did_you_mean(word, allowed, otherwise))


def own(scope: Scope, name: str) -> Attribute:
    return Attribute(scope, name, scope.running)


def var_of(scope: Scope, trait: Trait, name: str, handle: Value | None = None) -> Stored:
    type_, origins = constants.var_type(scope.unit, trait, name)
    place = Stored(name, var_field(name).name, type_, handle)
    place.origins = origins
    return place


def settable(scope: Scope, trait: Trait, name: syntax.Name) -> Stored:
    """What a spawn's argument, or a pointer's meaning, sets in an object of the trait."""
    if trait.has_var(name.text):
        return var_of(scope, trait, name.text)
    if name.text not in ATTRIBUTES:
        hint = did_you_mean(name.text, [*ATTRIBUTES, *trait.members_of(syntax.Var)])
        raise error(name.span, f"'{trait.name}' has no attribute or var '{name.text}'", hint)
    place = Attribute(scope, name.text, trait)
    if place.refusal:
        raise error(name.span, place.refusal)
    return place


def _common_origins(scope: Scope, traits: list[Trait], name: syntax.Name) -> tuple[syntax.Node, ...]:
    """Whichever of the traits the object has, the var must be of one type."""
    places = {trait: var_of(scope, trait, name.text) for trait in traits}
    first, *others = traits
    origins = tuple(origin for place in places.values() for origin in place.origins)
    for other in others:
        if places[other].type != places[first].type:
            if types.HANDLE in (places[other].type, places[first].type) and origins:
                scope.unit.holds_objects.update(origins)
                raise ContentError
            clash = f"{places[first].type} in '{first.name}' but {places[other].type} in '{other.name}'"
            raise error(name.span, f"'{name.text}' is {clash}", "this object could be either, so rename one of them")
    return origins


def _hides_attribute(scope: Scope, name: str, having: list[Trait], possible: list[Trait]) -> bool:
    """A var that only some of the possible traits have wins only in an author's code, over a newer attribute."""
    if len(having) == len(possible):
        return bool(having)
    return bool(having) and name not in attributes.FOUNDING and not scope.module.in_library


def member_of(scope: Scope, handle: Value, name: syntax.Name) -> Stored:
    whom = handle.type.whom
    possible = [scope.running] if whom == "self" else scope.unit.possible(whom)
    trait = possible[0] if len(possible) == 1 and (whom == "self" or isinstance(whom, frozenset)) else None
    through = None if whom == "self" else handle
    question = (trait or whom, name.text)
    having = scope.unit.shared(("having", question), lambda: [each for each in possible if each.has_var(name.text)])
    if name.text in ATTRIBUTES and (whom == "self" or not _hides_attribute(scope, name.text, having, possible)):
        return Attribute(scope, name.text, trait, through)
    if not having:
        known = [*ATTRIBUTES, *(var for each in possible for var in each.members_of(syntax.Var))]
        who = f"'{trait.name}' has no" if trait else "no trait that this may be has an"
        hint = f"write '.pos.{name.text}'" if name.text in ("x", "y", "z") else did_you_mean(name.text, known)
        raise error(name.span, f"{who} attribute or var '{name.text}'", hint)
    place = var_of(scope, having[0], name.text, through)
    place.origins = scope.unit.shared(("origins", question), lambda: _common_origins(scope, having, name))
    return place
