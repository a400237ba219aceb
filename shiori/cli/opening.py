"""From the options of a command to how its run begins: the game, the settings, the replay and the bots."""

from typing import TYPE_CHECKING

import shiori
from shiori import UsageError
from shiori.api import Game
from shiori.cli.console import tell
from shiori.cli.failures import ending_at_interrupt
from shiori.cli.options import PERSON, WorldOptions
from shiori.language.diagnostics import did_you_mean
from shiori.replays.files import FOR_EVER, Replay, Start, read_replay
from shiori.replays.runs import Run, start_of

if TYPE_CHECKING:
    from shiori.bots import Bot


def _replay(options: WorldOptions) -> Replay | None:
    if options.replay is None:
        return None
    if not options.replay.is_file():
        raise UsageError(f"there is no file '{options.replay}'")
    replay = read_replay(options.replay)
    # A run that stops early, or differs, would take the place of the whole recording.
    if options.record and options.record.exists() and options.record.samefile(options.replay):
        raise UsageError("--record would replace the replay that is being played; give it another file")
    return replay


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


def frame_of_bookmark(
    bookmark: str, game: Game, start: Start, replay: Replay | None = None, bots: "dict[int, Bot | None] | None" = None
) -> int:
    """Found by a silent run."""
    with ending_at_interrupt():
        scout = Run(game, start, replay, bots, on_print=lambda line: None)
    scout.step_to_bookmark(bookmark)
    return scout.world.frame


def opening(game: Game, options: WorldOptions, default_seed: int = 0) -> tuple[Start, Replay | None, str]:
    """How the run begins, its replay, and the frame or bookmark to skip to."""
    replay = _replay(options)
    start, first = _start(game, options, replay, default_seed), options.from_frame or "0"
    if replay or options.bot:
        return start, replay, first
    frames = min(int(first), FOR_EVER) if first.isdecimal() else frame_of_bookmark(first, game, start.unharmed())
    return start.unharmed(frames), replay, str(frames)
