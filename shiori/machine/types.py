"""The types of values. Each is some float64s: text, traits and objects are held by number."""

from dataclasses import dataclass, field
from enum import IntEnum

# The numbers of the traits that an object may have, or the name that reached it, or None if nothing is known.
Whom = frozenset[int] | str | None


class Sort(IntEnum):
    NUMBER = 0
    TEXT = 1
    TRAIT = 2
    HANDLE = 3
    SHAPE = 4


@dataclass(frozen=True)
class Type:
    sort: Sort
    dimension: int = 1
    # What the compiler knows of a handle's object.
    whom: Whom = field(default=None, compare=False)

    def __str__(self) -> str:
        if self.sort == Sort.NUMBER and self.dimension > 1:
            return f"a vector of dimension {self.dimension}"
        return ("a number", "text", "a trait", "an object", "a hit shape")[self.sort]


def vector(dimension: int) -> Type:
    return Type(Sort.NUMBER, dimension)


NUMBER = vector(1)
TEXT = Type(Sort.TEXT)
TRAIT = Type(Sort.TRAIT)
HANDLE = Type(Sort.HANDLE)
SHAPE = Type(Sort.SHAPE, 3)  # which shape, then its two sizes

NO_SHAPE, CIRCLE, BOX, BEAM = range(4)
