"""What a bot sees in one frame."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.bots.shapes import Shapes
from shiori.bots.sight import seen_on, ship_on
from shiori.machine import kinds
from shiori.simulation.world import World


@dataclass(frozen=True)
class Things:
    """A row each, by rising id. A curved laser has a further row, with the same id, for each piece of its trail."""

    id: NDArray[Any]
    pos: NDArray[Any]
    vel: NDArray[Any]  # how far it really moved in the last frame
    shapes: Shapes

    def __len__(self) -> int:
        return len(self.id)

    def __getitem__(self, index: Any) -> "Things":
        return Things(self.id[index], self.pos[index], self.vel[index], self.shapes[index])


@dataclass(frozen=True)
class Player:
    pos: NDArray[Any]
    fast_speed: float
    slow_speed: float
    area: tuple[float, float, float, float]  # left, top, right and bottom of where `pos` may go
    circle: Shapes | None
    box: Shapes | None


@dataclass(frozen=True)
class SideView:
    player: Player | None  # None while there is no ship
    enemies: Things
    shots: Things  # the enemies'
    attacks: Things  # enemies and shots that the other side has sent across; they are not in the two above
    items: Things
    own_shots: Things


def _pairs(rows: NDArray[Any], first: str, second: str) -> NDArray[Any]:
    return numpy.stack([rows[first], rows[second]], axis=-1)


def _shapes(rows: NDArray[Any]) -> Shapes:
    radius = numpy.where(rows["has_shape"], rows["radius"], numpy.nan)
    return Shapes(_pairs(rows, "x", "y"), radius, _pairs(rows, "half_length", "half_width"), _pairs(rows, "cos", "sin"))


class Observer:
    """Makes a world's views for one side's bot. It remembers the last frame, to know how far things really moved."""

    def __init__(self, world: World, side: int = 0) -> None:
        self.world, self.side = world, side
        self._earlier: dict[int, tuple[int, Things]] = {}
        self._future: World | None = None

    def view(self) -> "View":
        return View(self)

    def _things(self, side: int, rows: NDArray[Any]) -> Things:
        things = Things(
            rows["id"],
            _pairs(rows, "pos_x", "pos_y"),
            _pairs(rows, "x", "y") - _pairs(rows, "from_x", "from_y"),
            _shapes(rows),
        )
        frame, earlier = self._earlier.get(side, (0, None))
        if earlier and frame == self.world.frame - 1:
            # A jump is no sweep, but a bot sees it as movement.
            places = earlier.id.searchsorted(things.id).clip(max=len(earlier) - 1)
            known = (earlier.id[places] == things.id) & (rows["is_piece"] == 0)
            things.vel[known] = things.pos[known] - earlier.pos[places[known]]
        self._earlier[side] = (self.world.frame, things)
        return things

    def _player(self, side: int) -> Player | None:
        ships, seen = ship_on(self.world.state, side)
        ship, shape = ships[0], _shapes(seen)[0] if seen["has_shape"][0] else None
        if not ship.exists:
            return None
        circle, box = (shape, None) if shape is not None and shape.is_circle else (None, shape)
        area = (float(ship.left), float(ship.top), float(ship.right), float(ship.bottom))
        return Player(
            _pairs(seen, "pos_x", "pos_y")[0], float(ship.fast_speed), float(ship.slow_speed), area, circle, box
        )

    def side_view(self, side: int) -> SideView:
        rows = seen_on(self.world.state, side)
        rows = rows[numpy.argsort(rows["id"], kind="stable")]
        things, kind, sent = self._things(side, rows), rows["kind"], rows["sent"] != 0
        is_enemy, is_shot = kind == kinds.ENEMY, kind == kinds.ENEMY_SHOT
        groups = (
            is_enemy & ~sent,
            is_shot & ~sent,
            (is_enemy | is_shot) & sent,
            kind == kinds.ITEM,
            kind == kinds.PLAYER_SHOT,
        )
        return SideView(self._player(side), *(things[group] for group in groups))

    def future(self) -> World:
        if self._future is None:
            self._future = self.world.copy()
        else:
            self._future.restore(self.world.snapshot())
        return self._future


class View:
    """Holds until the world takes its next step. Nothing is worked out until it is read."""

    def __init__(self, observer: Observer) -> None:
        self._observer = observer
        self.frame, self.side = observer.world.frame, observer.side
        self.field = observer.world.program.field_size

    @cached_property
    def own(self) -> SideView:
        return self._observer.side_view(self.side)

    @cached_property
    def sides(self) -> list[SideView]:
        count = self._observer.world.content.sides
        return [self.own if side == self.side else self._observer.side_view(side) for side in range(count)]

    def future(self) -> World:
        """A private copy of the world as it is now, to run ahead. Each call puts the same copy back to now."""
        return self._observer.future()
