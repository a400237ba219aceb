"""Solid maps and pictures, case by case. `tests/properties/test_terrain.py` has the random ones."""

import io

import numpy as np
import pytest
from PIL import Image

from shiori import ContentError
from shiori.machine import limits

SETTINGS = """
sheets:
  tiles: {file: rocks.png, cell: [16, 16]}
  cliff: {file: cliff.png, cell: [4, 2], solid: true}
  mist: {file: cliff.png}
maps:
  room: {file: room.txt, sheet: tiles, tiles: {"#": 0, "*": 1}, solid: "#"}
stages: {first: first.yaml}
"""
# Inside, x goes from 16 to 112 and y from 16 to 80. A block stands from (64, 48) to (80, 64).
ROOM = """\
########
#*     #
#......#
#   #  #
#      #
########
"""
CLIFF_ALPHAS = [[0, 127, 128, 255, 255, 0, 0, 0], [255, 0, 0, 0, 0, 0, 0, 0]]
TRAITS = """
trait Ground: grp {{ sprite = "room"; pos = (0, 0) }}
trait Crate: debris {{
    hitbox = box(8, 8)
    margin = infinity
    var stops = 0; var facing = (9, 9); var below = false
    on terrain(ground, normal) {{ stops += 1; facing = normal; below = ground; {reaction} }}
}}
trait Ghost: debris {{ hitbox = box(8, 8) }}
trait Ship: player {{}}
trait Shot: enemy_shot {{ on terrain(ground, normal) {{ vel = (0, 0) }} }}
trait Gauge: palette {{ var reading = {reading} }}
"""


@pytest.fixture
def run(make_game):
    """Each spawn is made at frame 0, and a gauge takes its reading in the last frame."""
    picture, alphas = io.BytesIO(), np.array(CLIFF_ALPHAS, np.uint8)
    Image.fromarray(np.dstack([alphas] * 4)).save(picture, "png")

    def run_scene(*spawns, frames=1, reaction="", reading="0", room=ROOM):
        entries = [f"frame: 0\n    do: 'spawn {spawn}'" for spawn in spawns] + [f"frame: {frames}\n    spawn: Gauge"]
        files = {"game.yaml": SETTINGS, "room.txt": room, "cliff.png": picture.getvalue()}
        files["things.trait"] = TRAITS.format(reaction=reaction, reading=reading)
        files["first.yaml"] = "use: things\nentries:\n" + "".join(f"  - {entry}\n" for entry in entries)
        world = make_game(files).start()
        world.step(frames=frames)
        return world

    return run_scene


def outcome(world):
    crate = world.objects("Crate")
    return (*crate.pos[0], *crate.facing[0], crate.stops[0])


@pytest.mark.parametrize(
    ("ground", "solid", "empty"),
    [
        ("", [(0, 0), (15.99, 30), (64, 48), (127.9, 95.9)], [(16, 30), (20, 20), (80, 50), (-1, 0), (128, 0)]),
        ("pos: (60, 40)", [(4, 8), (-60, -40)], [(3, 8), (68, 0)]),
        ("wrap_x: true", [(-1, 30), (64 + 1280, 48)], [(-17, 30), (0, -1)]),
        ("wrap_y: true", [(30, -1), (64, 48 - 960)], [(30, -17), (-1, 0)]),
        ("scale: 2, stretch: (1, 0.25), pos: (16, 16)", [(96, 16), (127, 23)], [(95, 16), (96, 24)]),
        ('sprite: "cliff"', [(2, 0), (3.9, 0.9), (0, 1)], [(0, 0), (1.9, 0), (4, 0), (2, 1)]),
        ('sprite: "cliff", cell: 1', [(0, 0)], [(2, 0), (0, 1)]),
        ('sprite: "mist"', [], [(3, 0), (0, 1)]),
    ],
)
def test_solid_follows_the_grp(run, ground, solid, empty):
    reading = ", ".join(f"solid({point})" for point in solid + empty)
    found = run(f"Ground({ground})", reading=f"({reading})").objects("Gauge").reading[0]
    assert found.tolist() == [1] * len(solid) + [0] * len(empty)


