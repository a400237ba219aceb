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
    about: str  # for the reference and for editors
    type: Type = types.NUMBER
    default: float | str = 0  # of every component; `first_values` has those that depend on the kind or the field
    drawing: bool = False
    read_only: bool = False


ATTRIBUTES = {
    attribute.name: attribute
    for attribute in (
        Attribute("dimension", "Of `pos`, `vel`, `acc` and `offset`: a constant from 2 up.", default=2, read_only=True),
        Attribute("trail", "A constant: it is also the line through so many of its last positions.", read_only=True),
        Attribute("pos", "Where it is, at first where its spawner is. For a grp, the viewport.", vector(2)),
        Attribute("vel", "Added to `pos` in every frame.", vector(2)),
        Attribute("acc", "Added to `vel` in every frame.", vector(2)),
        Attribute("drag", "Multiplies `vel` after each move.", default=1),
        Attribute("offset", "Its place beside its parent. Setting it sets `riding`.", vector(2)),
        Attribute("riding", "While true, `pos` is the parent's plus `offset`, if the parent lives."),
        Attribute("tied", "If true, it leaves at the end of the frame in which its parent does."),
        Attribute("speed", "The length of `vel`. Below zero it runs backward."),
        Attribute("angle", "The direction of `vel` in degrees: 0 is right and 90 down. A still object keeps it."),
        Attribute("sprite", "The name of its sheet or tile map.", types.TEXT, drawing=True),
        Attribute("cell", "Which cell of the sheet. It is floored, and wraps round.", drawing=True),
        Attribute("rotation", "Degrees clockwise. A shot's follows `angle` until it is set.", drawing=True),
        Attribute("scale", "How large it is drawn. The hit shape does not change.", default=1, drawing=True),
        Attribute("stretch", "Scales each axis further.", vector(2), default=1, drawing=True),
        Attribute("anchor", "The point of the cell at `pos`, as fractions.", vector(2), default=0.5, drawing=True),
        Attribute("color", "Multiplies red, green and blue.", vector(3), default=1, drawing=True),
        Attribute("alpha", "Opacity, from 0 to 1.", default=1, drawing=True),
        Attribute("flip", "If true, it is mirrored from left to right.", drawing=True),
        Attribute("layer", "Higher is in front.", drawing=True),
        Attribute("blend", '`"alpha"` covers; `"add"` adds light.', types.TEXT, default="alpha", drawing=True),
        Attribute("on_window", "If true, `pos` is in the window, and it is not clipped to the field.", drawing=True),
        Attribute("wrap_x", "If true, a grp repeats along x.", drawing=True),
        Attribute("wrap_y", "If true, a grp repeats along y.", drawing=True),
        Attribute("value", "What a number shows. A line in the body is followed after every frame.", drawing=True),
        Attribute("coefficient", "A number shows `value` times this.", default=1, drawing=True),
        Attribute("digits", "The fewest places that a number shows.", default=1, drawing=True),
        Attribute("padding", '`"zeros"` or `"spaces"`, to fill `digits`.', types.TEXT, default="zeros", drawing=True),
        Attribute("letters", "How many characters of a text show.", default=inf, drawing=True),
        Attribute("align", "Of a number or text: 0 is left, 0.5 centre and 1 right.", drawing=True),
        Attribute("text", "What a text shows.", types.TEXT, default="", drawing=True),
        Attribute("hitbox", "Its hit shape: `circle`, `box`, `beam`, or `false` for none.", types.SHAPE),
        Attribute("shield", "An enemy is destroyed when player shots have taken this to 0.", default=1),
        Attribute("power", "What a player shot takes off an enemy's `shield`.", default=1),
        Attribute("invulnerable", "Nothing hits such a ship. Shots hit such an enemy, but take no shield."),
        Attribute("pierce", "How many more enemies a player shot goes through."),
        Attribute("continuous", "If true, a piercing shot hits in every frame that it touches."),
        Attribute("margin", "It is removed once it is further than this outside the field."),
        Attribute("lifetime", "It is removed at the end of the frame in which `age` reaches this.", default=inf),
        Attribute("age", "0 when it is spawned, and 1 during its first step.", read_only=True),
        Attribute("paused", "While true it neither runs, moves nor ages, but it still hits and is drawn."),
        Attribute("parent", "The object that spawned it. False once that is gone.", types.HANDLE, read_only=True),
        Attribute("side", "Which field it is on, 0 or 1. It may be a spawn's argument.", read_only=True),
        Attribute("sent", "Whether it was spawned from the other side.", read_only=True),
        Attribute("fast_speed", "A ship's speed, for its own commands and for bots.", default=4),
        Attribute("slow_speed", "A ship's speed while SLOW is held.", default=2),
        Attribute("area", "Where a ship may fly, as (left, top, right, bottom).", vector(4)),
        Attribute("graze_margin", "How near a ship's shape an enemy shot must pass to graze.", default=16),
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
FRAME_WAKE, FRAME_RESUME = Field("own frame wake"), Field("own frame resume")  # the same, if `on frame` calls Python
CALLING = Field("own calling")  # one more than the request at which it has paused, or ANSWERED, or 0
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
    *(ANCHORED, TRAIL_COUNT, STRUCK, *NORMAL, FRAME_WAKE, FRAME_RESUME, CALLING),
    *(Field(name, index) for name, attribute in ATTRIBUTES.items() for index in range(attribute.type.dimension)),
)

# The values of `STATUS`. A leaving object goes at the end of the frame; a dying one is running `on destroy`.
GONE, ALIVE, LEAVING, DYING = 0.0, 1.0, 2.0, 3.0

ANSWERED = -1.0  # in `CALLING`: it has more to run in this turn
EXCHANGED = "own exchanged "


def exchanged_field(role: str, index: int) -> Field:
    """A number on its way to or from Python. One routine may call while another has yet to read its answer."""
    return Field(EXCHANGED + role, index)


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
