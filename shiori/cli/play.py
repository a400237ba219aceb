"""`shiori play`."""

from typing import Annotated

from typer import Option

from shiori.cli.options import AsJson, WorldOptions, with_world_options
from shiori.cli.runner import load


@with_world_options
def play(
    options: WorldOptions,
    fullscreen: Annotated[bool, Option("--fullscreen", help="Begin in full screen.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play in a window.

    Arrows move, Z shoots, X bombs, Shift slows, C is the special key. R restarts, F11 switches to and from full
    screen, Escape quits. With no screen, the game plays by itself into a GIF.
    """
    game = load(options)
    from shiori.cli import playing

    playing.play_game(game, options, fullscreen).print_summary(as_json)
