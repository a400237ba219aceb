"""`shiori pack`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from shiori import UsageError
from shiori.cli.console import say, tell
from shiori.cli.files import replacing, require_writable
from shiori.cli.options import Extensions


def pack(
    game: Annotated[str, Argument(metavar="GAME", help="A game's folder or a sample's name.", show_default=False)],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="The .zip to write. Default: the folder's name.")
    ] = None,
    extensions: Extensions = None,
    force: Annotated[bool, Option("--force", help="Replace FILE even if 'shiori pack' did not write it.")] = False,
) -> None:
    """Check a game, and write it as one zip file that plays like its folder."""
    from shiori.content.games import locate
    from shiori.tools.check import examine
    from shiori.tools.pack import is_packed, write_game

    folder = locate(game)
    if not folder.is_dir():
        raise UsageError(f"cannot pack {game}: it is not a game's folder")
    output = output or Path(f"{folder.resolve().name}.zip")
    if output.suffix.lower() != ".zip":
        raise UsageError(f"cannot write {output}: its name must end in .zip")
    require_writable(output)
    if output.exists() and not force and not is_packed(output):
        raise UsageError(f"{output} exists, and 'shiori pack' did not write it; --force replaces it")
    findings = examine(folder)
    findings.raise_faults()
    for warning in findings.warnings:
        tell(f"{warning}\n")
    with replacing(output) as draft:
        count = write_game(folder, findings.files, draft, output)
    say(f"{output}: {count} files, {output.stat().st_size:,} bytes")
