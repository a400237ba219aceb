"""What an extension sees and does. Where the language can do the same, that is the model."""

from pathlib import Path
from typing import Annotated

import numpy
import pytest

from shiori import ContentError
from shiori.extensions import Changed, Number, Random, Spawner, Text, Vector, Vector2, command, enable

CROWD = "trait Source: palette { on start { for i in 0..600 { spawn Dot(pos: (i / 2, 50 + i % 7), number: i) } } }\n"
DOT = "trait Dot: enemy_shot {{ margin = infinity; var number = 0; var total = 0\n {} }}\n"


def traces(game, frames, **options):
    world, lines = game.start(seed=3, **options), []
    for _ in range(frames):
        world.step()
        lines.append(world.trace())
    return lines


def test_the_gravity_well_follows_newtons_law_in_three_dimensions(load):
    enable(Path(__file__).with_name("gravity.py"))
    world = load(
        "trait Moon: enemy { dimension = 3; pos = (100, 100, 30); vel = (0, 1, 0)\n"
        "on frame { pull((150, 100, 0), 90) } }"
    ).start()
    pos, vel = numpy.array([100.0, 100, 30]), numpy.array([0.0, 1, 0])
    for _ in range(200):
        offset = (150, 100, 0) - pos
        vel += offset * 90 / max(sum(offset**2) ** 0.5, 8) ** 3
        pos += vel
    world.step(frames=200)
    assert world.trace()["objects"][0]["pos"] == pytest.approx(pos)


@pytest.mark.parametrize("lane_width", [1, 256])
@pytest.mark.parametrize(
    "commands",
    [
        "on frame { total += twice(age) }",
        "on start { loop { let a = age; total += a + twice(number) + twice(a); wait 1 + number % 3 } }",
        "on start { loop { total += twice(1); wait 2 } }\n"
        "on frame { let kept = total; total = kept + twice(total) % 5 }",
        "on frame { if number % 2 { total += twice(3) } else { total -= twice(age) }\nif age > number % 9 { vanish } }",
        "on start { start count_up(number) }\n commands count_up(n) { loop { total += twice(n); wait 1 } }",
        "on start { start a(); start a() }\n commands a() { loop { total += twice(age); wait 1 } }"
        "\n on frame { total = total * twice(0.25) }",
        "on frame { start a(age); total += twice(100) }\n commands a(n) { total += twice(n) }",
        "on frame { repeat number % 4 { total += twice(total + 1) % 7 } }",
        "on frame { if age == 3 { destroy } }\n on destroy { spawn Spark(speed: twice(number) / 1000) }",
        "speed = twice(0.25)",
        "on start { destroy }\n on destroy { start a() }\n commands a() { spawn Spark(speed: twice(number) / 1000) }",
        "on start { signal poke() to self }\n on poke() { start a() }\n"
        "commands a() { loop { total += twice(age); start b(); wait 1 } }\n commands b() { total += twice(frame) }",
    ],
)
def test_a_function_gives_what_the_languages_own_gives_wherever_it_is_called(load, commands, lane_width):
    scene = CROWD + DOT.format(commands) + "trait Spark: enemy_shot { }\n"
    expected = traces(load(scene + "function twice(x) { return 2 * x }"), 8)

    @command
    def twice(x: Number) -> Number:
        return 2 * x

    assert traces(load(scene), 8, lane_width=lane_width) == expected


@pytest.mark.parametrize("lane_width", [1, 256])
def test_it_is_called_once_with_all_that_reached_it_in_the_order_of_their_ids(load, lane_width):
    calls = []

    @command
    def report(word: Text, *, number: Number) -> None:
        calls.append((set(word), number.tolist()))

    commands = 'on frame { if number % 5 == 0 { vanish }\n if number % 3 { report("most") } }'
    load(CROWD + DOT.format(commands)).start(lane_width=lane_width).step(frames=3)
    assert calls == [({"most"}, [each for each in range(600) if each % 5 and each % 3])] * 2


def test_sets_that_begin_together_call_together(load):
    sizes = []

    @command
    def report(*, number: Number) -> None:
        sizes.append(len(number))

    load(CROWD + DOT.format("on start { start a() }\n commands a() { report() }")).start().step(frames=3)
    assert sizes == [600]


