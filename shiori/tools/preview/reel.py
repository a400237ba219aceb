"""One version of a game, run once and then shown at any frame."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from shiori.api import Game
from shiori.bots import Bot
from shiori.language.diagnostics import ContentError
from shiori.replays.files import Replay, Start
from shiori.replays.runs import Run
from shiori.replays.timeline import Waypoints
from shiori.simulation.inspection import place_ship, with_stand_in_at
from shiori.simulation.world import World

Point = tuple[float, float]

PRINTED_LINES = 6
_NEAR_FRAMES = 8


@dataclass(frozen=True)
class Opening:
    """How the command line asks a run to begin."""

    start: Start
    frame: int = 0  # to show first
    replay: Replay | None = None
    bots: Callable[[], Mapping[int, Bot | None]] = dict  # makes fresh ones, by side


@dataclass
class Tape:
    """What was done to a run, by frame. It outlasts each version of the game."""

    replayed: list[int] = field(default_factory=list)  # of frame 1, frame 2 and so on
    flown: dict[int, int] = field(default_factory=dict)
    places: dict[int, Point] = field(default_factory=dict)  # where the ship is put at the frame's end

    def cut(self, frame: int) -> None:
        """Forgets all that came after this frame."""
        del self.replayed[frame:]
        for table in (self.flown, self.places):
            # Frames are added in order, so the latest are last.
            while table and next(reversed(table)) > frame:
                table.popitem()


class Reel:
    """A scout runs each frame once, with the bots. `world` follows wherever it is asked, by the keys that it left."""

    def __init__(self, game: Game, opening: Opening, tape: Tape) -> None:
        self.game, self.tape = game, tape
        self.fault: ContentError | None = None  # in the frame after `end`
        self.recent_seconds = deque([0.0], maxlen=4)  # that the scout's last frames took
        # By frame.
        self.keys, self.counts = [0], list[int]()
        self.hits: dict[int, None] = {}
        self.landmarks: dict[int, str] = {}  # stages and bookmarks
        self.printed: defaultdict[int, deque[str]] = defaultdict(lambda: deque(maxlen=PRINTED_LINES))

        if game.on_range and 0 in tape.places:
            game = replace(game, program=with_stand_in_at(game.program, tape.places[0]))
        replay = opening.replay and replace(opening.replay, keys=tape.replayed)
        self._run = Run(game, opening.start, replay, opening.bots(), on_print=self._print)
        self._scout, self._passed = self._run.world, (0, 0, 0)
        self._note()
        self.world = self._scout.copy()
        self.waypoints = Waypoints(self._scout)

    @property
    def end(self) -> int:
        """The last frame that can be shown so far."""
        return len(self.counts) - 1

    def _print(self, line: str) -> None:
        self.printed[len(self.counts)].append(line)

    def _tallies(self) -> tuple[int, int, int]:
        scout = self._scout
        hits = sum(hits + spared for hits, spared in scout.state.array("sides")[["hits", "spared"]].tolist())
        return hits, len(scout.stages), len(scout.bookmarks)

    def _note(self) -> None:
        scout, frame = self._scout, self._scout.frame
        self._place(scout)
        self.counts.append(scout.state.object_count)
        (hits, stages, bookmarks), self._passed = self._passed, self._tallies()
        if self._passed[0] > hits:
            self.hits[frame] = None
        if self._passed[1] > stages and not self.game.on_range:
            self.landmarks[frame] = scout.stages[-1]
        elif self._passed[2] > bookmarks:
            self.landmarks[frame] = scout.bookmarks[-1]

    def _place(self, world: World) -> None:
        if place := self.tape.places.get(world.frame):
            place_ship(world, place)

    def extend(self, frame: int, deadline: float) -> None:
        """Scouts up to this frame or a fault. At the deadline it stops, having run at least one frame."""
        while self.end < frame and not self.fault:
            began = time.perf_counter()
            try:
                self._run.step(1, self.tape.flown.get(self.end + 1, 0))
            except ContentError as fault:
                self.fault = fault
                return
            self.keys.append(self._scout.state.keys)
            self._note()
            self.recent_seconds.append(time.perf_counter() - began)
            self.waypoints.offer(self._scout, self.recent_seconds[-1])
            if time.perf_counter() > deadline:
                return

    def keys_after(self, frame: int) -> int:
        """Beyond the scout, the last are taken to stay down."""
        return self.keys[min(frame + 1, self.end)]

    def step(self, world: World) -> None:
        """Takes a world of this game through its next frame."""
        world.step(self.keys_after(world.frame))
        self._place(world)

    def show(self, frame: int) -> None:
        """Brings `world` to a frame no later than `end`."""
        if not 0 <= frame - self.world.frame <= _NEAR_FRAMES:
            if frame == self.end and not self.fault:
                self.world.restore(self._scout.snapshot())
            else:
                self.waypoints.approach(self.world, frame)
        while self.world.frame < frame:
            self.step(self.world)

    def cut(self, frame: int) -> None:
        """Forgets all that came after this frame, so that the tape can change there."""
        self.show(frame)
        if frame < self.end or self.fault:
            self._scout.restore(self.world.snapshot())
            self.fault, self._passed = None, self._tallies()
            del self.keys[frame + 1 :], self.counts[frame + 1 :]
            self.waypoints.cut(frame)
            for table in (self.hits, self.landmarks, self.printed):
                for later in [each for each in table if each > frame]:
                    del table[later]
        self.tape.cut(frame)