def test_short_rows_end_in_empty_tiles_whatever_the_line_ends(run):
    reading = "(solid((40, 8)), solid((8, 24)), solid((8, 40)), solid((24, 40)))"
    world = run("Ground()", reading=reading, room="\ufeff###\r\n\r\n#")
    assert world.objects("Gauge").reading.tolist() == [[1, 0, 1, 0]]


@pytest.mark.parametrize(
    ("arguments", "distance"),
    [
        ("(30, 30), 0, 500", 82),
        ("(30, 30), 90, 500", 50),
        ("(30, 30), 180, 500", 14),
        ("(30, 30), -90, infinity", 14),
        ("(40, 30), 45, 500", 24 * 2**0.5),
        ("(30, 30), 0, 40", 40),
        ("(30, 30), 0, 0", 0),
        ("(5, 5), 0, 40", 0),
        ("(-100, 30), 0, 500", 100),
        ("(-100, 30), 180, infinity", np.inf),
    ],
)
def test_clearance_is_the_distance_to_terrain(run, arguments, distance):
    reading = run("Ground()", reading=f"clearance({arguments})").objects("Gauge").reading[0]
    assert reading == pytest.approx(distance)


@pytest.mark.parametrize(
    ("crate", "expected"),
    [
        ("pos: (30, 30), vel: (10, 10)", (40, 40, 9, 9, 0)),
        ("pos: (30, 30), vel: (0, 5000)", (30, 76, 0, -1, 1)),
        ("pos: (30, 30), vel: (0, -200)", (30, 20, 0, 1, 1)),
        ("pos: (30, 30), vel: (200, 0)", (108, 30, -1, 0, 1)),
        ("pos: (30, 30), vel: (-200, 0)", (20, 30, 1, 0, 1)),
        ("pos: (30, 70), vel: (20, 30)", (50, 76, 0, -1, 1)),
        ("pos: (30, 76), vel: (70, 1)", (100, 76, 0, -1, 1)),
        ("pos: (30, 76), vel: (70, 0)", (100, 76, 9, 9, 0)),
        ("pos: (30, 44), vel: (70, 0)", (100, 44, 9, 9, 0)),
        ("pos: (30, 44.01), vel: (70, 0)", (60, 44.01, -1, 0, 1)),
        ("pos: (72, 44), vel: (0, -5)", (72, 39, 9, 9, 0)),
        ("pos: (72, 56), vel: (1, 0)", (73, 56, 0, 0, 1)),
        ("pos: (30, 30), vel: (0, 99), hitbox: circle(5)", (30, 75, 0, -1, 1)),
        ("pos: (30, 30), vel: (0, 99), hitbox: beam(20, 2), rotation: 90", (30, 60, 0, -1, 1)),
        ("pos: (30, 30), vel: (0, 99), hitbox: false", (30, 80, 0, -1, 1)),
        ("pos: (30, 30), vel: (0, 99), paused: true", (30, 30, 9, 9, 0)),
    ],
)
def test_terrain_stops_a_box_at_its_surface_and_lets_it_slide(run, crate, expected):
    assert outcome(run("Ground()", f"Crate({crate})")) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("vel", [(-50, 60), (-60, 50), (-50, 50)])
def test_an_inner_corner_stops_both_ways(run, vel):
    x, y, across, down, stops = outcome(run("Ground()", f"Crate(pos: (30, 66), vel: {vel})"))
    assert (x, y, stops) == pytest.approx((20, 76, 1))
    assert across > 0 > down


def test_an_outer_corner_met_exactly_is_not_entered(run):
    x, y, *_ = outcome(run("Ground()", "Crate(pos: (50, 34), vel: (20, 20))"))
    assert (x, y) in [pytest.approx((60, 54)), pytest.approx((70, 44))]


