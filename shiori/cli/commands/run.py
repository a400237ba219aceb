"""`shiori run`."""

from shiori.cli.options import AsJson, WorldOptions, with_world_options
from shiori.cli.runner import running


@with_world_options
def run(options: WorldOptions, as_json: AsJson = False) -> None:
    """Run with no window, and sum up."""
    with running(options) as runner:
        runner.step(runner.frames_without_window)
    runner.print_summary(as_json)
