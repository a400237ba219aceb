"""Hit shapes as arrays, and the engine's own overlap test over them."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray

from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import NEVER, Body, contact_time
from shiori.simulation.kernels.state import Floats, State

_NO_WORLD = State()
_NUMBERS = 7  # in a packed shape


@dataclass(frozen=True)
class Shapes:
    """Any array of shapes. Each is a rectangle grown by a radius: a circle has no size, and a box no radius.

    An object without a hit shape has a radius that is not a number, and overlaps nothing.
    """

    centre: NDArray[Any]  # (..., 2)
    radius: NDArray[Any]  # (...)
    half_size: NDArray[Any]  # (..., 2): along its direction, and across
    direction: NDArray[Any]  # (..., 2): a unit vector, (1, 0) for an upright box

    @classmethod
    def of(cls, centre: ArrayLike, radius: ArrayLike = 0, size: ArrayLike = (0, 0), angle: ArrayLike = 0) -> "Shapes":
        """Circles with a `radius`, or boxes with a `size` and perhaps an `angle` in degrees."""
        centres, radians = numpy.asarray(centre, float), numpy.radians(angle)
        direction = numpy.stack([numpy.cos(radians), numpy.sin(radians)], -1)
        pairs = (numpy.broadcast_to(each, centres.shape) for each in (numpy.divide(size, 2), direction))
        return cls(centres, numpy.broadcast_to(numpy.asarray(radius, float), centres.shape[:-1]), *pairs)

    def __getitem__(self, index: Any) -> "Shapes":
        """Indexes the leading axes."""
        return Shapes(*(getattr(self, field.name)[index] for field in fields(self)))

    @property
    def is_circle(self) -> NDArray[Any]:
        return numpy.asarray(~self.half_size.any(axis=-1))

    def moved(self, by: ArrayLike) -> "Shapes":
        """`by` may add leading axes, as for several frames at once."""
        return replace(self, centre=self.centre + numpy.asarray(by))

    def scaled(self, factor: float) -> "Shapes":
        return replace(self, radius=self.radius * factor, half_size=self.half_size * factor)


def _packed(shapes: Shapes, shape: tuple[int, ...]) -> Any:
    packed = numpy.empty((*shape, _NUMBERS))
    packed[..., 0:2], packed[..., 2] = shapes.centre, shapes.radius
    packed[..., 3:5], packed[..., 5:7] = shapes.half_size, shapes.direction
    return packed.reshape(-1)


@inline
def _still_body(packed: Floats, index: int) -> Body:
    start = index * _NUMBERS
    x, y, radius = packed[start], packed[start + 1], packed[start + 2]
    return Body(x, y, x, y, radius, packed[start + 3], packed[start + 4], packed[start + 5], packed[start + 6])


@kernel
def _test_pairs(state: State, first: Floats, second: Floats, out: Floats) -> None:
    for index in range(len(out)):
        a, b = _still_body(first, index), _still_body(second, index)
        out[index] = a.radius + b.radius >= 0 and contact_time(state, a, b, 0.0) != NEVER


def overlaps(a: Shapes, b: Shapes) -> NDArray[numpy.bool_]:
    """Whether each pair touches. The two broadcast against each other, as NumPy arrays do."""
    shape = numpy.broadcast_shapes(a.centre.shape[:-1], b.centre.shape[:-1])
    out: Any = numpy.empty(shape)
    _test_pairs(_NO_WORLD, _packed(a, shape), _packed(b, shape), out.reshape(-1))
    return numpy.asarray(out != 0)
