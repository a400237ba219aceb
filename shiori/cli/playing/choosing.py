"""The menu that `shiori play` opens when it is given no game."""

from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from shiori.cli.options import WorldOptions
from shiori.cli.playing.sitting import open_window
from shiori.content.samples import sample_names
from shiori.display.menus.pages import ChoiceMenu, Row
from shiori.display.pacing import Pacer
from shiori.machine.folders import SAMPLES
from shiori.replays.watching import clock
from shiori.saves.runs import recent_runs
from shiori.saves.settings import Settings

if TYPE_CHECKING:
    from shiori.display.window import GameWindow

FLAGSHIP = "starfall"
_RUNS_OFFERED = 9
_MENU_FRAMES_PER_SECOND = 60


def _pick(window: "GameWindow", menu: ChoiceMenu) -> int | None:
    pacer = Pacer(_MENU_FRAMES_PER_SECOND)
    while menu.is_open and not window.wants_to_quit:
        if pacer.wait():
            window.read_events()
            menu.press_all(window.controls.take_presses())
            window.show(None, menu.page())
    return menu.chosen


def choose(options: WorldOptions, settings: Settings) -> WorldOptions | None:
    """A sample to play, or a recent run to watch."""
    names = sorted(sample_names(), key=lambda name: name != FLAGSHIP)
    runs = recent_runs(_RUNS_OFFERED)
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
