"""Lantern Duel's lanterns and attacks in plain Python. Points are complex numbers, and angles are degrees.

A behaviour is a generator that yields once a frame, before its thing moves.
"""

import cmath
import math
from dataclasses import dataclass
from itertools import count

from tests.games.models.field import is_outside

FIELD = WIDTH, HEIGHT = 304, 400


def polar(length, angle):
    return cmath.rect(length, math.radians(angle))


def sin(angle):
    return polar(1, angle).imag


def cos(angle):
    return polar(1, angle).real


def clamp(value, limit):
    return max(-limit, min(value, limit))


def pause(frames):
    yield from range(frames)


@dataclass(eq=False)
class Thing:
    name: str
    pos: complex
    vel: complex = 0
    rotation: float = 0
    margin: float = 64
    acc: complex = 0
    drag: float = 1
    is_solid: bool = True
    behaviour: object = None


class River:
    """One thing on the range, where it is never removed for leaving. Each random draw is the same fraction."""

    def __init__(self, name, pos, level, draw, **arguments):
        self.level, self.draw, self.player, self.joining = level, draw, 150 + 400j, []
        self.add(name, complex(*pos), **arguments).margin = math.inf
        self.things, self.joining = self.joining, []

    def add(self, name, pos, **arguments):
        thing = Thing(name, pos)
        thing.behaviour = getattr(self, name.lower())(thing, **arguments)
        next(thing.behaviour)  # its first values
        self.joining.append(thing)
        return thing

    def fire(self, name, pos, speed, angle):
        self.joining.append(Thing(name, pos, polar(speed, angle), angle))

    def random(self, low, high):
        return low + self.draw * (high - low)

    def aim(self, thing):
        return math.degrees(cmath.phase(self.player - thing.pos))

    def step(self):
        gone = object()
        self.things = [each for each in self.things if not each.behaviour or next(each.behaviour, gone) is not gone]
        for thing in self.things:
            thing.vel += thing.acc
            thing.pos += thing.vel
            thing.vel *= thing.drag
        staying = [each for each in self.things if not is_outside(each.pos, FIELD, each.margin)]
        self.things, self.joining = staying + self.joining, []

    def lantern(self, thing, heading, turn, sway):
        yield
        for age in count(1):
            thing.vel = polar(1.5 + 0.02 * self.level, heading + turn * min(age, 240) + sway * sin(2.5 * age))
            thing.rotation = 10 * sin(5 * age)
            if age == 60:
                for place in range(-(self.level // 8), self.level // 8 + 1):
                    self.fire("Rice", thing.pos, 2 + 0.03 * self.level, self.aim(thing) + 16 * place)
            yield

    def straight(self, thing, speed, angle):
        thing.vel, thing.rotation = polar(speed + 0.03 * self.level, angle), angle
        yield from count()

    def ember(self, thing):
        return self.straight(thing, self.random(1.1, 1.8), self.random(68, 112))

    def coal(self, thing):
        return self.straight(thing, self.random(1.5, 2), self.aim(thing) + self.random(-14, 14))

    def wheel(self, thing):
        thing.vel = complex(clamp((self.player - thing.pos).real / 120, 1.5) + self.random(-0.8, 0.8), -1.5)
        thing.acc, bounces = (0.035 + 0.001 * self.level) * 1j, 1
        while True:
            yield
            thing.rotation += 9
            from_middle = thing.pos.real - WIDTH / 2
            if abs(from_middle) > WIDTH / 2 - 16 and from_middle * thing.vel.real > 0:
                thing.vel = -thing.vel.conjugate()
            if bounces and thing.pos.imag > HEIGHT - 16:
                thing.vel, bounces = complex(thing.vel.real, -0.6 * thing.vel.imag), 0

    def rocket(self, thing):
        for age in count(1):
            yield
            thing.vel = clamp((self.player - thing.pos).real, 2) if age <= 50 else thing.vel.imag * 1j
            if thing.vel.imag > 1 and age % (12 - self.level // 4) == 0:
                self.fire("Dart", thing.pos, 1.2, 25)
                self.fire("Dart", thing.pos, 1.2, 155)
            thing.acc = 0 if age <= 50 else -0.1j if age <= 62 else 0.16j

    def peony(self, thing):
        thing.vel, thing.rotation = 0.5j, 90
        yield
        yield from pause(40)
        ways = 14 + self.level // 2
        for way in range(ways):
            for row in range(1 + self.level // 12):
                self.fire("Petal", thing.pos, 1.3 + 0.02 * self.level + 0.4 * row, self.aim(thing) + 360 * way / ways)

    def wisp(self, thing):
        thing.vel, thing.drag, thing.is_solid = complex(self.random(-1, 1), 1.5), 0.96, False
        yield
        yield from pause(60)
        self.add("Haunt", thing.pos)

    def haunt(self, thing):
        thing.is_solid = False
        yield
        yield from pause(20)
        for _ in range(1 + self.level // 12):
            self.add("Beam", thing.pos, angle=self.aim(thing))
            yield from pause(30)

    def beam(self, thing, angle):
        thing.rotation, thing.is_solid = angle, False
        yield
        yield from pause(45)
        thing.is_solid = True
        yield from pause(30)
        thing.is_solid = False
        yield from pause(10)

    def carp(self, thing):
        for elapsed in count():
            yield
            volley, since = divmod(elapsed, 36)
            if since == 0 and 1 <= volley <= 10:
                self.blow_bubbles(thing, elapsed + 1, is_ring=volley % 2)
            thing.acc = 0.04j if volley >= 10 else 0
            thing.pos += complex(0.8 * cos(2 * elapsed), 0.4 * cos(4 * elapsed))

    def blow_bubbles(self, carp, age, is_ring):
        mouth, ways = carp.pos + 36j, 16 + self.level // 2
        if is_ring:
            for way in range(ways):
                self.fire("Halo", mouth, 1.5, 7 * age + 360 * way / ways)
            return
        for turn in (-24, 0, 24):
            for row in range(2 + self.level // 8):
                self.fire("Crystal", mouth, 1.8 + 0.35 * row, self.aim(carp) + turn)
