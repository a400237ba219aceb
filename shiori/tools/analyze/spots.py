"""Safe spots. Screening only chooses where to look: a place is safe once a ship has stood there to the end."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, product, zip_longest
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.tools.analyze.cases import Case, Flight, Progress
from shiori.tools.analyze.coverage import Coverage, Grid, Point
from shiori.tools.analyze.kernels import place_ship

Tile = tuple[int, int]  # row and column

_TILE = 4  # places along a tile's side; one place in each tile is tried
_SPOT_CHECKS = 4  # one tile in so many, each way, is tried whatever the screening says
_PROBES = ((0.13, 0.91), (0.83, 0.67), (0.42, 0.07))  # as shares of the area: far apart, and in no line
_STRETCH = 20  # frames
_DEEPEST = 12  # places; more room round a candidate than this makes it no better

# Standing ships get a budget of object steps and not of time, so that the answer is the same on any machine.
_BUDGET, _STEPS_A_CALL, _FEWEST_TRIED = 400_000_000, 1500, 24


@dataclass(frozen=True)
class Spot:
    pos: Point  # the one of its places with the most room
    places: list[Point]


@dataclass(frozen=True)
class SafeSpots:
    spots: list[Spot]  # the largest first
    tried: int
    untried: int  # candidates that the budget did not reach


def _screen(case: Case, grid: Grid, progress: Progress) -> NDArray[numpy.bool_]:
    """The places that are touched at the same time wherever the ship stands, so not by aimed fire alone."""
    flights = [Flight(case) for _ in _PROBES]
    coverages = [Coverage(grid, flight.world) for flight in flights]
    ruled_out = numpy.zeros((grid.rows, grid.columns), bool)
    while not (ruled_out.all() or any(flight.is_over for flight in flights)):
        for flight, coverage, (across, down) in zip(flights, coverages, _PROBES, strict=True):
            point = grid.point(int(down * grid.rows), int(across * grid.columns))
            for _ in range(min(_STRETCH, case.frames - flight.elapsed)):
                place_ship(flight.world.state, *point)
                flight.world.step()
                coverage.add_frame()
        if not any(flight.has_left_stage for flight in flights):
            ruled_out |= numpy.logical_and.reduce([coverage.take() for coverage in coverages])
        progress(flights[0].elapsed / case.frames)
    return ruled_out


def _room(is_free: NDArray[numpy.bool_]) -> NDArray[Any]:
    """For each place, how many steps away the nearest is that is ruled out."""
    room = numpy.zeros(is_free.shape, int)
    for _ in range(_DEEPEST):
        room += is_free
        wider = numpy.pad(is_free, 1, "edge")
        is_free = is_free & wider[:-2, 1:-1] & wider[2:, 1:-1] & wider[1:-1, :-2] & wider[1:-1, 2:]
    return room


def _best_places(grid: Grid, room: NDArray[Any]) -> dict[Tile, tuple[int, Point]]:
    """Each tile's place with the most room, and that room."""
    best = {}
    for row, column in product(range(0, grid.rows, _TILE), range(0, grid.columns, _TILE)):
        part = room[row : row + _TILE, column : column + _TILE]
        down, across = divmod(int(part.argmax()), part.shape[1])
        best[row // _TILE, column // _TILE] = int(part[down, across]), grid.point(row + down, column + across)
    return best


def _regions(tiles: Iterable[Tile]) -> list[list[Tile]]:
    """Those that touch, at corners too."""
    left, regions = dict.fromkeys(tiles), []
    while left:
        region = [left.popitem()[0]]
        for row, column in region:
            for beside in product((row - 1, row, row + 1), (column - 1, column, column + 1)):
                if beside in left:
                    del left[beside]
                    region.append(beside)
        regions.append(region)
    return regions


def _order_of_trying(best: dict[Tile, tuple[int, Point]]) -> list[Tile]:
    """Regions take turns, each beginning with its roomiest tile, so that a small budget misses no small spot."""
    regions = _regions(tile for tile, (room, _) in best.items() if room)
    for region in regions:
        random.Random(0).shuffle(region)
        region.insert(0, region.pop(region.index(max(region, key=lambda tile: best[tile][0]))))
    return [tile for tile in chain.from_iterable(zip_longest(*regions)) if tile]


def _stand(flight: Flight, point: Point) -> tuple[bool, int]:
    """Whether a ship that is held here lasts to the end, and what finding out has cost."""
    world, case = flight.world, flight.case
    # Only the stand-in is known to stay where it is put.
    stretch, steps_before = _STRETCH if case.game.on_range else 1, world.object_steps
    is_hit, calls, stays = False, 0, 0
    place_ship(world.state, *point)
    while not (is_hit or flight.is_over):
        is_hit = flight.step(0, min(stretch, case.frames - flight.elapsed))
        calls, stays = calls + 1, stays + place_ship(world.state, *point)
    # A ship may fly in by itself, but one that mostly puts itself elsewhere has not stood here.
    return not is_hit and 2 * stays > calls, world.object_steps - steps_before + calls * _STEPS_A_CALL


def find_safe_spots(case: Case, grid: Grid, progress: Progress) -> SafeSpots:
    best = _best_places(grid, _room(~_screen(case, grid, lambda share: progress(share / 3))))
    candidates = _order_of_trying(best)
    # A pattern may hold its fire while the ship is somewhere that no probe stood.
    checks = [
        tile for tile, (room, _) in best.items() if not (room or tile[0] % _SPOT_CHECKS or tile[1] % _SPOT_CHECKS)
    ]
    flight, spent, is_safe = Flight(case), 0, dict[Tile, bool]()
    beginning = flight.world.snapshot()
    for tile in candidates + checks:
        if spent > _BUDGET and len(is_safe) >= _FEWEST_TRIED:
            break
        flight.go_back(beginning)
        is_safe[tile], cost = _stand(flight, best[tile][1])
        spent += cost
        progress((1 + 2 * min(max(spent / _BUDGET, len(is_safe) / (len(candidates) + len(checks))), 1)) / 3)

    # An untried tile is not reported, but does not part the safe ones round it either.
    untried, spots = [tile for tile in candidates if tile not in is_safe], []
    for region in _regions([*untried, *(tile for tile in is_safe if is_safe[tile])]):
        if safe := [best[tile] for tile in sorted(region) if is_safe.get(tile)]:
            spots.append(Spot(_roomiest(safe), [point for _, point in safe]))
    return SafeSpots(sorted(spots, key=lambda spot: (-len(spot.places), spot.pos)), len(is_safe), len(untried))


def _roomiest(places: list[tuple[int, Point]]) -> Point:
    """Of equals, the nearest to the middle of them all."""
    middle = numpy.mean([point for _, point in places], axis=0)
    return max(places, key=lambda place: (place[0], -abs(middle - place[1]).sum()))[1]
