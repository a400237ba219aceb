"""What is drawn over the game's picture, and what a click on it means. Points are in the game's window."""

from contextlib import suppress
from typing import Any

import numpy
from numpy.typing import NDArray

from shiori.bots.sight import EVERYTHING, seen_on
from shiori.language.diagnostics import ContentError
from shiori.machine import kinds
from shiori.machine.bytecode import CAMERA_SLOT
from shiori.simulation.world import World
from shiori.tools.preview.reel import Point, Reel

Points = NDArray[Any]

MOST_SHAPES, MOST_PATHS = 20_000, 1_000
PATH_FRAMES = 60
_PATH_STRIDE = 3

_HITTING = EVERYTHING | 1 << kinds.PLAYER
# Round a rectangle: a quarter of a circle at each corner.
_ANGLES = numpy.radians(numpy.arange(4)[:, None] * 90 + numpy.linspace(0, 90, 6)).ravel()
_CORNERS = numpy.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], 6, axis=0)


def origin_of(world: World, side: int) -> Points:
    """Where the point (0, 0) of a side's field shows."""
    game = world.content
    corner = game.second_field_at if side else game.field_at
    return numpy.asarray(numpy.array(corner) - world.state.array("globals")[CAMERA_SLOT : CAMERA_SLOT + 2])


def _shapes(world: World, side: int) -> NDArray[Any]:
    seen = seen_on(world.state, side, _HITTING)
    return numpy.asarray(seen[seen["has_shape"] != 0])


def hit_outlines(world: World, side: int) -> dict[int, Points]:
    """By kind: closed lines, shaped (shape, point, 2). Of more than `MOST_SHAPES`, an even sample."""
    seen = _shapes(world, side)
    seen = seen[:: len(seen) // MOST_SHAPES + 1, None]
    along = _CORNERS[:, 0] * seen["half_length"] + numpy.cos(_ANGLES) * seen["radius"]
    across = _CORNERS[:, 1] * seen["half_width"] + numpy.sin(_ANGLES) * seen["radius"]
    x = seen["x"] + along * seen["cos"] - across * seen["sin"]
    y = seen["y"] + along * seen["sin"] + across * seen["cos"]
    points = numpy.stack([x, y], axis=-1) + origin_of(world, side)
    points = numpy.concatenate([points, points[:, :1]], axis=1)
    return {kind: points[seen["kind"][:, 0] == kind] for kind in set(seen["kind"].ravel().tolist())}


def places_of(world: World, which: str | None = None) -> tuple[NDArray[Any], Points]:
    """The ids of those of a kind or trait, or of all but the grps, whose `pos` is no place; and where they show."""
    objects = world.objects(which)
    origins = numpy.array([origin_of(world, side) for side in range(world.content.sides)])
    places = objects.pos[:, :2] + origins[objects.side.astype(int)] * (objects.on_window == 0)[:, None]
    has_place = objects.kind != "grp"
    return objects.id[has_place], places[has_place]


def object_at(world: World, point: Point, reach: float) -> int | None:
    """The id of the nearest object within reach, or else of one whose hit shape covers the point."""
    ids, places = places_of(world)
    distances = numpy.hypot(*(places - point).T)
    if len(ids) and distances.min() <= reach:
        return int(ids[distances.argmin()])
    for side in range(world.content.sides):
        seen, (x, y) = _shapes(world, side), point - origin_of(world, side)
        x, y = x - seen["x"], y - seen["y"]
        along = abs(x * seen["cos"] + y * seen["sin"]) - seen["half_length"]
        across = abs(y * seen["cos"] - x * seen["sin"]) - seen["half_width"]
        covers = numpy.hypot(along.clip(min=0), across.clip(min=0)) <= seen["radius"] + reach / 4
        if len(covering := seen["id"][covers & numpy.isin(seen["id"], ids)]):
            return int(covering[-1])
    return None


def paths_ahead(reel: Reel, future: World, selected: int | None, of_all: bool) -> tuple[NDArray[Any], Points]:
    """Where enemies, shots and items will really go, found by running `future`, a spare world of the reel's game.

    Returns their ids, and lines shaped (object, point, 2). Once an object is gone its points are not numbers.
    """
    world = reel.world

    def heads(of: World) -> tuple[NDArray[Any], Points]:
        sides = [seen_on(of.state, side) for side in range(world.content.sides)]
        origins = numpy.repeat([origin_of(world, side) for side in range(len(sides))], list(map(len, sides)), axis=0)
        ids, is_piece, x, y = (
            numpy.concatenate([seen[name] for seen in sides]) for name in ("id", "is_piece", "pos_x", "pos_y")
        )
        return ids[is_piece == 0], (numpy.stack([x, y], axis=-1) + origins)[is_piece == 0]

    ids = heads(world)[0]
    followed = numpy.union1d(ids[:: len(ids) // MOST_PATHS + 1] if of_all else ids[:0], ids[ids == selected])
    paths = numpy.full((len(followed), PATH_FRAMES // _PATH_STRIDE + 1, 2), numpy.nan)
    future.restore(world.snapshot())
    with suppress(ContentError):
        for point in range(paths.shape[1] if len(followed) else 0):
            for _ in range(_PATH_STRIDE if point else 0):
                reel.step(future)
            ids, places = heads(future)
            is_followed = numpy.isin(ids, followed)
            paths[followed.searchsorted(ids[is_followed]), point] = places[is_followed]
    return followed, paths
