"""When two moving hit shapes first touch, as a fraction of the frame. Touching counts."""

from math import inf
from typing import NamedTuple

from shiori.machine import maths
from shiori.machine.types import BEAM, CIRCLE
from shiori.simulation.kernels.fields import (
    POS_X,
    POS_Y,
    SHAPE,
    SHAPE_LENGTH,
    SHAPE_WIDTH,
    TRAVEL_X,
    TRAVEL_Y,
    rotation_at,
    row,
)
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Block, State
from shiori.simulation.kernels.trails import trail_box, trail_point, trail_size

NEVER = inf
SLACK = 1e-6  # more than rounding can move a position near the field


class Body(NamedTuple):
    """Every shape is a rectangle grown by a radius. Its centre goes straight from one point to another."""

    from_x: float
    from_y: float
    x: float
    y: float
    radius: float
    half_length: float
    half_width: float
    cos: float
    sin: float


class Path(NamedTuple):
    from_x: float
    from_y: float
    x: float
    y: float


@inline
def reach_of(length: float, width: float) -> float:
    """No shape of these sizes reaches further from its `pos`."""
    return abs(length) + abs(width)


@inline
def swept_box(state: State, block: Block, lane: int) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of all that an object can have touched in this frame."""
    reach = reach_of(row(state, block, SHAPE_LENGTH)[lane], row(state, block, SHAPE_WIDTH)[lane])
    x, y = row(state, block, POS_X)[lane], row(state, block, POS_Y)[lane]
    from_x, from_y = x - row(state, block, TRAVEL_X)[lane], y - row(state, block, TRAVEL_Y)[lane]
    left, top, right, bottom = trail_box(state, block, lane) if state.traits[block.trait].trail else (x, y, x, y)
    return min(left, from_x) - reach, min(top, from_y) - reach, max(right, from_x) + reach, max(bottom, from_y) + reach


@inline
def _round_body(state: State, block: Block, lane: int) -> Body:
    x, y = row(state, block, POS_X)[lane], row(state, block, POS_Y)[lane]
    from_x, from_y = x - row(state, block, TRAVEL_X)[lane], y - row(state, block, TRAVEL_Y)[lane]
    return Body(from_x, from_y, x, y, abs(row(state, block, SHAPE_LENGTH)[lane]), 0.0, 0.0, 1.0, 0.0)


@kernel
def _square_body(state: State, block: Block, lane: int) -> Body:
    from_x, from_y, x, y = _round_body(state, block, lane)[:4]
    shape, length = row(state, block, SHAPE)[lane], row(state, block, SHAPE_LENGTH)[lane]
    cos, sin, shift = 1.0, 0.0, 0.0
    if shape == BEAM:
        rotation = rotation_at(state, block, lane)
        cos, sin, shift = maths.cos(rotation), maths.sin(rotation), length / 2
    from_x, from_y, x, y = from_x + cos * shift, from_y + sin * shift, x + cos * shift, y + sin * shift
    return Body(from_x, from_y, x, y, 0.0, abs(length) / 2, abs(row(state, block, SHAPE_WIDTH)[lane]) / 2, cos, sin)


@inline
def body_of(state: State, block: Block, lane: int) -> Body:
    if row(state, block, SHAPE)[lane] == CIRCLE:
        return _round_body(state, block, lane)
    return _square_body(state, block, lane)


@inline
def upright_half_size(body: Body) -> tuple[float, float]:
    """Of the upright box round a shape."""
    across = body.radius + body.half_length * abs(body.cos) + body.half_width * abs(body.sin)
    return across, body.radius + body.half_length * abs(body.sin) + body.half_width * abs(body.cos)


@inline
def _between(a: Body, b: Body) -> Path:
    return Path(a.from_x - b.from_x, a.from_y - b.from_y, a.x - b.x, a.y - b.y)


@inline
def _shifted(path: Path, x: float, y: float) -> Path:
    return Path(path.from_x + x, path.from_y + y, path.x + x, path.y + y)


@inline
def _seen_by(body: Body, path: Path) -> Path:
    from_x, from_y = path.from_x * body.cos + path.from_y * body.sin, path.from_y * body.cos - path.from_x * body.sin
    return Path(from_x, from_y, path.x * body.cos + path.y * body.sin, path.y * body.cos - path.x * body.sin)


@inline
def _enters_circle(path: Path, radius: float) -> float:
    if path.from_x * path.from_x + path.from_y * path.from_y <= radius * radius:
        return 0.0
    move_x, move_y = path.x - path.from_x, path.y - path.from_y
    squared, toward = move_x * move_x + move_y * move_y, -(path.from_x * move_x + path.from_y * move_y)
    aside = path.from_x * move_y - path.from_y * move_x
    depth = squared * radius * radius - aside * aside
    if path.x * path.x + path.y * path.y <= radius * radius or (0 < toward < squared and depth >= 0):
        return min((toward - maths.sqrt(max(depth, 0.0))) / squared, 1.0)
    return NEVER


@inline
def _within(start: float, end: float, half: float) -> tuple[float, float]:
    """From when until when a number going from `start` to `end` is within `half` of 0."""
    if start == end:
        return (0.0, 1.0) if abs(start) <= half else (NEVER, 0.0)
    first, second = (-half - start) / (end - start), (half - start) / (end - start)
    return max(min(first, second), 0.0), min(max(first, second), 1.0)


@inline
def _inside_box(path: Path, half_length: float, half_width: float) -> tuple[float, float]:
    across, down = _within(path.from_x, path.x, half_length), _within(path.from_y, path.y, half_width)
    return max(across[0], down[0]), min(across[1], down[1])


@kernel
def _enters_rounded(state: State, body: Body, path: Path, radius: float) -> float:
    path, time = _seen_by(body, path), NEVER
    for along in range(2):
        first, last = _inside_box(path, body.half_length + radius * along, body.half_width + radius * (1 - along))
        time = min(time, first) if first <= last else time
    for corner in range(4):
        x, y = body.half_length * ((corner & 1) * 2 - 1), body.half_width * ((corner & 2) - 1)
        time = min(time, _enters_circle(_shifted(path, x, y), radius))
    return time


@kernel
def _shapes_meet(state: State, a: Body, b: Body, radius: float) -> float:
    """The rectangles overlap on all four axes, or a corner of one comes within the radius of the other."""
    time, first, last = NEVER, 0.0, 1.0
    for _ in range(2):
        path = _between(a, b)
        cos, sin = abs(a.cos * b.cos + a.sin * b.sin), abs(a.sin * b.cos - a.cos * b.sin)
        half_length = b.half_length + a.half_length * cos + a.half_width * sin
        half_width = b.half_width + a.half_length * sin + a.half_width * cos
        inside = _inside_box(_seen_by(b, path), half_length, half_width)
        first, last = max(first, inside[0]), min(last, inside[1])
        for corner in range(0 if radius == 0 else 1 if a.half_length + a.half_width == 0 else 4):
            along, aside = a.half_length * ((corner & 1) * 2 - 1), a.half_width * ((corner & 2) - 1)
            corner_path = _shifted(path, along * a.cos - aside * a.sin, along * a.sin + aside * a.cos)
            time = min(time, _enters_rounded(state, b, corner_path, radius))
        a, b = b, a
    return min(time, first) if first <= last else time


@inline
def contact_time(state: State, a: Body, b: Body, margin: float) -> float:
    """When the two first come within `margin` of each other, or NEVER."""
    radius = a.radius + b.radius + margin
    if a.half_length + a.half_width + b.half_length + b.half_width == 0:
        return _enters_circle(_between(a, b), radius)
    return _shapes_meet(state, a, b, radius)


@inline
def trail_piece(state: State, block: Block, lane: int, index: int) -> Body:
    """The part of a trail that ends at this point, from 2 on. It lies still; the part before is the head's movement."""
    (x, y), (end_x, end_y) = trail_point(state, block, lane, index - 1), trail_point(state, block, lane, index)
    middle_x, middle_y, length = (x + end_x) / 2, (y + end_y) / 2, maths.length(end_x - x, end_y - y)
    cos, sin = ((end_x - x) / length, (end_y - y) / length) if length else (1.0, 0.0)
    return Body(
        middle_x, middle_y, middle_x, middle_y, abs(row(state, block, SHAPE_LENGTH)[lane]), length / 2, 0.0, cos, sin
    )


@kernel
def _trail_time(state: State, block: Block, lane: int, other: Body, margin: float) -> float:
    radius, time = abs(row(state, block, SHAPE_LENGTH)[lane]), NEVER
    reach = radius + margin + other.radius + other.half_length + other.half_width
    reach += abs(other.x - other.from_x) + abs(other.y - other.from_y) + SLACK
    size = trail_size(state, block, lane)
    x, y = trail_point(state, block, lane, 1)
    for index in range(2, size):
        (start_x, start_y), (x, y) = (x, y), trail_point(state, block, lane, index)
        across = (min(start_x, x) <= other.x + reach) & (max(start_x, x) >= other.x - reach)
        if across & (min(start_y, y) <= other.y + reach) & (max(start_y, y) >= other.y - reach):
            time = min(time, contact_time(state, trail_piece(state, block, lane, index), other, margin))
    state.work += size
    return time


@inline
def touch_time(state: State, block: Block, lane: int, other: Body, margin: float) -> float:
    """As `contact_time`, for an object with its trail."""
    time = contact_time(state, body_of(state, block, lane), other, margin)
    return min(time, _trail_time(state, block, lane, other, margin)) if state.traits[block.trait].trail else time
