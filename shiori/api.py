"""The Python interface. Loading a game needs no Numba; starting one does."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shiori.content.games import Content, UsageError, load_content
from shiori.content.settings import global_values
from shiori.language.diagnostics import did_you_mean, listed, printable
from shiori.machine.bytecode import LANES

if TYPE_CHECKING:
    from shiori.simulation.world import World


def _announce(name: str, number: int, total: int) -> None:
    if number == 1:
        print("SHIORI is compiling itself for this machine. Later starts skip this.", file=sys.stderr)
    line = f"  {number}/{total} {name.strip('_').replace('_', ' ')}"
    rewrites = sys.stderr.isatty() and number < total
    print(line.ljust(40) if sys.stderr.isatty() else line, end="\r" if rewrites else "\n", file=sys.stderr, flush=True)


def _print(line: str) -> None:
    print(printable(line), file=sys.stderr)


def prepare_kernels() -> None:
    """Loads every kernel imported so far, and says so on standard error if that means compiling."""
    from shiori.simulation.kernels.native import load_kernels

    load_kernels(_announce)


@dataclass(frozen=True, kw_only=True)
class Game(Content):
    def start(
        self,
        seed: int = 0,
        globals: Mapping[str, Any] | None = None,
        fixed_random: float | None = None,
        stage: str | None = None,
        unharmed_frames: int = 0,
        lane_width: int = LANES,
        on_print: Callable[[str], None] = _print,
    ) -> "World":
        """A new world at frame 0.

        `globals` replaces first values. `fixed_random` makes every draw that fraction of its range. Nothing hits a
        ship in the first `unharmed_frames`. `lane_width` is how many objects may run an instruction together; it
        changes only the speed. `on_print` gets each line that the game prints.
        """
        stages = self.program.stages
        if stage is not None and stage not in stages:
            raise UsageError(
                f"there is no stage '{stage}'; {did_you_mean(stage, stages, 'there is ' + listed(stages))}"
            )
        if fixed_random is not None and not 0 <= fixed_random < 1:
            raise UsageError("a fixed random value must be at least 0 and below 1")
        if not 1 <= lane_width <= LANES:
            raise UsageError(f"the lane width must be from 1 to {LANES}")
        values = global_values(self.program, globals or {})

        from shiori.simulation.flow import Settings
        from shiori.simulation.world import World

        prepare_kernels()
        settings = Settings(self.first_stage if stage is None else stage, seed, values, fixed_random, unharmed_frames)
        return World(self, settings, lane_width, on_print)


def load(source: str | Path, trait: str | None = None, copies: int = 1) -> Game:
    """Loads a game's folder, a sample by name, or a lone trait file, which runs on the range.

    `trait`, such as 'Name(vel: (1, 2))', puts `copies` objects of that trait on the range.
    Raises `ContentError` for faults in the files, and `UsageError` for a wrong request.
    """
    return Game(**vars(load_content(source, trait, copies)))
