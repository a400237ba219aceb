"""What Python does for the kernels: entering stages, checkpoints, and the commands that ask for those."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from shiori.content.games import Content
from shiori.language.diagnostics import did_you_mean
from shiori.machine import bytecode
from shiori.machine.bytecode import SIDE_SLOTS
from shiori.simulation import snapshots
from shiori.simulation.checksum import hash_of
from shiori.simulation.faults import running_fault
from shiori.simulation.kernels.leaving import remove_all
from shiori.simulation.kernels.state import COMMANDS, State
from shiori.simulation.printing import printed_line
from shiori.simulation.python_calls import answer_one
from shiori.simulation.snapshots import History

_MARK, _REWIND = 1, 2  # bits of `state.errands`

# What goes on counting when a game goes back to a checkpoint.
_ONWARD = ("frame", "frames_left", "keys", "next_id", "object_steps", "wide_steps", "unharmed_until")


@dataclass(frozen=True)
class Settings:
    """With the content and the keys, all that a run depends on."""

    stage: str
    seed: int = 0
    globals: Mapping[int, Sequence[float]] = field(default_factory=dict)  # other first values, by slot
    fixed_random: float | None = None
    unharmed_frames: int = 0


class Flow:
    def __init__(self, state: State, content: Content, seed: int, on_print: Callable[[str], None]) -> None:
        self.state, self.content, self.program, self.seed, self.on_print = (
            state,
            content,
            content.program,
            seed,
            on_print,
        )
        self.history = History()
        self._kept: set[int] = set()  # the slots that this frame's `rewind`s have named
        self._rewinds = any(request.name == "rewind" for request in self.program.requests)

    def enter(self, stage: str) -> None:
        """Each side's stage joins in one frame that does not count, and spawns its first objects in another."""
        state, program, stages = self.state, self.program, self.history.stages
        if stages:
            remove_all(state)
            state.array("globals")[bytecode.CAMERA_SLOT : bytecode.CAMERA_SLOT + 2] = 0
        for side, entry in enumerate(state.array("queue").reshape(-1, program.queued_width)[: len(state.sides)]):
            entry[:] = 0
            entry[bytecode.QUEUED_SIDE], entry[bytecode.QUEUED_RECIPE] = side, program.stages[stage]
            # A stage's randomness does not depend on the play that led to it.
            entry[bytecode.QUEUED_HEADER] = hash_of(f"{self.seed} {side} {stages.count(stage)} {stage}") % 2**52
        self.history = replace(self.history, stages=(*stages, stage), checkpoint=None)
        state.globals[bytecode.STAGE_SLOT] = program.strings.index(stage)
        state.entered_at, state.next_stage, state.entering = state.frame, 0, 1
        state.errands = _MARK if self._rewinds else 0
        state.step, state.queued, state.flushing = COMMANDS, len(state.sides), 1

    def serve_request(self) -> None:
        state, program = self.state, self.program
        request = program.requests[program.segments[state.request]["other"]]
        values = (
            [int(value) for value in state.array("parameters")[: len(request.types)]] if request.name != "print" else []
        )
        match request.name:
            case "python" if request.python:
                answer_one(state, program, request.python)
            case "print":
                self.on_print(printed_line(state, program, request.types))
            case "go" if not self.content.on_range:
                self._follow(program.strings[values[0]])
            case "checkpoint":
                state.errands |= _MARK
            case "rewind":
                state.errands |= _REWIND
                self._kept.update(values)
            case "bookmark":
                self.history = replace(self.history, bookmarks=(*self.history.bookmarks, program.strings[values[0]]))

    def _follow(self, link: str) -> None:
        stage, segment = self.history.stages[-1], self.program.segments[self.state.request]
        links = self.content.links[stage]
        if link not in links:
            message = f"the stage '{stage}' has no link '{link}'"
            hint = did_you_mean(link, links, "give it one under 'links' in game.yaml")
            raise running_fault(self.state, self.program, segment["trait"], segment["location"], message, hint)
        self.state.next_stage = self.state.next_stage or list(self.program.stages).index(links[link]) + 1

    def run_errands(self) -> None:
        """Between two frames. `go` overrides `rewind`, and that `checkpoint`."""
        state = self.state
        errands, state.errands, kept, self._kept = state.errands, 0, self._kept, set()
        if state.next_stage and state.frame > state.entered_at:
            self.enter(list(self.program.stages)[state.next_stage - 1])
        elif errands & _REWIND and self.history.checkpoint:
            self._rewind(self.history.checkpoint, kept)
        else:
            self.history = replace(self.history, checkpoint=snapshots.take(state, self.program, History()))

    def _rewind(self, checkpoint: snapshots.Snapshot, kept: set[int]) -> None:
        state, values = self.state, self.state.array("globals")
        kept |= {bytecode.KEYS_SLOT, bytecode.EARLIER_KEYS_SLOT}
        kept |= {
            each.slot + index for each in self.program.globals if each.saved for index in range(each.type.dimension)
        }
        kept |= {slot + side * SIDE_SLOTS for slot in kept if slot < SIDE_SLOTS for side in range(len(state.sides))}
        slots, numbers = list(kept), {name: getattr(state, name) for name in _ONWARD}
        kept_values, hits, sounded = (
            values[slots],
            state.array("sides")[["hits", "spared"]].copy(),
            state.array("sounded").copy(),
        )

        snapshots.put_back(state, checkpoint)
        state.frames_undone += numbers["frame"] - state.frame
        for name, number in numbers.items():
            setattr(state, name, number)
        values[slots], state.array("sides")[["hits", "spared"]], state.array("sounded")[:] = kept_values, hits, sounded
