"""What the range cannot show: a ship of one's own, and a wide field, in which play runs from left to right."""

import numpy as np
import pytest

import shiori

GAME = "{window: [720, 400], field: {size: [640, 320]}, stages: {only: only.yaml}}"
SCHEDULE = """
use: [wide, continues, hud]
entries:
  - {frame: 0, spawn: Ship}
  - {frame: 0, spawn: Hangar}
  - {frame: 0, spawn: Hud}
  - {frame: 0, spawn: Queen}
  - {frame: 0, spawn: Coin, with: {pos: [400, 40], vel: [0, 0]}}
  - {frame: 300, do: destroy player}
  - {frame: 350, spawn: Bead, with: {pos: [80, 160]}}
"""
TRAITS = """
use "bosses"
trait Queen: Boss { commands battle() { fight(Attack) } }
"""


@pytest.fixture
def world(tmp_path):
    for name, text in {"game.yaml": GAME, "only.yaml": SCHEDULE, "wide.trait": TRAITS}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return shiori.load(tmp_path).start()


def test_the_ship_starts_on_the_left_and_wears_down_a_boss_on_the_right(world):
    assert world.objects("Ship").pos[0] == pytest.approx((80, 160))
    assert world.objects("Queen").pos[0, 0] > 640
    world.step(keys=shiori.Keys.SHOT, frames=200)
    assert world.objects("Queen").pos[0] == pytest.approx((320 * 1.43, 160))
    assert 0 < world.objects("Queen").traced()[0]["vars"]["share"] < 1


def test_items_drift_to_the_left_and_the_hud_is_on_the_field(world):
    world.step(frames=130)
    x, y = world.objects("Coin").pos[0]
    assert x < 300
    assert y == pytest.approx(40)
    shown = np.vstack([world.objects(which).pos for which in ("number", "text", "Icon")])
    assert ((shown > 0) & (shown < (640, 320))).all()


def test_the_hangar_sends_out_a_ship_that_is_safe_for_three_seconds(world):
    world.step(frames=355)
    assert (len(world.objects("Ship")), world.globals["lives"]) == (0, 2)
    world.step(frames=180)
    assert (len(world.objects("Ship")), world.hits) == (1, 0)
    world.step(frames=20)
    assert world.globals["lives"] == 1
