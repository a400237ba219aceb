"""Playing a game in the best way that this machine allows: in a window, into a GIF, or unseen."""

import secrets
from pathlib import Path

from shiori.api import Game
from shiori.cli.console import tell
from shiori.cli.failures import ending_at_interrupt
from shiori.cli.files import new_file
from shiori.cli.filming import OPENGL_HINT, Take, film_gif, open_camera
from shiori.cli.options import LARGEST_COUNT, WorldOptions
from shiori.cli.runner import Runner
from shiori.display.opengl import NoOpenGLError, has_screen, load_opengl
from shiori.display.pacing import Pacer
from shiori.machine.keys import Keys

# Short enough to read off the summary and type again.
_FRESH_SEEDS = 1_000_000

# A sweep to each side and back, with a pause to shoot at each turn.
_WEAVE = (Keys.LEFT, 0, Keys.RIGHT, 0, Keys.RIGHT, 0, Keys.LEFT, 0)
_WEAVE_FRAMES = 24


def weaving_keys(frame: int) -> int:
    return Keys.SHOT | _WEAVE[(frame - 1) // _WEAVE_FRAMES % len(_WEAVE)]


def play_game(game: Game, options: WorldOptions, fullscreen: bool) -> Runner:
    try:
        return _play_in_window(game, options, fullscreen) if has_screen() else _play_into_gif(game, options)
    except NoOpenGLError as error:
        tell(f"{error}, so the game plays unseen, and this is its summary.\nhint: {OPENGL_HINT}")
    runner = Runner(game, options)
    for frame in range(1, options.frames_without_window + 1):
        runner.step(keys=weaving_keys(frame))
    return runner


def _play_into_gif(game: Game, options: WorldOptions) -> Runner:
    runner = Runner(game, options)
    tell("There is no screen, so the game plays by itself.")
    camera = open_camera(game)
    with new_file(Path(options.source).resolve().stem or "shiori", ".gif") as path:
        film_gif(path, Take(runner, camera, options.frames_without_window, weaving_keys))
    tell(f"Wrote {path.resolve()}")
    return runner


def _play_in_window(game: Game, options: WorldOptions, fullscreen: bool) -> Runner:
    runner = Runner(game, options, secrets.randbelow(_FRESH_SEEDS))
    with ending_at_interrupt():
        load_opengl()
        from shiori.display.window import GameWindow

        window = GameWindow(game, fullscreen)
    last_frame = LARGEST_COUNT if options.frames is None else options.frames
    pacer = Pacer(game.frames_per_second)
    try:
        while not window.wants_to_quit and runner.world.frame < last_frame:
            due = pacer.wait()
            # After the sleep, so that the keys are as fresh as they can be.
            window.read_events()
            if window.wants_restart:
                window.wants_restart = False
                runner = Runner(game, options, secrets.randbelow(_FRESH_SEEDS))
            for _ in range(min(due, last_frame - runner.world.frame)):
                runner.step(keys=window.keyboard.take())
            if due:
                window.show(runner.world)
    finally:
        window.close()
    return runner
