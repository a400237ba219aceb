"""`shiori render`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from shiori import UsageError
from shiori.cli.files import replacing, require_writable
from shiori.cli.options import WorldOptions, with_world_options
from shiori.cli.runner import running


@with_world_options
def render(
    options: WorldOptions,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="A .png of the last frame, or a .gif or .mp4 of the run.")
    ],
) -> None:
    """Write a picture or a film, with no window."""
    from shiori.cli import filming

    film = filming.FORMATS.get(output.suffix.lower())
    if film is None:
        raise UsageError(f"cannot write {output}: its name must end in .png, .gif or .mp4")
    require_writable(output)
    with running(options) as runner, filming.explaining_failures():
        camera = filming.open_camera(runner.game)
        with replacing(output) as draft:
            film(draft, filming.Take(runner, camera, runner.frames_without_window))
