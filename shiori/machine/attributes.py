"""What an object holds: the attributes that authors see, and the engine's own fields beside them."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from shiori.machine import limits, types
from shiori.machine.kinds import KINDS
from shiori.machine.types import Type, vector


class Field(NamedTuple):
    """One number of an object. Names with a space cannot clash with attributes."""

    name: str
    component: int = 0


@dataclass(frozen=True)
class Attribute:
    name: str
    type: Type = types.NUMBER
    default: float | str = 0  # of every component; `first_values` has those that depend on the kind or the field
    drawing: bool = False
    read_only: bool = False


ATTRIBUTES = {
    attribute.name: attribute
    for attribute in (
        Attribute("dimension", default=2, read_only=True),
        Attribute("trail", read_only=True),
        Attribute("pos", vector(2)),
        Attribute("vel", vector(2)),
        Attribute("acc", vector(2)),
        Attribute("drag", default=1),
        Attribute("offset", vector(2)),
        Attribute("riding"),
        Attribute("tied"),
        Attribute("speed"),
        Attribute("angle"),
        Attribute("sprite", types.TEXT, drawing=True),
        Attribute("cell", drawing=True),
        Attribute("rotation", drawing=True),
        Attribute("scale", default=1, drawing=True),
        Attribute("stretch", vector(2), default=1, drawing=True),
        Attribute("anchor", vector(2), default=0.5, drawing=True),
        Attribute("color", vector(3), default=1, drawing=True),
        Attribute("alpha", default=1, drawing=True),
        Attribute("flip", drawing=True),
        Attribute("layer", drawing=True),
        Attribute("blend", types.TEXT, default="alpha", drawing=True),
        Attribute("on_window", drawing=True),
        Attribute("wrap_x", drawing=True),
        Attribute("wrap_y", drawing=True),
        Attribute("value", drawing=True),
        Attribute("coefficient", default=1, drawing=True),
        Attribute("digits", default=1, drawing=True),
        Attribute("padding", types.TEXT, default="zeros", drawing=True),
        Attribute("letters", default=inf, drawing=True),
        Attribute("align", drawing=True),
        Attribute("text", types.TEXT, default="", drawing=True),
        Attribute("hitbox", types.SHAPE),
        Attribute("shield", default=1),
        Attribute("power", default=1),
        Attribute("invulnerable"),
        Attribute("pierce"),
        Attribute("continuous"),
        Attribute("margin"),
        Attribute("lifetime", default=inf),
        Attribute("age", read_only=True),
        Attribute("paused"),
        Attribute("parent", types.HANDLE, read_only=True),
        Attribute("side", read_only=True),
        Attribute("sent", read_only=True),
        Attribute("fast_speed", default=4),
        Attribute("slow_speed", default=2),
        Attribute("area", vector(4)),
        Attribute("graze_margin", default=16),
    )
}

# Any other attribute yields to an author's var of the same name even through a handle, so adding one breaks no game.
FOUNDING = {
    "dimension",
    "pos",
    "vel",
    "acc",
    "drag",
    "speed",
    "angle",
    "hitbox",
    "shield",
    "power",
    "margin",
    "lifetime",
}
FOUNDING |= {
    "age",
    "paused",
    "parent",
    "sprite",
    "cell",
    "rotation",
    "scale",
    "color",
    "alpha",
    "flip",
    "layer",
    "blend",
}

# These take the trait's `dimension`.
SPATIAL = ("pos", "vel", "acc", "offset")

# These shape a trait's storage, so they are whole constants: the least and the most that each may be.
STRUCTURAL = {"dimension": (2, limits.DIMENSION), "trail": (0, limits.TRAIL)}

# The texts that these may be. They are every program's first strings, in this order.
CHOICES = {"blend": ("alpha", "add"), "padding": ("zeros", "spaces"), "bot": ("idle", "lookahead", "planner")}
FIRST_STRINGS = [text for texts in CHOICES.values() for text in texts]
BLENDS = CHOICES["blend"]

HANDLE = Field("own handle")
STATUS = Field("own status")
RANDOM = Field("own random")
TRAVEL = (Field("own travel", 0), Field("own travel", 1))  # how far it went in steps 3 and 4; often `vel` itself
DERIVED = Field("own derived")  # true when `vel` changed after `speed` and `angle` were written
TURNED = Field("own turned")  # true when `rotation` does not follow `angle`
WAKE, RESUME = Field("own wake"), Field("own resume")  # the age and the segment at which `on start` goes on
FIRST_SET, LAST_SET = Field("own first set"), Field("own last set")  # the list of started command sets
PLACING = Field("own placing")  # true from step 3 until a rider has been put beside its parent
TRAIL_COUNT = Field("own trail count")  # how many points its trail has been given
STRUCK = Field("own struck")  # the terrain that stopped it in this frame
NORMAL = (Field("own normal", 0), Field("own normal", 1))
GRAZED = Field("own grazed")
ANCHORED = Field("own anchored")  # true for an object that stays though it leaves the field

_OWN = (HANDLE, STATUS, RANDOM, *TRAVEL, DERIVED, TURNED, WAKE, RESUME, FIRST_SET, LAST_SET, PLACING, GRAZED)

# Every trait has these, and kernels know their numbers.
COMMON_FIELDS = (
    *_OWN,
    *(ANCHORED, TRAIL_COUNT, STRUCK, *NORMAL),
    *(Field(name, index) for name, attribute in ATTRIBUTES.items() for index in range(attribute.type.dimension)),
)

# The values of `STATUS`. A leaving object goes at the end of the frame; a dying one is running `on destroy`.
GONE, ALIVE, LEAVING, DYING = 0.0, 1.0, 2.0, 3.0


def var_field(name: str, component: int = 0) -> Field:
    return Field(f"var {name}", component)


def first_values(kind_name: str, field_size: tuple[float, float]) -> dict[Field, float | str]:
    """What an object of this kind holds before its trait's body runs. Any other field starts at 0."""
    kind = KINDS[kind_name]
    values = {field: ATTRIBUTES[field.name].default for field in COMMON_FIELDS if field.name in ATTRIBUTES}
    return values | {
        STATUS: ALIVE,
        TURNED: float(not kind.is_shot),
        Field("sprite"): kind.name,
        Field("layer"): kind.layer,
        Field("margin"): kind.margin,
        Field("hitbox", 0): types.CIRCLE if kind.radius else types.NO_SHAPE,
        Field("hitbox", 1): kind.radius or 0,
        Field("area", 2): field_size[0],
        Field("area", 3): field_size[1],
    }
