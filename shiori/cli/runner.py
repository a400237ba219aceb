"""A world that a command is running, and its summary."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO, TypeVar

import shiori
from shiori.api import Game
from shiori.cli.console import say
from shiori.cli.failures import ending_at_interrupt
from shiori.cli.files import replacing, require_writable
from shiori.cli.json_text import to_json
from shiori.cli.opening import bots_of, load, opening
from shiori.cli.options import DEFAULT_FRAMES, LARGEST_COUNT, WorldOptions
from shiori.replays.runs import Record, Run

Result = TypeVar("Result")


class Runner:
    """A run as the options ask for it, already at `--from-frame`."""

    def __init__(self, game: Game, options: WorldOptions, default_seed: int = 0, record: Record | None = None) -> None:
        self.game, self.step_seconds = game, 0.0
        bots, (start, replay, first) = bots_of(game, options), opening(game, options, default_seed)
        with ending_at_interrupt():
            self.run = Run(game, start, replay, bots, record)
        self.world, self.seed = self.run.world, start.seed
        if first.isdecimal():
            self.run.step(int(first))
        else:
            self.run.step_to_bookmark(first)
        self._steps_before = self.world.object_steps
        rest = max(len(replay.keys) - self.world.frame, 0) if replay else DEFAULT_FRAMES
        self.frames_without_window = rest if options.frames is None else min(options.frames, LARGEST_COUNT)

    def step(self, frames: int = 1, keys: int = 0) -> None:
        self.timed(self.run.step, frames, keys)

    def timed(self, stepping: Callable[..., Result], *arguments: int) -> Result:
        began = time.perf_counter()
        result = stepping(*arguments)
        self.step_seconds += time.perf_counter() - began
        return result

    def print_summary(self, as_json: bool) -> None:
        world, steps = self.world, self.world.object_steps - self._steps_before
        summary = {
            "frames": world.frame,
            "objects": world.object_count,
            "object_steps": steps,
            "step_seconds": self.step_seconds,
            "hits": world.hits,
            "score": world.score,
            "stages": world.stages,
            "checksum": world.checksum(),
        }
        if as_json:
            say(to_json(summary))
            return
        each = f" ({self.step_seconds / steps * 1e9:,.1f} ns an object step)" if steps else ""
        readable = summary | {
            "step_seconds": f"{self.step_seconds:.3f}{each}",
            "score": f"{world.score:.15g}",
            "stages": ", ".join(world.stages) or "none",
            "seed": self.seed,
        }
        say(self.game.title)
        for name, value in readable.items():
            say(f"  {name.replace('_', ' '):<14}{value}")


@contextmanager
def recording(path: Path) -> Iterator[TextIO]:
    """A run that ends in a fault is worth keeping. One that never began leaves an existing file as it was."""
    require_writable(path)
    failure = None
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as record:
        try:
            yield record
        except (shiori.ContentError, KeyboardInterrupt, BrokenPipeError) as error:
            if record.tell() == 0:
                raise
            failure = error
    if failure:
        raise failure


@contextmanager
def running(options: WorldOptions, game: Game | None = None, default_seed: int = 0) -> Iterator[Runner]:
    with ExitStack() as stack:
        record = stack.enter_context(recording(options.record)) if options.record else None
        runner = Runner(game or load(options), options, default_seed, record)
        stack.callback(runner.run.flush)
        yield runner
