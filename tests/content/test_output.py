"""What a game tells the program around it: printed lines, sounds, music and saved globals."""

import pytest

import shiori

SETTINGS = """
sounds: {ping: {file: a.wav, volume: 0.5}, shot: {file: a.wav}}
music: {theme: {file: b.ogg}, boss: {file: b.ogg, volume: 0}}
stages: {first: first.yaml}
"""


@pytest.fixture
def game_of(make_game):
    return lambda traits: make_game({"game.yaml": SETTINGS, "things.trait": traits, "a.wav": b"", "b.ogg": b""})


def printed(game, frames, **options):
    lines = []
    game.start(on_print=lines.append, **options).step(frames=frames)
    return lines


@pytest.mark.parametrize(
    ("values", "shown"),
    [
        ("1, 2.5, -0, -infinity", "1 2.5 0 -infinity"),
        ("(1, 2, 0.1), true", "(1, 2, 0.1) 1"),
        ('"say \\"{0}\\" %s", "なす"', 'say "{0}" %s なす'),
        ("Rock, self, parent", "Rock Rock #1 false"),
        ("circle(2), box(3, 4), beam(5, 6)", "circle(2) box(3, 4) beam(5, 6)"),
        ("stage", "first"),
    ],
)
def test_print_shows_values_as_an_author_writes_them(game_of, values, shown):
    game = game_of(f"trait Rock: enemy {{ on start {{ wait 1; print({values}) }} }}")
    assert printed(game, 3) == [f"frame 2, Rock #1: {shown}"]


@pytest.mark.parametrize("lane_width", [1, 256])
def test_lines_come_in_the_order_of_turns(game_of, lane_width):
    game = game_of("""
        trait Rock: enemy { on start { for i in 0..300 { spawn Pebble(power: i) } } }
        trait Pebble: esp { on start { let twice = power * 2; print(twice); print(twice + 1) } }
    """)
    assert [int(line.split()[-1]) for line in printed(game, 3, lane_width=lane_width)] == list(range(600))


def test_print_works_in_bodies_functions_and_handlers(game_of):
    game = game_of("""
        function told(value) { print(value); return value }
        trait Rock: enemy {
            shield = told(1)
            on start { signal hear(told(2), told(3)) }
            on hear(a, b) { print(a + 2); print(b + 2); destroy }
            on destroy { print(6) }
        }
    """)
    assert [line.split()[-1] for line in printed(game, 2)] == list("123456")


def test_print_goes_to_standard_error_without_control_characters(game_of, capsys):
    game_of('trait Rock: enemy { on start { print("a\x1b[2Jb") } }').start().step()
    written = capsys.readouterr()
    assert (written.out, "\x1b" in written.err, written.err.endswith("b\n")) == ("", False, True)


def test_many_sounds_in_a_frame_are_one_and_last_for_that_frame(game_of):
    world = game_of("""
        trait Rock: enemy { on start { spawn Pebble() in ring(1000); sound("bomb"); wait 1; sound("shot") } }
        trait Pebble: esp { on start { sound("ping"); wait 2; sound("ping" if power else "bomb") } }
    """).start()
    heard = [sorted(world.sounds)]
    for _ in range(5):
        world.step()
        heard.append(sorted(world.sounds))
    assert heard == [[], ["bomb"], ["ping", "shot"], [], ["ping"], []]


def test_a_restored_world_does_not_hear_its_old_future(game_of):
    world = game_of('trait Rock: enemy { on frame { if held(SHOT) { sound("ping") } } }').start()
    snapshot = world.snapshot()
    world.step(keys=shiori.Keys.SHOT)
    assert world.sounds == ["ping"]
    world.restore(snapshot)
    world.step()
    assert world.sounds == []


def test_a_games_sounds_have_volumes_and_hide_the_librarys(game_of):
    game = game_of("trait Rock: enemy {}")
    assert (game.sounds["ping"].volume, game.sounds["shot"].volume, game.music["boss"].volume) == (0.5, 1, 0)
    assert (game.sounds["shot"].path.name, game.sounds["bomb"].path.name) == ("a.wav", "bomb.wav")


def test_music_is_a_global_that_starts_empty(game_of):
    world = game_of("""
        trait Rock: enemy {
            on start { music = "theme"; wait 2; if music == "theme" { music = "boss" }; wait 1; music = "" }
        }
    """).start()
    playing = [world.music]
    for _ in range(4):
        world.step()
        playing.append(world.music)
    assert playing == ["", "theme", "theme", "boss", ""]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ('sound("pong")', "did you mean 'ping'"),
        ('sound("theme")', "no sound 'theme'"),
        ('music = "them"', "did you mean 'theme'"),
        ('music = "ping"', "no music 'ping'"),
        ("sound(3)", "text"),
        ("music = 3", "text"),
        ("camera = 3", "dimension 2"),
    ],
)
def test_a_wrong_name_or_value_is_reported_before_the_game_runs(game_of, command, words):
    with pytest.raises(shiori.ContentError) as caught:
        game_of(f"trait Rock: enemy {{\n on start {{ {command} }}\n}}")
    (diagnostic,) = caught.value.diagnostics
    assert (diagnostic.span.line, words in str(diagnostic)) == (2, True), str(diagnostic)


def test_only_saved_globals_are_marked_for_keeping(game_of):
    game = game_of("saved global best = (3, 2)\nsaved global rank = 1\nglobal lives = 3\ntrait Rock: enemy {}")
    assert {each.name for each in game.program.globals if each.saved} == {"best", "rank"}
    assert [game.start().globals[name] for name in ("best", "rank")] == [[3, 2], 1]
