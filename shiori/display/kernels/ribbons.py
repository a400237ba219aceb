"""Objects with a trail, each drawn as a ribbon from its oldest point to its head."""

from typing import NamedTuple

from shiori.display.kernels.figures import Art, cell_of, fitted, sheet_of
from shiori.display.kernels.outlines import JOINTS_FOR_A_POINT, SHARPEST_COSINE, Joint, add_joint, add_turn, trace_edge
from shiori.display.kernels.pens import CELL, FLIP, SPRITE, is_shown, pen_of
from shiori.display.kernels.quads import (
    CHUNK_QUADS,
    FARTHEST,
    Cell,
    Pen,
    Point,
    Surface,
    column_at,
    put_corners,
    put_paint,
)
from shiori.display.kernels.runs import Run
from shiori.display.kernels.sprites import hitbox_of
from shiori.machine import maths
from shiori.simulation.kernels.fields import POS_X, POS_Y, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Block, Floats, State, Table
from shiori.simulation.kernels.trails import trail_point, trail_size

# In units. A shorter step has no direction that can be trusted.
_SHORTEST_PIECE = 0.01


class _Stroke(NamedTuple):
    """A stretch of a trail that never doubles back."""

    joints: int
    end: int  # the trail's point at which it ends; 0 is the head
    distance: float  # from the tip of the tail to there


@inline
def _length(state: State, block: Block, lane: int) -> float:
    length = 0.0
    for index in range(1, trail_size(state, block, lane)):
        (x, y), (next_x, next_y) = trail_point(state, block, lane, index), trail_point(state, block, lane, index - 1)
        length += maths.length(next_x - x, next_y - y)
    return length


@inline
def _follow(
    state: State, block: Block, lane: int, pen: Pen, cap: float, last: _Stroke, joints: Table[Joint]
) -> _Stroke:
    """Lists the next stroke's joints in the window, with one more `cap` beyond each end."""
    pos: Point = row(state, block, POS_X)[lane], row(state, block, POS_Y)[lane]
    shift_x, shift_y, end, distance = pen.x - pos[0], pen.y - pos[1], last.end, last.distance
    x, y = trail_point(state, block, lane, end) if trail_size(state, block, lane) else pos
    # Until it has moved, it faces as a sprite would.
    width = maths.length(pen.down_x, pen.down_y)
    heading, count = (pen.down_y / width, -pen.down_x / width), 1
    while end > 0:
        next_x, next_y = trail_point(state, block, lane, end - 1)
        length = maths.length(next_x - x, next_y - y)
        if _SHORTEST_PIECE < length < FARTHEST:
            onward = (next_x - x) / length, (next_y - y) / length
            if count == 1:
                joints[0].heading_x, joints[0].heading_y = onward
            elif onward[0] * heading[0] + onward[1] * heading[1] < SHARPEST_COSINE:
                break
            count = add_turn(joints, count, (x + shift_x, y + shift_y), onward, distance)
            x, y, heading, distance = next_x, next_y, onward, distance + length
        end -= 1
    x, y = x + shift_x, y + shift_y
    count = add_joint(joints, count, (x, y), heading, distance)
    count = add_joint(joints, count, (x + cap * heading[0], y + cap * heading[1]), heading, distance)
    tail = joints[1]
    behind = tail.x - cap * tail.heading_x, tail.y - cap * tail.heading_y
    add_joint(joints, 0, behind, (tail.heading_x, tail.heading_y), tail.distance)
    return _Stroke(count, end, distance)


@inline
def _in_sight(surface: Surface, first: Joint, second: Joint) -> bool:
    left = min(min(first.edge_x, first.other_x), min(second.edge_x, second.other_x))
    right = max(max(first.edge_x, first.other_x), max(second.edge_x, second.other_x))
    top = min(min(first.edge_y, first.other_y), min(second.edge_y, second.other_y))
    bottom = max(max(first.edge_y, first.other_y), max(second.edge_y, second.other_y))
    return (right > 0) & (left < surface.width) & (bottom > 0) & (top < surface.height)


@inline
def _put_stroke(
    surface: Surface, used: int, pen: Pen, cell: Cell, joints: Table[Joint], length: float, flipped: bool
) -> int:
    """The cell is stretched over the whole ribbon's `length`, and a cap shows all of the cell that lies beyond it.

    With a `length` of 0, the cell's two halves are the caps, and its middle column fills all between them.
    """
    start, width = (cell.right, cell.left - cell.right) if flipped else (cell.left, cell.right - cell.left)
    origin, per_unit = (float(start), width / length) if length else (start + width / 2, 0.0)
    last, left = len(joints) - 1, start
    for index in range(1, last + 1):
        first, second = joints[index - 1], joints[index]
        right = start + width if index == last else column_at(origin + second.distance * per_unit)
        if _in_sight(surface, first, second):
            top_left, top_right = (first.other_x, first.other_y), (second.other_x, second.other_y)
            put_corners(
                surface, used, top_left, top_right, (second.edge_x, second.edge_y), (first.edge_x, first.edge_y)
            )
            put_paint(surface, used, pen, cell, left, right)
            used += 1
        left = right
    return used


@kernel
def put_ribbons(
    state: State, run: Run, pens: Floats, joints: Table[Joint], art: Art, surface: Surface, used: int
) -> int:
    """A ribbon goes whole into one chunk."""
    block = state.blocks[run.block]
    kind = state.traits[block.trait].kind
    for lane in range(run.start, run.end):
        look = sheet_of(art, row(state, block, SPRITE)[lane], kind)
        pen, built_in = pen_of(pens, lane, look.flags, False), look.fitted_kind == kind
        height = fitted(look, hitbox_of(state, block, lane), (0.5, 0.5), False).height if built_in else look.height
        half_width = height * maths.length(pen.down_x, pen.down_y) / 2
        if is_shown(pens, lane) and 0 < half_width < FARTHEST:
            size = trail_size(state, block, lane)
            if used + JOINTS_FOR_A_POINT * (size + 1) > CHUNK_QUADS:
                break
            cell = cell_of(art, look, row(state, block, CELL)[lane], 2 * half_width * surface.zoom / look.height)
            length = 0.0 if built_in else _length(state, block, lane) + 2 * half_width
            stroke = _Stroke(0, max(size - 1, 0), half_width)
            while stroke.end or not stroke.joints:
                stroke = _follow(state, block, lane, pen, half_width, stroke, joints)
                path = view(joints, 0, stroke.joints)
                trace_edge(state, path, -half_width)
                trace_edge(state, path, half_width)
                used = _put_stroke(surface, used, pen, cell, path, length, row(state, block, FLIP)[lane] != 0)
        run.start = lane + 1
    return used
