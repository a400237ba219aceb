"""Pointers. Each is a few fields of its object; those that never change end up as constants of the trait."""

from __future__ import annotations

from dataclasses import dataclass

from shiori.language import syntax
from shiori.language.checker import arrays, constants, expressions, objects
from shiori.language.checker.arrays import Array
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value
from shiori.language.diagnostics import did_you_mean, error, listed
from shiori.language.graph import Operand
from shiori.language.traits import Declared
from shiori.machine import attributes, instructions, types
from shiori.machine.attributes import ATTRIBUTES, STATUS, Field
from shiori.machine.instructions import ENDS, EQUAL
from shiori.machine.source import Span
from shiori.machine.types import Type

_SETTERS = {"position": "pos", "velocity": "vel", "acceleration": "acc"}
MOVEMENT_MEANINGS = (*_SETTERS, "displacement", "polar", "offset")
_DRAWING = [name for name, attribute in ATTRIBUTES.items() if attribute.drawing]


@dataclass(frozen=True)
class Meaning:
    name: str
    is_movement: bool
    type: Type

    def number(self, scope: Scope) -> float:
        return scope.unit.text(f"{self.name} {self.is_movement}") + 1


@dataclass(frozen=True)
class Use:
    """A place where a pointer is aimed at an array, or read by `next`."""

    span: Span
    array: Array | None = None
    meaning: Meaning | None = None


def _meaning(scope: Scope, array: Array, name: syntax.Name) -> Meaning:
    trait, word = scope.running, name.text
    allowed = {"movement": MOVEMENT_MEANINGS, "draw": _DRAWING}.get(array.kind)
    if allowed and word not in allowed:
        hint = did_you_mean(word, allowed, f"it may be {listed(allowed)}")
        raise error(name.span, f"'{word}' is no meaning for a {array.kind} array", hint)
    if array.kind == "movement":
        type_ = types.vector(2 if word == "polar" else constants.dimension_of(scope.unit, trait))
    else:
        type_ = (objects.own(scope, word) if allowed else objects.settable(scope, trait, name)).type
    if type_ != array.type:
        raise error(name.span, f"'{word}' takes {type_}, but each element of '{array.name}' is {array.type}")
    for text in scope.unit.arrays[array.start : array.start + array.size] if type_ == types.TEXT else ():
        objects.check_text(scope, word, text)
    is_var = array.kind == "parameter" and trait.has_var(word)
    return Meaning(attributes.var_field(word).name if is_var else word, array.kind == "movement", type_)


def _end(name: syntax.Name) -> float:
    if name.text not in ENDS:
        raise error(name.span, f"'{name.text}' is no end for a pointer", did_you_mean(name.text, ENDS, listed(ENDS)))
    return float(ENDS.index(name.text))


