"""The strongest bot. It runs a private copy of the world ahead, and finds a route through what really happens there.

What enemies do depends on the route, so each route is tried in the copy before it is followed.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy

from shiori.bots import routes, sight
from shiori.bots.view import View
from shiori.language.diagnostics import ContentError
from shiori.machine import kinds
from shiori.machine.keys import Keys
from shiori.machine.records import dtype_of
from shiori.simulation.world import World

_LEGS = numpy.array([2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8], numpy.int64)
_HORIZON = int(_LEGS.sum())
_FOLLOWED = 8  # frames of each route, before the next search
_TRUSTED = 20  # a route that is hit later than this will be replaced in time
_ATTEMPTS = 4
_TAP_EVERY = 48  # frames; menus ignore a key that is mashed

_SHOT = int(Keys.SHOT)  # flags are slow to combine
_HEADINGS = [(x, y) for x in (0, -1, 1) for y in (0, -1, 1) if x or y]
_ARROWS = {(-1, 0): Keys.LEFT, (1, 0): Keys.RIGHT, (0, -1): Keys.UP, (0, 1): Keys.DOWN, (0, 0): 0}


def _moves(ship: Any) -> Any:
    rows = [(0, 0.0, 0.0)]
    for keys, speed in ((0, ship.fast_speed), (Keys.SLOW, ship.slow_speed)):
        for x, y in _HEADINGS:
            stride = speed / math.hypot(x, y)
            rows.append((keys | _ARROWS[x, 0] | _ARROWS[0, y], x * stride, y * stride))
    return numpy.array(rows, dtype_of(routes.Move))


@dataclass
class _Trial:
    route: list[int]
    hits: int
    first_hit: int  # in frames from now


class Planner:
    def __init__(self) -> None:
        self._route: list[int] = []  # keys for the frames from `_planned_at` on
        self._planned_at = -_HORIZON
        self._first_hit = _HORIZON
        self._is_quiet = True
        self._forward = numpy.array([0.0, -1.0])  # where the ship's shots go
        self._seen: Any = numpy.empty(1 << 14, sight.SEEN)
        self._starts: Any = numpy.zeros(_HORIZON + 1, numpy.int64)
        self._cells: Any = numpy.empty(_HORIZON * routes.CELLS**2, numpy.int64)
        self._links: Any = numpy.empty(1 << 16, dtype_of(routes.Link))
        self._nodes: Any = numpy.empty((len(_LEGS) + 1) * routes.SQUARES**2, dtype_of(routes.Node))

    def __call__(self, view: View) -> Keys:
        elapsed = view.frame - self._planned_at
        if not 0 <= elapsed < _FOLLOWED:
            self._plan(view, self._route[elapsed:] if elapsed > 0 else [])
            elapsed = 0
        if not self._route:
            return Keys.SHOT if view.frame % _TAP_EVERY >= _TAP_EVERY - 2 else Keys(0)
        keys = self._route[elapsed] | self._trigger(view.frame)
        return Keys(keys | (Keys.BOMB if 0 <= self._first_hit - elapsed < 2 else 0))

    def _trigger(self, frame: int) -> int:
        """Holds fire, but lets go now and then while nothing is near, which gets through dialogue."""
        return 0 if self._is_quiet and frame % _TAP_EVERY < 2 else _SHOT

    def _plan(self, view: View, rest: list[int]) -> None:
        future = view.future()
        ships, own = sight.ship_on(future.state, view.side)
        self._planned_at, self._route = view.frame, []
        if not ships[0].exists:
            return
        seen = sight.seen_on(future.state, view.side)
        self._is_quiet = not (seen["kind"] == kinds.ENEMY_SHOT).any()
        moves, goals = _moves(ships[0]), self._goals(ships[0], own[0], seen)
        goals["move"] = list(moves["keys"]).index(rest[0]) if rest else 0

        best = self._try(view, rest, ships, own)
        for attempt in range(_ATTEMPTS):
            route = self._search(future, ships, own, goals, moves)
            trial = self._try(view, route, ships, own, lasting=_TRUSTED)
            if trial.hits:
                trial = self._try(view, route, ships, own)
            if (min(trial.first_hit, _TRUSTED), -trial.hits) >= (min(best.first_hit, _TRUSTED), -best.hits):
                best = trial
            if trial.first_hit >= _TRUSTED or (attempt and best.first_hit >= _TRUSTED):
                break
        self._route, self._first_hit = best.route, best.first_hit

    def _goals(self, ship: Any, own: Any, seen: Any) -> Any:
        """Keeps to the back of the field, in line with the nearest enemy ahead, or goes for an item."""
        here, low, high = (
            numpy.array([own.x, own.y]),
            numpy.array([ship.left, ship.top]),
            numpy.array([ship.right, ship.bottom]),
        )
        places = numpy.stack([seen["x"], seen["y"]], axis=1)
        travel = places - numpy.stack([seen["from_x"], seen["from_y"]], axis=1)
        fired = travel[seen["kind"] == kinds.PLAYER_SHOT].sum(axis=0)
        if abs(fired).max() > 3 * abs(fired).min():
            self._forward = numpy.sign(fired) * (abs(fired) == abs(fired).max())
        along = abs(self._forward)
        goal = (low + high) / 2 - self._forward * (high - low) * 0.33
        inside = ((places >= low - 16) & (places <= high + 16)).all(axis=1) & (seen["has_shape"] != 0)
        ahead = (places - here) @ self._forward
        targets = numpy.flatnonzero(inside & (seen["kind"] == kinds.ENEMY) & (ahead > 20))
        items = numpy.flatnonzero(inside & (seen["kind"] == kinds.ITEM) & (ahead < (90 if len(targets) else math.inf)))
        if len(items):
            goal = (places + 8 * travel)[items[numpy.argmin(abs(places[items] - here).sum(axis=1))]]
        elif len(targets):
            led = places[targets] + travel[targets] * (ahead[targets] / 12)[:, None]
            goal = goal * along + led[numpy.argmin(abs(led - here) @ (1 - along))] * (1 - along)
        pull = 0.004 + 0.004 * (1 - along)
        return numpy.array([(*goal, *pull, 0)], dtype_of(routes.Goal))

    def _try(self, view: View, route: list[int], ships: Any, own: Any, lasting: int = _HORIZON) -> _Trial:
        """Flies a route with the ship unharmed, and records what there is to avoid in each frame."""
        route, future, side = [*route, *[0] * (_HORIZON - len(route))], view.future(), view.side
        state, tables = future.state, (ships, own, self._seen, self._starts)
        state.unharmed_until, entered_at = view.frame + _HORIZON, state.entered_at
        hits = before = int(state.sides[side].hits + state.sides[side].spared)
        self._starts[1:], first_hit = 0, _HORIZON
        for frame, keys in enumerate(route[:lasting]):
            try:
                future.step((keys | self._trigger(view.frame + frame)) << 8 * side)
            except ContentError:
                break  # the real world will report it, if it comes to that
            if state.entered_at != entered_at:
                break
            hits = routes.record_frame(state, side, frame, *tables)
            if hits < 0:
                self._seen = numpy.empty(2 * len(self._seen), sight.SEEN)
                return self._try(view, route, ships, own, lasting)
            first_hit = min(first_hit, frame) if hits > before else first_hit
        numpy.maximum.accumulate(self._starts, out=self._starts)
        return _Trial(route, hits - before, first_hit)

    def _search(self, future: World, ships: Any, own: Any, goals: Any, moves: Any) -> list[int]:
        state = future.state
        while (
            count := routes.index_dangers(state, ships, own, self._seen, self._starts, self._cells, self._links)
        ) > len(self._links):
            self._links = numpy.empty(2 * count, self._links.dtype)
        legs: Any = _LEGS
        node = routes.search(state, ships, own, goals, moves, legs, self._seen, self._cells, self._links, self._nodes)
        route: list[int] = []
        for frames in reversed(_LEGS):
            route[:0] = [int(moves["keys"][self._nodes["move"][node]])] * frames
            node = self._nodes["earlier"][node]
        return route
