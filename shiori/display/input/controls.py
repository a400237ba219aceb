"""From the presses and releases of every device to the keys of each frame, or to a menu's presses."""

from collections.abc import Hashable

from shiori.saves.settings import Control, Settings

PAUSE_CONTROLS = (Control("keyboard", "ESCAPE"), Control("controller", "start"))


class Controls:
    """`owner` tells controllers apart, so that letting go of one does not let go of another."""

    def __init__(self, settings: Settings, sides: int = 1) -> None:
        self.settings, self.sides = settings, sides
        self._seats: dict[Hashable, int] = {}  # each controller's side
        self._down: set[tuple[Hashable, Control]] = set()
        self._presses: list[tuple[Hashable, Control]] = []
        self._pause_is_asked = False

    def seat(self, owner: Hashable) -> None:
        """A new controller joins the side that has fewest."""
        self._seats[owner] = min(range(self.sides), key=list(self._seats.values()).count)

    def unseat(self, owner: Hashable) -> None:
        del self._seats[owner]

    def press(self, control: Control, owner: Hashable = None) -> None:
        if (owner, control) not in self._down:
            self._down.add((owner, control))
            self._presses.append((owner, control))

    def release(self, control: Control, owner: Hashable = None) -> None:
        self._down.discard((owner, control))

    def release_all(self) -> None:
        """Whatever is still held counts again only once it is pressed again."""
        self._down.clear()
        self._presses.clear()

    def ask_for_pause(self) -> None:
        self._pause_is_asked = True

    def take_pause(self) -> bool:
        """Whether play should pause. If so, the presses that were meant for the game never reach the menu."""
        asked = self._pause_is_asked or any(control in PAUSE_CONTROLS for _, control in self._presses)
        self._pause_is_asked = False
        if asked:
            self._presses.clear()
        return asked

    def take_presses(self) -> list[Control]:
        """For a menu. The game never sees these, however long they are held."""
        presses, self._presses, self._pause_is_asked = [control for _, control in self._presses], [], False
        self._down = {(owner, control) for owner, control in self._down if control not in presses}
        return presses

    def take_keys(self) -> int:
        """Each side's, for the next frame. A control that was pressed and released since the last counts as down."""
        keys = 0
        for owner, control in [*self._presses, *self._down]:
            for side in range(self.sides) if control.device == "keyboard" else [self._seats.get(owner, 0)]:
                keys |= int(self.settings.keys_of(control, side)) << 8 * side
        self._presses.clear()
        return keys
