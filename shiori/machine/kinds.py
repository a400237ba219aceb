"""The twelve kinds of object."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Kind:
    name: str
    layer: float
    margin: float = 64
    radius: float | None = None  # of the default hitbox
    is_shot: bool = False


# Objects take their turns in this order.
KINDS = {
    kind.name: kind
    for kind in (
        Kind("player", layer=60, margin=inf, radius=2),
        Kind("enemy", layer=40, margin=128, radius=12),
        Kind("player_shot", layer=50, radius=3, is_shot=True),
        Kind("enemy_shot", layer=80, radius=3, is_shot=True),
        Kind("explosion", layer=70),
        Kind("debris", layer=20),
        Kind("esp", layer=10),
        Kind("grp", layer=0, margin=inf),
        Kind("palette", layer=0, margin=inf),
        Kind("item", layer=30, radius=8),
        Kind("number", layer=90, margin=inf),
        Kind("text", layer=90, margin=inf),
    )
}

PLAYER, ENEMY, PLAYER_SHOT, ENEMY_SHOT, EXPLOSION, DEBRIS, ESP, GRP, PALETTE, ITEM, NUMBER, TEXT = range(len(KINDS))