class Pointer:
    def __init__(self, scope: Scope, declared: Declared) -> None:
        assert isinstance(declared.node, syntax.Pointer)
        self.scope, self.code, self.node, self.name = scope, scope.code, declared.node, declared.node.name.text
        self.uses: list[Use] = scope.unit.pointed[scope.running, self.name]
        default = "vanish" if scope.running.kind.name == "explosion" else "loop"
        self.first_end = self.node.end or syntax.Name(self.node.span, default)
        self.ends = {self.first_end.text} | scope.unit.survey.pointer_ends[self.name]

    def _field(self, what: str) -> Field:
        return Field(f"pointer {what} of {self.name}")

    def _load(self, *whats: str) -> list[Operand]:
        return [self.code.load(self._field(what)) for what in whats]

    def _aim(self, array_name: syntax.Name, meaning_name: syntax.Name | None, end: syntax.Name | None) -> None:
        array = arrays.named(self.scope, array_name)
        meaning = _meaning(self.scope, array, meaning_name) if meaning_name else None
        self.uses.append(Use(array_name.span, array, meaning))
        values = {"cursor": 0.0, "start": float(array.start), "size": float(array.size)}
        values |= {"meaning": meaning.number(self.scope)} if meaning else {}
        values |= {"end": _end(end)} if end else {}
        for what, value in values.items():
            self.code.store(self._field(what), value)

    def set_up(self) -> None:
        self._aim(self.node.array, self.node.meaning, self.first_end)

    def point(self, statement: syntax.Point) -> None:
        self._aim(statement.array, statement.meaning, statement.end)

    def seek(self, index: syntax.Expression) -> None:
        self.code.store(self._field("cursor"), expressions.index_below(self.scope, index, *self._load("size")))

    def index(self) -> Operand:
        if self.ends.isdisjoint(("bounce", "stop")):
            return self._load("cursor")[0]
        return self.code.emit(instructions.POINTER_INDEX, *self._load("cursor", "size", "end"))

    def _move_on(self) -> None:
        emit, (cursor, size, end) = self.code.emit, self._load("cursor", "size", "end")
        if "vanish" in self.ends:
            status, at_last = self.code.load(STATUS), emit(EQUAL, cursor, emit(instructions.SUBTRACT, size, 1.0))
            leaves = emit(instructions.BOTH, at_last, emit(EQUAL, end, float(ENDS.index("vanish"))))
            leaves = emit(instructions.BOTH, leaves, emit(EQUAL, status, attributes.ALIVE))
            self.code.store(STATUS, emit(instructions.SELECT, leaves, attributes.LEAVING, status))
        if self.ends == {"loop"}:
            self.code.store(self._field("cursor"), emit(instructions.NEXT_IN_LOOP, cursor, size))
        else:
            self.code.store(self._field("cursor"), emit(instructions.POINTER_NEXT, cursor, size, end))

    def _take(self, type_: Type) -> Value:
        value = arrays.fetch(self.scope, type_, self._load("start")[0], self.index())
        self._move_on()
        return value

    def take(self, span: Span) -> Value:
        """What `next` does."""
        self.uses.append(Use(span))
        return self._take(arrays.named(self.scope, self.node.array).type)

    def _check_uses(self) -> None:
        """Where the text does not say what type a vector will have, all the pointer's arrays must agree."""
        first = arrays.named(self.scope, self.node.array)
        others = [use.array for use in self.uses if use.array and use.array.type != first.type]
        has_meaning = any(use.meaning for use in self.uses)
        for use in self.uses if others else ():
            if use.array is None or (has_meaning and not use.meaning and use.span != self.node.array.span):
                message = f"'{self.name}' points at '{first.name}' and at '{others[0].name}', whose dimensions differ"
                raise error(use.span, message, "give the meaning with 'as'" if use.array else "use two pointers")

    def apply(self) -> None:
        """Its part of step 3, once every command that could aim it has been seen."""
        self._check_uses()
        emit, (current, cursor, size, end) = self.code.emit, self._load("meaning", "cursor", "size", "end")
        runs: Operand = 1.0
        if "stop" in self.ends:
            stops = emit(EQUAL, end, float(ENDS.index("stop")))
            runs = emit(EQUAL, emit(instructions.BOTH, stops, emit(EQUAL, cursor, size)), 0.0)
        for meaning in dict.fromkeys(use.meaning for use in self.uses if use.meaning):
            chosen = emit(EQUAL, current, meaning.number(self.scope))
            with self.code.only_if(emit(instructions.BOTH, runs, chosen)):
                _apply(self.scope, meaning, self._take(meaning.type))


def _apply(scope: Scope, meaning: Meaning, value: Value) -> None:
    name = meaning.name
    if not meaning.is_movement:
        place = objects.own(scope, name) if name in ATTRIBUTES else objects.Stored(name, name, meaning.type)
        place.write(scope, dict(enumerate(value.parts)))
    elif name == "polar":
        objects.own(scope, "vel").write_polar(scope, *value.parts)
    elif name == "offset":
        objects.Stored(name, name, meaning.type).write(scope, dict(enumerate(value.parts)))
        scope.code.store(attributes.PLACING, 1.0)
    else:
        place = objects.own(scope, _SETTERS.get(name, "pos"))
        if name == "displacement":
            value = expressions.arithmetic(scope, "+", place.read(scope), value, scope.code.span)
        place.write(scope, dict(enumerate(value.parts)))


def named(scope: Scope, name: syntax.Expression) -> Pointer:
    return Pointer(scope, arrays.member_named(scope, name, syntax.Pointer))


def all_of(scope: Scope) -> list[Pointer]:
    return [Pointer(scope, declared) for declared in scope.running.members_of(syntax.Pointer).values()]
