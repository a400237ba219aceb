"""What the cookbook says of its recipes."""

import re

import numpy as np
import pytest

import shiori
from tests.docs.pages import ROOT, steps_of

STEPS = steps_of(ROOT / "docs/cookbook.md")
RECIPES = {step.file.removesuffix(".trait"): step for step in STEPS if step.language == "trait"}
EMITTER, SHIP = np.array([192, 112]), np.array([150, 400])


@pytest.fixture(scope="module")
def shots(tmp_path_factory):
    """A recipe's shots after so many frames."""
    games = {}
    for name, step in RECIPES.items():
        path = tmp_path_factory.mktemp("recipe") / step.file
        path.write_text(step.text, encoding="utf-8")
        games[name] = shiori.load(path)

    def shots(name, frames):
        world = games[name].start()
        world.step(frames=frames)
        return world.objects("enemy_shot")

    return shots


def test_every_recipe_has_a_picture_of_its_own_file():
    drawn = {(step.section, step.text.split()[2]) for step in STEPS if step.language == "picture"}
    assert drawn == {(step.section, step.file) for step in RECIPES.values()}


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_goes_on_firing_and_its_shots_leave(shots, name):
    late = shots(name, 3500)
    assert len(late) > 10
    assert late.age.max() < 1500


def test_an_outline_grows_without_changing_shape(shots):
    early, late = (shots("heart", frames).pos[:60] - EMITTER for frames in (11, 31))
    assert late == pytest.approx(3 * early)


def test_the_tip_of_one_wedge_is_aimed(shots):
    assert shots("wedge", 1).vel[0] == pytest.approx(2.6 * (SHIP - EMITTER) / np.linalg.norm(SHIP - EMITTER))


def test_a_spark_settles_at_a_steady_fall(shots):
    embers = shots("fireworks", 600)
    oldest = embers.age.argmax()
    assert embers.vel[oldest] == pytest.approx((0, 0.025 * 0.975 / (1 - 0.975)), abs=0.01)


def test_a_shot_comes_back_from_the_top_in_the_next_colour(shots):
    bouncers = shots("bounce", 70)
    assert bouncers.vel[30] == pytest.approx((0, 2))
    assert bouncers.cell[30] == bouncers.cell[0] + 1


def test_frozen_shots_stand_still_and_then_make_for_the_ship(shots):
    frozen, released = shots("freeze", 100), shots("freeze", 130)
    assert not frozen.vel.any()
    ways = SHIP - frozen.pos
    assert released.angle == pytest.approx(np.degrees(np.arctan2(ways[:, 1], ways[:, 0])))


def test_a_slowed_ship_can_follow_the_corridor(shots):
    bricks = shots("corridor", 400)
    rows = [bricks.pos[bricks.age == age, 0] for age in np.unique(bricks.age)]
    middles = [row[:2].mean() for row in rows]
    assert 1 < np.abs(np.diff(middles)).max() / 14 < 2


@pytest.mark.parametrize("name", ["spiral", "heart", "familiars"])
def test_a_recipe_becomes_a_boss_attack(tmp_path, name):
    text = RECIPES[name].text.replace(": enemy {", ": Attack {", 1).replace("on start", "commands perform()", 1)
    attack = re.search(r"trait (\w+): Attack", text)[1]
    path = tmp_path / "boss.trait"
    boss = f'use "bosses"\ntrait Host: Boss {{ commands battle() {{ fight({attack}) }} }}\n'
    path.write_text(boss + text, encoding="utf-8")
    world = shiori.load(path).start()
    world.step(frames=300)
    assert len(world.objects("enemy_shot")) > 100
