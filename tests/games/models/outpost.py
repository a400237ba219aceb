"""Homing missiles and the landing robot in plain Python, with nothing from the engine or the traits.

Points are complex numbers and angles are radians. `target` is where the player stood when the frame began.
"""

from cmath import phase, rect
from dataclasses import dataclass
from math import ceil, floor, inf, pi, radians, remainder, tau
from pathlib import Path

import numpy as np

from tests.games.models.field import is_outside

FIELD = WIDTH, HEIGHT = 640, 368
SCROLL = 1
PLAIN_TOP = 336
TILE = 16

_LINES = (Path(__file__).parents[3] / "games/outpost/ridge/ridge.txt").read_text(encoding="utf-8").splitlines()
_COLUMNS = 500  # beyond the ridge's end, where there is only the plain
SOLID = np.array([[tile in "#%&=()~{}HTo" for tile in line.ljust(_COLUMNS)] for line in _LINES])
SOLID[PLAIN_TOP // TILE :] = True


def blending(strength):
    def steer(vel, way):
        blend = vel + strength * way / abs(way)
        return blend * abs(vel) / abs(blend)

    return steer


def turning(degrees):
    def steer(vel, way):
        limit = radians(degrees)
        return vel * rect(1, max(-limit, min(limit, remainder(phase(way) - phase(vel), tau))))

    return steer


@dataclass
class Missile:
    pos: complex
    vel: complex
    steer: object
    fuel: float = inf
    t: int = 0

    @property
    def cell(self):
        """The direction, of eight, that is nearest to its heading."""
        return min(range(8), key=lambda cell: abs(phase(self.vel / rect(1, cell * pi / 4))))

    def step(self, target):
        self.t += 1
        if self.t <= self.fuel:
            self.vel = self.steer(self.vel, target - self.pos)
        self.pos += self.vel

    def is_lost(self):
        """Its radius is 4."""
        return self.pos.imag + 4 >= PLAIN_TOP or is_outside(self.pos, FIELD, 40)


def plain(x, y):
    return PLAIN_TOP


def ridge(frame):
    """The top of the first solid tile under a robot at (x, y), in that frame."""

    def ground(x, y):
        columns = slice(floor((x + SCROLL * frame - 12) / TILE), ceil((x + SCROLL * frame + 12) / TILE))
        return next(TILE * row for row in range(floor(y / TILE), len(SOLID)) if SOLID[row, columns].any())

    return ground


@dataclass
class Robot:
    """It is 24 wide and 44 tall."""

    pos: complex = complex(WIDTH + 40, HEIGHT / 2)
    vel: complex = 0
    t: int = 0
    landed_at: float = inf
    faces_right: bool = False

    def step(self, target, ground):
        """Gives the missiles that it fires."""
        self.t += 1
        self.faces_right = target.real > self.pos.real
        fired = [self.missile()] if self.t > self.landed_at and (self.t - self.landed_at) % 100 == 0 else []
        self.vel = {1: -3.5, 61: -2 - 1.25j, 91: 0.5, 121: complex(-SCROLL, 2)}.get(self.t, self.vel)
        self.pos += self.vel
        standing = ground(self.pos.real, self.pos.imag) - 22
        if self.t < self.landed_at and self.pos.imag >= standing:
            self.pos, self.vel, self.landed_at = complex(self.pos.real, standing), -SCROLL, self.t
        return fired

    def missile(self):
        side = 1 if self.faces_right else -1
        return Missile(self.pos + complex(22 * side, -6), rect(2.2, radians(-90 + 60 * side)), blending(0.06), fuel=210)
