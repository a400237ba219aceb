"""A player for Outpost."""

import numpy as np

from shiori import Keys
from tests.games.models.outpost import SOLID, TILE
from tests.games.players.player import AHEAD, Player, distances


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
