"""The pause menu, which every game has, and its page of keys."""

import re
from enum import Enum, auto
from functools import partial

from shiori.display.input.controls import PAUSE_CONTROLS
from shiori.display.menus.pages import Entry, Menu, Page, Row
from shiori.saves.settings import KEY_NAMES, LOUDEST, SECOND, Control, Device, Settings

_DEVICES: tuple[Device, ...] = ("keyboard", "controller")
_KEYS_TITLES = ("Keys", "Second keys")  # by side
_SHORT_NAMES = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS",
    "rightstick": "RS",
    "dpad": "Pad",
}


class Outcome(Enum):
    RESUME = auto()
    RESTART = auto()
    OPPONENT = auto()
    QUIT = auto()


def _label(name: str) -> str:
    words = re.sub("^([LR])(?=SHIFT|CTRL|ALT|COMMAND|OPTION)", r"\1_", name).strip("_").split("_")
    return " ".join(_SHORT_NAMES.get(word, word.capitalize()) for word in words)


class KeysMenu(Menu):
    def __init__(self, settings: Settings, side: int = 0) -> None:
        super().__init__(settings)
        self.title, self._whose = _KEYS_TITLES[side], SECOND if side else ""
        self._devices = _DEVICES[:1] if side else _DEVICES
        self.headings = () if side else tuple(device.capitalize() for device in _DEVICES)
        self._awaited: str | None = None

    def entries(self) -> list[Entry]:
        keys = [Entry(Row(key.capitalize(), self._values(key)), partial(self._await, key)) for key in KEY_NAMES]
        return [*keys, Entry(Row("Defaults"), self.settings.reset_bindings), Entry(Row("Back"), self.close)]

    def press(self, control: Control) -> None:
        if not self._awaited:
            super().press(control)
            return
        if control not in PAUSE_CONTROLS and control.device in self._devices:
            self.settings.bind(self._whose + self._awaited, control)
        self._await(None)

    def _await(self, key: str | None) -> None:
        self._awaited = key
        wanted = "a key or button" if "controller" in self._devices else "a key"
        self.hint = f"Press {wanted}.  Escape or Start cancels." if key else Menu.hint

    def _values(self, key: str) -> tuple[str, ...]:
        if key == self._awaited:
            return ("?",) * len(self._devices)
        bound = (self.settings.controls_of(device, self._whose + key) for device in self._devices)
        return tuple(", ".join(map(_label, names)) for names in bound)


class PauseMenu(Menu):
    title = "Paused"

    def __init__(self, settings: Settings, sides: int = 1, offers_opponents: bool = False) -> None:
        super().__init__(settings)
        self.outcome, self._sides, self._offers_opponents = Outcome.RESUME, sides, offers_opponents
        self._keys: KeysMenu | None = None

    def entries(self) -> list[Entry]:
        settings = self.settings
        screen = Row("Full screen", ("On" if settings.fullscreen else "Off",))
        return [
            Entry(Row("Resume"), self.close),
            Entry(Row("Restart"), partial(self._end, Outcome.RESTART)),
            *([Entry(Row("Opponent"), partial(self._end, Outcome.OPPONENT))] if self._offers_opponents else []),
            Entry(Row("Music", level=settings.music_volume), adjust=partial(self._turn, "music_volume")),
            Entry(Row("Effects", level=settings.effects_volume), adjust=partial(self._turn, "effects_volume")),
            *(Entry(Row(_KEYS_TITLES[side]), partial(self._open_keys, side)) for side in range(self._sides)),
            Entry(screen, self._switch_screen, lambda _: self._switch_screen()),
            Entry(Row("Quit"), partial(self._end, Outcome.QUIT)),
        ]

    @property
    def is_at_music(self) -> bool:
        return self.entries()[self.selected].row.label == "Music"

    def page(self) -> Page:
        return self._keys.page() if self._keys else super().page()

    def press(self, control: Control) -> None:
        if self._keys:
            self._keys.press(control)
            self._keys = self._keys if self._keys.is_open else None
        else:
            super().press(control)

    def _end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.close()

    def _turn(self, volume: str, step: int) -> None:
        setattr(self.settings, volume, min(max(getattr(self.settings, volume) + step, 0), LOUDEST))

    def _open_keys(self, side: int) -> None:
        self._keys = KeysMenu(self.settings, side)

    def _switch_screen(self) -> None:
        self.settings.fullscreen = not self.settings.fullscreen
