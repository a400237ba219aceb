"""How many objects each trait has, and how long they take.

Kernels read no clock. So a copy of the world runs one frame over and over, each time with the routines of all traits
but one switched off. The others are still there to be searched for and hit.
"""

import time
from contextlib import suppress

from shiori.language.diagnostics import ContentError
from shiori.machine.bytecode import NO_SEGMENT
from shiori.simulation.objects import object_counts
from shiori.simulation.world import World

_SWITCHED_OFF = dict.fromkeys(("on_start", "on_frame", "move", "show"), NO_SEGMENT) | {"starts_sets": 0}
_TRIALS = 3


def counts_by_trait(world: World) -> dict[int, int]:
    """Of the traits that have objects, by number. Stages and the stand-in are left out."""
    counts, traits = object_counts(world.state), world.program.traits
    return {number: int(count) for number, count in enumerate(counts) if count and not traits[number].hidden}


class Stopwatch:
    """Times the worlds of one game, and never touches them."""

    def __init__(self, world: World) -> None:
        self._copy, self._table = world.copy(), world.program.trait_table.copy()
        self._copy.state.attach("traits", self._table)

    def seconds_by_trait(self, world: World, keys: int) -> dict[int, float]:
        """What each trait's commands, spawns and motion add to the next frame."""
        snapshot, whole = world.snapshot(), world.program.trait_table

        def seconds(running: list[int]) -> float:
            for column, value in _SWITCHED_OFF.items():
                self._table[column] = value
            self._table[running] = whole[running]
            times = []
            for _ in range(_TRIALS):
                self._copy.restore(snapshot)
                began = time.perf_counter()
                # A trait may count on another's turn, and fault without it.
                with suppress(ContentError):
                    self._copy.step(keys)
                times.append(time.perf_counter() - began)
            return min(times)

        with_none = seconds([])
        return {number: max(seconds([number]) - with_none, 0) for number in counts_by_trait(world)}
