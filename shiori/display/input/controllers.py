"""Game controllers, which may be plugged in or out at any time."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from math import hypot, radians, sin
from typing import Any

import pyglet

from shiori.display.input.controls import Controls
from shiori.saves.settings import Control

# Fractions of full travel. The gap between them keeps a stick or trigger that rests at the edge from chattering.
DEAD_ZONE, RELEASE_ZONE = 0.35, 0.25
# Gives each of the eight directions an equal slice of the circle.
_DIAGONAL = sin(radians(22.5))
# One step of pyglet's loop reads only so many of a device's events.
_MOST_STEPS = 8


class Pad:
    """Turns one controller's events into presses and releases. In its vectors, y points up."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._held: dict[str, set[str]] = {}  # by button, trigger or stick

    def on_button_press(self, controller: object, button: str) -> None:
        self._hold(button, [button])

    def on_button_release(self, controller: object, button: str) -> None:
        self._hold(button, [])

    def on_trigger_motion(self, controller: object, trigger: str, value: float) -> None:
        self._hold(trigger, [trigger] if self._is_pushed(trigger, value) else [])

    def on_dpad_motion(self, controller: object, vector: tuple[float, float]) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def on_stick_motion(self, controller: object, stick: str, vector: tuple[float, float]) -> None:
        x, y = vector
        travel = hypot(x, y)
        parts = {"up": y, "down": -y, "left": -x, "right": x} if self._is_pushed(stick, travel) else {}
        self._hold(stick, [f"{stick}_{name}" for name, part in parts.items() if part > _DIAGONAL * travel])

    def let_go(self) -> None:
        for part in self._held:
            self._hold(part, [])

    def _is_pushed(self, part: str, travel: float) -> bool:
        return travel > (RELEASE_ZONE if self._held.get(part) else DEAD_ZONE)

    def _hold(self, part: str, names: Iterable[str]) -> None:
        before, self._held[part] = self._held.get(part, set()), set(names)
        for name in before - self._held[part]:
            self._controls.release(Control("controller", name), self)
        for name in sorted(self._held[part] - before):
            self._controls.press(Control("controller", name), self)


@cache
def system_manager() -> Any:
    """None where controllers cannot be listed, as in a container. Each platform fails in its own way."""
    try:
        # pyglet warns of every control that it has no name for, whenever a controller is plugged in.
        warnings.filterwarnings("ignore", module=r"pyglet\.input")
        return pyglet.input.ControllerManager()
    except Exception:
        return None


class Controllers:
    def __init__(self, controls: Controls, manager: Any) -> None:
        self._controls, self._manager = controls, manager
        self._pads: dict[Any, Pad] = {}
        if manager:
            manager.push_handlers(self)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def read_events(self) -> None:
        """Controllers report through pyglet's own loop, which nothing else here runs."""
        for _ in range(_MOST_STEPS if self._manager else 0):
            if not pyglet.app.platform_event_loop.step(0):  # type: ignore[func-returns-value]
                break

    def on_connect(self, controller: Any) -> None:
        if controller not in self._pads:
            # It may be gone again already, or belong to another user.
            with suppress(OSError, pyglet.input.DeviceException):
                controller.open()
                self._pads[controller] = Pad(self._controls)
                self._controls.seat(self._pads[controller])
                controller.push_handlers(self._pads[controller])

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._pads:
            self._drop(controller)
            self._controls.ask_for_pause()

    def close(self) -> None:
        for controller in list(self._pads):
            self._drop(controller)
        if self._manager:
            self._manager.remove_handlers(self)

    def _drop(self, controller: Any) -> None:
        pad = self._pads.pop(controller)
        pad.let_go()
        self._controls.unseat(pad)
        controller.remove_handlers(pad)
        with suppress(OSError, pyglet.input.DeviceException):
            controller.close()
