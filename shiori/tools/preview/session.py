"""Which frame is on show, of which version of the game. It knows no window and no files."""

import time
from dataclasses import replace

from shiori.api import Game
from shiori.simulation.world import World
from shiori.tools.preview.reel import Opening, Point, Reel, Tape

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16)
_RANGE_SECONDS, _GAME_SECONDS = 10, 60  # that a timeline shows at first
# Frames that take longer are run only when asked for, or the window would stutter while nothing moves.
_SLOWEST_SCOUTED = 0.02


class Session:
    """`target` is the frame that is wanted. The one on show is earlier while the reel catches up, or after a fault."""

    def __init__(self, game: Game, opening: Opening, frames: int | None = None) -> None:
        self._opening, self._tape = opening, self._fresh_tape(opening)
        self.reel = Reel(game, opening, self._tape)
        self.coming: Reel | None = None  # takes the reel's place once it has reached the target
        self.target, self.speed, self._part_of_frame = opening.frame, 1.0, 0.0
        self._waiting_keys = 0  # in slow motion, a tap may be over before the next frame
        self.is_playing, self.is_unharmed = opening.frame == 0, False

        usual = game.frames_per_second * (_RANGE_SECONDS if game.on_range else _GAME_SECONDS)
        rest = frames or max(len(self._tape.replayed) - opening.frame, 0) or usual
        self.length = opening.frame + rest
        self.loop: tuple[int, int] | None = None
        if frames or opening.replay or game.on_range:
            self.loop = (opening.frame if frames else 0, self.length)

    @staticmethod
    def _fresh_tape(opening: Opening) -> Tape:
        return Tape(list(opening.replay.keys) if opening.replay else [])

    @property
    def world(self) -> World:
        return self.reel.world

    @property
    def is_behind(self) -> bool:
        return self.coming is not None or (self.reel.end < self.target and not self.reel.fault)

    @property
    def is_at_fault(self) -> bool:
        return self.reel.fault is not None and self.target >= self.reel.end

    def change_to(self, game: Game) -> None:
        """Runs this game from its beginning to the same frame. Raises if it cannot begin, and changes nothing then."""
        opening = self._opening
        if self.is_unharmed:
            opening = replace(opening, start=opening.start.unharmed())
        self.coming = Reel(game, opening, self._tape)

    def _run_again(self) -> None:
        self.change_to((self.coming or self.reel).game)

    def catch_up(self, seconds: float) -> None:
        """Works towards the target for about this long at most."""
        reel = self.coming or self.reel
        reel.extend(self.target, time.perf_counter() + seconds)
        if reel.end >= self.target or reel.fault:
            self.reel, self.coming = reel, None
        if not self.coming:
            reel.show(min(self.target, reel.end))

    def scout(self, seconds: float) -> bool:
        """Runs ahead to fill the timeline. False if there was nothing to do."""
        reel, tape = self.reel, self._tape
        last_touched = max(next(reversed(table), 0) for table in (tape.flown, tape.places))
        # The next key would only throw the work away.
        is_flown = self.is_playing and last_touched and 0 <= self.target - last_touched < reel.game.frames_per_second
        is_slow = min(reel.recent_seconds) > _SLOWEST_SCOUTED
        if is_flown or is_slow or self.is_behind or reel.fault or reel.end >= self.length:
            return False
        reel.extend(self.length, time.perf_counter() + seconds)
        return True

    def go_to(self, frame: int) -> None:
        self.target = max(frame, 0)
        while self.target > self.length:
            self.length *= 2

    def step(self, frames: int) -> None:
        self.is_playing = False
        self.go_to((self.reel.end if self.is_at_fault else self.target) + frames)

    def play(self, frames_due: int, seconds: float, keys: int = 0, place: Point | None = None) -> list[str]:
        """Moves on as the speed asks, for about this long at most. Returns the sounds of the frames that it passed."""
        deadline, sounds = time.perf_counter() + seconds, []
        whole, self._part_of_frame = divmod(self._part_of_frame + frames_due * self.speed, 1)
        keys |= self._waiting_keys
        self._waiting_keys = 0 if whole else keys
        for _ in range(int(whole)):
            if self.is_behind or time.perf_counter() > deadline:
                break
            if self.loop and self.world.frame >= self.loop[1]:
                self.go_to(self.loop[0])
            elif self.is_at_fault:
                break
            else:
                if keys or place:
                    self._record(self.target + 1, keys, place)
                self.go_to(self.target + 1)
            self.catch_up(seconds)
            sounds += self.world.sounds
        return sounds

    def _record(self, frame: int, keys: int, place: Point | None) -> None:
        self.reel.cut(frame - 1)
        if keys:
            self._tape.flown[frame] = keys
        if place:
            self._tape.places[frame] = place

    def put_ship(self, place: Point) -> None:
        """The stand-in has then stood there all along. A game's ship jumps there in this frame."""
        frame = self.world.frame
        if self.reel.game.on_range or frame == 0:
            self._tape = Tape(places={0: place})
            self._run_again()
        elif not self.is_behind:
            self._record(frame, self.reel.keys[frame], place)

    def forget_flight(self) -> None:
        self._tape = self._fresh_tape(self._opening)
        self._run_again()

    def switch_harm(self) -> None:
        self.is_unharmed = not self.is_unharmed
        self._run_again()

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def loop_between(self, first: int, second: int) -> None:
        self.loop = None if first == second else (min(first, second), max(first, second))

    def loop_from_here(self) -> None:
        self.loop_between(self.target, self.loop[1] if self.loop and self.loop[1] > self.target else self.length)

    def loop_to_here(self) -> None:
        self.loop_between(self.loop[0] if self.loop and self.loop[0] < self.target else 0, self.target)

    def switch_loop(self) -> None:
        self.loop = None if self.loop else (0, self.length)
