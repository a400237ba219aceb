"""The `shiori` command. Whatever loads Numba or pyglet is imported only by the commands that need it."""

import typer

from shiori.cli import analyze, check, import_, play, render, run, trace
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
for _command in (play.play, run.run, trace.trace, render.render, check.check, analyze.analyze):
    app.command()(reporting_failures(_command))
app.command("import")(reporting_failures(import_.import_))


def main() -> None:
    prepare_streams()
    app(prog_name="shiori")
