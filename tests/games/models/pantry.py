"""The kitchen enemies of Exelinya in plain Python, with nothing from the engine or the traits.

Points are complex numbers and angles are radians. Each function is one frame of one thing, whose age is `t`.
"""

from cmath import phase, rect
from dataclasses import dataclass
from math import cos, floor, radians, sin, tau

from tests.games.models.field import is_outside

FIELD = WIDTH, HEIGHT = 640, 480
SHOT_MARGIN = 32


@dataclass
class Thing:
    name: str
    pos: complex
    vel: complex
    rotation: float = 0
    t: int = 0
    flag: int = 0

    def coast(self):
        self.pos += self.vel
        self.vel *= 0.95


class Kitchen:
    """The range: one thing that is never removed, its shots, and every random draw at the fraction `draw`."""

    def __init__(self, name, pos, vel, level, draw):
        vel = complex(*vel)
        self.things = [Thing(name, complex(*pos), vel, phase(vel) if name in SHOTS else 0)]
        self.level, self.draw, self.player = level, draw, 150 + 400j
        self.fired = []  # in all
        self.volleys = 0  # that made a sound in the last frame

    def step(self):
        before, self.volleys = len(self.fired), 0
        for thing in self.things:
            thing.t += 1
            (SHOTS | ENEMIES)[thing.name](self, thing, phase(self.player - thing.pos))
        first, *shots = self.things
        staying = [shot for shot in shots if not is_outside(shot.pos, FIELD, SHOT_MARGIN)]
        self.things = [first, *staying, *self.fired[before:]]

    def fire(self, name, owner, speed, heading):
        self.fired.append(Thing(name, owner.pos, rect(speed, heading), heading))

    def random(self, n):
        return floor(self.draw * n)

    def direction(self, n):
        return tau * self.random(n) / n

    @property
    def base(self):
        return 0.8 if self.level >= 20 else 2.8 - 0.1 * self.level


def straight(kitchen, it, aim):
    it.pos += it.vel


def tumbling(kitchen, it, aim):
    if it.t <= 39:
        it.rotation += 0.3
    if it.t == 40:
        it.rotation = aim
    if it.t >= 40:
        it.vel += rect(0.2 + 0.01 * kitchen.level, it.rotation)
    it.vel *= 0.95
    it.pos += it.vel


def aubergine(kitchen, it, aim):
    t, x, y = it.t, it.pos.real, it.pos.imag
    if t <= 59:
        it.coast()
    elif t == 60:
        it.vel = (1 if x < 320 else -1) if y < 120 or y > 360 else (1j if y < 240 else -1j)
    elif t <= 309:
        it.pos += it.vel + complex(sin(0.1 * t), cos(0.1 * t))
        if t > 310 - 5 * kitchen.level:
            it.rotation += 0.1
            if t % 10 == 0:
                kitchen.fire("Pellet", it, 4, kitchen.direction(16))
    else:
        it.vel = rect(0.1 * (t - 310), phase(it.pos - (320 + 240j)))
        it.pos += it.vel


def takoyaki(kitchen, it, aim):
    if it.t % 120 == 0:
        it.vel = rect((kitchen.level + 48) / 8, aim)
    else:
        it.coast()
        it.rotation += (it.t % 120 / 120) ** 2


def milk(kitchen, it, aim):
    t, level = it.t, kitchen.level
    if t <= 59:
        it.coast()
        it.flag = kitchen.random(8)
    else:
        it.pos += 0.25 * complex(sin(0.05 * t), cos(0.05 * t))
        x, y = it.pos.real, it.pos.imag
        for is_near, inward in ((x < 32, 1), (x > 608, -1), (y < 32, 1j), (y > 448, -1j)):
            if is_near:
                it.pos += 0.5 * inward
    if t % 30 != 0:
        return
    it.flag += 1
    if it.flag % 8 == 0:
        kitchen.volleys += 1
        for k in range(level // 5 + 1):
            for degrees in (72, 27, -27, -72):
                kitchen.fire("Pellet", it, 0.7 * k + kitchen.base, aim + radians(degrees))
    if it.flag % 8 == 4:
        kitchen.volleys += 1
        s = 6 + 0.1 * level
        kitchen.fire("Carrot", it, s, aim)
        for k in range(1, level // 7 + 1):
            for degrees in (5 * k, -5 * k):
                kitchen.fire("Pellet", it, s * 0.8**k, aim + radians(degrees))


def pudding(kitchen, it, aim):
    t, level = it.t, kitchen.level
    if t == 1:
        it.flag = kitchen.random(8)
    if t % 120 == 0:
        it.vel = rect(4 + 0.2 * level, kitchen.direction(16))
    else:
        x, y, across, down = it.pos.real, it.pos.imag, it.vel.real, it.vel.imag
        if (x < 32 and across < 0) or (x > 608 and across > 0):
            across = -across
        if (y < 32 and down < 0) or (y > 448 and down > 0):
            down = -down
        it.vel = complex(across, down)
        it.coast()
    if t % 30 == 0:
        it.flag += 1
        if it.flag % 8 == 0:
            kitchen.volleys += 1
            for k in range(level // 5 + 1):
                for i in range(8):
                    kitchen.fire("Carrot" if k == level // 5 else "Pellet", it, 0.6 * k + kitchen.base, tau * i / 8)
    if it.flag % 8 == 4 and t % 3 == 0 and t % 60 < level // 3 + 1:
        kitchen.volleys += 1
        kitchen.fire("Radish", it, 8 + 0.1 * level, kitchen.direction(32))


SHOTS = {"Pellet": straight, "Carrot": straight, "Radish": tumbling, "Stick": tumbling}
ENEMIES = {"Box": straight, "Aubergine": aubergine, "Takoyaki": takoyaki, "Milk": milk, "Pudding": pudding}
