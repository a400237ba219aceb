"""`shiori run`."""

from shiori.cli.options import AsJson, WorldOptions, with_world_options
from shiori.cli.runner import Runner, load


@with_world_options
def run(options: WorldOptions, as_json: AsJson = False) -> None:
    """Run with no window, and sum up."""
    runner = Runner(load(options), options)
    runner.step(options.frames_without_window)
    runner.print_summary(as_json)
