"""The `shiori` command. Whatever loads Numba or pyglet is imported only by the commands that need it."""

import atexit
import gc
import importlib
import os
import pkgutil

import typer

from shiori.cli import commands
from shiori.cli.console import prepare_streams
from shiori.cli.failures import reporting_failures

app = typer.Typer(
    help="A data-driven engine for shoot-'em-ups. Try: shiori play starfall",
    no_args_is_help=True,
    add_completion=False,
    # Messages quote the user's own text, which must not be read as markup.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _module in pkgutil.iter_modules(commands.__path__):
    _command = getattr(importlib.import_module(f"{commands.__name__}.{_module.name}"), _module.name)
    app.command(_module.name.removesuffix("_"))(reporting_failures(_command))


def main() -> None:
    # A worker starts as `python -c`, and would import from the current folder, which may be a stranger's game.
    os.environ["PYTHONSAFEPATH"] = "1"
    # Else Python searches all that was loaded for garbage as it ends, which takes a fifth of a short command's time.
    atexit.register(gc.freeze)
    prepare_streams()
    app(prog_name="shiori")
