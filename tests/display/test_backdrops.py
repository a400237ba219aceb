"""The kind grp, against a model that looks up the picture's point for each pixel."""

import numpy
import pytest

from shiori.display.camera import Camera
from shiori.display.kernels.backdrops import MOST_TILES
from shiori.display.kernels.quads import CHUNK_QUADS
from tests.display.scenes import (
    BLACK,
    BLUE,
    FLAG,
    RED,
    SIDE,
    STRIP,
    WHITE,
    assert_looks_like,
    canvas,
    solid,
    write_game,
)

INSET = {"field": {"size": [40, 20], "at": [8, 16]}}
PICTURE = numpy.random.default_rng(1).integers(1, 256, (11, 23, 3), numpy.uint8)
ROWS = ["ab.cd", " c", "ddab."]
MAPS = {"map": {"file": "map.txt", "sheet": "strip", "tiles": {"a": 0, "b": 1, "c": 2, "d": 3}, "solid": "abcd"}}
SHEETS = {"picture": (PICTURE, None)}
TRAITS = 'trait View: grp { sprite = "picture"; pos = (0, 0) }\n'


def map_picture(rows):
    tiles = {name: solid(4, 2, color) for name, color in zip("abcd. ", (*STRIP, BLACK, BLACK), strict=True)}
    return numpy.vstack([numpy.hstack([tiles[name] for name in row.ljust(len(rows[0]))]) for row in rows])


def seen(picture, pos=(0, 0), scale=(1, 1), wrap=(False, False), size=(SIDE, SIDE)):
    for axis in (0, 1):
        length = picture.shape[1 - axis]
        points = numpy.floor(pos[axis] + (numpy.arange(size[axis]) + 0.5) / scale[axis]).astype(int)
        shown = wrap[axis] | (points >= 0) & (points < length)
        picture = picture.take(points % length, 1 - axis) * numpy.expand_dims(shown, (axis, 2))
    return picture


@pytest.fixture
def view(draw, tmp_path):
    def view(commands, rows=ROWS, sheets=None, **settings):
        (tmp_path / "map.txt").write_text("\n".join(rows))
        return draw(commands, TRAITS, sheets=SHEETS | (sheets or {}), maps=MAPS, **settings)

    return view


@pytest.mark.parametrize(("sprite", "picture"), [("picture", PICTURE), ("map", map_picture(ROWS))])
@pytest.mark.parametrize(
    ("pos", "scale", "wrap"),
    [
        ((0, 0), (1, 1), (False, False)),
        ((5, 3), (1, 1), (False, False)),
        ((-7, -20), (3, 2), (False, False)),
        ((-7, -20), (1, 1), (True, False)),
        ((-7, 1000), (2, 1), (False, True)),
        ((10**12 + 0.5, -(10**12)), (2, 3), (True, True)),
    ],
)
def test_pos_is_the_point_of_the_picture_at_the_top_left_corner(view, sprite, picture, pos, scale, wrap):
    wraps = f"wrap_x: {wrap[0]:d}, wrap_y: {wrap[1]:d}"
    drawn = view(f'spawn View(sprite: "{sprite}", pos: {pos}, scale: 2, stretch: {scale} / 2, {wraps})')
    assert_looks_like(drawn, seen(picture, pos, scale, wrap))


def test_on_the_field_it_starts_at_the_fields_corner_and_follows_the_camera(view):
    drawn = view("camera = (4, -2); spawn View(pos: (1, 3), scale: 2, wrap_x: true, wrap_y: true)", **INSET)
    assert_looks_like(drawn, canvas((8, 16, seen(PICTURE, (1 + 4 / 2, 3 - 2 / 2), (2, 2), (True, True), (40, 20)))))


def test_on_the_window_it_starts_at_the_windows_corner_and_stays(view):
    drawn = view("camera = (4, -2); spawn View(pos: (1, 3), on_window: true, wrap_x: true, wrap_y: true)", **INSET)
    assert_looks_like(drawn, seen(PICTURE, (1, 3), wrap=(True, True)))


def test_cell_chooses_the_picture(view):
    assert_looks_like(view('spawn View(sprite: "strip", cell: 6, scale: 2)'), canvas((0, 0, solid(8, 4, BLUE))))


def test_a_map_is_no_sheet_to_other_kinds(view):
    misnamed = view('let square = spawn Square(); square.sprite = "square" if frame < 0 else "map"')
    assert misnamed.any()
    assert_looks_like(misnamed, view('spawn Square(sprite: "esp")'))


def test_several_are_layered_and_painted_like_sprites(view):
    drawn = view("""
        spawn View(sprite: "square", scale: 8, color: (0, 0, 1), alpha: 0.2, blend: "add", layer: 20)
        spawn View(sprite: "flag", pos: (-2, -2), layer: 15)
        spawn Square(pos: (4, 4))
        spawn View(color: (1, 0.5, 0))""")
    below = canvas((0, 0, PICTURE * (1, 0.5, 0)), (0, 0, solid(8, 8, WHITE)), (2, 2, FLAG))
    assert_looks_like(drawn, numpy.minimum(below + numpy.array([0, 0, 51]), 255), 2)


