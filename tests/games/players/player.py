"""A bot that plays as a person would. It sees only what is there, and takes it to fly straight."""

import numpy as np

from shiori import Keys
from shiori.bots import Observer

AHEAD = np.arange(1, 11)
WAYS = np.array([(x, y) for x in (0, -1, 1) for y in (0, -1, 1)])
ARROWS = [(0, Keys.RIGHT, Keys.LEFT)[x] | (0, Keys.DOWN, Keys.UP)[y] for x, y in WAYS]
HEADINGS = WAYS / np.maximum(np.linalg.norm(WAYS, axis=1), 1)[:, None]


def distances(way):
    return np.linalg.norm(way, axis=-1)


class Player:
    """It tries each way for a few frames, and takes the one that costs least."""

    reaction = 2  # frames from one decision to the next
    stride = 1  # frames from one moment that it foresees to the next

    def __init__(self, world):
        self.world, self.observer = world, Observer(world)

    def play_until(self, stage, minutes):
        end = self.world.frame + minutes * 60 * self.world.content.frames_per_second
        while self.world.stages[-1] != stage:
            assert self.world.frame < end, f"'{stage}' was not reached: {self.world.stages}"
            self.world.step(keys=self.keys(), frames=self.reaction)

    def keys(self):
        own = self.observer.view().own
        if not own.player:
            return Keys.SHOT if self.world.frame % 40 < self.reaction else 0
        ship, moments = own.player, self.stride * AHEAD
        strides = ship.fast_speed * self.stride * np.minimum(AHEAD, 6)[:, None]
        paths = np.clip(ship.pos + HEADINGS[:, None] * strides, ship.area[:2], ship.area[2:])
        cost = self.cost(own, paths)
        for threats in (own.shots, own.enemies):
            future = threats.pos + threats.vel * moments[:, None, None]
            sizes = threats.shapes.radius + threats.shapes.half_size.max(axis=1, initial=0).clip(max=60)
            gaps = np.nan_to_num(distances(paths[:, :, None] - future) - sizes, nan=np.inf)
            cost += 600 * (np.exp(-np.maximum(gaps, 0) / 6) / AHEAD[:, None]).sum(axis=(1, 2))
        return ARROWS[cost.argmin()] | self.trigger()
