"""Moving both ways through a replay."""

from shiori.replays.runs import Run
from shiori.simulation.snapshots import Snapshot

_MOST_SNAPSHOTS = 256


class Timeline:
    """Keeps snapshots along a run of a replay, further apart as it gets longer, and runs on from the nearest."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._gap = run.game.frames_per_second
        self._first = run.world.frame
        self._snapshots: dict[int, Snapshot] = {self._first: run.world.snapshot()}

    def go_to(self, frame: int) -> None:
        world, frame = self.run.world, max(frame, self._first)
        nearest = max(kept for kept in self._snapshots if kept <= frame)
        if not nearest <= world.frame <= frame:
            world.restore(self._snapshots[nearest])
        while world.frame < frame:
            self.run.step(min(frame - world.frame, self._gap - world.frame % self._gap))
            if world.frame % self._gap == 0:
                self._snapshots[world.frame] = world.snapshot()
            if len(self._snapshots) > _MOST_SNAPSHOTS:
                self._gap *= 2
                self._snapshots = {
                    kept: each for kept, each in self._snapshots.items() if kept == self._first or kept % self._gap == 0
                }
