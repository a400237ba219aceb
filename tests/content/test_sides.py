import pytest

import shiori
from shiori import Keys

TWO_SIDES = "window: [800, 448]\nfield: {at: [0, 0], second_at: [400, 0]}\nstages: {first: first.yaml}"
SHIP = "trait Ship: player { pos = (150, 400); on frame { vel.x = 4 * (held(RIGHT) - held(LEFT)) } }\n"


@pytest.fixture
def start(make_game):
    def start(text):
        schedule = "use: things\nentries: [{frame: 0, spawn: Ship}, {frame: 0, spawn: Rock}]"
        return make_game({"game.yaml": TWO_SIDES, "first.yaml": schedule, "things.trait": SHIP + text}).start()

    return start


def test_each_side_has_its_own_player_keys_score_and_hits(start):
    world = start(
        "trait Rock: enemy { var seen = (0, 0); pos = (142, 400)\non frame { seen = player.pos; score += held(LEFT) } }"
    )
    world.step(keys=Keys.LEFT | Keys.RIGHT << 8, frames=11)
    assert world.objects("Rock").seen.tolist() == [[110, 400], [190, 400]]
    assert world.score == 11
    # The shapes touch within 14 of x = 142: until the left-going ship passes 128, or the right-going one 156.
    assert world.state.array("sides")["hits"].tolist() == [6, 2]


def test_searches_stay_within_a_side_and_each_side_draws_its_own_numbers(start):
    world = start(
        "trait Rock: enemy { var rocks = 0; var luck = random()\n"
        "on start { if side == 0 { spawn Pebble(side: 1) in ring(3) } }\n on frame { rocks = count(enemy) } }\n"
        "trait Pebble: enemy {}"
    )
    world.step(frames=2)
    rocks, pebbles = world.objects("Rock"), world.objects("Pebble")
    assert (rocks.rocks.tolist(), rocks.sent.tolist(), rocks.luck[0] != rocks.luck[1]) == ([1, 4], [0, 0], True)
    assert (pebbles.side.tolist(), pebbles.sent.tolist()) == ([1] * 3, [1] * 3)


def test_a_side_that_the_game_lacks_is_a_fault(start):
    with pytest.raises(shiori.ContentError, match="no such side"):
        start("trait Rock: enemy { on start { spawn Ship(side: side + 1) } }").step()
