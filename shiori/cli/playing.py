"""Playing a game in the best way that this machine allows: in a window, into a GIF, or unseen."""

import secrets
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shiori.api import Game
from shiori.cli.console import tell
from shiori.cli.failures import ending_at_interrupt
from shiori.cli.files import new_file
from shiori.cli.filming import OPENGL_HINT, Take, open_camera
from shiori.cli.options import LARGEST_COUNT, WorldOptions
from shiori.cli.runner import Runner, load
from shiori.display.gif import frames_per_picture, write_gif
from shiori.display.menus import SampleMenu
from shiori.display.mixer import Mixer
from shiori.display.opengl import NoOpenGLError, has_screen, load_opengl
from shiori.display.pacing import Pacer
from shiori.display.pause import Outcome, PauseMenu
from shiori.display.speaker import sounding
from shiori.machine.folders import SAMPLES
from shiori.machine.keys import Keys
from shiori.saves.games import SavedGlobals
from shiori.saves.settings import SavedSettings, Settings

if TYPE_CHECKING:
    from shiori.display.window import GameWindow

# Short enough to read off the summary and type again.
_FRESH_SEEDS = 1_000_000
_MENU_FRAMES_PER_SECOND = 60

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
    runner = Runner(*_or_first_sample(game, options))
    _weave(runner, options.frames_without_window)
    return runner


def _sample_names() -> list[str]:
    return sorted(each.parent.name for each in SAMPLES.glob("*/game.yaml"))


def _sample(name: str, options: WorldOptions) -> tuple[Game, WorldOptions]:
    options = replace(options, source=str(SAMPLES / name))
    return load(options), options


def _or_first_sample(game: Game | None, options: WorldOptions) -> tuple[Game, WorldOptions]:
    return (game, options) if game else _sample(_sample_names()[0], options)


def _weave(runner: Runner, frames: int) -> None:
    for _ in range(frames):
        runner.step(keys=weaving_keys(runner.world.frame + 1))


def _frames_before_play(game: Game, options: WorldOptions) -> int:
    """How long the menus take, found by a trial run: play begins with a ship. With none in time, 0."""
    runner = Runner(game, options)
    runner.world.on_print = lambda line: None
    latest = options.frames_without_window // 2
    while (frame := runner.world.frame) < latest:
        if len(runner.world.objects("player")):
            # A stage that follows a menu tends to fade in, which would make the first picture black.
            return min(frame + game.frames_per_second // 2, latest) if frame else 0
        _weave(runner, 1)
    return 0


def _play_into_gif(game: Game, options: WorldOptions) -> Runner:
    runner = Runner(game, options)
    tell("There is no screen, so the game plays by itself.")
    camera = open_camera(game)
    _weave(runner, _frames_before_play(game, options))
    take = Take(runner, camera, options.frames_without_window - runner.world.frame, weaving_keys)
    # Nobody asked for this file, so it is kept small: at most 20 pictures a second.
    every = frames_per_picture(game.frames_per_second * 5 / 3)
    with new_file(Path(options.source).resolve().stem or "shiori", ".gif") as path:
        write_gif(path, take.pictures(every), game.frames_per_second)
    tell(f"Wrote {path.resolve()}")
    return runner


def _open_window(game: Game | None, settings: Settings) -> "GameWindow":
    with ending_at_interrupt():
        load_opengl()
        from shiori.display.window import GameWindow

        return GameWindow(game, settings)


def _choose_sample(settings: Settings) -> str | None:
    menu, pacer = SampleMenu(settings, _sample_names()), Pacer(_MENU_FRAMES_PER_SECOND)
    with closing(_open_window(None, settings)) as window:
        while menu.is_open and not window.wants_to_quit:
            if pacer.wait():
                window.read_events()
                menu.press_all(window.controls.take_presses())
                window.show(None, menu.page())
    return menu.chosen


def _play_in_window(game: Game | None, options: WorldOptions, fullscreen: bool) -> Runner | None:
    saved = SavedSettings(tell, fullscreen)
    with closing(saved):
        if not game:
            if not (name := _choose_sample(saved.settings)):
                return None
            game, options = _sample(name, options)
        aids = options.trait, options.stage, options.fixed_random, options.from_frame, options.bot, options.replay
        is_trial = options.settings or any(aid is not None for aid in aids)
        with closing(SavedGlobals(game, game.folder or Path(options.source), tell, writable=not is_trial)) as records:
            return _Sitting(game, options, saved, records).play()


@dataclass(frozen=True)
class _OptionsWithSaves(WorldOptions):
    saved: Mapping[str, Any] = field(default_factory=dict)

    def globals(self) -> dict[str, Any]:
        # A replay brings its own, and a bot must play alike on every machine.
        return {**({} if self.replay or self.bot else self.saved), **super().globals()}


class _Sitting:
    """A person's runs of one game, from the window's opening to its closing."""

    def __init__(self, game: Game, options: WorldOptions, saved: SavedSettings, records: SavedGlobals) -> None:
        self._game, self._options, self._saved, self._records = game, options, saved, records
        self._last_frame = LARGEST_COUNT if options.frames is None else options.frames
        self._mixer = Mixer(game.sounds, game.music, saved.settings)
        self._runner = self._new_run()
        self._window = _open_window(game, saved.settings)
        self._menu: PauseMenu | None = None

    def play(self) -> Runner:
        window = self._window
        try:
            with sounding(self._mixer):
                pacer = Pacer(self._game.frames_per_second)
                while not window.wants_to_quit and self._runner.world.frame < self._last_frame:
                    self._turn(pacer.wait())
        finally:
            self._records.keep(self._runner.world.globals)
            window.close()
        return self._runner

    def _turn(self, frames_due: int) -> None:
        # After the pacer's sleep, so that the keys are as fresh as they can be.
        self._window.read_events()
        if self._menu:
            self._work_menu(self._menu)
        elif self._window.controls.take_pause():
            self._menu = PauseMenu(self._saved.settings)
            self._records.keep(self._runner.world.globals)
        else:
            for _ in range(min(frames_due, self._last_frame - self._runner.world.frame)):
                self._step()

        self._mixer.effects_are_paused = bool(self._menu)
        self._mixer.music_is_paused = bool(self._menu and not self._menu.is_at_music)
        if self._mixer.fault:
            raise self._mixer.fault
        if frames_due:
            self._window.show(self._runner.world, self._menu.page() if self._menu else None)

    def _step(self) -> None:
        """Every frame of play in a window gets its keys and runs here."""
        self._runner.step(keys=self._window.controls.take_keys())
        world = self._runner.world
        self._mixer.play(world.sounds)
        self._mixer.music = world.music
        # A high score may change in every frame, and once a second spares the disk.
        if world.frame % self._game.frames_per_second == 0:
            self._records.keep(world.globals)

    def _work_menu(self, menu: PauseMenu) -> None:
        if menu.press_all(self._window.controls.take_presses()):
            self._mixer.play_in_menu("menu_move")
            self._saved.save()
        if menu.is_open:
            return
        self._menu = None
        if menu.outcome == Outcome.QUIT:
            self._window.wants_to_quit = True
        elif menu.outcome == Outcome.RESTART:
            self._window.controls.release_all()
            self._mixer.restart()
            self._runner = self._new_run()

    def _new_run(self) -> Runner:
        options = _OptionsWithSaves(**vars(self._options), saved=self._records.values)
        runner = Runner(self._game, options, secrets.randbelow(_FRESH_SEEDS))
        self._mixer.play(runner.world.sounds)
        self._mixer.music = runner.world.music
        return runner
