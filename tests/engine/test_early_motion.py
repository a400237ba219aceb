"""A block may move straight after its turn only where nobody can tell."""

import pytest

SHOT = "trait Shot: enemy_shot { pos = (100, 100); vel = (10, 0); hitbox = circle(1) }\n"


def moves_early(game, name):
    return bool(game.program.trait_table[[trait.name for trait in game.program.traits].index(name)]["moves_early"])


@pytest.mark.parametrize(("kind", "is_early"), [("enemy", True), ("item", False)])
def test_a_look_from_any_turn_sees_the_place_before_the_move(load_text, kind, is_early):
    watcher = f"trait Watcher: {kind} {{ var seen = 0; var shot = false\n on start {{ shot = spawn Shot() }}\n"
    game = load_text(watcher + "on frame { seen = shot.pos.x } }\n" + SHOT)
    world = game.start()
    world.step(frames=4)
    assert (world.objects("Watcher").seen[0], world.objects("Shot").pos[0, 0]) == (120, 130)
    assert moves_early(game, "Shot") == is_early


def test_a_ship_that_is_put_elsewhere_after_the_shots_have_moved_is_hit_there(load_text):
    game = load_text("trait Hand: palette { on start { spawn Shot(); wait 1; player.pos = (105, 100) } }\n" + SHOT)
    world = game.start()
    world.step(frames=2)
    assert moves_early(game, "Shot")
    assert world.hits == 1
