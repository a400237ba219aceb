"""Reading and writing objects' fields, whether a field is a column of the block or a constant of the trait."""

from shiori.machine import attributes, maths
from shiori.machine.attributes import COMMON_FIELDS, Field
from shiori.machine.bytecode import COLUMN, LANES
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline
from shiori.simulation.kernels.state import Block, Floats, State


def number_of(name: str, component: int = 0) -> int:
    return COMMON_FIELDS.index(Field(name, component))


HANDLE = number_of(*attributes.HANDLE)
STATUS = number_of(*attributes.STATUS)
RANDOM = number_of(*attributes.RANDOM)
TRAVEL_X, TRAVEL_Y = (number_of(*field) for field in attributes.TRAVEL)
DERIVED, TURNED = number_of(*attributes.DERIVED), number_of(*attributes.TURNED)
WAKE, RESUME = number_of(*attributes.WAKE), number_of(*attributes.RESUME)
FRAME_WAKE, FRAME_RESUME = number_of(*attributes.FRAME_WAKE), number_of(*attributes.FRAME_RESUME)
CALLING = number_of(*attributes.CALLING)
FIRST_SET, LAST_SET = number_of(*attributes.FIRST_SET), number_of(*attributes.LAST_SET)
PLACING, GRAZED = number_of(*attributes.PLACING), number_of(*attributes.GRAZED)
ANCHORED = number_of(*attributes.ANCHORED)
TRAIL_COUNT, STRUCK = number_of(*attributes.TRAIL_COUNT), number_of(*attributes.STRUCK)
NORMAL_X, NORMAL_Y = (number_of(*field) for field in attributes.NORMAL)
TIED, INVULNERABLE = number_of("tied"), number_of("invulnerable")
PIERCE, CONTINUOUS = number_of("pierce"), number_of("continuous")
POS_X, POS_Y = number_of("pos", 0), number_of("pos", 1)
VEL_X, VEL_Y = number_of("vel", 0), number_of("vel", 1)
SPEED, ANGLE, ROTATION = number_of("speed"), number_of("angle"), number_of("rotation")
SHAPE, SHAPE_LENGTH, SHAPE_WIDTH = (number_of("hitbox", component) for component in range(3))
SHIELD, POWER = number_of("shield"), number_of("power")
MARGIN, LIFETIME, AGE = number_of("margin"), number_of("lifetime"), number_of("age")
PAUSED, PARENT, GRAZE_MARGIN = number_of("paused"), number_of("parent"), number_of("graze_margin")


@inline
def operand_of(state: State, block: Block, field: int) -> int:
    return state.layout[block.trait * state.field_count + field]


@inline
def is_column(state: State, block: Block, field: int) -> bool:
    return operand_of(state, block, field) & 3 == COLUMN


@inline
def row(state: State, block: Block, field: int) -> Floats:
    """A field of every lane. A constant's row must not be written."""
    operand = operand_of(state, block, field)
    lanes: Floats = view(state.arena, (operand >> 2) + (operand & 1) * block.base, LANES)
    return lanes


@inline
def angle_at(state: State, block: Block, lane: int) -> float:
    x, y = row(state, block, VEL_X)[lane], row(state, block, VEL_Y)[lane]
    return maths.current_angle(row(state, block, DERIVED)[lane], x, y, row(state, block, ANGLE)[lane])


@inline
def rotation_at(state: State, block: Block, lane: int) -> float:
    if row(state, block, TURNED)[lane] != 0:
        return row(state, block, ROTATION)[lane]
    return angle_at(state, block, lane)
