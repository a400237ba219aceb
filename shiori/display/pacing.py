"""The fixed-step clock that holds a game to its own rate, whatever the monitor's."""

import time
from collections.abc import Callable
from math import ceil, floor

# Time lost beyond this is given up: making it up would take longer still, and the player could not see it pass.
CATCH_UP_SECONDS = 0.1
# Keeps the window answering in a game with very few frames a second.
LONGEST_SLEEP = 0.02


class Pacer:
    """Frames fall due on a fixed grid, so neither late wakings nor rounding add up."""

    def __init__(
        self,
        frames_per_second: float,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._period = 1 / frames_per_second
        self._most_frames = max(2, ceil(CATCH_UP_SECONDS * frames_per_second))
        self._clock, self._sleep = clock, sleep
        self._next_due = clock()

    def wait(self) -> int:
        """Sleeps towards the next frame, and returns how many are due. That may be none yet."""
        early = self._next_due - self._clock()
        if early > 0:
            self._sleep(min(early, LONGEST_SLEEP))
        now = self._clock()
        due = max(0, floor((now - self._next_due) / self._period) + 1)
        if due > self._most_frames:
            self._next_due = now + self._period
            return self._most_frames
        self._next_due += due * self._period
        return due
