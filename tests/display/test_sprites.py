import numpy
import pytest
import yaml

import shiori
from shiori.display.camera import Camera
from tests.display.scenes import (
    BLUE,
    FLAG,
    RED,
    STRIP,
    WHITE,
    assert_looks_like,
    bounds,
    canvas,
    centred,
    enlarged,
    solid,
    write_game,
)


def test_a_sprite_is_centred_on_pos(draw):
    assert_looks_like(draw("spawn Flag(pos: (10, 50))"), canvas((6, 48, FLAG)))


@pytest.mark.parametrize("degrees", [90, 180, -90, 450])
def test_rotation_is_clockwise(draw, degrees):
    assert_looks_like(draw(f"spawn Flag(rotation: {degrees})"), centred(numpy.rot90(FLAG, -degrees // 90)))


def test_rotation_between_quarter_turns(draw):
    lit = draw("spawn Square(stretch: (5, 1), rotation: 30)")[..., 0] > 0
    y, x = numpy.mgrid[:64, :64] + 0.5 - 32
    cosine, sine = 3**0.5 / 2, 0.5
    outside = numpy.maximum(abs(x * cosine + y * sine) - 20, abs(y * cosine - x * sine) - 4)
    assert lit[outside < -0.1].all()
    assert not lit[outside > 0.1].any()


@pytest.mark.parametrize(
    ("arguments", "quarter_turns"),
    [
        ("angle: 90", 1),
        ("angle: 90, speed: 5", 1),
        ("angle: 90, speed: -5", 1),
        ("vel: (0, -3)", 3),
        ("vel: (-1, 0)", 2),
        ("vel: (0, 3), rotation: 180", 2),
        ("vel: (0, 3), rotation: 0", 0),
    ],
)
def test_a_shot_faces_its_angle_until_rotation_is_set(draw, arguments, quarter_turns):
    picture = draw(f"spawn Dart({arguments})", 'trait Dart: enemy_shot { sprite = "flag"; pos = (32, 32) }')
    assert_looks_like(picture, centred(numpy.rot90(FLAG, -quarter_turns)))


@pytest.mark.parametrize(
    ("commands", "quarter_turns"),
    [("angle = 180", 2), ("speed = 0", 1), ("drag = 0", 1), ("speed = -8; drag = 0.5", 3), ("acc = (-4, -4)", 2)],
)
def test_a_shot_turns_as_its_motion_changes(draw, commands, quarter_turns):
    trait = f"""trait Dart: enemy_shot {{
        sprite = "flag"; pos = (32, 32); speed = 4; angle = 90
        on start {{ {commands} }}
    }}"""
    picture = draw("spawn Dart()", trait, frames=2)
    left, top, right, bottom = bounds(picture.any(axis=2))
    assert_looks_like(picture[top:bottom, left:right], numpy.rot90(FLAG, -quarter_turns))


@pytest.mark.parametrize(
    ("arguments", "corner", "expected"),
    [
        ("anchor: (0, 0)", (32, 32), FLAG),
        ("anchor: (0.25, 1), scale: 2", (28, 24), enlarged(FLAG, 2, 2)),
        ("anchor: (-1, 0.5)", (40, 30), FLAG),
        ("anchor: (0, 0), flip: true", (24, 32), FLAG[:, ::-1]),
        ("anchor: (0, 0), rotation: 90", (28, 32), numpy.rot90(FLAG, -1)),
    ],
)
def test_the_anchor_is_at_pos_and_the_cell_turns_about_it(draw, arguments, corner, expected):
    assert_looks_like(draw(f"spawn Flag({arguments})"), canvas((*corner, expected)))


def test_neighbours_of_one_trait_may_have_different_sheets(draw):
    picture = draw('for i in 0..5 { spawn Flag(pos: (4 + 8 * i, 4), sprite: "flag" if i % 3 else "square") }')
    patches = [(8 * i, 2, FLAG) if i % 3 else (8 * i, 0, solid(8, 8, WHITE)) for i in range(5)]
    assert_looks_like(picture, canvas(*patches))


def test_scale_times_stretch_comes_before_rotation(draw):
    picture = draw("spawn Flag(scale: 2, stretch: (1.5, 2), rotation: 90)")
    assert_looks_like(picture, centred(numpy.rot90(enlarged(FLAG, 3, 4), -1)))


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_flip_mirrors_the_cell_in_place(draw, quarter_turns):
    picture = draw(f"spawn Flag(flip: true, rotation: {90 * quarter_turns})")
    assert_looks_like(picture, centred(numpy.rot90(FLAG[:, ::-1], -quarter_turns)))


def test_color_and_alpha_multiply_the_sheet(draw):
    assert_looks_like(draw("spawn Flag(color: (1, 0.5, 0.25), alpha: 0.8)"), centred(FLAG * (0.8, 0.4, 0.2)), 2)


def test_color_and_alpha_stop_at_0_and_1(draw):
    assert_looks_like(draw("spawn Square(color: (7, -3, 0), alpha: 2)"), centred(solid(8, 8, RED)))


@pytest.mark.parametrize(("cell", "shown"), [(1, 1), (2, 2), (3.9, 3), (6, 2), (-0.5, 3), ("infinity", 0)])
def test_cell_is_floored_and_wraps(draw, cell, shown):
    assert_looks_like(draw(f"spawn Strip(cell: {cell})"), centred(solid(4, 2, STRIP[shown])))


def test_neighbouring_cells_do_not_bleed(draw):
    soft = numpy.hstack([solid(4, 4, (*color, 254)) for color in (BLUE, RED, BLUE)])
    picture = draw('spawn Square(sprite: "soft", cell: 1, scale: 8)', sheets={"soft": (soft, [4, 4])})
    assert_looks_like(picture, centred(solid(32, 32, (254, 0, 0))))


@pytest.mark.parametrize(("scale", "zoom"), [(0.25, 1), (0.2, 1), (0.07, 1), (0.11, 2), (1, 0.25)])
@pytest.mark.parametrize("shift", [0, 0.3])
def test_small_art_shows_the_mean_of_its_detail_and_none_of_its_neighbours(draw, scale, zoom, shift):
    # Every fourth column is lit. A filter that skips texels gives other shades, which change as the sprite moves.
    stripes = solid(64, 64, (0, 0, 0, 254))
    stripes[:, ::4, 0] = 240
    sheet = numpy.hstack([solid(64, 64, (*BLUE, 254)), stripes, solid(64, 64, (*BLUE, 254))])
    spawn = f'spawn Square(sprite: "fine", cell: 1, scale: {scale * 0.99}, pos: (32 + {shift}, 32))'
    picture = draw(spawn, size=(int(64 * zoom),) * 2, sheets={"fine": (sheet, [64, 64])})
    left, top, right, bottom = bounds(picture.any(axis=2))
    assert right - left == pytest.approx(64 * scale * zoom, abs=1)
    assert_looks_like(picture[top:bottom, left:right], solid(right - left, bottom - top, (60, 0, 0)), 2)


def test_art_at_twice_the_size_keeps_its_detail_in_a_large_window(draw):
    art = numpy.random.default_rng(1).integers(256, size=(32, 32, 3), dtype=numpy.uint8)
    picture = draw('spawn Square(sprite: "art", scale: 0.25)', size=(256, 256), sheets={"art": (art, None)})
    assert_looks_like(picture[112:144, 112:144], art)


def test_the_colour_of_transparent_pixels_never_shows(draw):
    fringed = numpy.hstack([solid(2, 2, (255, 0, 0, 200)), solid(2, 2, (0, 255, 0, 0))])
    picture = draw('spawn Square(sprite: "fringed", scale: 8)', sheets={"fringed": (fringed, None)})
    assert picture[..., 1].max() == 0
    # Between the centres of two texels, eight pixels apart, the red fades evenly.
    assert_looks_like(picture[32, 28:36, 0], 200 * (1 - (numpy.arange(8) + 0.5) / 8), 2)


def test_pixel_art_stays_on_whole_pixels(draw):
    assert_looks_like(draw("spawn Flag(pos: (10.3, 49.6))"), canvas((6, 48, FLAG)))


def test_sheets_on_different_atlas_pages(draw):
    sheets = {"red": (solid(1500, 1500, RED), None), "blue": (solid(1500, 1500, BLUE), None)}
    commands = 'spawn Square(sprite: "red"); spawn Square(sprite: "blue", scale: 0.02); spawn Square()'
    expected = canvas((0, 0, solid(64, 64, RED)), (17, 17, solid(30, 30, BLUE)), (28, 28, solid(8, 8, WHITE)))
    assert_looks_like(draw(commands, sheets=sheets), expected)


def test_a_cell_larger_than_any_texture_keeps_its_size(draw, monkeypatch):
    monkeypatch.setattr("shiori.display.drawing.atlas.get_max_texture_size", lambda: 34)
    picture = draw('spawn Square(sprite: "long")', sheets={"long": (solid(60, 4, RED), None)})
    assert_looks_like(picture, centred(solid(60, 4, RED)))


@pytest.mark.parametrize("value", ["infinity", "-infinity", "infinity - infinity", "10 ** 300"])
def test_values_that_are_not_finite_spoil_nothing_else(draw, value):
    numbers = ["cell", "rotation", "scale", "alpha", "layer", "flip", "value", "coefficient", "digits", "align"]
    arguments = [f"{name}: odd" for name in numbers] + [
        "stretch: (odd, 1)",
        "anchor: (odd, 0)",
        "color: (odd, odd, odd)",
    ]
    spawns = [f"spawn {trait}({argument})" for trait in ("Square", "Count") for argument in arguments]
    commands = [f"let odd = {value}", *spawns, 'spawn Label(text: "a", align: odd, letters: odd)']
    picture = draw("\n".join([*commands, "spawn Flag(pos: (4, 2), layer: 1000)"]))
    assert_looks_like(picture[:8], canvas((0, 0, FLAG))[:8])


def test_a_palette_is_never_drawn(draw):
    picture = draw("spawn Unseen()", 'trait Unseen: palette { sprite = "square"; pos = (32, 32) }')
    assert not picture.any()


@pytest.mark.parametrize(
    "kind", ["player", "enemy", "player_shot", "enemy_shot", "explosion", "debris", "esp", "item", "number"]
)
def test_each_kind_has_a_built_in_look(draw, kind):
    assert draw("spawn Plain()", f"trait Plain: {kind} {{ pos = (32, 32) }}")[24:40, 24:40].max() > 100


@pytest.mark.parametrize(
    ("hitbox", "rotation", "edges"),
    [
        ("circle(10)", 0, (22, 22, 42, 42)),
        ("box(40, 10)", 90, (12, 27, 52, 37)),
        ("beam(25, 6)", 0, (32, 29, 57, 35)),
        ("beam(25, 6); flip = true", 0, (32, 29, 57, 35)),
        ("beam(25, 6)", -90, (29, 7, 35, 32)),
        ("beam(infinity, 6)", 90, (29, 32, 35, 64)),
    ],
)
def test_a_built_in_look_is_sized_to_the_hitbox(draw, hitbox, rotation, edges):
    trait = f"trait Plain: enemy_shot {{ pos = (32, 32); hitbox = {hitbox}; rotation = {rotation} }}"
    # The body is opaque, so it looks the same on any ground; its glow does not.
    on_black = draw("spawn Plain()", trait).astype(int)
    on_white = draw("spawn Plain(); spawn Square(scale: 8)", trait)
    assert bounds((on_white - on_black).max(axis=2) < 64) == pytest.approx(edges, abs=2)


def test_a_sprite_that_is_no_sheet_has_the_built_in_look(draw):
    trait = 'trait Plain: enemy { pos = (32, 32); hitbox = circle(20); var name = "no such sheet" }'
    misnamed = draw("let plain = spawn Plain(); plain.sprite = plain.name", trait)
    assert misnamed.any()
    assert_looks_like(misnamed, draw("spawn Plain()", trait))


def test_a_games_own_sheet_is_not_sized_to_the_hitbox(draw):
    trait = "trait Plain: enemy { pos = (32, 32); hitbox = circle(20) }"
    assert_looks_like(draw("spawn Plain()", trait, sheets={"enemy": (FLAG, None)}), centred(FLAG))


def test_loading_again_notices_a_changed_key_colour(opengl, tmp_path):
    from shiori.display.drawing.looks import load_looks

    game = write_game(tmp_path, "spawn Flag()")
    camera, description = Camera(game), yaml.safe_load((tmp_path / "game.yaml").read_text())
    description["sheets"]["flag"]["key_color"] = list(RED)
    (tmp_path / "game.yaml").write_text(yaml.safe_dump(description))
    changed = shiori.load(tmp_path)
    camera.renderer.change_to(changed, load_looks(changed, earlier=load_looks(game)))
    world = changed.start()
    world.step()
    expected = FLAG.copy()
    expected[:2, :4] = 0
    assert_looks_like(camera.picture(world), centred(expected))
