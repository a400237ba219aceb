"""`shiori play`."""

import inspect
from collections.abc import Callable
from typing import Annotated

from typer import Option

from shiori.cli.opening import load
from shiori.cli.options import AsJson, WorldOptions, with_world_options


def _with_optional_source(command: Callable[..., None]) -> Callable[..., None]:
    signature = inspect.signature(command)
    parameters = [each.replace(default="") if each.name == "source" else each for each in signature.parameters.values()]
    vars(command)["__signature__"] = signature.replace(parameters=parameters)
    return command


@_with_optional_source
@with_world_options
def play(
    options: WorldOptions,
    fullscreen: Annotated[bool, Option("--fullscreen", help="Begin in full screen.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play in a window. With no SOURCE, choose among the samples.

    Arrows move, Z shoots, X bombs, Shift slows, C is the special key; a controller works too. Escape pauses, and
    its menu restarts, quits, and sets the volumes and keys. With no screen, the game plays by itself into a GIF.
    """
    game = load(options) if options.source else None
    from shiori.cli import playing

    if runner := playing.play_game(game, options, fullscreen):
        runner.print_summary(as_json)
