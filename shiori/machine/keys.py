"""The keys that a game can read."""

from enum import IntFlag


class Keys(IntFlag):
    """The keys that are down in one frame."""

    SHOT = 1
    BOMB = 2
    SLOW = 4
    SPECIAL = 8
    UP = 16
    DOWN = 32
    LEFT = 64
    RIGHT = 128
