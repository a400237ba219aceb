"""A world that a command is running, and its summary."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TextIO, TypeVar

import shiori
from shiori import UsageError
from shiori.api import Game
from shiori.cli.console import say, tell
from shiori.cli.failures import ending_at_interrupt
from shiori.cli.files import replacing, require_writable
from shiori.cli.json_text import to_json
from shiori.cli.options import DEFAULT_FRAMES, LARGEST_COUNT, PERSON, WorldOptions
from shiori.language.diagnostics import did_you_mean
from shiori.replays.files import Replay, Start, read_replay
from shiori.replays.runs import Record, Run, start_of

if TYPE_CHECKING:
    from shiori.bots import Bot

Result = TypeVar("Result")


def _replay(options: WorldOptions) -> Replay | None:
    if options.replay is None:
        return None
    if not options.replay.is_file():
        raise UsageError(f"there is no file '{options.replay}'")
    return read_replay(options.replay)


def load(options: WorldOptions) -> Game:
    replay = _replay(options)
    if replay and options.trait is None and options.copies == 1:
        return shiori.load(options.source, trait=replay.start.trait, copies=replay.start.copies)
    return shiori.load(options.source, trait=options.trait, copies=options.copies)


def bots_of(game: Game, options: WorldOptions) -> "dict[int, Bot | None]":
    if options.opponent and game.sides == 1:
        raise UsageError("--opponent needs a game with two sides")
    names = {side: name for side, name in enumerate((options.bot, options.opponent)) if name}
    if not names:
        return {}
    from shiori.bots import load_bot

    return {side: None if (side, name) == (1, PERSON) else load_bot(name) for side, name in names.items()}


def _stage_for(game: Game, options: WorldOptions) -> str | None:
    """A bookmark says which stage it is in."""
    bookmark = options.from_frame
    if bookmark is None or bookmark.isdecimal():
        return options.stage
    stages = [stage for stage, names in game.bookmarks.items() if bookmark in names]
    if not stages:
        hint = did_you_mean(bookmark, [name for names in game.bookmarks.values() for name in names])
        raise UsageError(f"'{bookmark}' is neither a frame nor a bookmark; {hint}".removesuffix("; "))
    return options.stage or (None if options.replay else stages[0])


def _start(game: Game, options: WorldOptions, replay: Replay | None, default_seed: int) -> Start:
    settings = {"stage": _stage_for(game, options), "seed": options.seed, "fixed_random": options.fixed_random}
    given = {name: value for name, value in settings.items() if value is not None}
    start = start_of(game, options.globals(), **{"seed": default_seed} | given)
    if replay is None:
        return start
    clashes = [name for name in (*given, "trait", "copies") if getattr(start, name) != getattr(replay.start, name)]
    clashes += ["set"] if not start.globals.items() <= replay.start.globals.items() else []
    if clashes:
        raise UsageError(f"--{clashes[0].replace('_', '-')} differs from the replay's own setting; leave it out")
    if replay.start.content != game.fingerprint:
        tell("note: the game's files have changed since this replay was recorded, so the run may differ")
    return replay.start


def _frame_of_bookmark(game: Game, start: Start, bookmark: str) -> int:
    with ending_at_interrupt():
        scout = Run(game, start.model_copy(update={"unharmed_frames": LARGEST_COUNT}), on_print=lambda line: None)
    scout.step_to_bookmark(bookmark)
    return scout.world.frame


def opening(game: Game, options: WorldOptions, default_seed: int = 0) -> tuple[Start, Replay | None, str]:
    """How the run begins, its replay, and the frame or bookmark to skip to."""
    replay = _replay(options)
    start, first = _start(game, options, replay, default_seed), options.from_frame or "0"
    if replay or options.bot:
        return start, replay, first
    frames = min(int(first), LARGEST_COUNT) if first.isdecimal() else _frame_of_bookmark(game, start, first)
    return start.model_copy(update={"unharmed_frames": frames}), replay, str(frames)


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
