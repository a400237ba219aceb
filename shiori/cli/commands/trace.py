"""`shiori trace`."""

from typing import Annotated

from pydantic_core import to_json
from typer import Option

from shiori.cli.options import WorldOptions, with_world_options
from shiori.cli.runner import running


@with_world_options
def trace(
    options: WorldOptions,
    every: Annotated[int, Option(min=1, metavar="K", help="Print only every K-th frame.")] = 1,
) -> None:
    """Print every object as a line of JSON after each frame."""
    with running(options) as runner:
        lines, rest = divmod(runner.frames_without_window, every)
        for _ in range(lines):
            runner.step(every)
            # Several times as fast as the standard library's, which is most of a trace's time.
            print(to_json(runner.world.trace(), inf_nan_mode="strings", ensure_ascii=True).decode())
        # These frames print nothing, but a fault in them must still be reported.
        runner.step(rest)
