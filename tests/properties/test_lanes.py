"""The meaning is serial; lanes only make it fast."""

import random

import pytest

from tests.language.harness import all_scripts, read_script, script_name
from tests.properties.programs import FEATURES, FRAMES, features_seen, generate

PROGRAMS_A_BATCH = 12
BLOCK_LANES = 256
RUNNING_SCRIPTS = [script for script in map(read_script, all_scripts()) if not (script.errors or script.fault)]


def assert_same(narrow, wide, name):
    """Returns the trace that they share."""
    trace, place = narrow.trace(), f"{name}, frame {narrow.frame}"
    for one, other in zip(trace["objects"], wide.trace()["objects"], strict=True):
        assert one == other, place
    assert (narrow.globals, narrow.hits, narrow.score) == (wide.globals, wide.hits, wide.score), place
    assert narrow.checksum() == wide.checksum(), place
    return trace


def compare_widths(game, seed, lane_width=BLOCK_LANES):
    """Returns the features that occurred, the most objects of one trait, and the share of steps that ran wide."""
    narrow, wide = game.start(seed=seed, lane_width=1), game.start(seed=seed, lane_width=lane_width)
    rng, seen, crowd = random.Random(seed), set(), 0
    while narrow.frame < FRAMES:
        keys, frames = rng.randrange(256), rng.randint(1, 3)
        narrow.step(keys=keys, frames=frames)
        wide.step(keys=keys, frames=frames)
        trace = assert_same(narrow, wide, f"program {seed}")
        seen |= features_seen(trace)
        traits = [entry["trait"] for entry in trace["objects"]]
        crowd = max(crowd, *map(traits.count, set(traits)))
    assert narrow.wide_steps == 0
    assert narrow.object_steps == wide.object_steps
    return seen, crowd, wide.wide_steps / wide.object_steps


@pytest.mark.parametrize("batch", range(4))
def test_generated_programs_run_alike_at_any_width(load, batch):
    seeds = range(batch * PROGRAMS_A_BATCH, (batch + 1) * PROGRAMS_A_BATCH)
    seen, crowds, wide_shares = zip(*(compare_widths(load(generate(seed)), seed) for seed in seeds), strict=True)
    assert set().union(*seen) == set(FEATURES)
    assert max(crowds) > BLOCK_LANES
    assert sum(share >= 0.25 for share in wide_shares) >= PROGRAMS_A_BATCH / 2, wide_shares


@pytest.mark.parametrize("lane_width", [2, 7, 100])
def test_widths_that_cut_a_block_unevenly_run_alike_too(load, lane_width):
    shares = [compare_widths(load(generate(seed)), seed, lane_width)[2] for seed in range(lane_width, lane_width + 3)]
    assert max(shares) > 0


@pytest.mark.parametrize("feature", sorted({script.path.parent.name for script in RUNNING_SCRIPTS}))
def test_language_scripts_run_alike_with_several_copies(feature):
    for script in (script for script in RUNNING_SCRIPTS if script.path.parent.name == feature):
        narrow, wide = script.start(1, copies=3), script.start(BLOCK_LANES, copies=3)
        for _ in range(min(script.last_frame, 8)):
            script.step(narrow)
            script.step(wide)
        assert_same(narrow, wide, script_name(script.path))
