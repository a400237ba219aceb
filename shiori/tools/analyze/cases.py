"""One seed and rank of a pattern or stage, and the flights that are made through it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from shiori.api import Game
from shiori.bots import Observer, Player, load_bot
from shiori.machine.keys import Keys
from shiori.replays.files import FOR_EVER, Start
from shiori.replays.runs import Run
from shiori.simulation.snapshots import Snapshot

Progress = Callable[[float], None]  # is told the share that is done


@dataclass(frozen=True)
class Case:
    game: Game
    start: Start  # the analysis begins after its `unharmed_frames`
    frames: int  # at most: a stage may end sooner
    bot: str = "planner"
    tries: int = 8

    @property
    def first_frame(self) -> int:
        """The last that is left out."""
        return self.start.unharmed_frames

    @property
    def rank(self) -> float:
        declared = next(each.first_value for each in self.game.program.globals if each.name == "rank")
        return float(self.start.globals.get("rank", declared)[0])

    @property
    def name(self) -> str:
        return f"seed {self.start.seed}, rank {self.rank:.15g}"

    def run(self, **options: Any) -> Run:
        """A silent one, in which a second side holds no keys."""
        bots = {side: load_bot("idle") for side in range(1, self.game.sides)}
        return Run(self.game, self.start, bots=bots, on_print=lambda line: None, **options)


class Flight:
    """A world at the case's first frame, in which whatever touches the ship is counted but does it no harm.

    Up to the first touch it is exactly the real world. Unlike the real one, it counts terrain too.
    The engine can only spare all ships, so with two sides harm is real in `real_frames`: those of a route.
    """

    def __init__(self, case: Case, real_frames: int = 0) -> None:
        self.case, self.world = case, case.run().world
        self.world.step(frames=case.first_frame)
        self._real_frames = real_frames if case.game.sides > 1 else 0
        self._spare_when_due()
        self._stages = len(self.world.stages)
        self._observer = Observer(self.world)

    def _spare_when_due(self) -> None:
        if self.elapsed >= self._real_frames:
            self.world.state.unharmed_until = FOR_EVER

    @property
    def elapsed(self) -> int:
        return self.world.frame - self.case.first_frame

    @property
    def has_left_stage(self) -> bool:
        return len(self.world.stages) > self._stages

    @property
    def is_over(self) -> bool:
        return self.elapsed >= self.case.frames or self.has_left_stage

    @property
    def player(self) -> Player | None:
        return self._observer.view().own.player

    def step(self, keys: int = 0, frames: int = 1) -> bool:
        """Whether the ship was touched, or lost in some other way."""
        side = self.world.state.sides[0]
        touches, ship = side.hits + side.spared, side.ship
        self.world.step(keys, frames)
        self._spare_when_due()
        is_lost = ship != 0 and side.ship != ship and not self.has_left_stage
        return bool(side.hits + side.spared > touches or is_lost)

    def go_back(self, snapshot: Snapshot) -> None:
        self.world.restore(snapshot)
        self._observer = Observer(self.world)

    def pilot(self) -> Callable[[], int]:
        """A fresh bot's keys for the next frame. A bomb is no dodge, so it has none."""
        bot = load_bot(self.case.bot)
        return lambda: int(bot(self._observer.view())) & ~int(Keys.BOMB)
