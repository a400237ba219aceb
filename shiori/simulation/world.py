"""A running game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy

from shiori.content.games import Content
from shiori.language.diagnostics import ContentError, did_you_mean
from shiori.machine import bytecode
from shiori.machine.kinds import KINDS
from shiori.simulation import memory, snapshots
from shiori.simulation.checksum import checksum, hash_of
from shiori.simulation.faults import describe_fault, running_fault
from shiori.simulation.kernels.frames import advance
from shiori.simulation.kernels.leaving import remove_all
from shiori.simulation.kernels.state import COMMANDS, DONE, FAULT, NEXT_STAGE, REQUESTING, YIELD
from shiori.simulation.objects import Objects, presented
from shiori.simulation.printing import printed_line
from shiori.simulation.snapshots import Snapshot


@dataclass(frozen=True)
class Settings:
    """With the content and the keys, all that a run depends on."""

    stage: str
    seed: int = 0
    globals: Mapping[int, Sequence[float]] = field(default_factory=dict)  # other first values, by slot
    fixed_random: float | None = None
    sides: int = 1


class World:
    """Made by `Game.start`, at frame 0."""

    def __init__(self, content: Content, settings: Settings, lane_width: int, on_print: Callable[[str], None]) -> None:
        self.content, self.settings, self.on_print = content, settings, on_print
        self.program = program = content.program
        self.stages: list[str] = []
        self.state = state = memory.new_state(program, content.terrains, settings.sides)
        self._fault: ContentError | None = None
        self._listed = [
            number
            for number, trait in enumerate(program.traits)
            if not trait.hidden and program.trait_table[number]["rows"]
        ]

        values = state.array("globals")
        for slot, value in ({each.slot: each.first_value for each in program.globals} | dict(settings.globals)).items():
            values[slot : slot + len(value)] = value
        values[: settings.sides * bytecode.SIDE_SLOTS : bytecode.SIDE_SLOTS] = values[bytecode.SCORE_SLOT]
        values[bytecode.FIXED_RANDOM_SLOT] = -1 if settings.fixed_random is None else settings.fixed_random
        state.lane_width, state.next_id = lane_width, 1
        self._enter(settings.stage)
        self.step(frames=0)

    def _enter(self, stage: str) -> None:
        """Each side's stage joins in one frame that does not count, and spawns its first objects in another."""
        state, program = self.state, self.program
        if self.stages:
            remove_all(state)
            state.array("globals")[bytecode.CAMERA_SLOT : bytecode.CAMERA_SLOT + 2] = 0
        for side, entry in enumerate(state.array("queue").reshape(-1, program.queued_width)[: self.settings.sides]):
            # A stage's randomness does not depend on the play that led to it.
            stream = hash_of(f"{self.settings.seed} {side} {self.stages.count(stage)} {stage}") % 2**52
            entry[:] = 0
            entry[[bytecode.QUEUED_SIDE, bytecode.QUEUED_RECIPE, bytecode.QUEUED_HEADER]] = (
                side,
                program.stages[stage],
                stream,
            )
        self.stages.append(stage)
        state.globals[bytecode.STAGE_SLOT] = program.strings.index(stage)
        state.entered_at, state.next_stage, state.entering = state.frame, 0, 1
        state.step, state.queued, state.flushing = COMMANDS, self.settings.sides, 1

    def _serve_request(self) -> None:
        state, program = self.state, self.program
        segment = program.segments[state.request]
        request = program.requests[segment["other"]]
        if request.name == "print":
            self.on_print(printed_line(state, program, request.types))
        elif not self.content.on_range:
            link, links = program.strings[int(state.parameters[0])], self.content.links[self.stages[-1]]
            if link not in links:
                message = f"the stage '{self.stages[-1]}' has no link '{link}'"
                hint = did_you_mean(link, links, "give it one under 'links' in game.yaml")
                raise running_fault(state, program, segment["trait"], segment["location"], message, hint)
            state.next_stage = state.next_stage or list(program.stages).index(links[link]) + 1

    def step(self, keys: int = 0, frames: int = 1) -> None:
        """Runs some frames with these keys held. After a fault, only `restore` lets a world go on."""
        if self._fault:
            raise self._fault
        if frames < 0:
            raise ValueError("a world cannot step backward; restore a snapshot")
        state = self.state
        state.keys, state.frames_left = keys, frames
        try:
            while (reason := advance(state)) != DONE:
                if reason == FAULT:
                    raise describe_fault(state, self.program)
                if reason == REQUESTING:
                    self._serve_request()
                elif reason == NEXT_STAGE:
                    self._enter(list(self.program.stages)[state.next_stage - 1])
                elif reason != YIELD:
                    memory.grow(state, reason, state.wanted)
        except ContentError as fault:
            self._fault = fault
            raise

    @property
    def sounds(self) -> list[str]:
        """The effects that the last frame asked for."""
        numbers = numpy.flatnonzero(self.state.array("sounded") == self.frame + 1)
        return [self.program.strings[number] for number in numbers]

    @property
    def music(self) -> str:
        return self.program.strings[int(self.state.globals[bytecode.MUSIC_SLOT])]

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
