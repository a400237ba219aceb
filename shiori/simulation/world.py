"""A running game."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy

from shiori.language.diagnostics import ContentError, did_you_mean
from shiori.machine import bytecode, limits, maths
from shiori.machine.kinds import KINDS
from shiori.machine.program import Program
from shiori.simulation import memory, snapshots
from shiori.simulation.checksum import checksum
from shiori.simulation.faults import describe_fault
from shiori.simulation.kernels.frames import advance
from shiori.simulation.kernels.state import COMMANDS, DONE, FAULT, YIELD
from shiori.simulation.objects import Objects, presented
from shiori.simulation.snapshots import Snapshot


class World:
    """Made by `Game.start`, at frame 0."""

    def __init__(
        self,
        program: Program,
        stage: str,
        seed: int,
        globals: Mapping[int, Sequence[float]],
        fixed_random: float | None,
        lane_width: int,
        sides: int = 1,
    ) -> None:
        """`globals` replaces first values, by slot."""
        self.program, self.stages = program, [stage]
        self.state = state = memory.new_state(program, sides)
        self._fault: ContentError | None = None
        self._listed = [
            number
            for number, trait in enumerate(program.traits)
            if not trait.hidden and program.trait_table[number]["rows"]
        ]

        values = state.array("globals")
        for slot, value in ({each.slot: each.first_value for each in program.globals} | dict(globals)).items():
            values[slot : slot + len(value)] = value
        values[: sides * bytecode.SIDE_SLOTS : bytecode.SIDE_SLOTS] = values[bytecode.SCORE_SLOT]
        values[bytecode.FIXED_RANDOM_SLOT] = -1 if fixed_random is None else fixed_random

        # Each side's stage joins in a frame before the first, and spawns its first objects in frame 0.
        for side, entry in enumerate(state.array("queue").reshape(-1, program.queued_width)[:sides]):
            entry[bytecode.QUEUED_SIDE], entry[bytecode.QUEUED_RECIPE] = side, program.stages[stage]
            with numpy.errstate(over="ignore"):
                entry[bytecode.QUEUED_HEADER] = maths.scramble((seed * limits.SIDES + side + 1) % 2**64) % 2**52
        state.lane_width, state.frame, state.next_id = lane_width, -1, 1
        state.step, state.queued, state.flushing = COMMANDS, sides, 1
        self.step()

    def step(self, keys: int = 0, frames: int = 1) -> None:
        """Runs some frames with these keys held. After a fault, only `restore` lets a world go on."""
        if self._fault:
            raise self._fault
        if frames < 0:
            raise ValueError("a world cannot step backward; restore a snapshot")
        state = self.state
        state.keys, state.frames_left = keys, frames
        while (reason := advance(state)) != DONE:
            if reason == FAULT:
                self._fault = describe_fault(state, self.program)
                raise self._fault
            if reason != YIELD:
                memory.grow(state, reason, state.wanted)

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
        blocks = self.state.array("blocks")[self.state.array("order")[: self.state.block_count]]
        return int((blocks["count"] - blocks["holes"])[self.program.trait_table["hidden"][blocks["trait"]] == 0].sum())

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
        return checksum(self.state, self.program, self.stages[-1])

    def snapshot(self) -> Snapshot:
        if self._fault:
            raise self._fault
        return snapshots.take(self.state, self.program, self.stages)

    def restore(self, snapshot: Snapshot) -> None:
        if snapshot.program is not self.program:
            raise ValueError("a snapshot belongs to the worlds of the loaded game that it was taken from")
        snapshots.put_back(self.state, snapshot)
        self.stages, self._fault = list(snapshot.stages), None
