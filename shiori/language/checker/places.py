"""Whatever a name, a `.` or an index can stand for, to read or to assign."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from shiori.language import syntax
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value, forgetting
from shiori.language.diagnostics import ContentError, error
from shiori.language.graph import Operand, Register
from shiori.machine import instructions, types
from shiori.machine.bytecode import NOBODY
from shiori.machine.source import Span
from shiori.machine.types import Type


class Place(ABC):
    type: Type
    origins: tuple[syntax.Node, ...] = ()  # as in `Value`
    refusal = ""  # why it cannot be assigned
    guard: Value | None = None  # the handle that it is reached through

    @abstractmethod
    def part(self, scope: Scope, index: int) -> Operand: ...

    def write(self, scope: Scope, parts: dict[int, Operand]) -> None:
        """Stores some components, as pointers and glides do."""
        raise error(scope.code.span, self.refusal)

    def cancel_glides(self, scope: Scope, whether: Mapping[int, Operand]) -> None:  # noqa: B027
        """For each component, if its condition holds. Most places cannot glide."""

    def assign(self, scope: Scope, value: Value) -> None:
        self.write(scope, dict(enumerate(value.parts)))
        self.cancel_glides(scope, dict.fromkeys(range(len(value.parts)), 1.0))

    def read(self, scope: Scope) -> Value:
        return Value(self.type, tuple([self.part(scope, index) for index in range(self.type.dimension)]), self.origins)


class Known(Place):
    """A value under a name: a constant, or a local that nothing assigns."""

    def __init__(self, value: Value, refusal: str = "this cannot be assigned") -> None:
        self.value, self.type, self.origins, self.refusal = value, value.type, value.origins, refusal

    def part(self, scope: Scope, index: int) -> Operand:
        return self.value.parts[index]


class Local(Place):
    def __init__(self, type_: Type, origins: tuple[syntax.Node, ...] = ()) -> None:
        self.type, self.origins = forgetting(type_), origins
        self.registers = [Register() for _ in range(type_.dimension)]

    def part(self, scope: Scope, index: int) -> Operand:
        return scope.code.load(self.registers[index])

    def write(self, scope: Scope, parts: dict[int, Operand]) -> None:
        for index, part in parts.items():
            scope.code.store(self.registers[index], part)


@dataclass
class Global(Place):
    type: Type
    slot: int
    origins: tuple[syntax.Node, ...] = ()

    def part(self, scope: Scope, index: int) -> Operand:
        return scope.code.emit(instructions.READ_GLOBAL, immediate=self.slot + index)

    def write(self, scope: Scope, parts: dict[int, Operand]) -> None:
        for index, part in parts.items():
            scope.code.emit(instructions.WRITE_GLOBAL, part, immediate=self.slot + index)


class Component(Place):
    """`index` has been checked, or will be while running."""

    def __init__(self, whole: Place, index: Operand) -> None:
        self.whole, self.index = whole, index
        self.type, self.refusal, self.guard = types.NUMBER, whole.refusal, whole.guard

    def choices(self, scope: Scope) -> dict[int, Operand]:
        """Each component that it may be, with whether it is."""
        if isinstance(self.index, float):
            return {min(max(int(self.index), 0), self.whole.type.dimension - 1) if abs(self.index) < 1e9 else 0: 1.0}
        indexes = range(self.whole.type.dimension)
        return {index: scope.code.emit(instructions.EQUAL, self.index, float(index)) for index in indexes}

    def part(self, scope: Scope, index: int) -> Operand:
        result: Operand = 0.0
        for choice, is_it in self.choices(scope).items():
            result = scope.code.emit(instructions.SELECT, is_it, self.whole.part(scope, choice), result)
        return result

    def write(self, scope: Scope, parts: dict[int, Operand]) -> None:
        new = self.choices(scope)
        for choice, is_it in new.items():
            old = 0.0 if isinstance(is_it, float) else self.whole.part(scope, choice)
            new[choice] = scope.code.emit(instructions.SELECT, is_it, parts[0], old)
        self.whole.write(scope, new)

    def cancel_glides(self, scope: Scope, whether: Mapping[int, Operand]) -> None:
        self.whole.cancel_glides(scope, self.choices(scope))


def first_type(scope: Scope, declaration: syntax.Node, value: Value) -> tuple[Type, tuple[syntax.Node, ...]]:
    """The type and origins of a variable that starts with this value."""
    if declaration in scope.unit.holds_objects and value.type == types.NUMBER:
        return types.HANDLE, ()
    return forgetting(value.type), (declaration,) if value.is_false else value.origins


def prove_handle(scope: Scope, origins: tuple[syntax.Node, ...]) -> None:
    """A number is used as a handle. If it started as `false`, that is what it is: abandon this pass's view of it."""
    if origins:
        scope.unit.holds_objects.update(origins)
        raise ContentError


def fitted(scope: Scope, value: Value, place: Place, span: Span, what: str) -> Value:
    """The value as the place's type. `false` is also no object and no hit shape."""
    if value.type == place.type:
        return value
    if value.is_false and place.type in (types.HANDLE, types.SHAPE):
        return Value(place.type, (NOBODY,) * place.type.dimension)
    if types.HANDLE in (value.type, place.type):
        prove_handle(scope, value.origins + place.origins)
    hint = "a variable that starts as 'false' can hold objects" if value.type == types.HANDLE else ""
    raise error(span, f"{what} must be {place.type}, but this is {value.type}", hint)
