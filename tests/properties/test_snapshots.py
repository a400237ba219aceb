"""A run depends on the content, the seed and the keys alone, and a snapshot holds all of it."""

import random

import pytest

from tests.properties.programs import FRAMES, generate

SEEDS = range(100, 110)


def key_presses(seed, frames):
    rng = random.Random(seed)
    return [rng.randrange(256) for _ in range(frames)]


def state(world):
    return world.frame, world.checksum(), world.hits, world.score, dict(world.globals)


def play(world, presses):
    states = []
    for keys in presses:
        world.step(keys=keys)
        states.append(state(world))
    return states


@pytest.mark.parametrize("seed", SEEDS)
def test_a_restored_world_runs_the_same_again(load, seed):
    game, presses = load(generate(seed)), key_presses(seed, FRAMES)
    undisturbed = play(game.start(seed=seed), presses)
    assert len({checksum for _, checksum, *_ in undisturbed}) == FRAMES

    world, snapshots = game.start(seed=seed), {}
    for frame in (0, 1, 7, 22):
        play(world, presses[world.frame : frame])
        snapshots[frame] = world.snapshot(), state(world), world.trace()
    # Backward and forward, and to the same one twice, each time after a detour with other keys.
    for frame in (7, 0, 22, 7, 1):
        play(world, key_presses(-frame - 1, 9))
        snapshot, state_then, trace_then = snapshots[frame]
        world.restore(snapshot)
        assert (state(world), world.trace()) == (state_then, trace_then)
        assert play(world, presses[frame:]) == undisturbed[frame:]


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_snapshot_restores_into_a_fresh_world_of_the_same_game(load, seed):
    game, presses = load(generate(seed)), key_presses(seed, FRAMES)
    first, second = game.start(seed=seed), game.start(seed=seed + 1)
    play(first, presses[:15])
    second.restore(first.snapshot())
    assert play(second, presses[15:]) == play(first, presses[15:])


def test_a_snapshot_remembers_which_keys_were_down(load):
    world = load("trait Probe: esp { on frame { score += pressed(SHOT) } }").start()
    world.step(keys=1)
    snapshot = world.snapshot()
    world.step(keys=0)
    world.restore(snapshot)
    world.step(keys=1)
    assert world.score == 1


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_many_frames_in_one_call_equal_one_frame_in_each(load, seed):
    game = load(generate(seed))
    at_once = game.start(seed=seed)
    at_once.step(keys=1, frames=FRAMES)
    assert state(at_once) == play(game.start(seed=seed), [1] * FRAMES)[-1]


def test_the_seed_decides_the_random_draws(load):
    game = load("trait Probe: esp { var drawn = random() }")
    draws = [game.start(seed=seed).objects("Probe").drawn[0] for seed in [*range(50), *range(50)]]
    assert draws[:50] == draws[50:]
    assert len(set(draws)) == 50


@pytest.mark.parametrize(
    "change", ["pos.x += 0.001", "vel.y = 0.001", "shield = 2", "mood.z = 1", "level = 1", "score = 1", "b = random()"]
)
def test_the_checksum_notices_a_change(load, change):
    game = load(f"""
        global level = 0
        trait Probe: esp {{
            var mood = (0, 0, 0)
            on start {{ let b = 0; if held(BOMB) {{ {change} }} }}
        }}
    """)
    assert play(game.start(), [0])[0][1] != play(game.start(), [2])[0][1]


def test_the_checksum_covers_neither_layout_nor_the_sign_of_zero(load):
    plain = load("trait Probe: esp { var a = 0; on frame { pos.x += 1 } }")
    roundabout = load("""
        trait Probe: esp { var a = 0; on start { loop { let step = 1; pos.x += step; a = -(age - age); wait 1 } } }
        trait Unused: enemy { var b = 1 }
    """)
    assert play(plain.start(), [0] * 3) == play(roundabout.start(), [0] * 3)
