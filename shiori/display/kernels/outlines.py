"""The two edges of a ribbon round a path, such that the quads between them neither part nor overlap."""

from shiori.display.kernels.quads import Point
from shiori.machine import limits, maths
from shiori.machine.records import Record
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import State, Table

# A sharper turn than this is rounded, by joints that lie on one point and turn this much each.
_TURN = 45.0
_TURN_COSINE, _TURN_SINE = float(maths.cos(_TURN)), float(maths.sin(_TURN))

# Beyond 125 degrees the inner corner lies so far back that it would drag the ribbon's middle off the path.
SHARPEST_COSINE = float(maths.cos(125.0))

# Rounding the sharpest turn takes this many, and so does ending the ribbon there and beginning anew.
JOINTS_FOR_A_POINT = 3
MOST_JOINTS = JOINTS_FOR_A_POINT * (limits.TRAIL + 1)

# In half widths: how far from the path an inner corner may lie. A tighter turn makes the ribbon cross itself.
_REACH = 3.0
_PARALLEL = 1e-6


class Joint(Record):
    """A point of the path, and the piece that leads on from it."""

    x: float
    y: float
    heading_x: float
    heading_y: float
    distance: float  # along the path
    # Where the edge that is being traced begins for this piece, and the last piece before it that has any of that edge.
    edge_x: float
    edge_y: float
    earlier: int
    # The edge that was traced before.
    other_x: float
    other_y: float


@inline
def add_joint(joints: Table[Joint], count: int, point: Point, heading: Point, distance: float) -> int:
    joint = joints[count]
    joint.x, joint.y, joint.distance = point[0], point[1], distance
    joint.heading_x, joint.heading_y = heading
    return count + 1


@inline
def add_turn(joints: Table[Joint], count: int, point: Point, heading: Point, distance: float) -> int:
    """As `add_joint`, after at least one other."""
    x, y = joints[count - 1].heading_x, joints[count - 1].heading_y
    sine = _TURN_SINE if x * heading[1] > y * heading[0] else -_TURN_SINE
    while x * heading[0] + y * heading[1] < _TURN_COSINE:
        x, y = x * _TURN_COSINE - y * sine, x * sine + y * _TURN_COSINE
        count = add_joint(joints, count, point, (x, y), distance)
    return add_joint(joints, count, point, heading, distance)


@inline
def _mitre(before: Joint, joint: Joint, side: float) -> Point:
    """Where the edges of two neighbouring pieces meet."""
    reach = side / (1 + before.heading_x * joint.heading_x + before.heading_y * joint.heading_y)
    x, y = before.heading_x + joint.heading_x, before.heading_y + joint.heading_y
    return joint.x - y * reach, joint.y + x * reach


@inline
def _crossing(before: Joint, joint: Joint, side: float) -> float:
    """How far along a piece's edge it meets the edge of an earlier piece."""
    x, y = joint.x - side * joint.heading_y - before.x, joint.y + side * joint.heading_x - before.y
    apart = side - (y * before.heading_x - x * before.heading_y)
    sine = before.heading_x * joint.heading_y - before.heading_y * joint.heading_x
    return apart / sine if abs(sine) > _PARALLEL else 1 / _PARALLEL


@kernel
def trace_edge(state: State, joints: Table[Joint], side: float) -> None:
    """Finds the edge that is `side` to the right of the path, and keeps the last one found as the other.

    On the inside of a tight turn the edge would run backward and make a loop. Those pieces get none of it: they fan
    out from the point at which their neighbours' edges cross.
    """
    for index in range(len(joints)):
        joint, earlier = joints[index], index - 1
        x, y = _mitre(joints[max(earlier, 0)], joint, side)
        while earlier > 0:
            before = joints[earlier]
            if (x - before.edge_x) * before.heading_x + (y - before.edge_y) * before.heading_y >= 0:
                break
            along = _crossing(joints[before.earlier], joint, side)
            if not abs(along) < _REACH * abs(side):
                break
            x = joint.x - side * joint.heading_y + along * joint.heading_x
            y = joint.y + side * joint.heading_x + along * joint.heading_y
            earlier = before.earlier
        joint.other_x, joint.other_y, joint.earlier = joint.edge_x, joint.edge_y, earlier
        for fanned in range(earlier + 1, index + 1):
            joints[fanned].edge_x, joints[fanned].edge_y = x, y
