"""What it costs the planner's ship to pass one object in one frame."""

from math import inf

from shiori.bots.sight import Seen, body_in
from shiori.machine import kinds, maths
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.shapes import NEVER, Body, contact_time
from shiori.simulation.kernels.state import State

# Each cost, and the gap in pixels within which it applies.
_HIT, _HIT_GAP = 1000.0, 1e-3
_NARROW, _NARROW_GAP = 12.0, 1.5
_CLOSE, CLOSE_GAP = 0.6, 7.0
_ITEM = -0.5

_ROUNDING = 1e-6  # pixels; bounds that come this near a gap leave the answer to the exact test


@inline
def _beyond(start: float, end: float, half: float) -> float:
    """How far a number going from `start` to `end` stays outside `half` of 0."""
    return max(max(min(start, end), -max(start, end)) - half, 0.0)


@inline
def gap_bounds(ship: Body, body: Body) -> tuple[float, float]:
    """The narrowest gap between the two in this frame is at least the first, and at most the second.

    The exact test is slow for lasers, boxes and terrain, which fill many cells, and these bounds settle most cases.
    """
    from_x, from_y, x, y = ship.from_x - body.from_x, ship.from_y - body.from_y, ship.x - body.x, ship.y - body.y
    radii = ship.radius + body.radius
    if ship.sin == 0 and body.sin == 0:
        across, down = ship.half_length + body.half_length, ship.half_width + body.half_width
        least = maths.length(_beyond(from_x, x, across), _beyond(from_y, y, down))
        at_start = maths.length(_beyond(from_x, from_x, across), _beyond(from_y, from_y, down))
        at_end = maths.length(_beyond(x, x, across), _beyond(y, y, down))
        return least - radii, min(at_start, at_end) - radii
    along = _beyond(from_x * body.cos + from_y * body.sin, x * body.cos + y * body.sin, body.half_length)
    aside = _beyond(from_y * body.cos - from_x * body.sin, y * body.cos - x * body.sin, body.half_width)
    return max(along, aside) - radii - ship.half_length - ship.half_width, inf


@inline
def _comes_within(state: State, ship: Body, body: Body, bounds: tuple[float, float], gap: float) -> bool:
    if bounds[0] > gap + _ROUNDING:
        return False
    return bounds[1] < gap - _ROUNDING or contact_time(state, body, ship, gap) != NEVER


@inline
def danger(state: State, ship: Body, seen: Seen) -> float:
    body = body_in(seen)
    are_circles = ship.half_length + ship.half_width + body.half_length + body.half_width == 0
    bounds = (-inf, inf) if are_circles else gap_bounds(ship, body)
    if seen.kind == kinds.ITEM:
        return _ITEM if _comes_within(state, ship, body, bounds, 0.0) else 0.0
    if not _comes_within(state, ship, body, bounds, CLOSE_GAP):
        return 0.0
    if not _comes_within(state, ship, body, bounds, _NARROW_GAP):
        return _CLOSE
    return _HIT if _comes_within(state, ship, body, bounds, _HIT_GAP) else _NARROW