@pytest.mark.parametrize("scroll", [0.1, 0.2, 0.3, 0.4, 0.7])
def test_sliding_on_scrolling_ground_still_meets_a_wall(run, scroll):
    world = run(f"Ground(vel: (0, {scroll}))", "Crate(pos: (8, 26), vel: (100, 13))", room="\n   #\n########")
    assert outcome(world)[:2] == pytest.approx((44, 28 - scroll))


def test_the_handler_gets_the_grp_and_vel_is_left_to_it(run):
    world = run("Ground(pos: (999, 0))", "Ground()", "Crate(pos: (30, 30), vel: (3, 99))")
    crate = world.objects("Crate")
    assert (crate.below.tolist(), crate.vel.tolist()) == ([2], [[3, 99]])


def test_the_nearer_of_two_grounds_stops_it(run):
    world = run("Ground()", "Ground(pos: (0, 10))", "Crate(pos: (30, 30), vel: (0, 99))")
    assert (outcome(world), world.objects("Crate").below[0]) == (pytest.approx((30, 66, 0, -1, 1)), 2)


def test_an_object_without_the_handler_goes_through(run):
    assert run("Ground()", "Ghost(pos: (30, 30), vel: (0, 99))").objects("Ghost").pos.tolist() == [[30, 129]]


def test_moving_terrain_pushes_a_still_object_however_fast(run):
    world = run("Ground(vel: (0, 1000))", "Crate(pos: (30, 30))")
    assert outcome(world) == pytest.approx((30, 76 - 1000, 0, -1, 1))


@pytest.mark.parametrize("scroll", [(0, 0), (0.3, 0), (0.1, -0.07), (-0.1, 0.07)])
def test_a_crate_rests_exactly_and_scrolls_with_the_ground(run, scroll):
    spawns = f"Ground(vel: {scroll})", "Crate(pos: (30, 70.1), acc: (0, 0.2))"
    early, late = (run(*spawns, frames=frames, reaction="vel = -ground.vel") for frames in (20, 1020))
    (early_x, *_, early_stops), (x, y, across, down, stops) = outcome(early), outcome(late)
    assert (x, y) == pytest.approx((early_x - 1000 * scroll[0], 76 - 1020 * scroll[1]), abs=1e-9)
    assert (across, down, stops - early_stops) == (0, -1, 1000)


def test_a_shot_that_terrain_stops_does_not_hit_what_is_behind(run):
    world = run("Ground()", "Ship(pos: (95, 56))", "Shot(pos: (30, 56), vel: (200, 0))", frames=3)
    assert (world.hits, *world.objects("Shot").pos[0]) == pytest.approx((0, 61, 56))


def test_a_stop_is_dropped_if_an_earlier_handler_has_removed_the_ground(run):
    crate = "Crate(pos: (30, 30), vel: (0, 99))"
    world = run("Ground()", crate, crate, reaction="vel = -ground.vel; vanish ground")
    assert world.objects("Crate").stops.tolist() == [1, 0]


@pytest.mark.parametrize("cells", [limits.SWEEP_CELLS - 2, limits.SWEEP_CELLS + 2])
def test_a_wall_is_found_from_as_far_as_the_limit_and_beyond_it_the_object_is_refused(run, cells):
    crate = f"Crate(pos: ({-16 * cells}, 40), vel: ({16 * cells + 100}, 0))"
    if cells < limits.SWEEP_CELLS:
        assert outcome(run("Ground()", crate)) == pytest.approx((-4, 40, -1, 0, 1))
    else:
        with pytest.raises(ContentError, match=r"things.trait:3:.*cells of terrain in one frame"):
            run("Ground()", crate)


def test_leaving_the_terrain_at_any_speed_is_no_fault(run):
    assert outcome(run("Ground()", "Crate(pos: (200, 40), vel: (1e9, 0))")) == (1e9 + 200, 40, 9, 9, 0)
