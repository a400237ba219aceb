"""The player's settings, which all games share."""

import unicodedata
from collections.abc import Callable
from copy import deepcopy
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, ValidationInfo, field_validator

from shiori.machine.keys import Keys
from shiori.saves.files import Record, SaveFile, data_folder

LOUDEST = 10

Device = Literal["keyboard", "controller"]
Bindings = dict[str, list[str]]  # the names of one device's controls, by the name of the key that they hold

_DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT")
# Controls go by pyglet's names.
_DEFAULTS: dict[Device, Bindings] = {
    "keyboard": {name: [name] for name in _DIRECTIONS}
    | {"SHOT": ["Z"], "BOMB": ["X"], "SLOW": ["LSHIFT", "RSHIFT"], "SPECIAL": ["C"]},
    "controller": {name: [f"dpad_{name.lower()}", f"leftstick_{name.lower()}"] for name in _DIRECTIONS}
    | {"SHOT": ["a"], "BOMB": ["b"], "SLOW": ["rightshoulder", "leftshoulder"], "SPECIAL": ["x"]},
}
KEY_NAMES = tuple(_DEFAULTS["keyboard"])
# Two people share the keyboard, so the second has rows of their own in its bindings. Controllers are all bound alike.
SECOND = "SECOND_"
_DEFAULTS["keyboard"] |= {SECOND + key: [name] for key, name in zip(KEY_NAMES, "IKJLGHFT", strict=True)}

_Volume = Annotated[int, Field(ge=0, le=LOUDEST)]


class Control(NamedTuple):
    """Something that a person can hold down: a key, a button, or one direction of a stick."""

    device: Device
    name: str


class Settings(Record):
    music_volume: _Volume = 8
    effects_volume: _Volume = 8
    fullscreen: bool = False
    # Only the keys that have been bound anew.
    keyboard: Bindings = Field(default_factory=dict)
    controller: Bindings = Field(default_factory=dict)

    @field_validator("keyboard", "controller")
    @classmethod
    def _as_pyglet_spells_them(cls, bindings: Bindings, field: ValidationInfo) -> Bindings:
        """The file may have been edited by hand."""

        def spelled(name: str) -> str:
            name = unicodedata.normalize("NFKC", name).strip().lower()
            return name if field.field_name == "controller" or name.startswith("user_key") else name.upper()

        return {key.upper(): list(map(spelled, names)) for key, names in bindings.items()}

    def controls_of(self, device: Device, key: str) -> list[str]:
        return self._changes(device).get(key, _DEFAULTS[device][key])

    def keys_of(self, control: Control, side: int = 0) -> Keys:
        device, whose = control.device, SECOND if side and control.device == "keyboard" else ""
        return Keys(sum(Keys[key] for key in KEY_NAMES if control.name in self.controls_of(device, whose + key)))

    def bind(self, key: str, control: Control) -> None:
        """Another key that loses its only control gets this key's old ones, so that none is left without."""
        changes, old = self._changes(control.device), self.controls_of(control.device, key)
        for other in _DEFAULTS[control.device]:
            names = self.controls_of(control.device, other)
            if other != key and control.name in names:
                changes[other] = [name for name in names if name != control.name] or old
        changes[key] = [control.name]

    def reset_bindings(self) -> None:
        self.keyboard, self.controller = {}, {}

    def _changes(self, device: Device) -> Bindings:
        return self.keyboard if device == "keyboard" else self.controller


class SavedSettings:
    """Beginning in `fullscreen` holds for this time only."""

    def __init__(self, tell: Callable[[str], None], fullscreen: bool = False) -> None:
        self._file = SaveFile(data_folder() / "settings.json", Settings, tell)
        self.settings = self._file.read()
        self.settings.fullscreen |= fullscreen
        self._saved = deepcopy(self.settings)

    def save(self) -> None:
        """Writes those that have changed, if any."""
        if dict(self.settings) != dict(self._saved):
            self._file.update(self._copy_changes)
            self._saved = deepcopy(self.settings)

    def close(self) -> None:
        self.save()

    def _copy_changes(self, stored: Settings) -> None:
        for name, value in self.settings:
            if value != getattr(self._saved, name):
                setattr(stored, name, value)
