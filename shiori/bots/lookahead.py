"""The classic dodger: it takes everything to fly straight, and picks the least risky of five moves."""

from dataclasses import dataclass, fields

import numpy

from shiori.bots.shapes import Shapes, overlaps
from shiori.bots.view import Player, View
from shiori.machine.keys import Keys

# A tie goes to the earlier.
_CANDIDATES = {Keys(0): (0, 0), Keys.RIGHT: (1, 0), Keys.LEFT: (-1, 0), Keys.DOWN: (0, 1), Keys.UP: (0, -1)}


def _against(player: Player, threats: Shapes) -> Shapes | None:
    """For each threat, the player's shape that it is tested against."""
    if player.circle is None or player.box is None:
        return player.box if player.circle is None else player.circle
    circle, box, is_circle = player.circle, player.box, threats.is_circle
    pairs = (
        numpy.where(is_circle[:, None], getattr(circle, name), getattr(box, name))
        for name in ("half_size", "direction")
    )
    centre = numpy.where(is_circle[:, None], circle.centre, box.centre)
    return Shapes(centre, numpy.where(is_circle, circle.radius, box.radius), *pairs)


@dataclass(frozen=True)
class Lookahead:
    horizon: int = 5  # frames
    filter: float = 10  # only threats that overlap the ship's shape at this scale count; 0 for all of them

    def __post_init__(self) -> None:
        if not (1 <= self.horizon <= 600 and self.horizon == int(self.horizon) and self.filter >= 0):
            raise ValueError("the horizon must be a whole number from 1 to 600, and the filter at least 0")

    def __call__(self, view: View) -> Keys:
        side = view.own
        groups, player = (side.enemies, side.shots, side.attacks), side.player
        threats = Shapes(
            *(numpy.concatenate([getattr(each.shapes, field.name) for each in groups]) for field in fields(Shapes))
        )
        velocities = numpy.concatenate([each.vel for each in groups])
        if player is None or (own := _against(player, threats)) is None:
            return Keys(0)
        if self.filter:
            near = overlaps(own.scaled(self.filter), threats)
            threats, velocities = threats[near], velocities[near]
            if own.radius.ndim:  # it has a shape for each threat
                own = own[near]

        # Axes: candidate, frame, threat.
        frames = numpy.arange(1, self.horizon + 1)
        strides = numpy.array(list(_CANDIDATES.values()))[:, None] * player.fast_speed * frames[:, None]
        places = (player.pos + strides).clip(player.area[:2], player.area[2:])
        touches = overlaps(
            own.moved((places - player.pos)[:, :, None]), threats.moved(frames[:, None, None] * velocities)
        )
        return list(_CANDIDATES)[int(numpy.argmin(touches.sum(axis=2) @ 0.5**frames))]
