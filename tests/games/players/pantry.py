"""A player for Pantry."""

import numpy as np

from shiori import Keys
from tests.games.players.player import Player, distances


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