@pytest.mark.parametrize("fixed", [None, 0.25])
def test_draws_come_from_each_objects_own_stream(load, fixed):
    scene = CROWD + DOT.format("on frame { total += dice() + random() }")
    expected = traces(load(scene + "function dice() { return random() - 3 * random() }"), 4, fixed_random=fixed)

    @command
    def dice(*, random: Random) -> Number:
        return random() - 3 * random()

    assert traces(load(scene), 4, fixed_random=fixed) == expected


def test_spawns_are_those_of_the_language(load):
    scene = CROWD + DOT.format("on frame { split(Spark) }") + "trait Spark: enemy_shot { var luck = random() }\n"
    own = """commands split(trait_) {
        if number % 2 { spawn trait_(vel: (number / 600, 1), scale: 2) }
        if number < 3 { repeat 2 { spawn trait_(vel: (0, -1), scale: number) } }
    }"""
    expected = traces(load(scene + own), 4)

    @command
    def split(shot: Annotated[Spawner, "vel", "scale"], *, number: Number) -> None:
        odd = number % 2 == 1
        shot(odd, vel=numpy.stack([number[odd] / 600, numpy.ones(odd.sum())], axis=1), scale=2)
        shot([], vel=(0, 0), scale=1)
        shot([2, 1, 0, 0, 1, 2], vel=(0, -1), scale=number[[2, 1, 0, 0, 1, 2]])

    assert len(expected[-1]["objects"]) == 1 + 600 + 3 * 306
    assert traces(load(scene), 4) == expected


def test_changing_the_angle_turns_the_velocity(load):
    @command
    def turn(*, angle: Changed[Number]) -> None:
        angle += 90

    world = load("trait A: enemy { vel = (2, 0)\n on start { turn() } }").start()
    world.step()
    assert world.trace()["objects"][0]["vel"] == [0, 2]


def test_a_handler_calls_at_once_and_so_does_a_set_that_it_starts(load):
    frames = []

    @command
    def note(when: Number) -> None:
        frames.append((world.frame, *when))

    world = load(
        """trait A: enemy { on start { signal poke() to self }
        on poke() { note(1); start later(); note(2) }
        commands later() { note(3); wait 1; note(4) } }"""
    ).start()
    world.step(frames=3)
    assert frames == [(1, 1), (1, 3), (1, 2), (2, 4)]


def test_a_restored_world_runs_the_same(load):
    enable(Path(__file__).with_name("gravity.py"))
    world = load(CROWD + DOT.format("on frame { pull((150, 100), 90) }")).start()
    world.step(frames=5)
    other = world.copy()
    world.step(frames=5)
    other.step(frames=5)
    assert other.checksum() == world.checksum()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("pull((1, 2))", "takes 2 arguments, not 1"),
        ("pull(1, 2)", "needs a vector as 'centre', but this is a number"),
        ("pull((1, 2, 3), 2)", "needs a vector of dimension 3 as 'pos'"),
        ("let x = pull((1, 2), 2)", "returns no value"),
        ("start pull((1, 2), 2)", "only a command set can be started"),
        ("pul((1, 2), 2)", "did you mean 'pull'"),
    ],
)
def test_the_checker_knows_the_signature(load, call, message):
    enable(Path(__file__).with_name("gravity.py"))
    with pytest.raises(ContentError, match=f"(?s)scene.trait:2:.*{message}"):
        load(f"trait A: enemy {{ on frame {{\n{call} }} }}")


@pytest.mark.parametrize("handler", ["frame", "destroy"])
@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda pos: 1 / 0, r"ZeroDivisionError: division by zero, at .*test_calls.py:\d+"),
        (lambda pos: pos.fill(0), "read-only"),
        (lambda pos: numpy.zeros((5, 5)), r"must have the shape \(1, 2\), not \(5, 5\)"),
        (lambda pos: None, "the result is missing"),
        (lambda pos: pos * numpy.nan, "no longer a finite number"),
    ],
)
def test_a_failure_names_the_line_that_called(load, mistake, message, handler):
    @command
    def wrong(*, pos: Vector2) -> Vector2:
        return mistake(pos)

    ending = "on start { destroy }" if handler == "destroy" else ""
    world = load(f"trait A: enemy {{ {ending}\n on {handler} {{\n vel = wrong() }} }}").start()
    with pytest.raises(ContentError, match=f"(?s)scene.trait:3:.*{message}"):
        world.step()


def test_calling_is_no_way_round_the_limit_on_loops(load):
    @command
    def nothing(*, pos: Vector) -> None:
        pass

    with pytest.raises(ContentError, match="never waits"):
        load("trait A: enemy { on start { while age > 0 { nothing() } } }").start().step()
