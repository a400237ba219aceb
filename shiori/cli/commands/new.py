"""`shiori new`."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from shiori.cli.console import say
from shiori.tools.new import create_game


def new(
    folder: Annotated[Path, Argument(metavar="NAME", help="The folder to make.", show_default=False)],
    start: Annotated[
        str, Option("--from", metavar="START", help="vertical, horizontal, or the name of a sample to copy.")
    ] = "vertical",
) -> None:
    """Make a small playable game to build on."""
    create_game(folder, start)
    # Every system's shell takes double quotes.
    name = str(folder) if re.fullmatch(r"[\w./\\:-]+", str(folder)) else f'"{folder}"'
    say(f"Made {folder}. Begin reading at {folder / 'game.yaml'}, and try:")
    say(f"  shiori play {name}\n  shiori preview {name}")
