"""A running game."""

from collections.abc import Callable
from typing import Any

import numpy

from shiori.content.games import Content
from shiori.language.diagnostics import ContentError, did_you_mean
from shiori.machine import bytecode
from shiori.machine.kinds import KINDS
from shiori.simulation import memory, snapshots
from shiori.simulation.checksum import checksum
from shiori.simulation.faults import describe_fault, out_of_memory
from shiori.simulation.flow import Flow, Settings
from shiori.simulation.kernels.frames import advance, run_frames
from shiori.simulation.kernels.state import ASKING, BETWEEN_FRAMES, DONE, ERRAND, FAULT, REQUESTING, YIELD
from shiori.simulation.objects import Objects, object_counts, presented
from shiori.simulation.python_calls import answer_all
from shiori.simulation.snapshots import Snapshot


def _silent(line: str) -> None:
    """For a world that only looks ahead."""


class World:
    """Made by `Game.start`, at frame 0."""

    def __init__(self, content: Content, settings: Settings, lane_width: int, on_print: Callable[[str], None]) -> None:
        self.content, self.settings = content, settings
        self.program = program = content.program
        self.state = state = memory.new_state(program, content.terrains, content.sides)
        self._flow = Flow(state, content, settings.seed, on_print)
        self._fault: ContentError | None = None
        self._listed = [
            number
            for number, trait in enumerate(program.traits)
            if not trait.hidden and program.trait_table[number]["rows"]
        ]

        values = state.array("globals")
        for slot, value in ({each.slot: each.first_value for each in program.globals} | dict(settings.globals)).items():
            values[slot : slot + len(value)] = value
        values[: content.sides * bytecode.SIDE_SLOTS : bytecode.SIDE_SLOTS] = values[bytecode.SCORE_SLOT]
        values[bytecode.FIXED_RANDOM_SLOT] = -1 if settings.fixed_random is None else settings.fixed_random
        if content.folder:
            state.array("sounded")[[text not in content.sounds for text in program.strings]] = -1
        state.lane_width, state.next_id, state.unharmed_until = lane_width, 1, settings.unharmed_frames
        self._flow.enter(settings.stage)
        self.step(frames=0)

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self.content, self.settings, self.state.lane_width, self._flow.on_print), self.snapshot()

    def __setstate__(self, snapshot: Snapshot) -> None:
        self.restore(snapshot)

    def copy(self) -> "World":
        """A world of its own to run ahead, which prints nothing. To catch it up again, `restore` a snapshot."""
        world = World(self.content, self.settings, self.state.lane_width, _silent)
        world.restore(self.snapshot())
        return world

    def step(self, keys: int = 0, frames: int = 1) -> None:
        """Runs some frames with these keys held; a second side's are shifted left by 8 bits.

        After a fault, only `restore` lets a world go on.
        """
        if self._fault:
            raise self._fault
        if frames < 0:
            raise ValueError("a world cannot step backward; restore a snapshot")
        state = self.state
        reason = run_frames(state, keys, frames)
        try:
            while reason != DONE:
                if reason == FAULT:
                    raise describe_fault(state, self.program)
                if reason == REQUESTING:
                    self._flow.serve_request()
                elif reason == ASKING:
                    answer_all(state, self.program)
                elif reason == ERRAND:
                    self._flow.run_errands()
                elif reason != YIELD and not memory.grow(state, reason, state.wanted):
                    raise out_of_memory(state, self.program)
                reason = advance(state)
        except ContentError as fault:
            self._fault = fault
            raise

    @property
    def on_print(self) -> Callable[[str], None]:
        return self._flow.on_print

    @on_print.setter
    def on_print(self, on_print: Callable[[str], None]) -> None:
        self._flow.on_print = on_print

    @property
    def is_between_frames(self) -> bool:
        """False if a fault or an interrupt has stopped it halfway through one."""
        return self.state.step == BETWEEN_FRAMES and self._fault is None

    @property
    def stages(self) -> list[str]:
        """As entered. The last is running."""
        return list(self._flow.history.stages)

    @property
    def bookmarks(self) -> list[str]:
        """Those that schedules have passed."""
        return list(self._flow.history.bookmarks)

    @property
    def sounds(self) -> list[str]:
        """The effects that the last frame asked for."""
        numbers = numpy.flatnonzero(self.state.array("sounded") == self.frame + 1)
        return [self.program.strings[number] for number in numbers]

    @property
    def music(self) -> str:
        return self.program.strings[int(self.state.globals[bytecode.MUSIC_SLOT])]

    @property
    def opponent(self) -> str:
        """The bot that the game wants on its second side, or nothing."""
        return self.program.strings[int(self.state.globals[bytecode.OPPONENT_SLOT])]

    @property
    def frame(self) -> int:
        return self.state.frame

    @property
    def score(self) -> float:
        return float(self.state.globals[bytecode.SCORE_SLOT])

    @property
    def hits(self) -> int:
        """How often an enemy or enemy shot has touched a ship, counted in each frame."""
        return int(self.state.array("sides")["hits"].sum())

    @property
    def object_count(self) -> int:
        return int(object_counts(self.state)[self.program.trait_table["hidden"] == 0].sum())

    @property
    def object_steps(self) -> int:
        return self.state.object_steps

    @property
    def wide_steps(self) -> int:
        """The object steps in which an object shared its turn at commands with others."""
        return self.state.wide_steps

    @property
    def globals(self) -> dict[str, Any]:
        values, ship = self.state.array("globals")[None], self.state.sides[0].ship
        return {
            each.name: presented(
                self.program, each.type, values[:, each.slot : each.slot + each.type.dimension], ship
            ).tolist()[0]
            for each in self.program.globals
        }

    def objects(self, which: str | None = None) -> Objects:
        """Those of a kind or of a trait, or all. The range's stand-in is listed only as a `player`."""
        if self._fault:
            raise self._fault
        traits = self.program.traits
        known = {*KINDS, *(trait.name for trait in traits if not trait.hidden)}
        if which is not None and which not in known:
            raise ValueError(f"there is no kind or trait '{which}'; {did_you_mean(which, known)}".removesuffix("; "))
        chosen = [number for number in self._listed if which in (None, traits[number].kind, traits[number].name)]
        chosen += [number for number, trait in enumerate(traits) if trait.hidden and trait.kind == which == "player"]
        return Objects(self.state, self.program, chosen)

    def trace(self) -> dict[str, Any]:
        """This frame's line of `shiori trace`."""
        return {"frame": self.frame, "objects": self.objects().traced()}

    def checksum(self) -> str:
        return checksum(self.state, self._flow.history.stages[-1])

    def snapshot(self) -> Snapshot:
        if self._fault:
            raise self._fault
        return snapshots.take(self.state, self.program, self._flow.history)

    def restore(self, snapshot: Snapshot) -> None:
        if snapshot.program != self.program.identity:
            raise ValueError("a snapshot belongs to the worlds of the loaded game that it was taken from")
        snapshots.put_back(self.state, snapshot)
        self._flow.history, self._fault = snapshot.history, None
