import pytest

import shiori
from shiori.bots import Observer, load_bot
from shiori.replays.runs import Run, start_of

SHIP = """
trait Ship: player {
    pos = (190, 400)
    on frame {
        vel = unit((held(RIGHT) - held(LEFT), held(DOWN) - held(UP))) * (slow_speed if held(SLOW) else fast_speed)
        vel = clamp(pos + vel, (0, 0), field) - pos
        if held(SHOT) and age % 4 == 0 { spawn Bolt }
    }
}
trait Bolt: player_shot { vel = (0, -12) }
"""


def played(tmp_path, text, bot, frames):
    (tmp_path / "scene.trait").write_text(text)
    game = shiori.load(tmp_path / "scene.trait")
    run = Run(game, start_of(game), bots={0: load_bot(bot)})
    run.step(frames)
    return run.world


def game_of(tmp_path, traits, entries, settings=""):
    (tmp_path / "game.yaml").write_text(settings + "stages: {first: first.yaml}")
    (tmp_path / "first.yaml").write_text(f"use: all\nentries: [{', '.join(entries)}]")
    (tmp_path / "all.trait").write_text(SHIP + traits)
    return shiori.load(tmp_path)


@pytest.mark.parametrize(
    "scene",
    [
        # Walls whose one gap is far from the ship.
        "trait A: palette { on start { for n in 0..9 { for i in 0..64 {\n"
        "if abs(i - (10 if n % 2 else 50)) > 2 { spawn B(pos: (i * 6 + 3, 0), vel: (0, 2)) } }\nwait 110 } } }\n"
        "trait B: enemy_shot {}",
        # Shots that hang still, and then dart at the ship: nothing in their velocity gives that away.
        "trait A: palette { on start { loop { spawn B(pos: player.pos + polar(70, random(360))); wait 9 } } }\n"
        "trait B: enemy_shot { hitbox = circle(9); on start { angle = aim(); wait 20; speed = 40 } }",
    ],
)
def test_it_dodges_what_lookahead_cannot(tmp_path, scene):
    assert played(tmp_path, scene, "lookahead", 700).hits > 0
    assert played(tmp_path, scene, "planner", 700).hits == 0


def test_it_shoots_enemies_and_collects_items(tmp_path):
    traits = "trait Post: enemy { shield = 5; on destroy { spawn Coin } }\n"
    traits += "trait Coin: item { vel = (0, 1); on hit(ship) { score += 1 } }"
    posts = [f"{{frame: 0, spawn: Post, with: {{pos: [{x}, 150]}}}}" for x in (50, 330)]
    game = game_of(tmp_path, traits, ["{frame: 0, spawn: Ship}", *posts])
    run = Run(game, start_of(game), bots={0: load_bot("planner")})
    run.step(600)
    assert (len(run.world.objects("Post")), run.world.score) == (0, 2)


def test_a_future_is_private_and_each_side_sees_what_was_sent_to_it(tmp_path):
    traits = "trait Thrower: palette { on start { spawn Rock(side: 1 - side, pos: (10 + side, 20)); spawn Rock } }\n"
    entries = ["{frame: 0, spawn: Ship, side: 1}", "{frame: 0, spawn: Thrower}"]
    settings = "window: [800, 448]\nfield: {at: [0, 0], second_at: [400, 0]}\n"
    world = game_of(tmp_path, traits + "trait Rock: enemy {}", entries, settings).start()
    world.step()
    view, checksum = Observer(world, side=1).view(), world.checksum()
    assert [side.player is None for side in view.sides] == [True, False]
    assert [side.attacks.pos.tolist() for side in view.sides] == [[[11, 20]], [[10, 20]]]
    assert [len(side.enemies) for side in view.sides] == [1, 1]
    future = view.future()
    future.step(shiori.Keys.LEFT << 8, frames=10)
    assert future.objects("Ship").pos.tolist() == [[150, 400]]
    assert world.checksum() == checksum == view.future().checksum()


def test_a_game_can_choose_the_bot_on_its_second_side(tmp_path):
    settings = "window: [800, 448]\nfield: {at: [0, 0], second_at: [400, 0]}\n"
    game = game_of(tmp_path, "", ["{frame: 0, spawn: Ship}", '{frame: 30, do: opponent = "planner"}'], settings)
    run = Run(game, start_of(game))
    run.step(30)
    assert len(run.world.objects("Bolt")) == 0
    run.step(30)
    assert set(run.world.objects("Bolt").side) == {1}


def test_a_bot_from_a_file_holds_the_keys(tmp_path):
    (tmp_path / "bot.py").write_text(
        "from shiori import Keys\ndef play(view):\n    return Keys.UP if view.frame < 5 else 0\n"
    )
    world = played(tmp_path, "trait A: esp {}", str(tmp_path / "bot.py"), 20)
    assert world.objects("player").pos.tolist() == [[150, 380]]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("def play(view):\n    return 1 // 0\n", 2, "ZeroDivisionError"),
        ("x = 1\ndef play(view)\n", 2, "SyntaxError"),
        ("def play(view):\n    pass\n", 1, "must return Keys"),
        ("def think(view):\n    return 0\n", 1, "must define play"),
    ],
)
def test_a_fault_in_a_bots_file_names_its_line(tmp_path, text, line, words):
    (tmp_path / "bot.py").write_text(text)
    with pytest.raises(shiori.ContentError, match=words) as caught:
        played(tmp_path, "trait A: esp {}", str(tmp_path / "bot.py"), 1)
    assert caught.value.diagnostics[0].span.line == line


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("planer", "did you mean 'planner'"),
        ("lookahead:depth=2", "no setting 'depth'"),
        ("lookahead:horizon=0", "from 1"),
    ],
)
def test_a_wrong_bot_is_wrong_usage(name, words):
    with pytest.raises(shiori.UsageError, match=words):
        load_bot(name)
