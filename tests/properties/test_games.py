"""Signals, searches, terrain and changes of stage depend neither on the lane width nor on snapshots."""

import random

import pytest

import shiori
from tests.properties.games import FEATURES, write_game

FRAMES = 44
GAMES = 10


class Run:
    """A world, with the keys that its seed gives for each frame."""

    def __init__(self, game, seed, **options):
        self.lines, self.keys = [], random.Random(seed).randbytes(FRAMES)
        self.world = game.start(seed=seed, on_print=self.lines.append, **options)

    def play(self, last_frame):
        """All that can be seen of each frame."""
        world, seen = self.world, []
        while world.frame < last_frame:
            self.lines.clear()
            world.step(keys=self.keys[world.frame])
            seen.append((world.frame, world.checksum(), world.hits, world.sounds, [*world.stages], [*self.lines]))
        return seen

    def features_seen(self):
        traits = {entry["trait"] for entry in self.world.trace()["objects"] if "also" in entry["vars"]}
        return {FEATURES[index] for trait in traits for index in self.world.objects(trait).also.nonzero()[1]}


def compare_widths(game, seed):
    """Returns the features that occurred, and the share of steps that ran wide."""
    narrow, wide, seen = Run(game, seed, lane_width=1), Run(game, seed), set()
    for frame in range(4, FRAMES + 1, 8):
        assert narrow.play(frame) == wide.play(frame), f"game {seed}"
        assert narrow.world.trace() == wide.world.trace(), f"game {seed}"
        seen |= wide.features_seen()
    assert wide.world.stages[:2] == ["first", "second"]
    return seen, wide.world.wide_steps / wide.world.object_steps


def test_generated_games_run_alike_at_any_width(tmp_path):
    seeds = range(GAMES)
    games = [shiori.load(write_game(tmp_path / str(seed), seed)) for seed in seeds]
    seen, wide_shares = zip(*map(compare_widths, games, seeds), strict=True)
    assert set().union(*seen) == set(FEATURES)
    assert sum(share >= 0.1 for share in wide_shares) >= GAMES / 3, wide_shares


@pytest.mark.parametrize("seed", range(100, 103))
def test_a_snapshot_restores_across_stages_and_into_another_world(tmp_path, seed):
    game = shiori.load(write_game(tmp_path / "game", seed))
    run, undisturbed, snapshots = Run(game, seed), [], {}
    for frame in range(FRAMES):
        snapshots[frame] = run.world.snapshot()
        undisturbed += run.play(frame + 1)
    change = next(frame for frame, *_, stages, _ in undisturbed if len(stages) == 2)
    other = Run(game, seed, stage="second")
    for player, frame in [(run, change - 1), (other, change + 4), (run, change), (other, 7), (run, 0)]:
        player.world.restore(snapshots[frame])
        assert player.play(FRAMES) == undisturbed[frame:], f"from frame {frame}"
