"""Bots that play Pantry and Outpost as a person would. They see only what is there, and take it to fly straight."""

import numpy as np

from shiori import Keys
from shiori.bots import Observer
from tests.games.outpost_model import SOLID, TILE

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


class Cook(Player):
    """It goes for food, winds it up and throws it."""

    home = np.array([320, 300])
    standoff = 120  # from the food that it goes for: inside the anchor's reach

    def trigger(self):
        return Keys.SHOT if self.world.frame % 44 < 40 else 0

    def cost(self, own, paths):
        cost = 0.1 * distances(paths[:, 2] - self.home)
        if len(own.enemies):
            cost += 0.2 * abs(distances(paths[:, 2, None] - own.enemies.pos).min(axis=1) - self.standoff)
        return cost


class Flyer(Player):
    """It keeps clear of rock, crosshairs and beams, and lines up with what it can shoot. It never bombs."""

    reaction = 4
    stride = 2
    home = np.array([130, 170])

    def __init__(self, world):
        super().__init__(world)
        # How much to fear each tile. Fear reaches further to the left of rock, since walls come from the right.
        self.rock = SOLID.astype(float)
        for _ in range(4):
            around = np.pad(self.rock, 1, mode="edge")
            beside = [0.3 * around[:-2, 1:-1], 0.3 * around[2:, 1:-1], 0.3 * around[1:-1, :-2], 0.6 * around[1:-1, 2:]]
            self.rock = np.max([self.rock, *beside], axis=0)

    def trigger(self):
        return Keys.SHOT

    def cost(self, own, paths):
        ridge = self.world.objects("Ridge")
        scroll = ridge.scale[0] * (ridge.pos[0] + self.stride * AHEAD[:, None] * ridge.vel[0])
        columns, rows = np.moveaxis((paths + scroll) // TILE, -1, 0).astype(int)
        cost = 300 * (self.rock[rows, columns.clip(max=self.rock.shape[1] - 1)] / AHEAD).sum(axis=1)
        for mark in self.world.objects("Crosshair").pos:
            cost += 2 * np.maximum(70 - distances(paths[:, 5] - mark), 0)
        for beam in self.world.objects("Beam").pos:
            cost += 10 * np.maximum(22 - abs(paths[:, 2, 1] - beam[1]), 0)
        goal, ship = self.home.astype(float), own.player.pos
        ahead = own.enemies.pos[(own.enemies.pos[:, 0] > ship[0] + 60) & (own.enemies.pos[:, 1] < 270)]
        if len(ahead):
            goal[1] = ahead[abs(ahead[:, 1] - ship[1]).argmin(), 1]
        return cost + 0.3 * distances(paths[:, 2] - goal)
