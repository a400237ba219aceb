"""Moving both ways through a run, by going back to a snapshot and running on from there."""

import time

from shiori.replays.runs import Run
from shiori.simulation.world import World

MOST_BYTES = 256_000_000
# Snapshots are spaced by the time that it takes to run from one to the next, which is what going back waits for.
SECONDS_APART = 0.004
STEPPING_TO_COPYING = 10


class Waypoints:
    """Snapshots along a run. Past `MOST_BYTES` every other one is dropped, but never the first."""

    def __init__(self, world: World) -> None:
        self._snapshots = {world.frame: world.snapshot()}  # in order of frame
        self._seconds_apart = self._seconds_left = SECONDS_APART

    @property
    def size(self) -> int:
        """In bytes, with the checkpoints that the snapshots share."""
        kept = self._snapshots.values()
        checkpoints = {each.history.checkpoint for each in kept}
        return sum(each.data.nbytes for each in (*kept, *checkpoints) if each)

    def offer(self, world: World, seconds: float) -> None:
        """Call it after each step, with the time that the step took."""
        if world.frame <= next(reversed(self._snapshots)):
            return
        self._seconds_left -= seconds
        if self._seconds_left > 0:
            return
        began = time.perf_counter()
        self._snapshots[world.frame] = world.snapshot()
        self._seconds_left = max(self._seconds_apart, STEPPING_TO_COPYING * (time.perf_counter() - began))
        while self.size > MOST_BYTES and len(self._snapshots) > 1:
            self._snapshots = dict(list(self._snapshots.items())[::2])
            self._seconds_apart = 2 * self._seconds_left

    def approach(self, world: World, frame: int) -> None:
        """Restores the last snapshot up to this frame, unless the world is between that and the frame already."""
        nearest = max(kept for kept in self._snapshots if kept <= frame)
        if not nearest <= world.frame <= frame:
            world.restore(self._snapshots[nearest])

    def cut(self, frame: int) -> None:
        """Forgets all that came after this frame."""
        self._snapshots = {kept: each for kept, each in self._snapshots.items() if kept <= frame}


class Timeline:
    """A run of a replay, which can be taken to any frame from the one that it is at now."""

    def __init__(self, run: Run) -> None:
        self.run, self.waypoints = run, Waypoints(run.world)
        self._first = run.world.frame

    def go_to(self, frame: int) -> None:
        world, frame = self.run.world, max(frame, self._first)
        self.waypoints.approach(world, frame)
        while world.frame < frame:
            began = time.perf_counter()
            self.run.step()
            self.waypoints.offer(world, time.perf_counter() - began)
