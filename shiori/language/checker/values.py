"""What an expression comes to while compiling: a type, and an operand for each component."""

from dataclasses import dataclass

from shiori.language import syntax
from shiori.language.graph import Operand
from shiori.machine import types
from shiori.machine.types import Sort, Type


@dataclass(frozen=True)
class Value:
    """Its registers are never written again, so it stays true whatever runs next."""

    type: Type
    parts: tuple[Operand, ...]
    # The declarations of the variable that this was read from, if that started as `false` and so may yet prove to
    # hold objects.
    origins: tuple[syntax.Node, ...] = ()

    @property
    def is_numeric(self) -> bool:
        return self.type.sort == Sort.NUMBER

    @property
    def is_false(self) -> bool:
        return self.type == types.NUMBER and self.parts == (0.0,)


def numeric(*parts: Operand) -> Value:
    return Value(types.NUMBER if len(parts) == 1 else types.vector(len(parts)), parts)


def forgetting(type_: Type) -> Type:
    """The type of a variable, which may later hold any other object."""
    return Type(type_.sort, type_.dimension)
