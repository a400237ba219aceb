"""Measuring shots and danger along a route."""

import math
from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.bots import Observer, Shapes
from shiori.tools.analyze.cases import Case, Flight, Progress
from shiori.tools.analyze.coverage import Coverage, Grid, Point

STRETCHES_A_SECOND = 4
NEAR = 64  # pixels: what the library's ship flies in about one stretch


@dataclass(frozen=True)
class Survey:
    """Danger is the share of places in which a still ship would be touched during a stretch of frames."""

    keys: list[int]  # of each frame
    real_frames: int  # as for `Flight`
    path: NDArray[Any]  # (frames, 2); not a number before there is a ship
    hit_frames: list[int]
    next_stage: str | None  # if the stage ended
    ends: list[int]  # the last frame of each stretch
    shots: list[int]  # the most in each stretch
    danger: list[float]
    near_danger: list[float]  # of the places near the ship
    danger_map: NDArray[Any]  # for each place, the share of stretches in which it is touched


@dataclass(frozen=True)
class Moment:
    frame: int
    ship: Point | None
    enemies: Shapes
    shots: Shapes


def survey(case: Case, grid: Grid, route: list[int], progress: Progress) -> Survey:
    """If the route ends in a hit the bot flies on unharmed, so that the rest is measured too."""
    real_frames = len(route) - 1  # the last may have the hit
    flight, keys = Flight(case, real_frames), list(route)
    pilot, coverage = flight.pilot(), Coverage(grid, flight.world)
    length = math.ceil(case.game.frames_per_second / STRETCHES_A_SECOND)
    path, hit_frames, ends, shots, danger, near_danger = [], [], [], [], [], []
    total, most_shots = numpy.zeros((grid.rows, grid.columns)), 0
    while not flight.is_over:
        if flight.elapsed == len(keys):
            keys.append(pilot())
        if flight.step(keys[flight.elapsed]):
            hit_frames.append(flight.world.frame)
        if not flight.has_left_stage:
            most_shots = max(most_shots, coverage.add_frame())
        path.append(coverage.ship)
        if flight.elapsed % length == 0 or flight.is_over:
            covered, near = coverage.take(), grid.within(path[-1], NEAR)
            total += covered
            ends.append(flight.world.frame)
            shots.append(most_shots)
            danger.append(float(covered.mean()))
            near_danger.append(float(covered[near].mean()) if near.any() else 0.0)
            most_shots = 0
            progress(flight.elapsed / case.frames)
    next_stage = flight.world.stages[-1] if flight.has_left_stage else None
    danger_map = total / len(ends)
    return Survey(
        keys, real_frames, numpy.array(path), hit_frames, next_stage, ends, shots, danger, near_danger, danger_map
    )


@dataclass(frozen=True)
class Hardest:
    first_frame: int
    last_frame: int
    frame: int  # the end of its worst stretch
    danger: float  # near the ship


def hardest_second(case: Case, measured: Survey) -> Hardest | None:
    """The one with the most danger near the ship, if any has some."""
    near, width = numpy.array(measured.near_danger), min(STRETCHES_A_SECOND, len(measured.ends))
    if not near.any():
        return None
    means = numpy.lib.stride_tricks.sliding_window_view(near, width).mean(axis=1)
    first = int(means.argmax())
    worst = first + int(near[first : first + width].argmax())
    before = [case.first_frame, *measured.ends][first]
    return Hardest(before + 1, measured.ends[first + width - 1], measured.ends[worst], float(means[first]))


def moment_at(case: Case, measured: Survey, frame: int) -> Moment:
    flight = Flight(case, measured.real_frames)
    for keys in measured.keys[: frame - case.first_frame]:
        flight.step(keys)
    side, (x, y) = Observer(flight.world).view().own, measured.path[frame - case.first_frame - 1].tolist()
    return Moment(frame, None if math.isnan(x) else (x, y), side.enemies.shapes, side.shots.shapes)
