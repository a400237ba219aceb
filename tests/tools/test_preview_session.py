"""A preview's frames, versions and flights, with no window."""

import math
import random
from functools import partial

import numpy
import pytest

import shiori
from shiori import Keys
from shiori.bots import load_bot
from shiori.cli.options import WorldOptions
from shiori.cli.previewing import preview_opening
from shiori.machine import kinds
from shiori.replays import timeline
from shiori.replays.runs import Run, start_of
from shiori.simulation.inspection import ship_place
from shiori.tools.preview import marks
from shiori.tools.preview.reel import Opening
from shiori.tools.preview.session import Session
from tests.display.scenes import write_game

SPRAY = """
trait Gun: enemy {
    var first_aim = aim()
    on start { loop { spawn Shot(speed: %s, angle: aim() + random(-9, 9)); print("at", age); wait 5 } }
}
trait Shot: enemy_shot {}
"""


@pytest.fixture
def load(tmp_path):
    def load(text=SPRAY % 3):
        (tmp_path / "pattern.trait").write_text(text)
        return shiori.load(tmp_path / "pattern.trait")

    return load


def opened(game, frame=0, frames=None, **opening):
    return settled(Session(game, Opening(start_of(game), frame, **opening), frames))


def settled(session, frame=None):
    if frame is not None:
        session.go_to(frame)
    session.catch_up(math.inf)
    return session


def checksum_after(game, *stretches):
    world = game.start()
    for keys, frames in stretches:
        world.step(keys, frames)
    return world.checksum()


@pytest.mark.parametrize("budget", [10**9, 20_000])
def test_any_frame_in_any_order_is_that_of_a_straight_run(load, monkeypatch, budget):
    monkeypatch.setattr(timeline, "SECONDS_APART", 0)
    monkeypatch.setattr(timeline, "STEPPING_TO_COPYING", 0)
    monkeypatch.setattr(timeline, "MOST_BYTES", budget)
    game = load()
    session = opened(game)
    for frame in [*random.Random(1).choices(range(900), k=30), 0]:
        assert settled(session, frame).world.checksum() == checksum_after(game, (0, frame))
    assert session.reel.waypoints.size <= budget


def test_the_old_picture_stays_until_the_new_version_has_reached_its_frame(load):
    slow, fast = load(), load(SPRAY % 4)
    session = opened(slow, 300)
    session.change_to(fast)
    session.catch_up(0)
    assert session.is_behind and session.world.checksum() == checksum_after(slow, (0, 300))
    assert settled(session).world.checksum() == checksum_after(fast, (0, 300))


def test_a_fault_shows_the_frame_before_it_and_mending_goes_back_to_the_frame(load):
    session = opened(load(), 300)
    session.change_to(load("trait Gun: enemy { on frame { assert(age < 50) } }"))
    assert settled(session).world.frame == 49 and session.is_at_fault
    session.play(5, math.inf)
    session.change_to(load())
    assert settled(session).world.frame == 300 and not session.is_at_fault


def test_scouting_finds_a_fault_ahead_and_leaves_the_picture(load):
    session = opened(load("trait Gun: enemy { on frame { assert(age < 500) } }"), 10)
    while session.scout(math.inf):
        pass
    assert (session.world.frame, session.reel.end, session.is_at_fault) == (10, 499, False)
    assert "at frame 500" in str(session.reel.fault)


def test_a_flight_outlasts_a_save_and_flying_again_replaces_what_came_after(load):
    session, fast = opened(load()), load(SPRAY % 4)
    session.play(10, math.inf, Keys.LEFT)
    session.play(20, math.inf, Keys.UP)
    session.change_to(fast)
    assert settled(session).world.checksum() == checksum_after(fast, (Keys.LEFT, 10), (Keys.UP, 20))

    settled(session, 5).play(3, math.inf, Keys.RIGHT)
    assert ship_place(settled(session, 200).world) == (150 - 5 * 4 + 3 * 4, 400)
    assert session.world.checksum() == checksum_after(fast, (Keys.LEFT, 5), (Keys.RIGHT, 3), (0, 192))
    session.forget_flight()
    assert settled(session).world.checksum() == checksum_after(fast, (0, 200))


def test_a_stand_in_that_is_put_down_has_always_stood_there(load):
    session = opened(load(), 40)
    session.put_ship((292, 212))
    world = settled(session).world
    assert (world.frame, ship_place(world)) == (40, (292, 212))
    assert world.objects("Gun").first_aim == pytest.approx([45])
    assert abs(world.objects("Shot").angle - 45).max() <= 9


def test_a_ship_that_is_dragged_in_play_moves_in_those_frames(load):
    session = settled(opened(load()), 20)
    session.play(1, math.inf, place=(30, 40))
    places = [ship_place(settled(session, frame).world) for frame in (100, 20, 21)]
    assert places == [(30, 40), (150, 400), (30, 40)]


