"""The rules that need a game's folder, since the range has no schedule and its stand-in never leaves."""

import pytest

import shiori

TRAITS = """
trait Ship: player { vel = (10, 0); on start { wait 2; vanish } }
trait Watcher: palette {
    var seen = (0, 0)
    var has_ship = 0
    var heading = 0
    var area_size = field
    on frame { seen = player.pos; has_ship = 1 if player else 0; heading = aim() }
}
"""


@pytest.fixture(params=[1, 256])
def start(request, tmp_path):
    def start_game(*entries, trait=None):
        (tmp_path / "game.yaml").write_text("field: {size: [640, 480]}\nstages: {only: schedule.yaml}\n")
        (tmp_path / "things.trait").write_text(TRAITS)
        (tmp_path / "schedule.yaml").write_text(f"use: [things]\nentries: [{', '.join(entries)}]\n")
        return shiori.load(tmp_path, trait=trait).start(lane_width=request.param)

    return start_game


def watch(world, name, frames):
    values = []
    for _ in range(frames):
        world.step()
        values.append(getattr(world.objects("Watcher"), name)[0].tolist())
    return values


SHIP = "{frame: 0, spawn: Ship, with: {pos: [100, 300]}}"
WATCHER = "{frame: 0, spawn: Watcher, with: {pos: [120, 0]}}"


def test_player_stays_readable_at_its_last_place(start):
    assert watch(start(SHIP, WATCHER), "seen", 5) == [[100, 300], [110, 300], [120, 300], [120, 300], [120, 300]]


def test_aim_points_at_the_last_place(start):
    assert watch(start(SHIP, WATCHER), "heading", 5)[-1] == 90


def test_player_is_false_between_one_ship_and_the_next(start):
    assert watch(start(SHIP, WATCHER, "{frame: 5, spawn: Ship}"), "has_ship", 6) == [1, 1, 0, 0, 1, 1]


def test_player_is_the_next_ship(start):
    world = start(SHIP, WATCHER, "{frame: 5, spawn: Ship, with: {pos: [7, 8]}}")
    assert watch(world, "seen", 7)[-1] == [17, 8]


def test_a_scheduled_object_joins_at_the_end_of_its_frame(start):
    world, ages = start("{frame: 2, spawn: Watcher}"), []
    for _ in range(3):
        world.step()
        ages.append(world.objects("Watcher").age.tolist())
    assert ages == [[], [0], [1]]


def test_one_trait_of_a_game_runs_alone_on_the_range_with_that_games_field(start):
    world = start(SHIP, WATCHER, trait="Watcher")
    world.step()
    (entry,) = world.trace()["objects"]
    assert (entry["pos"], entry["vars"]["area_size"], entry["vars"]["seen"]) == ([192, 112], [640, 480], [150, 400])
