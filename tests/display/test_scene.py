"""How objects combine: order, blending, clipping and the picture's place in the framebuffer."""

import re
from pathlib import Path

import numpy
import pytest
from PIL import Image

from shiori.display.camera import Camera
from shiori.display.kernels.quads import CHUNK_QUADS
from tests.display.scenes import (
    BLUE,
    FLAG,
    GREEN,
    RED,
    WHITE,
    assert_looks_like,
    canvas,
    centred,
    enlarged,
    solid,
    write_game,
)

INSET = {"field": {"size": [40, 20], "at": [8, 16]}}


def steps(*colors):
    """Squares that each cover part of the one before."""
    return canvas(*((6 + 2 * place, 6, solid(8, 8, color)) for place, color in enumerate(colors)))


def test_higher_layers_cover_lower(draw):
    picture = draw("""
        spawn Square(pos: (14, 10), color: (0, 0, 1), layer: 2.5)
        spawn Square(pos: (10, 10), color: (1, 0, 0), layer: -1)
        spawn Square(pos: (12, 10), color: (0, 1, 0), layer: 2.25)""")
    assert_looks_like(picture, steps(RED, GREEN, BLUE))


def test_within_a_layer_objects_are_drawn_in_turn_order(draw):
    commands = """
        spawn Square(pos: (14, 10), color: (0, 0, 1), layer: 5)
        spawn Square(pos: (16, 10), layer: 5)
        spawn Earlier(pos: (12, 10), color: (0, 1, 0), layer: 5)
        spawn Zealot(pos: (10, 10), color: (1, 0, 0), layer: 5)"""
    traits = 'trait Earlier: Square {}\ntrait Zealot: enemy { sprite = "square" }'
    assert_looks_like(draw(commands, traits), steps(RED, GREEN, BLUE, WHITE))


@pytest.mark.parametrize(("blend", "kept"), [("alpha", 0.75), ("add", 1)])
def test_blending(draw, blend, kept):
    below, above = numpy.array([0.6, 0.2, 1]), numpy.array([0, 1, 1])
    picture = draw(f'spawn Square(color: (0.6, 0.2, 1)); spawn Square(color: (0, 1, 1), alpha: 0.25, blend: "{blend}")')
    assert_looks_like(picture, centred(solid(8, 8, 255 * numpy.minimum(below * kept + above * 0.25, 1))), 2)


def test_mixed_blends_keep_their_order(draw):
    picture = draw("""
        spawn Square(color: (1, 0, 0), blend: "add")
        spawn Square(color: (0, 1, 0))
        spawn Square(color: (0, 0, 1), blend: "add")""")
    assert_looks_like(picture, centred(solid(8, 8, (0, 255, 255))))


def test_the_field_offsets_and_clips(draw):
    picture = draw("spawn Square(scale: 20); spawn Flag(pos: (0, 0), layer: 99)", **INSET)
    assert_looks_like(picture, canvas((8, 16, solid(40, 20, WHITE)), (8, 16, FLAG[2:, 4:])))


def test_the_camera_shifts_the_field_but_neither_its_edges_nor_the_window(draw):
    commands = """camera = (6, -3)
        spawn Square(scale: 20, color: (0, 0, 1))
        spawn Flag(pos: (20, 5), layer: 99); spawn Flag(pos: (4, 2), on_window: true)"""
    expected = canvas((8, 16, solid(40, 20, BLUE)), (8 + 20 - 6 - 4, 16 + 5 + 3 - 2, FLAG), (0, 0, FLAG))
    assert_looks_like(draw(commands, **INSET), expected)


def test_on_window_neither_offsets_nor_clips(draw):
    assert_looks_like(draw("spawn Flag(pos: (8, 16), on_window: true)", **INSET), canvas((4, 14, FLAG)))


@pytest.mark.parametrize(("size", "corner"), [((200, 128), (36, 0)), ((192, 300), (0, 54))])
def test_the_picture_keeps_its_proportions_between_black_bars(draw, size, corner):
    zoom = min(size) // 64
    commands = "spawn Square(scale: 20, on_window: true); spawn Flag(pos: (0, 10), layer: 99)"
    expected = enlarged(canvas((0, 0, solid(64, 64, WHITE)), (8, 24, FLAG[:, 4:])), zoom, zoom)
    assert_looks_like(draw(commands, size=size, **INSET), canvas((*corner, expected), size=size))


def test_an_object_that_is_gone_is_not_drawn(draw):
    picture = draw("for i in 0..3 { spawn Flag(pos: (4 + 8 * i, 2), lifetime: 1 if i == 1 else 9) }", frames=3)
    assert_looks_like(picture, canvas((0, 0, FLAG), (16, 0, FLAG)))


def test_a_scene_grows_over_several_chunks_and_shrinks_again(opengl, tmp_path):
    # Five specks on each pixel, every one adding a tenth. A speck lost or drawn twice shows.
    count = 5 * 64 * 64
    assert count > 2 * CHUNK_QUADS
    specks = f"""for i in 0..{count} {{
        spawn Square(pos: (i % 64 + 0.5, i // 64 % 64 + 0.5), scale: 1 / 8, alpha: 25 / 255, blend: "add",
                     layer: i % 3, lifetime: 5 - i // 4096)
    }}"""
    game = write_game(tmp_path, f"loop {{\n{specks}\nwait 6\n}}")
    world, camera = game.start(), Camera(game)
    for alive in (5, 4, 3, 2, 1, 0, 5):
        world.step()
        assert_looks_like(camera.picture(world), solid(64, 64, (25 * alive,) * 3), 3)
    assert len(camera.renderer.chunks) == -(-count // CHUNK_QUADS)


def test_the_manuals_example_takes_a_picture(opengl, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "drawing.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    with Image.open("starfall.png") as picture:
        assert picture.size == (1280, 960)
        assert numpy.asarray(picture).any(axis=2).mean() > 0.9
