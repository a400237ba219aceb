"""The panel beside the picture: the selected object, the traits, the globals and what was printed."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from shiori.display.preview.places import Box, Color, Mouse
from shiori.machine.types import Sort, Type
from shiori.simulation.inspection import inspect
from shiori.simulation.world import World
from shiori.tools.preview.costs import Stopwatch, counts_by_trait
from shiori.tools.preview.picture import Picture
from shiori.tools.preview.reel import PRINTED_LINES
from shiori.tools.preview.screen import ACCENT, BAND, BLUE, BRIGHT, EDGE, FAINT, GAP, LINE, PANEL, PLAIN, Screen, faded
from shiori.tools.preview.session import Session
from shiori.tools.preview.wording import number_text, place_text, pointer_text, time_text, value_text

WIDTH = 380
_HELP = ("Click an object or a trait to inspect it", "Drag the ship to move it", "Right-drag the timeline to loop")
_TIME_COLUMN = 9  # characters
# Text that changes in every frame cannot be read, and laying it out is slow.
_SECONDS_SHOWN = 0.15
_LEAST_FULL_BAR = 20e-6  # seconds; less would draw noise
_TIMING_SHARE = 0.05  # of the time, while playing


@dataclass(frozen=True)
class Row:
    left: str = ""
    right: str = ""
    color: Color = PLAIN
    is_heading: bool = False
    bar: float = 0  # behind it, as a fraction of its width
    click: Callable[[], None] | None = None


def _section(title: str, rows: list[Row], note: str = "") -> list[Row]:
    return [Row(title, note, ACCENT, is_heading=True), *rows] if rows else []


class Panel:
    def __init__(self, session: Session, picture: Picture) -> None:
        self._session, self._picture = session, picture
        self.rows: list[Row] = []
        self._written_at = self._next_timing = 0.0
        self._first_row = 0.0
        self._box = Box(0, 0, 0, 0)
        self._timed: tuple[World, int] | None = None
        self._stopwatch: Stopwatch | None = None
        self._seconds: dict[str, float] = {}

    def time_traits(self) -> bool:
        """Worth doing only when nothing else waits. False if there was no need."""
        session, world, began = self._session, self._session.world, time.perf_counter()
        if self._timed == (world, world.frame) or began < self._next_timing:
            return False
        if not (self._stopwatch and self._timed and self._timed[0] is world):
            self._stopwatch = Stopwatch(world)
        seconds = self._stopwatch.seconds_by_trait(world, session.reel.keys_after(world.frame))
        self._timed = world, world.frame
        self._seconds = {world.program.traits[number].name: each for number, each in seconds.items()}
        rest = (time.perf_counter() - began) / _TIMING_SHARE
        self._next_timing = began + (max(rest, 0.5) if session.is_playing else min(rest, 1))
        return True

    def _select(self, identity: int) -> None:
        self._picture.selected, self._first_row = identity, 0

    def _select_next(self, trait: str) -> None:
        world = self._session.world
        # The row may be of the version before.
        if any(each.name == trait for each in world.program.traits) and (ids := world.objects(trait).id.tolist()):
            selected = self._picture.selected
            self._select(ids[(ids.index(selected) + 1) % len(ids)] if selected in ids else ids[0])

    def _values(self, values: dict[str, tuple[Type, object]]) -> Iterator[Row]:
        for name, (type_, value) in values.items():
            is_link = type_.sort == Sort.HANDLE and value
            click = partial(self._select, value) if is_link and isinstance(value, int) else None
            yield Row(name, value_text(type_, value), BLUE if click else PLAIN, click=click)

    def _object_rows(self) -> list[Row]:
        identity = self._picture.selected
        if identity is None:
            return _section("Mouse", [Row(line, color=FAINT) for line in _HELP])
        found = inspect(self._session.world, identity)
        if found is None:
            return _section(f"#{identity}", [Row("Not there in this frame", color=FAINT)], "Esc")
        waits = []
        for wait in found.waits:
            frames = f"{number_text(wait.frames)} frame{'' if wait.frames == 1 else 's'} more"
            command = wait.span.line_text[wait.span.column - 1 :]
            waits += [Row(wait.name, frames), Row(f"  {command}", place_text(wait.span), BLUE)]
        return [
            *_section(f"{found.trait} #{identity}", [Row(found.kind, place_text(found.declared), FAINT)], "Esc"),
            *self._values(found.attributes),
            *_section("Waiting", waits),
            *_section("Vars", list(self._values(found.vars))),
            *_section("Pointers", [Row(each.name, pointer_text(each)) for each in found.pointers]),
        ]

    def _trait_rows(self) -> list[Row]:
        world, rows = self._session.world, []
        is_fresh = self._timed == (world, world.frame) or (self._session.is_playing and not self._session.is_behind)
        times = self._seconds if is_fresh else {}
        total = max(sum(times.values()), _LEAST_FULL_BAR)
        for number, count in counts_by_trait(world).items():
            name = world.program.traits[number].name
            seconds = times.get(name)
            figures = f"{count:,} {'' if seconds is None else time_text(seconds):>{_TIME_COLUMN}}"
            rows.append(Row(name, figures, bar=(seconds or 0) / total, click=partial(self._select_next, name)))
        return _section("Traits", rows, f"objects {'time':>{_TIME_COLUMN}}")

    def _printed_rows(self) -> list[Row]:
        printed, now = self._session.reel.printed, self._session.world.frame
        lines = (line for frame in reversed(printed) if frame <= now for line in reversed(printed[frame]))
        rows = [Row(line) for line in islice(lines, PRINTED_LINES)]
        return _section("Printed", rows[::-1])

    def _global_rows(self) -> list[Row]:
        world = self._session.world
        values = world.globals
        named = {each.name: (each.type, values[each.name]) for each in world.program.globals}
        return _section("Globals", list(self._values(named)))

    def _hear(self, mouse: Mouse) -> None:
        index = int(self._first_row) + int((mouse.y - self._box.top) // LINE)
        self._first_row -= 3 * mouse.turns
        if mouse.action == "press" and 0 <= index < len(self.rows) and (click := self.rows[index].click):
            click()

    def draw(self, screen: Screen, box: Box) -> None:
        canvas, now = screen.canvas, time.perf_counter()
        if not self._session.is_playing or self._session.is_at_fault or now > self._written_at + _SECONDS_SHOWN:
            sections = self._object_rows(), self._trait_rows(), self._printed_rows(), self._global_rows()
            self.rows, self._written_at = [row for rows in sections if rows for row in (*rows, Row())], now
        canvas.fill(box, PANEL)
        screen.listen(box, self._hear)
        self._box = rest = box.inset(GAP / 2, GAP / 2)
        room = max(int(rest.height // LINE), 1)
        self._first_row = min(max(self._first_row, 0), max(len(self.rows) - room, 0))
        for row in self.rows[int(self._first_row) :][:room]:
            line, rest = rest.above(LINE)
            if row.is_heading or row.bar:
                bar = line.inset(0, 1).beside(line.width * (row.bar or 1))[0]
                canvas.fill(bar, BAND if row.is_heading else faded(BLUE, 0.16))
            line = line.inset(GAP / 2)
            # A long value gives way to the name before it, up to half of the row.
            name_width = min(canvas.width_of(row.left), line.width / 2) + GAP
            color = BRIGHT if row.color == PLAIN else FAINT if row.is_heading else row.color
            used = canvas.write(row.right, line.beside(name_width)[1], color, at=1)
            canvas.write(row.left, line.beside(line.width - used - (GAP if used else 0))[0], row.color)
        if len(self.rows) > room:
            each = box.height / len(self.rows)
            canvas.fill(Box(box.right - 3, box.top + int(self._first_row) * each, 3, room * each), EDGE)
