"""The twelve kinds of object."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Kind:
    name: str
    about: str
    layer: float
    margin: float = 64
    radius: float | None = None  # of the default hitbox
    is_shot: bool = False


# Objects take their turns in this order.
KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "player", "A ship. Enemies and their shots hit it, and it collects items.", layer=60, margin=inf, radius=2
        ),
        Kind("enemy", "Player shots take their `power` off its `shield`.", layer=40, margin=128, radius=12),
        Kind("player_shot", "A shot that hits enemies, and then goes.", layer=50, radius=3, is_shot=True),
        Kind("enemy_shot", "A shot or laser that hits and grazes ships.", layer=80, radius=3, is_shot=True),
        Kind("explosion", "An effect whose pointers end in `vanish` by default.", layer=70),
        Kind("debris", "A fragment. It touches nothing.", layer=20),
        Kind("esp", "A free sprite, for effects and decoration. It touches nothing.", layer=10),
        Kind("grp", "A picture or tile map, whose `pos` is the viewport.", layer=0, margin=inf),
        Kind("palette", "Commands with a position. It is never drawn.", layer=0, margin=inf),
        Kind("item", "A ship that touches it runs its `on hit`, and then it goes.", layer=30, radius=8),
        Kind("number", "Shows `value` times `coefficient`.", layer=90, margin=inf),
        Kind("text", "Shows `text`.", layer=90, margin=inf),
    )
}

PLAYER, ENEMY, PLAYER_SHOT, ENEMY_SHOT, EXPLOSION, DEBRIS, ESP, GRP, PALETTE, ITEM, NUMBER, TEXT = range(len(KINDS))
