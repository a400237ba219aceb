"""The geometry of the report's pictures. Everything here is made of numbers, never of the author's text."""

import base64
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from shiori.bots import Shapes

# From no danger to the most. Lightness rises all the way, so it reads in grey too.
HEAT = ("#0b1020", "#2b1a55", "#6a1f72", "#b5335f", "#ee6a35", "#fdc457")
HEAT_STOPS = ", ".join(f"{color} {(index / (len(HEAT) - 1)) ** 2:.0%}" for index, color in enumerate(HEAT))
_MOST_SHAPES = 5000
_MOST_TICKS = 8

PLOT_WIDTH, PLOT_HEIGHT = 1000, 130


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def heat_picture(shares: NDArray[Any]) -> str:
    """A pixel for each place. The square root keeps a single passing shot visible."""
    stops = numpy.array([list(bytes.fromhex(color[1:])) for color in HEAT])
    levels = numpy.linspace(0, len(HEAT) - 1, 256)
    palette = numpy.stack([numpy.interp(levels, range(len(HEAT)), channel) for channel in stops.T], axis=1)
    picture = Image.fromarray((numpy.sqrt(shares / (shares.max() or 1)) * 255).astype(numpy.uint8))
    picture.putpalette(palette.astype(numpy.uint8).tobytes())
    file = io.BytesIO()
    picture.save(file, "PNG")
    return data_address("image/png", file.getvalue())


def points_of(points: ArrayLike) -> str:
    """For an SVG polyline, without repeats and those that are not numbers."""
    rows = numpy.asarray(points, float).reshape(-1, 2).round(1)
    rows = rows[numpy.isfinite(rows).all(axis=1)]
    rows = rows[numpy.diff(rows, axis=0, prepend=numpy.inf).any(axis=1)]
    return " ".join(f"{x:g},{y:g}" for x, y in rows)


def outlines(shapes: Shapes, size: tuple[int, int]) -> list[dict[str, str]]:
    """The attributes of a rounded SVG rectangle for each shape in the field."""
    halves, middle = shapes.half_size + shapes.radius[:, None], numpy.divide(size, 2)
    in_view = (abs(shapes.centre - middle) <= middle + halves.sum(axis=1)[:, None]).all(axis=1)
    drawn = []
    for index in numpy.flatnonzero(in_view & numpy.isfinite(halves).all(axis=1))[:_MOST_SHAPES]:
        (x, y), (length, width), (cos, sin) = shapes.centre[index], halves[index], shapes.direction[index]
        numbers = {"x": x - length, "y": y - width, "width": 2 * length, "height": 2 * width}
        attributes = {name: f"{value:.1f}" for name, value in (numbers | {"rx": shapes.radius[index]}).items()}
        turn = {"transform": f"rotate({math.degrees(math.atan2(sin, cos)):.1f} {x:.1f} {y:.1f})"} if sin else {}
        drawn.append(attributes | turn)
    return drawn


def _round_step(span: float, most: int) -> float:
    """The least of 1, 2, 5, 10 and so on that divides a span into at most so many parts."""
    power = 10.0 ** math.floor(math.log10(max(span / most, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= most)


@dataclass(frozen=True)
class Plot:
    """Values over frames, in a box of `PLOT_WIDTH` by `PLOT_HEIGHT`."""

    before: int  # the frame at the left edge
    frames: Sequence[int]
    highest: float

    def x(self, frame: float) -> float:
        return round((frame - self.before) / (self.frames[-1] - self.before) * PLOT_WIDTH, 1)

    def y(self, value: float) -> float:
        return round(PLOT_HEIGHT * (1 - value / self.levels[-1]), 1)

    @property
    def levels(self) -> list[int]:
        step = int(_round_step(self.highest, 4))
        return list(range(0, max(math.ceil(self.highest / step), 1) * step + 1, step))

    @property
    def ticks(self) -> range:
        step = int(_round_step(self.frames[-1] - self.before, _MOST_TICKS))
        return range(math.ceil(self.before / step) * step, self.frames[-1] + 1, step)

    def line(self, values: Sequence[float], scale: float = 1) -> str:
        pairs = [(self.before, values[0]), *zip(self.frames, values, strict=True)]
        return points_of([(self.x(frame), self.y(value * scale)) for frame, value in pairs])
