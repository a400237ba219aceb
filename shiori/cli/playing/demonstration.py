"""A game that plays by itself, on a machine with no screen."""

from math import ceil
from pathlib import Path

from shiori.api import Game
from shiori.cli.console import tell
from shiori.cli.files import new_file
from shiori.cli.filming import Take, open_camera
from shiori.cli.options import WorldOptions
from shiori.cli.runner import Runner, running
from shiori.display.films.gif import frames_per_picture, write_gif
from shiori.machine.keys import Keys

_MOST_PICTURES = 20  # a second

# A sweep to each side and back, with a pause to shoot at each turn.
_WEAVE = (Keys.LEFT, 0, Keys.RIGHT, 0, Keys.RIGHT, 0, Keys.LEFT, 0)
_WEAVE_FRAMES = 24
# A menu waits for a new press, so SHOT is let go for one frame in so many.
_SHOT_FRAMES = 12


def _weaving_keys(frame: int) -> int:
    return (Keys.SHOT if frame % _SHOT_FRAMES else 0) | _WEAVE[(frame - 1) // _WEAVE_FRAMES % len(_WEAVE)]


def _weave(runner: Runner, frames: int) -> None:
    for _ in range(frames):
        runner.step(keys=_weaving_keys(runner.world.frame + 1))


def _frames_before_play(game: Game, options: WorldOptions) -> int:
    """How long the menus take, found by a trial run: play begins with a ship. With none in time, 0."""
    if options.replay or options.bot or options.from_frame:
        return 0
    runner = Runner(game, options)
    runner.world.on_print = lambda line: None
    while runner.world.frame < runner.frames_without_window // 2:
        if len(runner.world.objects("player")):
            return runner.world.frame
        _weave(runner, 1)
    return 0


def play_into_gif(game: Game, options: WorldOptions) -> Runner:
    with running(options, game) as runner:
        tell("There is no screen, so the game plays by itself.")
        camera, skipped = open_camera(game), _frames_before_play(game, options)
        _weave(runner, skipped)
        take = Take(runner, camera, runner.frames_without_window - skipped, _weaving_keys)
        # Nobody asked for this file, so it is kept small.
        every = max(frames_per_picture(game.frames_per_second), ceil(game.frames_per_second / _MOST_PICTURES))
        with new_file(Path(options.source).resolve().stem or "shiori", ".gif") as path:
            write_gif(path, take.pictures(every), game.frames_per_second)
    tell(f"Wrote {path.resolve()}")
    return runner


def play_unseen(game: Game, options: WorldOptions) -> Runner:
    with running(options, game) as runner:
        _weave(runner, runner.frames_without_window)
    return runner