@pytest.mark.parametrize("size", [47, 64, 101, 173])
@pytest.mark.parametrize("opacity", [255, 250])
def test_no_seam_opens_and_nothing_is_blended_twice(view, size, opacity):
    sheets = {"strip": (solid(10, 6, (*WHITE, opacity)), [5, 3])}
    commands = """for i in 0..10 {
        spawn View(sprite: "map" if i % 2 else "strip", pos: (random(-999, 999), random(99)), scale: random(0.3, 3),
                   wrap_x: true, wrap_y: true, alpha: 20 / 255, blend: "add")
    }"""
    drawn = view(commands, ["abc", "dab"], size=(size, size), sheets=sheets)
    assert_looks_like(drawn, solid(size, size, (200 * opacity / 255,) * 3), 5)


def test_a_picture_larger_than_an_atlas_page(view):
    long = numpy.random.default_rng(2).integers(256, size=(5000, 64, 3), dtype=numpy.uint8)
    drawn = view('spawn View(sprite: "long", pos: (0, 4970), wrap_y: true)', sheets={"long": (long, None)})
    assert_looks_like(drawn, numpy.vstack([long[4970:], long[:34]]))


def test_a_map_that_fills_several_chunks(view):
    rows = ["".join(row) for row in numpy.random.default_rng(3).choice(list("abcd"), (150, 150))]
    assert CHUNK_QUADS < 128 * 128
    commands = f"""repeat {CHUNK_QUADS - 600} {{ spawn Square(color: (0, 0, 0), layer: -1) }}
        repeat 2 {{ spawn View(sprite: "map", pos: (8, 4), stretch: (1 / 8, 1 / 4), alpha: 0.4, blend: "add") }}"""
    assert_looks_like(view(commands, rows, size=(128, 128)), 0.8 * map_picture(rows)[::2, ::4][2:130, 2:130], 2)


def test_only_the_tiles_in_sight_are_filled(opengl, tmp_path):
    (tmp_path / "map.txt").write_text(("a" * 300 + "\n") * 300)
    game = write_game(tmp_path, 'spawn View(sprite: "map", pos: (402, 300))', TRAITS, SHEETS, maps=MAPS, **INSET)
    world = game.start()
    world.step()
    renderer = Camera(game).renderer
    assert renderer.fill(world, 1) == (40 // 4 + 1) * (20 // 2)


@pytest.mark.parametrize("scale", [0.01, 1e-9])
def test_a_tiny_wrapping_picture_fills_the_field_with_few_quads(opengl, tmp_path, scale):
    commands = f'spawn View(sprite: "strip", scale: {scale:.9f}, wrap_x: true, wrap_y: true)'
    game = write_game(tmp_path, commands, TRAITS, SHEETS)
    world, camera = game.start(), Camera(game)
    world.step()
    assert camera.renderer.fill(world, 1) <= (MOST_TILES + 2) ** 2
    assert_looks_like(camera.picture(world), solid(SIDE, SIDE, RED))


@pytest.mark.parametrize("scale", ["0", "-1", "10 ** -300", "10 ** 300", "infinity", "infinity - infinity"])
def test_a_scale_that_makes_no_sense_draws_nothing(view, scale):
    assert not view(f"for i in 0..4 {{ spawn View(scale: {scale}, pos: (3, 3), wrap_x: i % 2, wrap_y: i > 1) }}").any()


def test_the_built_in_look_fills_the_field_wherever_the_viewport_is(draw):
    picture = draw("spawn Plain(pos: (192, -1000))", "trait Plain: grp {}")
    assert picture.any(axis=2).all()
    assert len(numpy.unique(picture.reshape(-1, 3), axis=0)) > 1


@pytest.mark.parametrize("sprite", ["map", "rock"])
@pytest.mark.parametrize(
    "arguments",
    [
        "pos: (-3, -5), scale: 3",
        "pos: (101.5, -7), scale: 2, stretch: (1, 1.5), wrap_x: true, wrap_y: true, cell: 1",
        "pos: (0, -2), scale: 2, wrap_x: true, rotation: 30, flip: true, anchor: (1, 1)",
    ],
)
def test_what_is_drawn_of_terrain_is_what_is_solid(opengl, tmp_path, sprite, arguments):
    # A blue speck is added to each pixel whose centre is solid, and the ground is drawn in red alone.
    commands = f"""spawn View(sprite: "{sprite}", color: (1, 0, 0), {arguments})
        wait 1
        for i in 0..800 {{
            let spot = (i % 40 + 0.5, i // 40 + 0.5)
            if solid(spot) {{ spawn Square(pos: spot, scale: 1 / 8, color: (0, 0, 1), blend: "add") }}
        }}"""
    (tmp_path / "map.txt").write_text("\n".join(ROWS))
    rock = solid(14, 5, (*WHITE, 255)) * numpy.random.default_rng(4).integers(2, size=(5, 14, 1), dtype=numpy.uint8)
    sheets = SHEETS | {"rock": (rock, [7, 5]), "strip": (solid(8, 4, WHITE), [4, 2])}
    game = write_game(tmp_path, commands, TRAITS, sheets, solid_sheets=["rock"], maps=MAPS, **INSET)
    world = game.start()
    world.step(frames=2)
    picture = numpy.asarray(Camera(game).picture(world))
    assert 0 < (picture[..., 0] > 0).sum() < 800
    assert_looks_like(picture[..., 0], picture[..., 2])
