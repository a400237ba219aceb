"""Playing a game in the best way that this machine allows: in a window, into a GIF, or unseen."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from shiori.api import Game
from shiori.cli.console import tell
from shiori.cli.filming import OPENGL_HINT
from shiori.cli.opening import load
from shiori.cli.options import WorldOptions
from shiori.cli.playing.choosing import FLAGSHIP, choose
from shiori.cli.playing.demonstration import play_into_gif, play_unseen
from shiori.cli.playing.sitting import Sitting
from shiori.cli.runner import Runner
from shiori.display.opengl import NoOpenGLError, has_screen
from shiori.machine.folders import SAMPLES
from shiori.saves.games import SavedGlobals
from shiori.saves.settings import SavedSettings


def play_game(game: Game | None, options: WorldOptions, fullscreen: bool) -> Runner | None:
    """With no game, it offers the samples. Returns the last run, or None if no sample was chosen."""
    try:
        if has_screen():
            return _play_in_window(game, options, fullscreen)
        return play_into_gif(*_or_flagship(game, options))
    except NoOpenGLError as error:
        tell(f"{error}, so the game plays unseen, and this is its summary.\nhint: {OPENGL_HINT}")
    return play_unseen(*_or_flagship(game, options))


def _or_flagship(game: Game | None, options: WorldOptions) -> tuple[Game, WorldOptions]:
    options = options if game else replace(options, source=str(SAMPLES / FLAGSHIP))
    return game or load(options), options


def _play_in_window(game: Game | None, options: WorldOptions, fullscreen: bool) -> Runner | None:
    saved = SavedSettings(tell, fullscreen)
    with closing(saved):
        if not game:
            if not (chosen := choose(options, saved.settings)):
                return None
            game, options = load(chosen), chosen
        aids = options.trait, options.stage, options.fixed_random, options.from_frame, options.bot, options.replay
        is_trial = options.settings or any(aid is not None for aid in aids)
        with closing(SavedGlobals(game, game.folder or Path(options.source), tell, writable=not is_trial)) as records:
            return Sitting(game, options, saved, records).play()