def test_a_games_ship_jumps_in_this_frame_and_may_be_unharmed(tmp_path):
    traits = "trait Ship: player { on hit(other) { vanish } }\ntrait Mine: enemy_shot { pos = (50, 50) }"
    session = opened(write_game(tmp_path, "spawn Ship(pos: (9, 9)); spawn Mine()", traits), 20)
    session.put_ship((50, 50))
    assert [ship_place(settled(session, frame).world) for frame in (20, 19, 22)] == [(50, 50), (9, 9), None]
    session.switch_harm()
    assert ship_place(settled(session).world) == (50, 50)
    assert list(session.reel.hits) == [21, 22] and session.reel.landmarks == {0: "only"}


def test_a_bot_plays_each_version_as_it_would_in_a_run(load):
    def bots():
        return {0: load_bot("lookahead")}

    session, fast = opened(load(), 90, bots=bots), load(SPRAY % 6)
    session.change_to(fast)
    for frame in (90, 30, 120):
        run = Run(fast, start_of(fast), bots=bots(), on_print=lambda line: None)
        run.step(frame)
        assert settled(session, frame).world.checksum() == run.world.checksum()
    assert ship_place(session.world) != (150, 400)


def test_a_replay_of_older_files_holds_the_keys_until_the_author_takes_them(load, tmp_path):
    game = load()
    with (tmp_path / "run.replay").open("w") as record:
        run = Run(game, start_of(game), record=record, on_print=lambda line: None)
        run.step(30, Keys.LEFT)
        run.flush()
    changed, options = load(SPRAY % 4), WorldOptions("pattern.trait", replay=tmp_path / "run.replay", from_frame="10")
    session = settled(Session(changed, preview_opening(options, changed)))
    assert session.length == 30
    session.play(1, math.inf, Keys.UP)
    assert ship_place(settled(session, 30).world) == (150 - 10 * 4, 400 - 4)
    session.forget_flight()
    assert ship_place(settled(session).world) == (150 - 30 * 4, 400)


def frames_played(session, turns):
    return [(session.play(1, math.inf), session.world.frame)[1] for _ in range(turns)]


def test_speeds_and_loops(load):
    session = opened(load(), 4, frames=3)
    assert frames_played(session, 6) == [5, 6, 7, 4, 5, 6]
    session.switch_loop()
    session.change_speed(2)
    assert frames_played(session, 2) == [10, 14] and session.length >= 14
    session.loop_to_here()
    session.step(-1)
    session.step(-1)
    settled(session).loop_from_here()
    session.change_speed(-3)
    assert frames_played(session, 6) == [12, 13, 13, 14, 14, 12]


def test_a_tap_between_two_slow_frames_counts(load):
    session = opened(load())
    session.change_speed(-2)
    session.play(1, math.inf, Keys.LEFT)
    assert frames_played(session, 7)[-1] == 2 and ship_place(session.world) == (150 - 4, 400)


def test_each_line_is_printed_once_however_often_its_frame_is_shown(load):
    session = settled(settled(opened(load(), 12), 0), 12)
    assert {frame: [line.split(": ")[1] for line in lines] for frame, lines in session.reel.printed.items()} == {
        frame: [f"at {frame}"] for frame in (1, 6, 11)
    }


SHAPES = """
trait Ball: enemy { pos = (10, 10); hitbox = circle(5) }
trait Ray: enemy_shot { pos = (40, 10); hitbox = beam(40, 4); angle = 90 }
"""


def test_hit_shapes_and_clicks_follow_the_field_and_the_camera(tmp_path):
    field = {"size": [64, 64], "at": [100, 20]}
    game = write_game(tmp_path, "spawn Ball(); spawn Ray(); camera = (7, 0)", SHAPES, window=[200, 100], field=field)
    world = opened(game, 2).world
    outlines = marks.hit_outlines(world, 0)
    assert numpy.hypot(*(outlines[kinds.ENEMY][0] - (103, 30)).T) == pytest.approx(5)
    assert set(map(tuple, outlines[kinds.ENEMY_SHOT][0].round(6))) == {(131, 30), (135, 30), (131, 70), (135, 70)}
    click = partial(marks.object_at, world, reach=2)
    assert [click((104, 30)), click((107, 30)), click((134, 65)), click((140, 65))] == [2, 2, 3, None]


def test_a_path_ahead_bends_with_the_commands_and_ends_with_its_object(load):
    session = opened(
        load("trait A: enemy_shot { vel = (1, 0); lifetime = 41; on start { wait 25; vel = (0, 2) } }"), 10
    )
    ids, paths = marks.paths_ahead(session.reel, session.world.copy(), None, of_all=True)
    expected = [(192 + min(frame, 25), 112 + 2 * max(frame - 25, 0)) for frame in range(10, 41, 3)]
    assert list(ids) == [1] and session.world.frame == 10
    numpy.testing.assert_array_equal(paths[0], expected + [(numpy.nan, numpy.nan)] * 10)
