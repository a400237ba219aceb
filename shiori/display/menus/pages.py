"""The engine's own menus, apart from how they look."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from shiori.machine.keys import Keys
from shiori.saves.settings import Control, Settings

PICK, BACK = Keys.SHOT, Keys.BOMB

# These work however the game's keys are bound, so that a player can always get back.
_FIXED = {
    "keyboard": {"ENTER": PICK, "RETURN": PICK, "NUM_ENTER": PICK, "ESCAPE": BACK},
    "controller": {"a": PICK, "b": BACK, "start": BACK},
}
_DEFAULTS = Settings()


def meaning_of(control: Control, settings: Settings) -> Keys:
    fixed = _FIXED[control.device].get(control.name)
    direction = _DEFAULTS.keys_of(control) & (Keys.UP | Keys.DOWN | Keys.LEFT | Keys.RIGHT)
    return fixed or direction or settings.keys_of(control)


@dataclass(frozen=True)
class Row:
    label: str
    values: tuple[str, ...] = ()
    level: int | None = None  # of a volume


@dataclass(frozen=True)
class Page:
    """All that a menu shows."""

    title: str
    rows: tuple[Row, ...]
    selected: int
    hint: str
    headings: tuple[str, ...] = ()  # over the values


@dataclass(frozen=True)
class Entry:
    row: Row
    pick: Callable[[], None] | None = None
    adjust: Callable[[int], None] | None = None


class Menu:
    title = ""
    hint = "Enter or (A) picks.  Escape or (B) goes back."
    headings: tuple[str, ...] = ()

    def __init__(self, settings: Settings) -> None:
        self.settings, self.selected, self.is_open = settings, 0, True

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    @property
    def is_at_music(self) -> bool:
        """The music plays on while its volume is selected, since nobody can set it unheard."""
        return False

    def page(self) -> Page:
        return Page(self.title, tuple(entry.row for entry in self.entries()), self.selected, self.hint, self.headings)

    def press_all(self, controls: Sequence[Control]) -> bool:
        """Whether they changed the page. Those that come after the menu has closed are dropped."""
        before = self.page()
        for control in controls:
            if self.is_open:
                self.press(control)
        return self.page() != before

    def press(self, control: Control) -> None:
        entries, meaning = self.entries(), meaning_of(control, self.settings)
        entry = entries[self.selected]
        if meaning in (Keys.UP, Keys.DOWN):
            self.selected = (self.selected + (1 if meaning == Keys.DOWN else -1)) % len(entries)
        elif meaning in (Keys.LEFT, Keys.RIGHT) and entry.adjust:
            entry.adjust(1 if meaning == Keys.RIGHT else -1)
        elif meaning == PICK and entry.pick:
            entry.pick()
        elif meaning == BACK:
            self.close()

    def close(self) -> None:
        self.is_open = False


class ChoiceMenu(Menu):
    """Picks one of some rows. `chosen` is its place among them."""

    hint = "Enter or (A) picks.  Escape or (B) leaves."

    def __init__(
        self, settings: Settings, title: str, rows: Sequence[Row], way_out: str, headings: tuple[str, ...] = ()
    ) -> None:
        super().__init__(settings)
        self.title, self._rows, self.way_out, self.headings = title, rows, way_out, headings
        self.chosen: int | None = None

    def entries(self) -> list[Entry]:
        return [*(Entry(row, self._choose) for row in self._rows), Entry(Row(self.way_out), self.close)]

    def _choose(self) -> None:
        self.chosen = self.selected
        self.close()
