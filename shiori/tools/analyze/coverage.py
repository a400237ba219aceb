"""A grid over the ship's area, and which of its places are touched."""

import math
from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.content.games import UsageError
from shiori.machine.records import dtype_of
from shiori.simulation.world import World
from shiori.tools.analyze import kernels
from shiori.tools.analyze.cases import Case, Flight

Point = tuple[float, float]

_FINEST_GAP = 2  # pixels
_MOST_PLACES = 80_000  # a larger field gets a coarser grid


@dataclass(frozen=True)
class Grid:
    left: float
    top: float
    gap: float
    columns: int
    rows: int

    def point(self, row: int, column: int) -> Point:
        return self.left + column * self.gap, self.top + row * self.gap

    def within(self, centre: Point, distance: float) -> NDArray[numpy.bool_]:
        across = self.left + numpy.arange(self.columns) * self.gap - centre[0]
        down = self.top + numpy.arange(self.rows) * self.gap - centre[1]
        return numpy.asarray(across**2 + down[:, None] ** 2 <= distance**2)


def grid_of(case: Case) -> Grid:
    """Over the part of the field in which the first ship may go."""
    flight = Flight(case)
    if case.first_frame and len(flight.world.stages) > 1:
        raise UsageError(f"the stage '{flight.world.stages[0]}' is over before frame {case.first_frame}")
    while not (flight.world.state.sides[0].ship or flight.is_over):
        flight.step()
    if flight.is_over or flight.player is None:
        raise UsageError(f"the stage '{flight.world.stages[0]}' has no ship in these frames; choose one with --stage")
    corners = numpy.nan_to_num(flight.player.area).reshape(2, 2).clip(0, case.game.field_size)
    (left, top), (width, height) = corners[0].tolist(), (corners[1] - corners[0]).clip(min=0).tolist()
    gap = max(_FINEST_GAP, math.ceil(math.sqrt(width * height / _MOST_PLACES)))
    return Grid(left, top, gap, int(width // gap) + 1, int(height // gap) + 1)


class Coverage:
    """Gathers, over some frames of a world, the places in which a still ship would have been touched."""

    def __init__(self, grid: Grid, world: World) -> None:
        self._grid, self._state = grid, world.state
        row = (grid.left, grid.top, grid.gap, grid.columns, grid.rows, math.nan, math.nan)
        self._layout: Any = numpy.array([row], dtype_of(kernels.Layout))
        self._covered: Any = numpy.zeros(grid.rows * grid.columns, numpy.int64)

    @property
    def ship(self) -> Point:
        """Where one was last seen. Before that, not a number."""
        return float(self._layout["ship_x"][0]), float(self._layout["ship_y"][0])

    def add_frame(self) -> int:
        """Returns how many enemy shots there are."""
        # Terrain is slow to test and wide, so `take` looks at it once for all these frames.
        return kernels.cover(self._state, self._layout, self._covered, False)

    def take(self) -> NDArray[numpy.bool_]:
        """Rows by columns, since the last call."""
        kernels.cover(self._state, self._layout, self._covered, True)
        covered = self._covered.reshape(self._grid.rows, self._grid.columns) != 0
        self._covered[:] = 0
        return numpy.asarray(covered)
