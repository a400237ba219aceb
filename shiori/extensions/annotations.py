"""The types that an extension's parameters and result may have. Each array has a row for each calling object."""

from dataclasses import dataclass
from typing import Annotated, Any, Protocol, TypeVar

import numpy
from numpy.typing import ArrayLike, NDArray

from shiori.machine import types
from shiori.machine.types import Type

Array = NDArray[numpy.float64]
_Value = TypeVar("_Value")

ANY_VECTOR = types.vector(0)
CHANGED = object()

Number = Annotated[Array, types.NUMBER]
Vector2 = Annotated[Array, types.vector(2)]
Vector3 = Annotated[Array, types.vector(3)]
Vector = Annotated[Array, ANY_VECTOR]  # all of one call's have the same dimension
Text = Annotated[NDArray[numpy.str_], types.TEXT]
Changed = Annotated[_Value, CHANGED]  # an attribute or var that gets what the array holds afterwards


class Random(Protocol):
    def __call__(self) -> Array:
        """The next draw in [0, 1) from each object's own stream."""


class Spawner(Protocol):
    """A trait's name as an argument. `Annotated[Spawner, "pos", "vel"]` names what each spawn is given."""

    def __call__(self, by: ArrayLike | None = None, /, **arguments: ArrayLike) -> None:
        """Spawns one for each calling object, or for each that `by` picks as a mask or as row numbers."""


@dataclass(frozen=True)
class Parameter:
    name: str
    is_argument: bool  # else it is keyword-only, and comes from the calling object
    sort: Any  # a `Type`, `Random` or `Spawner`
    is_changed: bool = False
    gives: tuple[str, ...] = ()  # a spawner's arguments

    def __str__(self) -> str:
        return f"{self.name}: {'a trait' if self.sort is Spawner else described(self.sort)}"


def described(type_: Type) -> str:
    return "a vector" if type_ == ANY_VECTOR else str(type_)
