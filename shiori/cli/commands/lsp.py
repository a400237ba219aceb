"""`shiori lsp`."""

from importlib.util import find_spec
from typing import Annotated

from typer import Option

from shiori.cli.failures import CommandError
from shiori.cli.options import Extensions
from shiori.extras import missing_extra


def lsp(
    extensions: Extensions = None,
    stdio: Annotated[bool, Option("--stdio", hidden=True, help="Changes nothing; some editors always pass it.")] = True,
) -> None:
    """Serve an editor, by the Language Server Protocol on standard input and output."""
    if find_spec("pygls") is None:
        raise CommandError(missing_extra("this", "lsp"))
    from shiori.tools.lsp.server import serve

    serve()
