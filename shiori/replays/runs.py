"""A world with whoever holds its keys, checked against a replay or recorded into one."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from shiori.api import Game
from shiori.content.games import UsageError
from shiori.content.settings import global_values
from shiori.language.diagnostics import error
from shiori.replays.files import Replay, Start, stretch_of

if TYPE_CHECKING:
    from shiori.bots import Bot

BOOKMARK_SECONDS = 1200  # of game time, after which a bookmark is taken to be out of reach


class Record(Protocol):
    """Where a replay's text goes."""

    def write(self, text: str, /) -> object: ...
    def flush(self) -> None: ...


def start_of(game: Game, globals: Mapping[str, Any] | None = None, **settings: Any) -> Start:
    """`globals` and `settings` are as for `Game.start`."""
    names = {each.slot: each.name for each in game.program.globals}
    values = {names[slot]: numbers for slot, numbers in global_values(game.program, globals or {}).items()}
    return Start(
        title=game.title, content=game.fingerprint, trait=game.trait, copies=game.copies, globals=values, **settings
    )


class Run:
    """A replay holds the keys while it lasts. After that each bot holds its side's, and the caller the rest.

    The game's `opponent` picks the second side's bot, unless `bots` has one for it, or None for no bot.
    """

    def __init__(
        self,
        game: Game,
        start: Start,
        replay: Replay | None = None,
        bots: "Mapping[int, Bot | None] | None" = None,
        record: Record | None = None,
        **options: Any,
    ) -> None:
        self.game, self.start, self.replay = game, start, replay
        settings = start.model_dump(include={"seed", "globals", "fixed_random", "stage", "unharmed_frames"})
        if game.sides > 1:
            import_module("shiori.bots")  # so that their kernels load now, not when the game chooses one
        self.world = game.start(**settings, **options)
        self._checked = sorted(replay.checks) if replay else []
        self._players = {side: self._player(side, bot) for side, bot in (bots or {}).items() if bot}
        # The bot that the game last chose. None where it has no say.
        self._opponent = "" if game.sides > 1 and 1 not in (bots or {}) else None
        self._record, self._unrecorded = record, list[int]()
        if record:
            as_begun = {"stage": self.world.stages[0], "content": game.fingerprint, "source": ""}
            record.write(start.model_copy(update=as_begun).text())

    def _player(self, side: int, bot: "Bot") -> Callable[[int], int]:
        from shiori.bots import Observer

        observer, shift = Observer(self.world, side), 8 * side
        return lambda keys: keys & ~(255 << shift) | int(bot(observer.view())) << shift

    @property
    def content_has_changed(self) -> bool:
        return self.start.content != self.game.fingerprint

    def _next_keys(self, keys: int, most: int) -> tuple[int, int]:
        """The keys, and for how many frames they can be held in one call."""
        frame = self.world.frame
        if self._record:
            most = min(most, self.game.frames_per_second - len(self._unrecorded))
        if self.replay and frame < len(self.replay.keys):
            recorded, count = self.replay.keys, 1
            most = min(most, self._checked[bisect_right(self._checked, frame)] - frame)
            while count < most and recorded[frame + count] == recorded[frame]:
                count += 1
            return recorded[frame], count
        if frame < self.start.unharmed_frames:
            # On the way to `--from-frame`, only a bot that was asked for plays.
            most = min(most, self.start.unharmed_frames - frame)
        elif self._opponent is not None:
            most = 1
            self._follow_choice_of_opponent()
        for player in self._players.values():
            keys, most = player(keys), 1
        return keys, most

    def _follow_choice_of_opponent(self) -> None:
        if self.world.opponent != self._opponent:
            from shiori import bots

            self._opponent = self.world.opponent
            self._players.pop(1, None)
            if self._opponent in bots.NAMES:
                self._players[1] = self._player(1, bots.load_bot(self._opponent))

    def step(self, frames: int = 1, keys: int = 0) -> None:
        end = self.world.frame + frames
        while self.world.frame < end:
            held, count = self._next_keys(int(keys), end - self.world.frame)
            before = self.world.frame
            try:
                self.world.step(held, count)
            finally:
                # The frame that faults is kept too, so that the replay shows the fault.
                if self._record:
                    self._unrecorded += [held] * (self.world.frame - before)
            if len(self._unrecorded) >= self.game.frames_per_second:
                self.flush()
            self._verify()

    def _verify(self) -> None:
        frame = self.world.frame
        if self.replay and frame in self.replay.checks:
            checksum, has_its_keys, span = self.replay.checks[frame]
            if checksum and not (has_its_keys and checksum == self.world.checksum()):
                earlier = max((checked for checked in self._checked if checked < frame), default=0)
                hint = ""
                if not has_its_keys:
                    hint = "this line's keys are not the ones that were recorded"
                elif self.content_has_changed:
                    hint = "the game's files have changed since it was recorded"
                matched = f", and still matched at frame {earlier}" if earlier else ""
                raise error(span, f"the run differs from this replay at frame {frame}{matched}", hint)

    def flush(self) -> None:
        """Writes the frames that are not in the recording yet. Call it when the run ends, however it does."""
        if self._record and self._unrecorded:
            checksum = self.world.checksum() if self.world.is_between_frames else ""
            self._record.write(stretch_of(self.world.frame, self._unrecorded, checksum).text())
            self._unrecorded = []
        if self._record:
            self._record.flush()

    def step_to_bookmark(self, name: str) -> None:
        for _ in range(BOOKMARK_SECONDS * self.game.frames_per_second):
            if name in self.world.bookmarks:
                return
            self.step()
        raise UsageError(
            f"the bookmark '{name}' was not reached in {BOOKMARK_SECONDS // 60} minutes of play; "
            "if the schedule holds for an enemy or a key, add --bot planner"
        )
