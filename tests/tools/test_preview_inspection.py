"""What the preview's panel says of an object and of each trait."""

import math
import time

import pytest

import shiori
from shiori.machine import types
from shiori.simulation.inspection import Pointer, inspect
from shiori.tools.preview import costs
from shiori.tools.preview.wording import number_text, value_text

BOSS = """trait Boss: enemy {
    shield = 40
    var child = self
    var wind = (1, 2, 3)
    var name = "なす"
    movement sway = [(1, 0) for 4]
    parameter ways = [3, 5, 7]
    pointer path = sway as velocity then bounce
    pointer volley = ways then hold
    on start {
        start guard(); start doomed(); stop doomed
        child = spawn Shot(angle: next(volley), speed: 2)
        spawn Shot() in ring(600)
        wait 30
    }
    commands guard() {
        wait 2
        wait 50
    }
    commands doomed() { wait 9 }
}
trait Shot: enemy_shot { on frame { if speed == 0 and angle < 90 { vanish } } }
"""


@pytest.fixture
def world_after(tmp_path):
    def world_after(frames, text=BOSS):
        (tmp_path / "boss.trait").write_text(text, "utf-8")
        world = shiori.load(tmp_path / "boss.trait").start()
        world.step(frames=frames)
        return world

    return world_after


def texts(values):
    return {name: value_text(*value) for name, value in values.items()}


def test_attributes_vars_pointers_and_waits(world_after):
    boss = inspect(world_after(5), 1)
    assert (boss.trait, boss.kind, boss.declared.line) == ("Boss", "enemy", 1)
    motion = {"age": "5", "pos": "(197, 112)", "vel": "(1, 0)", "speed": "1", "angle": "0"}
    assert texts(boss.attributes) == motion | {"hitbox": "circle(12)", "shield": "40"}
    assert texts(boss.vars) == {"child": "#2", "wind": "(1, 2, 3)", "name": '"なす"'}
    # Bouncing over four vectors gives 0 1 2 3 2, and then 1.
    assert boss.pointers == [Pointer("path", 1, 4, "velocity", "bounce"), Pointer("volley", 1, 3, "", "hold")]
    assert [(wait.name, wait.span.line, wait.frames) for wait in boss.waits] == [
        ("on start", 14, 31 - 5),
        ("guard", 18, 53 - 5),
    ]


@pytest.mark.parametrize(("frames", "waiting"), [(0, []), (31, ["guard"]), (53, [])])
def test_commands_that_have_not_begun_or_have_ended_wait_for_nothing(world_after, frames, waiting):
    assert [wait.name for wait in inspect(world_after(frames), 1).waits] == waiting


def test_any_object_is_found_among_many_and_none_that_is_gone(world_after):
    world = world_after(3)
    assert inspect(world, 3 + 500).attributes["angle"][1] == pytest.approx(360 * 500 / 600)
    assert [inspect(world, identity) for identity in (0, 3, 3 + 149, 3 + 600)] == [None] * 4
    names = {world.program.traits[trait].name: count for trait, count in costs.counts_by_trait(world).items()}
    assert names == {"Boss": 1, "Shot": 1 + 600 - 150}


def test_each_trait_is_timed_for_its_own_turn_alone(world_after, monkeypatch):
    """The clock is `score`, which each trait raises by an amount of its own."""
    text = """trait Busy: enemy { on start { spawn Idle() in ring(3); loop { score += 100; wait 1 } } }
    trait Idle: esp { on frame { score += count(enemy) } }"""
    world = world_after(4, text)
    stopwatch, checksum = costs.Stopwatch(world), world.checksum()
    with monkeypatch.context() as patch:
        patch.setattr(time, "perf_counter", lambda: stopwatch._copy.score)
        seconds = stopwatch.seconds_by_trait(world, 0)
    assert {world.program.traits[trait].name: each for trait, each in seconds.items()} == {"Busy": 100, "Idle": 3}
    assert world.checksum() == checksum


def test_numbers_are_short_and_never_pass_for_zero():
    numbers = (0.0, 12345678.0, 1.5, -2.999, 0.000123456, 1e300, -math.inf, math.nan)
    assert list(map(number_text, numbers)) == ["0", "12345678", "1.5", "-3", "0.000123", "1e+300", "-infinity", "nan"]
    assert value_text(types.SHAPE, [types.BEAM, 300.0, 8.0]) == "beam(300, 8)"
