"""Loading the files again at each save. Whatever goes wrong, the last version that worked stays."""

import time
from collections.abc import Callable
from pathlib import Path

from shiori.api import Game
from shiori.content.games import UsageError
from shiori.display.drawing.looks import Looks, load_looks
from shiori.display.drawing.renderer import Renderer
from shiori.display.sound.mixer import Mixer
from shiori.language.diagnostics import ContentError
from shiori.language.files import reading
from shiori.tools.preview.reel import Opening
from shiori.tools.preview.session import Session
from shiori.tools.preview.watching import Watcher


class Loader:
    """`session` is None until the files have loaded once. Wrong usage is raised at once, and later only shown."""

    def __init__(
        self,
        load: Callable[[], Game],
        opening: Callable[[Game], Opening],
        frames: int | None,
        watcher: Watcher,
        mixer: Mixer,
    ) -> None:
        self._load, self._opening, self._frames, self._watcher, self._mixer = load, opening, frames, watcher, mixer
        self.session: Session | None = None
        self.fault: Exception | None = None
        self.began_at = time.perf_counter()  # the last load
        self.seconds = 0.0  # that the last good one took
        self._newest: tuple[Game, Looks] | None = None
        self._renderer: Renderer | None = None
        self._drawn: Game | None = None
        self.load()
        if isinstance(self.fault, UsageError):
            raise self.fault

    def take_save(self) -> Path | None:
        return self._watcher.take_save()

    def load(self) -> None:
        self.began_at, self.fault = time.perf_counter(), None
        with reading({}) as touched:
            try:
                self._change_to(self._load())
                self.seconds = time.perf_counter() - self.began_at
            except (ContentError, UsageError, OSError, MemoryError) as fault:
                self.fault = fault
        self._watcher.wants_new_files = self.fault is not None
        self._watcher.add(touched)

    def _change_to(self, game: Game) -> None:
        looks = load_looks(game, self._newest[1] if self._newest else None)
        self._mixer.load(game.sounds, game.music)
        if self.session:
            self.session.change_to(game)
        else:
            self.session = Session(game, self._opening(game), self._frames)
            self._renderer, self._drawn = Renderer(game, looks), game
        self._newest = game, looks

    def renderer(self) -> Renderer:
        """For the version on show, which is the newest only once that has caught up."""
        assert self.session and self._newest and self._renderer
        game, looks = self._newest
        if self._drawn is not game and self.session.reel.game is game:
            self._renderer.change_to(game, looks)
            self._drawn = game
        return self._renderer
