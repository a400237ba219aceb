"""A game in a window, from its opening to its closing."""

import gc
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shiori.api import Game
from shiori.cli.console import tell
from shiori.cli.failures import ending_at_interrupt
from shiori.cli.files import require_writable
from shiori.cli.options import LARGEST_COUNT, PERSON, WorldOptions
from shiori.cli.runner import Runner, recording
from shiori.display.menus.pages import ChoiceMenu, Menu, Row
from shiori.display.menus.pause import Outcome, PauseMenu
from shiori.display.opengl import load_opengl
from shiori.display.pacing import Pacer
from shiori.display.sound.mixer import Mixer
from shiori.display.sound.speaker import sounding
from shiori.replays.watching import Watching
from shiori.saves.games import SavedGlobals
from shiori.saves.runs import KeptRun
from shiori.saves.settings import SavedSettings, Settings

if TYPE_CHECKING:
    from shiori.display.window import GameWindow

# Short enough to read off the summary and type again.
_FRESH_SEEDS = 1_000_000
_OBJECTS_BETWEEN_COLLECTIONS = 1000

# Who holds each side's keys, as `--bot` and `--opponent`.
_MATCHES = {
    Row("Lookahead", ("easier",)): (None, "lookahead"),
    Row("Planner", ("harder",)): (None, "planner"),
    Row("A second person"): (None, PERSON),
    Row("Bot against bot"): ("planner", "lookahead"),
}


def open_window(game: Game | None, settings: Settings) -> "GameWindow":
    with ending_at_interrupt():
        load_opengl()
        from shiori.display.window import GameWindow

        return GameWindow(game, settings)


@dataclass(frozen=True)
class _OptionsWithSaves(WorldOptions):
    saved: Mapping[str, Any] = field(default_factory=dict)

    def globals(self) -> dict[str, Any]:
        # A replay brings its own, and a bot must play alike on every machine.
        return {**({} if self.replay or self.bot else self.saved), **super().globals()}


class Sitting:
    """A person's runs of one game, from the window's opening to its closing."""

    def __init__(self, game: Game, options: WorldOptions, saved: SavedSettings, records: SavedGlobals) -> None:
        self._game, self._options, self._saved, self._records = game, options, saved, records
        if options.record:
            require_writable(options.record)
        self._mixer = Mixer(game.sounds, game.music, saved.settings)
        self._begin_run()
        self._window = open_window(game, saved.settings)
        self._has_choice_of_opponent = game.sides > 1 and not options.replay
        is_settled = options.bot or options.opponent or options.frames is not None
        self._menu: Menu | None = None
        if self._has_choice_of_opponent and not is_settled:
            self._offer_opponents("Quit")

    def _offer_opponents(self, way_out: str) -> None:
        self._menu = ChoiceMenu(self._saved.settings, "Play against", list(_MATCHES), way_out)

    def play(self) -> Runner:
        window = self._window
        # Searching all that is loaded for garbage would take several frames. Small, frequent searches take none.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            with sounding(self._mixer):
                pacer = Pacer(self._game.frames_per_second)
                while not window.wants_to_quit and self._runner.world.frame < self._last_frame:
                    self._turn(pacer.wait())
        finally:
            window.close()
            self._end_run()
        return self._runner

    def _turn(self, frames_due: int) -> None:
        # After the pacer's sleep, so that the keys are as fresh as they can be.
        self._window.read_events()
        if self._menu:
            self._work_menu(self._menu)
        elif self._window.controls.take_pause():
            self._menu = PauseMenu(self._saved.settings, self._game.sides, self._has_choice_of_opponent)
            self._keep_records()
        else:
            for _ in range(min(frames_due, self._last_frame - self._runner.world.frame)):
                self._step()

        self._mixer.effects_are_paused = bool(self._menu)
        self._mixer.music_is_paused = bool(self._menu and not self._menu.is_at_music)
        if self._mixer.fault:
            raise self._mixer.fault
        if frames_due:
            self._window.show(self._runner.world, self._menu.page() if self._menu else self._status())

    def _status(self) -> str | None:
        parts = [self._watching.status] if self._watching else []
        if self._game.on_range:
            # A hit does nothing to the stand-in, so nothing else shows it.
            parts.insert(0, f"hits {self._runner.world.hits:,}")
        return "    ".join(parts) or None

    def _step(self) -> None:
        """Every frame of play in a window gets its keys and runs here."""
        keys, world = self._window.controls.take_keys(), self._runner.world
        if not self._watching:
            self._runner.step(keys=keys)
        if not self._watching or self._runner.timed(self._watching.tick, keys):
            self._mixer.play(world.sounds)
        self._mixer.music = world.music
        # A high score may change in every frame, and once a second spares the disk.
        if world.frame % self._game.frames_per_second == 0:
            self._keep_records()

    def _keep_records(self) -> None:
        # A replay or a bot began without the saved globals, and sets no records.
        if not (self._options.replay or self._options.bot):
            self._records.keep(self._runner.world.globals)

    def _work_menu(self, menu: Menu) -> None:
        if menu.press_all(self._window.controls.take_presses()):
            self._mixer.play_in_menu("menu_move")
            self._saved.save()
        if menu.is_open:
            return
        self._menu = None
        match menu:
            case PauseMenu(outcome=Outcome.RESTART):
                self._restart(self._options)
            case PauseMenu(outcome=Outcome.OPPONENT):
                self._offer_opponents("Resume")
            case ChoiceMenu(chosen=int(chosen)):
                bot, opponent = list(_MATCHES.values())[chosen]
                self._restart(replace(self._options, bot=bot, opponent=opponent))
            case PauseMenu(outcome=Outcome.QUIT) | ChoiceMenu(way_out="Quit"):
                self._window.wants_to_quit = True

    def _restart(self, options: WorldOptions) -> None:
        self._window.controls.release_all()
        self._mixer.restart()
        self._end_run()
        self._options = options
        self._begin_run()

    def _begin_run(self) -> None:
        options = _OptionsWithSaves(**vars(self._options), saved=self._records.values)
        is_watched = options.replay and not (options.bot or options.record)
        source = Path(options.source)
        self._kept = KeptRun(None if is_watched else str(source.resolve() if source.exists() else source), tell)
        self._runner = runner = Runner(
            self._game, options, secrets.randbelow(_FRESH_SEEDS), None if is_watched else self._kept
        )
        end = runner.world.frame + runner.frames_without_window
        self._watching = Watching(runner.run, end) if is_watched else None
        # A replay that is watched waits at its end, to be gone back in.
        self._last_frame = end if options.frames is not None or (options.replay and options.record) else LARGEST_COUNT
        self._mixer.play(runner.world.sounds)
        self._mixer.music = runner.world.music

    def _end_run(self) -> None:
        self._keep_records()
        self._runner.run.flush()
        # Said first, so that a run can be found even if `--record` fails.
        if path := self._kept.close():
            tell(f"This run is kept for a while as {path}")
        if self._options.record and self._runner.world.frame:
            with recording(self._options.record) as record:
                record.write(self._kept.text)
