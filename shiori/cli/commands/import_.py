"""`shiori import`."""

import io
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import shiori
from shiori import UsageError
from shiori.cli.files import replacing, require_writable


def import_(
    pattern: Annotated[Path, Argument(metavar="PATTERN", help="A BulletML .xml file.", show_default=False)],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="The .trait file to write. Default: print it.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace FILE if it exists and differs.")] = False,
) -> None:
    """Turn a BulletML pattern into a trait file."""
    from shiori.language.bulletml.translation import Translation

    if pattern.suffix.lower() != ".xml" or pattern.is_dir():
        raise UsageError(f"cannot import {pattern}: it is not a BulletML .xml file")
    if output:
        if output.suffix.lower() != ".trait":
            raise UsageError(f"cannot write {output}: its name must end in .trait")
        require_writable(output)
    shiori.load(pattern)  # so that what is written has no faults
    text = Translation(pattern).text
    if output is None:
        # What is redirected into a file must be UTF-8, whatever the system's own encoding.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        print(text, end="")
        return
    if not force and output.exists() and output.read_text("utf-8", "replace") not in ("", text):
        raise UsageError(f"{output} exists, and may hold your edits; --force replaces it")
    with replacing(output) as draft:
        draft.write_text(text, "utf-8")
