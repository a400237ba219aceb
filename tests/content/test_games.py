import pytest

import shiori

STAGES = "stages: {first: first.yaml}\n"


def test_what_is_left_out_has_its_default(make_game):
    game = make_game()
    assert (game.title, game.frames_per_second) == ("my game [1] ゲーム", 60)
    assert (game.field_size, game.window, game.field_at) == ((384, 448), (384, 448), (0, 0))


def test_the_field_is_centred_and_known_to_traits(make_game):
    settings = "title: 1942\nwindow: [640, 480]\nfield: {size: [400, 300]}\nframes_per_second: 030\n"
    game = make_game({"game.yaml": settings + STAGES, "things.trait": "trait Rock: enemy { var room = field }"})
    assert (game.title, game.field_at, game.frames_per_second) == ("1942", (120, 90), 30)
    rocks = game.start().objects("Rock")
    assert (rocks.room.tolist(), rocks.pos.tolist()) == ([[400, 300]], [[200, 150]])


def test_sheets_are_cut_into_cells_and_hide_the_librarys(make_game):
    sheets = "sheets:\n  rocks: {file: rocks.png, cell: [16, 16]}\n  enemy: {file: rocks.png}\n"
    game = make_game({"game.yaml": sheets + STAGES})
    assert (game.sheets["rocks"].count, game.sheets["enemy"].cell) == (8, (64, 32))


def test_the_first_stage_is_the_default_and_any_name_will_do(make_game):
    other = "use: things\nentries: [{frame: 0, spawn: Rock, times: 3}]"
    game = make_game(
        {
            "game.yaml": "stages:\n  no: first.yaml\n  1: sub\\other.yaml\n",
            "sub/other.yaml": other.replace("things", "../things"),
        }
    )
    assert (game.start().stages, game.start().object_count) == (["no"], 1)
    assert (game.start(stage="1").stages, game.start(stage="1").object_count) == (["1"], 3)
    with pytest.raises(shiori.UsageError, match="no stage 'third'"):
        game.start(stage="third")


def test_entries_spawn_at_their_frames_in_any_order_and_step_from_the_next(make_game):
    entries = ["{frame: 010, spawn: Rock}", "{frame: 3, spawn: Rock, times: 3, every: 5}", "{frame: 1, spawn: Rock}"]
    world = make_game({"first.yaml": f"use: [things]\nentries: [{', '.join(entries)}]"}).start()
    world.step(frames=20)
    rocks = world.objects()
    assert rocks.born.tolist() == [1, 3, 8, 10, 13]
    assert rocks.age.tolist() == [19, 17, 12, 10, 7]
    assert (rocks.id.tolist(), rocks.parent.tolist()) == ([1, 2, 3, 4, 5], [0] * 5)


def test_arguments_are_expressions_lists_or_quoted_text(make_game):
    arguments = ["pos: [field.x / 4, 1e1]", "vel: (1, -.5)", 'label: "a: b"', "shield: 2 ** 3"]
    schedule = "use: [things]\nentries:\n  - frame: 0\n    spawn: Rock\n    with:\n" + "".join(
        f"      {each}\n" for each in arguments
    )
    rocks = make_game({"first.yaml": schedule}).start().objects()
    assert (rocks.pos.tolist(), rocks.vel.tolist()) == ([[96, 10]], [[1, -0.5]])
    assert (rocks.label.tolist(), rocks.shield.tolist()) == (["a: b"], [8])


def test_a_games_trait_runs_alone_on_the_range_with_the_games_field(make_game):
    files = {
        "game.yaml": "field: {size: [640, 480]}\n" + STAGES,
        "things.trait": "trait Rock: enemy { var room = field }",
    }
    rocks = make_game(files, trait="Rock(vel: (1, 2))", copies=2).start().objects()
    assert (rocks.pos.tolist(), rocks.vel.tolist(), rocks.room.tolist()) == (
        [[192, 112]] * 2,
        [[1, 2]] * 2,
        [[640, 480]] * 2,
    )


ENTRY = "use: [things]\nentries:\n  - frame: 0\n    spawn: Rock\n"


@pytest.mark.parametrize(
    ("name", "text", "line", "column", "words"),
    [
        ("game.yaml", "", 1, 1, "'stages' is missing"),
        ("game.yaml", "titel: A\n" + STAGES, 1, 1, "did you mean 'title'"),
        ("game.yaml", "title: A\ntitle: B\n" + STAGES, 2, 1, "given twice"),
        ("game.yaml", STAGES + "frames_per_second: fast\n", 2, 20, "whole number"),
        ("game.yaml", STAGES + "window: 640\n", 2, 9, "list of two numbers"),
        ("game.yaml", STAGES + "window: [100, 100]\n", 2, 9, "does not fit"),
        ("game.yaml", "stages:\n\tfirst: a.yaml\n  b: b.yaml", 2, 1, "a tab, but line 3 with spaces"),
        ("game.yaml", "stages: {first: First.yaml}\n", 1, 17, "did you mean 'first.yaml'"),
        ("game.yaml", "stages: {first: ../first.yaml}\n", 1, 17, "outside the game's folder"),
        ("game.yaml", STAGES + "sheets:\n  a: {file: rock.png}\n", 3, 13, "did you mean 'rocks.png'"),
        ("game.yaml", STAGES + "sheets:\n  a: {file: first.yaml}\n", 3, 13, "as a picture"),
        ("game.yaml", STAGES + "sheets:\n  a: {file: rocks.png, cell: [30, 32]}\n", 3, 30, "do not fill"),
        ("game.yaml", "title: \xe9\n".encode("latin-1"), 1, 1, "not UTF-8"),
        ("first.yaml", "use: [thing]\n", 1, 7, "did you mean 'things'"),
        ("first.yaml", ENTRY.replace("Rock", "Rok"), 4, 12, "did you mean 'Rock'"),
        ("first.yaml", ENTRY.replace("0", "-1"), 3, 12, "greater than or equal to 0"),
        ("first.yaml", ENTRY + "    with: {sheild: 3}\n", 5, 12, "did you mean 'shield'"),
        ("first.yaml", ENTRY + "    with: {pos: (1, 2)}\n", 5, 21, "ends a value at a comma"),
        ("first.yaml", ENTRY + "    with:\n      pos: 3\n", 6, 12, "dimension 2"),
        ("first.yaml", ENTRY + "    with:\n      shield:\n", 6, 7, "has no value"),
        ("first.yaml", ENTRY + "    with:\n      shield: 1 + rnk\n", 6, 19, "did you mean 'rank'"),
        ("first.yaml", "a: &a [*a]\n", 1, 4, "nested more than"),
        ("things.trait", 'trait Rock: enemy { sprite = "enemi" }', 1, 21, "did you mean 'enemy'"),
    ],
)
def test_a_mistake_is_reported_where_it_stands(make_game, name, text, line, column, words):
    with pytest.raises(shiori.ContentError) as caught:
        make_game({name: text})
    (diagnostic,) = caught.value.diagnostics
    assert diagnostic.span.path.endswith(name)
    assert (diagnostic.span.line, diagnostic.span.column) == (line, column)
    assert words in str(diagnostic)


def test_mistakes_in_several_files_come_in_one_run(make_game):
    files = {"game.yaml": STAGES + "sheets: {a: {file: b.png}}", "things.trait": "trait Rock: enemy { shield = = }"}
    with pytest.raises(shiori.ContentError) as caught:
        make_game(files)
    assert [each.span.path.rsplit(".", 1)[1] for each in caught.value.diagnostics] == ["yaml", "trait"]
