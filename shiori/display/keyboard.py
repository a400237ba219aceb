"""From key events to the keys of each frame."""

from shiori.machine.keys import Keys

# By pyglet's names for them.
BINDINGS = {
    "UP": Keys.UP,
    "DOWN": Keys.DOWN,
    "LEFT": Keys.LEFT,
    "RIGHT": Keys.RIGHT,
    "Z": Keys.SHOT,
    "X": Keys.BOMB,
    "C": Keys.SPECIAL,
    "LSHIFT": Keys.SLOW,
    "RSHIFT": Keys.SLOW,
}


class Keyboard:
    def __init__(self) -> None:
        self._down: set[str] = set()
        self._pressed_since_frame: set[str] = set()

    def press(self, name: str) -> None:
        if name in BINDINGS:
            self._down.add(name)
            self._pressed_since_frame.add(name)

    def release(self, name: str) -> None:
        self._down.discard(name)

    def release_all(self) -> None:
        self._down.clear()

    def take(self) -> Keys:
        """The keys for the next frame. One that was pressed and released since the last counts as down."""
        keys = Keys(0)
        for name in self._down | self._pressed_since_frame:
            keys |= BINDINGS[name]
        self._pressed_since_frame.clear()
        return keys
