"""`shiori check`."""

import shiori
from shiori.cli.console import say
from shiori.cli.options import Source, Trait


def check(source: Source, trait: Trait = None) -> None:
    """Report the faults in a game or a file without running it."""
    game = shiori.load(source, trait=trait)
    # Loading reads only the size of a picture; damage further in shows when it is decoded.
    for sheet in game.sheets.values():
        sheet.image()
    say(f"{source}: no faults")
