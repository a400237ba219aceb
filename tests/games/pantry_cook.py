"""A bot that plays Pantry as a person would: it dodges, goes for food, winds it up and throws it."""

import numpy as np

from shiori import Keys

AHEAD = np.arange(1, 11)
HOME = np.array([320, 300])
STANDOFF = 120  # from the food that it goes for: inside the anchor's reach
WAYS = np.array([(x, y) for x in (0, -1, 1) for y in (0, -1, 1)])
ARROWS = [(0, Keys.RIGHT, Keys.LEFT)[x] | (0, Keys.DOWN, Keys.UP)[y] for x, y in WAYS]
HEADINGS = WAYS / np.maximum(np.linalg.norm(WAYS, axis=1), 1)[:, None]


class Cook:
    """It holds SHOT for `hold` frames at a time, and sees what is there only in every `reaction`-th frame."""

    def __init__(self, hold=40, reaction=2):
        self.hold, self.reaction, self.arrows = hold, reaction, 0

    def __call__(self, view):
        if view.frame % self.reaction == 0:
            self.arrows = self.steer(view.own) if view.own.player else 0
        return self.arrows | (Keys.SHOT if view.frame % (self.hold + 4) < self.hold else 0)

    def steer(self, own):
        chef, food = own.player, own.enemies.pos
        strides = chef.fast_speed * np.minimum(AHEAD, 6)[:, None]
        paths = np.clip(chef.pos + HEADINGS[:, None] * strides, chef.area[:2], chef.area[2:])
        cost = 0.1 * np.linalg.norm(paths[:, 2] - HOME, axis=1)
        for threats in (own.shots, own.enemies):
            future = threats.pos + threats.vel * AHEAD[:, None, None]
            gaps = np.linalg.norm(paths[:, :, None] - future, axis=-1) - threats.shapes.radius
            cost += 600 * (np.exp(-np.maximum(gaps, 0) / 6) / AHEAD[:, None]).sum(axis=(1, 2))
        if len(food):
            cost += 0.2 * abs(np.linalg.norm(paths[:, 2, None] - food, axis=-1).min(axis=1) - STANDOFF)
        return ARROWS[cost.argmin()]
