"""The preview's loop: events, saves, frames, sound and a picture, in turn."""

import time

import numpy

from shiori.content.games import UsageError
from shiori.display.pacing import Pacer
from shiori.display.preview.places import Color, Mouse
from shiori.display.preview.window import PreviewWindow
from shiori.display.sound.mixer import Mixer
from shiori.language.diagnostics import ContentError
from shiori.tools.preview.bench import Bench
from shiori.tools.preview.loading import Loader
from shiori.tools.preview.mistakes import draw_fault
from shiori.tools.preview.screen import ACCENT, FAINT, GAP, GREEN, RED, Screen

_HEADER = 34
# The most that a turn spends on frames that are waited for, and on those that are not.
_CATCHING_UP_SECONDS, _SCOUTING_SECONDS = 0.1, 0.004
_WORK_TO_DRAWING = 4  # so that showing how far the work has come does not hold it up
_NOTICED_SECONDS = 0.3  # a quicker load is not worth a picture that says so
_TURNS_PER_SECOND = 100  # while nothing plays


class Preview:
    def __init__(self, window: PreviewWindow, loader: Loader, mixer: Mixer) -> None:
        self.window, self.loader, self._mixer = window, loader, mixer
        self.bench: Bench | None = None
        self.pictures_of_saves = 0  # counts the loads whose outcome has been drawn
        self._screen = Screen(window.canvas)
        self._rate, self._pacer = _TURNS_PER_SECOND, Pacer(_TURNS_PER_SECOND)
        self._is_stale, self._is_loading = True, True
        self._has_more_to_show = False  # which can wait, unlike a stale picture
        self._drawn_at = self._drawing_seconds = 0.0
        self._saved, self._news = "", "watching for saves"

    @property
    def fault(self) -> Exception | None:
        """The one to lay over the picture."""
        session = self.loader.session
        return (
            self.loader.fault or self._mixer.fault or (session.reel.fault if session and session.is_at_fault else None)
        )

    def run(self) -> None:
        self.window.show()
        while not self.window.wants_to_quit:
            self.turn()

    # A size or a place may be infinite. Its marks are then not numbers, and the canvas leaves those out.
    @numpy.errstate(all="ignore")
    def turn(self) -> None:
        frames_due = self._wait()
        if saved := self.loader.take_save():
            self._load(saved.name)
        try:
            self._take_events()
            if self.loader.session:
                self.bench = self.bench or Bench(self.loader.session)
                self._advance(self.bench, frames_due)
        # Running a game again can fail as its load can: a bot's file or an extension may not do the same twice.
        except (ContentError, UsageError) as fault:
            self.loader.fault, self._is_stale = fault, True
        rested = time.perf_counter() - self._drawn_at
        is_drawn = self._is_stale or (self._has_more_to_show and rested > _WORK_TO_DRAWING * self._drawing_seconds)
        if is_drawn:
            self._draw()
        # After the picture, so that it never waits for these.
        if self.bench and not self.bench.session.is_behind and (self.bench.session.is_playing or not is_drawn):
            self._has_more_to_show |= self.bench.session.scout(_SCOUTING_SECONDS) | self.bench.panel.time_traits()

    def _wait(self) -> int:
        session = self.loader.session
        if session and session.is_behind:
            return 0
        rate = session.reel.game.frames_per_second if session and session.is_playing else _TURNS_PER_SECOND
        if rate != self._rate:
            self._rate, self._pacer = rate, Pacer(rate)
        return self._pacer.wait()

    def _take_events(self) -> None:
        events = self.window.take_events()
        for event, following in zip(events, [*events[1:], ""], strict=False):
            self._is_stale = True
            if isinstance(event, Mouse):
                # Only the last place of a drag is ever seen.
                if not (isinstance(following, Mouse) and event.action == following.action == "drag"):
                    self._screen.hear(event)
            elif event == "F5":
                self._load("everything")
            elif self.bench:
                self.bench.press(event)

    def _load(self, saved: str) -> None:
        if self.loader.seconds > _NOTICED_SECONDS:
            self._draw(("compiling", ACCENT))
        self.loader.load()
        self._saved, self._is_stale, self._is_loading = saved, True, True

    def _advance(self, bench: Bench, frames_due: int) -> None:
        session, mixer = bench.session, self._mixer
        before = session.world, session.world.frame, session.reel.fault
        was_behind = session.is_behind
        session.catch_up(_CATCHING_UP_SECONDS)
        keys = self.window.controls.take_keys() if frames_due else 0
        is_silent = bench.is_muted or not session.is_playing or session.is_at_fault
        if session.is_playing and frames_due:
            sounds = session.play(frames_due, _CATCHING_UP_SECONDS, keys, bench.picture.held_ship)
            mixer.play(() if is_silent else sounds)
        mixer.music, mixer.music_is_paused = session.world.music, is_silent or session.speed != 1
        self._has_more_to_show |= session.is_behind
        if not session.is_behind:
            self._is_stale |= was_behind or before != (session.world, session.world.frame, session.reel.fault)

    def _status(self) -> tuple[str, Color]:
        session = self.loader.session
        if self.loader.fault:
            return "the files have a fault" + (", so this is the last good version" if session else ""), RED
        assert session
        if session.is_behind:
            return f"running to frame {session.target:,}: at {(session.coming or session.reel).end:,}", ACCENT
        if session.reel.fault:
            return f"a fault in frame {session.reel.end + 1:,}", RED
        return self._news, GREEN if self._saved else FAINT

    def _draw(self, notice: tuple[str, Color] | None = None) -> None:
        session, screen, began = self.loader.session, self._screen, time.perf_counter()
        is_first_of_save = self._is_loading and not (session and session.is_behind and not self.loader.fault)
        if is_first_of_save and self._saved:
            self._news = f"{self._saved} reloaded in {(began - self.loader.began_at) * 1000:,.0f} ms"
        header, room = screen.begin().inset(GAP).above(_HEADER)
        room = room.above(-GAP / 2)[0]
        status, color = notice or self._status()
        used = screen.canvas.write(status, header.beside(header.width / 2)[1], color, at=1)
        if self.bench:
            self.bench.draw_clock(screen, header.beside(-used - GAP)[0])
            room = self.bench.draw(screen, room, self.loader.renderer())
        if self.fault:
            draw_fault(screen.canvas, room, self.fault)
        screen.canvas.end()
        self._is_stale = self._has_more_to_show = False
        self._drawn_at = time.perf_counter()
        self._drawing_seconds = self._drawn_at - began
        if is_first_of_save:
            self._is_loading = False
            self.pictures_of_saves += 1
