"""From the command line's options to a preview's window."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from shiori.api import Game, prepare_kernels
from shiori.cli.console import tell
from shiori.cli.failures import CommandError, ending_at_interrupt
from shiori.cli.filming import explaining_failures
from shiori.cli.opening import bots_of, frame_of_bookmark, load, opening
from shiori.cli.options import WorldOptions
from shiori.content.games import locate
from shiori.display.opengl import has_screen, load_opengl
from shiori.display.sound.mixer import Mixer
from shiori.display.sound.speaker import sounding
from shiori.saves.settings import SavedSettings
from shiori.tools.preview.reel import Opening
from shiori.tools.preview.watching import Watcher

if TYPE_CHECKING:
    from shiori.tools.preview.loop import Preview


def preview_opening(options: WorldOptions, game: Game) -> Opening:
    start, replay, first = opening(game, options)
    bots = partial(bots_of, game, options)
    if replay:
        # Its checksums are of the files as they once were.
        checks = {frame: check._replace(checksum="") for frame, check in replay.checks.items()}
        replay = replace(replay, checks=checks)
    frame = int(first) if first.isdecimal() else frame_of_bookmark(first, game, start, replay, bots())
    return Opening(start, frame, replay, bots)


@contextmanager
def open_preview(options: WorldOptions) -> Iterator["Preview"]:
    source = locate(options.source)
    if not has_screen():
        raise CommandError("a preview needs a screen; without one, 'shiori render' writes a picture")
    mixer = Mixer({}, {}, SavedSettings(tell).settings)
    with explaining_failures(), ending_at_interrupt():
        load_opengl()
        from shiori.display.preview.window import PreviewWindow
        from shiori.tools.preview.loading import Loader
        from shiori.tools.preview.loop import Preview

        prepare_kernels()
        window = PreviewWindow(f"{source.resolve().name} - SHIORI preview")
    with closing(window), closing(Watcher(source)) as watcher:
        watcher.add(Path(bot) for bot in (options.bot, options.opponent) if bot and Path(bot).is_file())
        loader = Loader(partial(load, options), partial(preview_opening, options), options.frames, watcher, mixer)
        with sounding(mixer):
            yield Preview(window, loader, mixer)
