"""Observations of objects: the ship, and the nearest things of each kind as seen from it."""

from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from shiori.api import Game
from shiori.bots import Observer, Things
from shiori.simulation.world import World

GROUPS = {"shots": 64, "enemies": 16, "items": 8}  # and the usual number of rows
COLUMNS = ("present", "x", "y", "vel_x", "vel_y", "radius", "half_length", "half_width", "cos", "sin")
_FAST, _LARGE = 16.0, 64.0  # pixels a frame and pixels that count as 1
_LIMIT = 8.0


def _gaps(things: Things, origin: NDArray[Any]) -> NDArray[Any]:
    """To each shape's edge, since a long laser is near when its centre is not. A thing with no shape comes last."""
    shapes = things.shapes
    (x, y), (cos, sin), (length, width) = (origin - shapes.centre).T, shapes.direction.T, shapes.half_size.T
    along, aside = abs(x * cos + y * sin) - length, abs(y * cos - x * sin) - width
    return numpy.asarray(numpy.hypot(numpy.maximum(along, 0), numpy.maximum(aside, 0)) - shapes.radius)


class ObjectSight:
    def __init__(self, game: Game, rows: dict[str, int]) -> None:
        self._rows, self._field = rows, numpy.array(game.field_size, float)
        far = self._field.max()
        self._units = numpy.array([1, far, far, _FAST, _FAST, _LARGE, _LARGE, _LARGE, 1, 1])
        boxes = {name: spaces.Box(-_LIMIT, _LIMIT, (count, len(COLUMNS))) for name, count in rows.items() if count}
        self.space = spaces.Dict({"ship": spaces.Box(0, 1, (3,)), **boxes})

    def _table(self, groups: list[Things], origin: NDArray[Any], count: int) -> NDArray[numpy.float32]:
        table = numpy.zeros((count, len(COLUMNS)), numpy.float32)
        if groups := [things for things in groups if len(things)]:
            gaps = numpy.concatenate([_gaps(things, origin) for things in groups])
            nearest = numpy.argsort(gaps, kind="stable")[: min(count, numpy.isfinite(gaps).sum())]
            parts = [
                (
                    each.shapes.centre - origin,
                    each.vel,
                    each.shapes.radius,
                    each.shapes.half_size,
                    each.shapes.direction,
                )
                for each in groups
            ]
            rows = numpy.concatenate([numpy.column_stack(part) for part in parts])[nearest]
            table[: len(rows), 0] = 1
            table[: len(rows), 1:] = (rows / self._units[1:]).clip(-_LIMIT, _LIMIT)
        return table

    def __call__(self, world: World) -> dict[str, NDArray[numpy.float32]]:
        side = Observer(world).view().own
        origin = side.player.pos if side.player else self._field / 2
        ship = numpy.array([side.player is not None, *(origin / self._field).clip(0, 1)], numpy.float32)
        groups = {"shots": [side.shots, side.attacks], "enemies": [side.enemies], "items": [side.items]}
        tables = {name: self._table(groups[name], origin, count) for name, count in self._rows.items() if count}
        return {"ship": ship, **tables}
