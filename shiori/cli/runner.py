"""A world that a command is running, and its summary."""

import time

import shiori
from shiori.api import Game
from shiori.cli.console import say
from shiori.cli.failures import ending_at_interrupt
from shiori.cli.json_text import to_json
from shiori.cli.options import WorldOptions


def load(options: WorldOptions) -> Game:
    return shiori.load(options.source, trait=options.trait, copies=options.copies)


class Runner:
    def __init__(self, game: Game, options: WorldOptions, default_seed: int = 0) -> None:
        self.game = game
        self.seed = default_seed if options.seed is None else options.seed
        self.step_seconds = 0.0
        with ending_at_interrupt():
            self.world = game.start(
                seed=self.seed, globals=options.globals(), fixed_random=options.fixed_random, stage=options.stage
            )

    def step(self, frames: int = 1, keys: int = 0) -> None:
        began = time.perf_counter()
        self.world.step(keys=keys, frames=frames)
        self.step_seconds += time.perf_counter() - began

    def print_summary(self, as_json: bool) -> None:
        world = self.world
        summary = {
            "frames": world.frame,
            "objects": world.object_count,
            "object_steps": world.object_steps,
            "step_seconds": self.step_seconds,
            "hits": world.hits,
            "score": world.score,
            "stages": world.stages,
            "checksum": world.checksum(),
        }
        if as_json:
            say(to_json(summary))
            return
        each = f" ({self.step_seconds / world.object_steps * 1e9:,.1f} ns an object step)" if world.object_steps else ""
        readable = summary | {
            "step_seconds": f"{self.step_seconds:.3f}{each}",
            "score": f"{world.score:.15g}",
            "stages": ", ".join(world.stages) or "none",
            "seed": self.seed,
        }
        say(self.game.title)
        for name, value in readable.items():
            say(f"  {name.replace('_', ' '):<14}{value}")
