"""Watching a replay: pausing, stepping, changing the speed and going back."""

from shiori.machine.keys import Keys
from shiori.replays.runs import Run
from shiori.replays.timeline import Timeline

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_JUMP_SECONDS = 5


def clock(frames: int, frames_per_second: int) -> str:
    minutes, seconds = divmod(frames // frames_per_second, 60)
    return f"{minutes}:{seconds:02}"


class Watching:
    """The game's own keys work it, so a controller does too."""

    def __init__(self, run: Run, last_frame: int) -> None:
        self._timeline, self._world, self._rate = Timeline(run), run.world, run.game.frames_per_second
        self._last_frame, self._speed, self._owed = last_frame, _SPEEDS.index(1), 0.0
        self._held = 0
        self.is_paused = False

    def tick(self, keys: int) -> bool:
        """One frame of real time. True if play went on at the game's own pace, and so should be heard."""
        pressed, self._held, frame = keys & ~self._held, keys, self._world.frame
        self.is_paused ^= bool(pressed & Keys.SHOT)
        faster = bool(pressed & Keys.UP) - bool(pressed & Keys.DOWN)
        self._speed = min(max(self._speed + faster, 0), len(_SPEEDS) - 1)
        direction = bool(pressed & Keys.RIGHT) - bool(pressed & Keys.LEFT)
        jump = direction if self.is_paused else direction * _JUMP_SECONDS * self._rate
        due, self._owed = divmod(self._owed + (0 if self.is_paused else _SPEEDS[self._speed]), 1)
        self._timeline.go_to(min(frame + (jump or int(due)), self._last_frame))
        return not jump and self._world.frame == frame + 1

    @property
    def status(self) -> str:
        frame = self._world.frame
        if self.is_paused:
            pace = f"frame {frame}"
        else:
            pace = "end" if frame == self._last_frame else f"x{_SPEEDS[self._speed]:g}"
        times = f"{clock(frame, self._rate)} / {clock(self._last_frame, self._rate)}"
        return f"{times}  {pace}    SHOT pause   left/right {'step' if self.is_paused else 'jump'}   up/down speed"
