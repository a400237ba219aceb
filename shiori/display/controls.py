"""From the presses and releases of every device to the keys of each frame, or to a menu's presses."""

from collections.abc import Hashable

from shiori.machine.keys import Keys
from shiori.saves.settings import Control, Settings

PAUSE_CONTROLS = (Control("keyboard", "ESCAPE"), Control("controller", "start"))


class Controls:
    """`owner` tells controllers apart, so that letting go of one does not let go of another."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._down: set[tuple[Hashable, Control]] = set()
        self._presses: list[Control] = []
        self._pause_is_asked = False

    def press(self, control: Control, owner: Hashable = None) -> None:
        if (owner, control) not in self._down:
            self._down.add((owner, control))
            self._presses.append(control)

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
        asked = self._pause_is_asked or any(control in PAUSE_CONTROLS for control in self._presses)
        self._pause_is_asked = False
        if asked:
            self._presses.clear()
        return asked

    def take_presses(self) -> list[Control]:
        """For a menu. The game never sees these, however long they are held."""
        presses, self._presses, self._pause_is_asked = self._presses, [], False
        self._down = {(owner, control) for owner, control in self._down if control not in presses}
        return presses

    def take_keys(self) -> Keys:
        """For the next frame. A control that was pressed and released since the last counts as down."""
        keys = Keys(0)
        for control in [*self._presses, *(control for _, control in self._down)]:
            keys |= self.settings.keys_of(control)
        self._presses.clear()
        return keys
