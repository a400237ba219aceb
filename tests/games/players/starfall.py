"""A player for Starfall that sees what is on the screen, looks a few frames ahead, and never bombs."""

from collections import deque
from itertools import product

import numpy as np

from shiori import Keys

REACTION_FRAMES = 3
AHEAD = np.arange(1, 13)
SIGHT = 110
HOME = np.array([192.0, 385.0])
RIBBON_FRAMES = 48

_DIRECTIONS = list(product((0, -1, 1), repeat=2))
_MOVES = np.array([np.array(way) / max(np.hypot(*way), 1) * pace for pace in (2, 4) for way in _DIRECTIONS])
_KEYS = [
    slow | (0, Keys.RIGHT, Keys.LEFT)[x] | (0, Keys.DOWN, Keys.UP)[y] for slow in (Keys.SLOW, 0) for x, y in _DIRECTIONS
]


def tapping(world):
    return Keys.SHOT if world.frame // REACTION_FRAMES % 2 else 0


def _fear(gaps):
    """Gaps are indexed by move, frame and threat."""
    return 300 * (np.exp(-np.maximum(gaps, -2) / 3) / AHEAD[:, None]).sum(axis=(1, 2))


class Pilot:
    def __init__(self):
        self.places = {}
        self.ribbon_heads = deque(maxlen=RIBBON_FRAMES // REACTION_FRAMES + 1)

    def keys(self, world):
        ships = world.objects("player").pos
        if not len(ships) or len(world.objects("Ceasefire")):
            return tapping(world)
        paths = np.clip(ships[0] + _MOVES[:, None] * AHEAD[:, None], (10, 20), (374, 430))
        shots, enemies = world.objects("enemy_shot"), world.objects("enemy").pos
        is_straight = np.isin(shots.sprite, ("beam", "lance"))
        cost = _fear(self.gaps_to_bullets(ships[0], paths, shots, ~is_straight))
        cost += _fear(self.gaps_to_lasers(paths, shots, is_straight))
        cost += _fear(np.linalg.norm(paths[:, :, None] - enemies, axis=-1) - 28)
        cost += 0.2 * np.linalg.norm(paths[:, 3] - self.goal(ships[0], enemies, world.objects("item")), axis=1)
        return Keys.SHOT | _KEYS[cost.argmin()]

    def gaps_to_bullets(self, ship, paths, shots, chosen):
        ids, places, radii = shots.id[chosen], shots.pos[chosen], shots.hitbox[chosen, 1]
        # A shot that rides on another moves without having a `vel`.
        before = np.array([self.places.get(*pair) for pair in zip(ids, places, strict=True)]).reshape(-1, 2)
        self.places = dict(zip(ids, places, strict=True))
        self.ribbon_heads.append(places[shots.trail[chosen] > 0])
        tails = np.vstack(self.ribbon_heads)
        paces = np.vstack([(places - before) / REACTION_FRAMES, np.zeros_like(tails)])
        places, radii = np.vstack([places, tails]), np.concatenate([radii, np.full(len(tails), 4)])
        near = np.linalg.norm(places - ship, axis=1) < SIGHT
        future = places[near] + paces[near] * AHEAD[:, None, None]
        return np.linalg.norm(paths[:, :, None] - future, axis=-1) - radii[near] - 2

    def gaps_to_lasers(self, paths, shots, chosen):
        headings = np.radians(shots.rotation[chosen])
        ways = np.stack([np.cos(headings), np.sin(headings)], axis=-1)
        from_tails = paths[:, :, None] - (shots.pos[chosen] + shots.vel[chosen] * AHEAD[:, None, None])
        along = np.clip((from_tails * ways).sum(axis=-1), 0, shots.stretch[chosen, 0] * 256)
        return np.linalg.norm(from_tails - along[..., None] * ways, axis=-1) - 7

    def goal(self, ship, enemies, items):
        prizes = items.pos[~np.isin(items.trait, ("Coin", "Glint")) & (items.pos[:, 1] > 220)]
        if len(prizes):
            return prizes[0]
        targets = enemies[(enemies[:, 1] > 0) & (enemies[:, 1] < ship[1] - 30) & (abs(enemies[:, 0] - 192) < 180), 0]
        return np.array([targets[abs(targets - ship[0]).argmin()], HOME[1]]) if len(targets) else HOME
