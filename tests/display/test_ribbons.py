"""Trails, against each pixel's distance from the path that the object took."""

from itertools import pairwise

import numpy
import pytest

from shiori.display.camera import Camera
from shiori.display.kernels.quads import CHUNK_QUADS
from shiori.machine import limits
from tests.display.scenes import FLAG, SIDE, WHITE, assert_looks_like, bounds, canvas, enlarged, solid, write_game

LASER = 'trait Laser: enemy_shot { sprite = "flag"; trail = 9; pos = (8, 32); speed = 4 }'
ZOOM = 3


def distances(path):
    """From each pixel's centre. Points are complex numbers."""
    centres = (numpy.arange(SIDE * ZOOM) + 0.5) / ZOOM
    points, nearest = centres + 1j * centres[:, None], numpy.inf
    for start, end in pairwise(path):
        along = ((points - start) / (end - start)).real.clip(0, 1) if start != end else 0
        nearest = numpy.minimum(nearest, abs(points - start - along * (end - start)))
    return nearest


@pytest.fixture
def fly(opengl, tmp_path):
    """A picture of a laser that takes these steps from (20, 12), and the path."""

    def fly(steps, body):
        velocities = ", ".join(f"({step.real:.9f}, {step.imag:.9f})" for step in numpy.array(steps, complex))
        trait = f"""trait Laser: enemy_shot {{
            trail = {len(steps) + 1}; pos = (20, 12); {body}
            movement steps = [{velocities}]
            pointer path = steps as velocity
        }}"""
        game = write_game(tmp_path, "spawn Laser()", trait)
        world = game.start()
        world.step(frames=len(steps) + 1)
        picture = Camera(game, (SIDE * ZOOM, SIDE * ZOOM)).picture(world)
        return numpy.asarray(picture, int), numpy.cumsum([20 + 12j, *steps])

    return fly


def steps_along(angles, pace=1.0):
    return list(pace * numpy.exp(1j * numpy.radians(angles)))


PATHS = {
    "an arc": steps_along(range(0, 160, 4), 1.3),
    "long steps": steps_along([10, 50, 90, 140], 14),
    "a wave": steps_along(60 + 50 * numpy.sin(numpy.arange(50) / 5)),
    "a corner to the right": steps_along([0] * 25 + [90] * 25),
    "a corner to the left": steps_along([90] * 25 + [10] * 25),
    "a sharp corner": steps_along([10] * 30 + [130] * 30),
    "a bend tighter than the ribbon": steps_along([0] * 20 + list(range(0, 100, 20)) + [100] * 25),
    "a rest": [2] * 5 + [0] * 5 + [2j] * 10,
}


@pytest.mark.parametrize("name", PATHS)
def test_a_ribbon_covers_its_path_exactly_once(fly, name):
    picture, path = fly(PATHS[name], 'sprite = "square"; scale = 1.25; alpha = 0.4')
    shade, distance = picture[..., 0], distances(path)
    assert_looks_like(shade[distance < 4.8], 102)
    assert shade.max() <= 103
    # Its ends are square.
    near_ends = numpy.minimum(distances(path[[0, 0]]), distances(path[[-1, -1]])) < 5.1 * 2**0.5
    assert not shade[(distance > 5.5) & ~near_ends].any()


@pytest.mark.parametrize("steps", [PATHS["an arc"], steps_along([20] * 30 + [170] * 30), [2] * 15 + [-2] * 5, [0]])
@pytest.mark.parametrize("radius", [3, 5])
def test_the_built_in_look_is_as_wide_as_the_circle(fly, steps, radius):
    on_black, path = fly(steps, f"hitbox = circle({radius})")
    on_white, _ = fly(steps, f"hitbox = circle({radius}); on start {{ spawn Square(scale: 8) }}")
    opaque, distance = (on_white - on_black).max(axis=2) < 64, distances(path)
    assert opaque[distance < 0.75 * radius].all()
    assert not opaque[distance > 1.3 * radius].any()


@pytest.mark.parametrize(("arguments", "cell"), [("", FLAG), (", flip: true", FLAG[:, ::-1])])
def test_the_cell_is_stretched_from_tail_to_head(draw, arguments, cell):
    # Twelve steps end at x = 56. The last nine points span 32, and each end reaches half the width further.
    picture = draw(f"spawn Laser(scale: 2{arguments})", LASER, frames=13)
    assert_looks_like(picture, canvas((20, 28, enlarged(cell, 5, 2))), 3)


def test_the_head_is_at_the_cells_right_whichever_way_it_flies(draw):
    picture = draw("spawn Laser(pos: (32, 56), angle: -90, stretch: (7, 2))", LASER, frames=13)
    assert_looks_like(picture, canvas((28, 4, numpy.rot90(enlarged(FLAG, 5, 2)))), 3)


def test_a_short_cell_is_stretched_evenly_over_many_points(fly):
    picture, _ = fly([0.5] * 72, 'sprite = "flag"')
    assert_looks_like(picture[30:42, 54:174], enlarged(FLAG, 15, 3), 8)


def test_before_it_moves_it_is_as_long_as_it_is_wide(draw):
    picture = draw("spawn Laser(scale: 2, angle: 90)", LASER)
    assert_looks_like(picture, canvas((4, 28, numpy.rot90(enlarged(FLAG, 1, 2), -1))))


def test_a_ribbon_follows_the_camera_and_is_clipped_to_the_field(draw):
    commands = 'camera = (-5, 25); spawn Laser(sprite: "square")'
    picture = draw(commands, LASER, frames=13, field={"size": [40, 20], "at": [8, 16]})
    assert bounds(picture.any(axis=2)) == (8 + 20 + 5, 16 + 28 - 25, 48, 16 + 36 - 25)


def test_ribbons_that_fill_several_chunks_are_each_drawn_once(draw):
    trait = f"""trait Laser: enemy_shot {{
        sprite = "square"; scale = 1 / 8; trail = {limits.TRAIL}; speed = 63 / (trail - 1); alpha = 0.2; blend = "add"
    }}"""
    assert 128 * limits.TRAIL > 3 * CHUNK_QUADS
    picture = draw("for i in 0..128 { spawn Laser(pos: (0.5, i % 64 + 0.5)) }", trait, frames=limits.TRAIL)
    assert_looks_like(picture, 0.4 * solid(SIDE, SIDE, WHITE))


@pytest.mark.parametrize("turn", ["124", "180", "random(360)"])
def test_the_longest_and_most_tangled_trail_stays_near_its_points(draw, turn):
    trait = f"""trait Laser: enemy_shot {{
        sprite = "square"; trail = {limits.TRAIL}; pos = (32, 32); speed = 0.2
        on frame {{ angle += {turn} }}
    }}"""
    left, top, right, bottom = bounds(draw("repeat 30 { spawn Laser() }", trait, frames=300).any(axis=2))
    assert 8 < min(left, top) <= 28
    assert 36 <= max(right, bottom) < 56


@pytest.mark.parametrize("scale", ["0", "infinity", "infinity - infinity", "10 ** 300"])
def test_a_width_that_makes_no_sense_draws_nothing(draw, scale):
    assert not draw(f"spawn Laser(scale: {scale})", LASER, frames=5).any()
