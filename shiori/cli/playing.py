"""Playing a game in the best way that this machine allows: in a window, into a GIF, or unseen."""

from contextlib import closing
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from shiori.api import Game
from shiori.cli.console import tell
from shiori.cli.files import new_file
from shiori.cli.filming import OPENGL_HINT, Take, open_camera
from shiori.cli.options import WorldOptions
from shiori.cli.runner import Runner, load, running
from shiori.cli.sitting import Sitting, open_window
from shiori.display.films.gif import frames_per_picture, write_gif
from shiori.display.menus.pages import ChoiceMenu, Row
from shiori.display.opengl import NoOpenGLError, has_screen
from shiori.display.pacing import Pacer
from shiori.machine.folders import SAMPLES
from shiori.machine.keys import Keys
from shiori.replays.watching import clock
from shiori.saves.games import SavedGlobals
from shiori.saves.runs import recent_runs
from shiori.saves.settings import SavedSettings, Settings

if TYPE_CHECKING:
    from shiori.display.window import GameWindow

_FLAGSHIP = "starfall"
_RUNS_OFFERED = 9
_MENU_FRAMES_PER_SECOND = 60
_MOST_PICTURES = 20  # a second

# A sweep to each side and back, with a pause to shoot at each turn.
_WEAVE = (Keys.LEFT, 0, Keys.RIGHT, 0, Keys.RIGHT, 0, Keys.LEFT, 0)
_WEAVE_FRAMES = 24
# A menu waits for a new press, so SHOT is let go for one frame in so many.
_SHOT_FRAMES = 12


def weaving_keys(frame: int) -> int:
    return (Keys.SHOT if frame % _SHOT_FRAMES else 0) | _WEAVE[(frame - 1) // _WEAVE_FRAMES % len(_WEAVE)]


def play_game(game: Game | None, options: WorldOptions, fullscreen: bool) -> Runner | None:
    """With no game, it offers the samples. Returns the last run, or None if no sample was chosen."""
    try:
        if has_screen():
            return _play_in_window(game, options, fullscreen)
        game, options = _or_first_sample(game, options)
        return _play_into_gif(game, options)
    except NoOpenGLError as error:
        tell(f"{error}, so the game plays unseen, and this is its summary.\nhint: {OPENGL_HINT}")
    game, options = _or_first_sample(game, options)
    with running(options, game) as runner:
        _weave(runner, runner.frames_without_window)
    return runner


def _sample_names() -> list[str]:
    return sorted(
        (each.parent.name for each in SAMPLES.glob("*/game.yaml")), key=lambda name: (name != _FLAGSHIP, name)
    )


def _or_first_sample(game: Game | None, options: WorldOptions) -> tuple[Game, WorldOptions]:
    options = options if game else replace(options, source=str(SAMPLES / _FLAGSHIP))
    return game or load(options), options


def _weave(runner: Runner, frames: int) -> None:
    for _ in range(frames):
        runner.step(keys=weaving_keys(runner.world.frame + 1))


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


def _play_into_gif(game: Game, options: WorldOptions) -> Runner:
    with running(options, game) as runner:
        tell("There is no screen, so the game plays by itself.")
        camera, skipped = open_camera(game), _frames_before_play(game, options)
        _weave(runner, skipped)
        take = Take(runner, camera, runner.frames_without_window - skipped, weaving_keys)
        # Nobody asked for this file, so it is kept small.
        every = max(frames_per_picture(game.frames_per_second), ceil(game.frames_per_second / _MOST_PICTURES))
        with new_file(Path(options.source).resolve().stem or "shiori", ".gif") as path:
            write_gif(path, take.pictures(every), game.frames_per_second)
    tell(f"Wrote {path.resolve()}")
    return runner


def _pick(window: "GameWindow", menu: ChoiceMenu) -> int | None:
    pacer = Pacer(_MENU_FRAMES_PER_SECOND)
    while menu.is_open and not window.wants_to_quit:
        if pacer.wait():
            window.read_events()
            menu.press_all(window.controls.take_presses())
            window.show(None, menu.page())
    return menu.chosen


def _choose(options: WorldOptions, settings: Settings) -> WorldOptions | None:
    """A sample to play, or a recent run to watch."""
    names, runs = _sample_names(), recent_runs(_RUNS_OFFERED)
    samples = [Row(name.replace("_", " ").title()) for name in names] + [Row("Recent runs")] * bool(runs)
    # A replay has a check for each second.
    rows = [Row(run.played, (run.replay.start.title, clock(len(run.replay.checks), 1))) for run in runs]
    with closing(open_window(None, settings)) as window:
        while (chosen := _pick(window, ChoiceMenu(settings, "SHIORI", samples, "Quit"))) is not None:
            if chosen < len(names):
                return replace(options, source=str(SAMPLES / names[chosen]))
            menu = ChoiceMenu(settings, "Recent runs", rows, "Back", ("Game", "Length"))
            if (chosen := _pick(window, menu)) is not None:
                return replace(options, source=runs[chosen].replay.start.source, replay=runs[chosen].path)
    return None


def _play_in_window(game: Game | None, options: WorldOptions, fullscreen: bool) -> Runner | None:
    saved = SavedSettings(tell, fullscreen)
    with closing(saved):
        if not game:
            if not (chosen := _choose(options, saved.settings)):
                return None
            game, options = load(chosen), chosen
        aids = options.trait, options.stage, options.fixed_random, options.from_frame, options.bot, options.replay
        is_trial = options.settings or any(aid is not None for aid in aids)
        with closing(SavedGlobals(game, game.folder or Path(options.source), tell, writable=not is_trial)) as records:
            return Sitting(game, options, saved, records).play()
