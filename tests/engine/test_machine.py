"""The properties that the interpreter's design promises."""

from pathlib import Path

import numpy
import pytest

import shiori
from shiori.machine.disassembler import disassemble
from shiori.simulation import memory
from shiori.simulation.kernels import native
from shiori.simulation.kernels import state as reasons

WORKLOADS = Path(__file__).parent.parent / "benchmarks" / "workloads"

BUSY = """
trait Source: palette {
    on frame { spawn Target(pos: (random(384), 100)) in ring(40); spawn Dart(pos: (random(384), 90)) in ring(4000) }
}
trait Target: enemy { shield = 50; on start { start blink(); start blink() } }
trait Dart: player_shot { speed = 2; lifetime = 25 }
commands blink() { loop { let pause = random(1, 4); wait pause; alpha = pause } }
"""


def trait_row(game, name):
    return game.program.trait_table[[trait.name for trait in game.program.traits].index(name)]


def test_stopping_for_room_of_every_sort_changes_nothing(load_text, monkeypatch):
    game = load_text(BUSY)
    roomy, tight, asked = game.start(), game.start(), set()
    for reason in range(reasons.NEEDS_BLOCKS, reasons.NEEDS_GRID + 1):
        memory.grow(roomy.state, reason, 3_000_000 if reason == reasons.NEEDS_ARENA else 500_000)
    grow = memory.grow
    monkeypatch.setattr(memory, "grow", lambda state, reason, wanted: (asked.add(reason), grow(state, reason, wanted)))
    roomy.step(frames=30)
    assert not asked
    tight.step(frames=30)
    assert asked == set(range(reasons.NEEDS_BLOCKS, reasons.NEEDS_GRID + 1))
    assert tight.checksum() == roomy.checksum()


def test_memory_stays_level_when_objects_come_and_go():
    world = shiori.load(WORKLOADS / "lifecycle.trait").start(globals={"count": 5000})
    world.step(frames=600)
    early = world.state.arena_top
    world.step(frames=6000)
    assert world.state.arena_top < early * 1.25


def test_an_attribute_that_nothing_writes_takes_no_column(load_text):
    plain = trait_row(load_text("trait A: esp { alpha = 0.5; var unused = (1, 2, 3) }"), "A")
    fading = trait_row(load_text("trait A: esp { alpha = 0.5; on frame { alpha *= 0.9 } }"), "A")
    assert fading.rows == plain.rows + 1


@pytest.mark.parametrize(
    ("commands", "is_serial"),
    [
        ("pos = player.pos; spawn Other(speed: rank) in ring(3)", False),
        ("pos = parent.pos", False),
        ("score += 1", True),
        ("parent.shield = 1", True),
        ("let other = spawn Other; pos = other.pos", True),
        ("pos = parent.pos; spawn Thing", True),
    ],
)
def test_a_trait_runs_wide_unless_that_could_be_noticed(load_text, commands, is_serial):
    game = load_text(f"trait Thing: enemy {{ on frame {{ {commands} }} }}\ntrait Other: esp {{}}")
    assert trait_row(game, "Thing").serial == is_serial


def test_the_checksum_does_not_depend_on_how_the_program_is_laid_out(load_text):
    text = 'trait B: enemy { var name = "b"; var kind = B; var me = self\n on frame { vel.x = random() } }\n'
    padding = 'trait A: enemy { var other = "a"\n on hit(it) { it.shield = 3; it.vel = (1, 1) } }\n'
    checksums = []
    for source in (text, text + padding, text.replace('"b"', '"c"')):
        world = load_text(source).start(seed=5)
        world.step(frames=5)
        checksums.append(world.checksum())
    assert checksums[0] == checksums[1] != checksums[2]


def test_each_kernel_has_one_signature(load_text):
    load_text("trait A: esp {}").start()
    assert {len(kernel.dispatcher.signatures) for kernel in native.KERNELS if kernel.dispatcher} == {1}


def test_the_disassembler_names_fields_and_instructions(load_text):
    listing = disassemble(load_text("trait A: esp { var n = 0\n on frame { n = sqrt(age) } }").program)
    assert "A: on_frame" in listing
    assert "[var n 0] = sqrt([age 0])" in listing


@pytest.mark.parametrize("scene", ["straight", "homing", "pointers"])
def test_a_workload_keeps_its_bullets(scene):
    world = shiori.load(WORKLOADS / f"{scene}.trait").start(globals={"count": 1000})
    world.step(frames=61)
    assert (len(world.objects("enemy_shot")), world.object_steps) == (1000, 61 + 60 * 1000)


def test_homing_follows_a_model_of_it():
    world = shiori.load(WORKLOADS / "homing.trait").start(globals={"count": 1000})
    world.step()
    pos, vel = world.objects("Seeker").pos, world.objects("Seeker").vel
    for _ in range(50):
        pull = (150, 400) - pos
        vel = vel + 0.2 * pull / numpy.linalg.norm(pull, axis=1, keepdims=True)
        vel = 3 * vel / numpy.linalg.norm(vel, axis=1, keepdims=True)
        pos = pos + vel
    world.step(frames=50)
    numpy.testing.assert_allclose(world.objects("Seeker").pos, pos, atol=1e-8)


def test_objects_are_a_copy_and_keep_their_shapes_when_there_are_none(load_text):
    world = load_text("trait A: enemy { vel = (1, 0) }\ntrait B: item { var worth = 5 }").start()
    before = world.objects("enemy")
    world.step(frames=3)
    assert (before.pos.tolist(), world.objects("enemy").pos.tolist()) == ([[192, 112]], [[195, 112]])
    assert (world.objects("enemy_shot").pos.shape, world.objects("B").worth.shape) == ((0, 2), (0,))
    with pytest.raises(ValueError, match="did you mean 'enemy_shot'"):
        world.objects("enemy_shots")
