"""pyglet's own controllers, over made-up devices. Importing this picks pyglet's platform."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device, DeviceOpenException
from pyglet.input.controller import Relation

BUTTONS, AXES = ("a", "start", "dpup", "dpleft"), ("leftx", "lefty", "righttrigger")


class Gamepad(Device):
    def __init__(self, is_forbidden):
        super().__init__(None, "gamepad")
        self.is_forbidden = is_forbidden
        self.parts = {name: Button(name) for name in BUTTONS}
        self.parts |= {name: AbsoluteAxis(name, 0 if "trigger" in name else -1000, 1000) for name in AXES}
        mapping = {name: Relation("button", index) for index, name in enumerate(BUTTONS)}
        self.controller = Controller(self, mapping | {name: Relation("axis", index) for index, name in enumerate(AXES)})

    def open(self, *arguments):
        if self.is_forbidden:
            raise DeviceOpenException

    def get_controls(self):
        return list(self.parts.values())

    def move(self, **values):
        for name, value in values.items():
            self.parts[name].value = value


class Ports(ControllerManager):
    def get_controllers(self):
        return []

    def plug_in(self, is_forbidden=False):
        pad = Gamepad(is_forbidden)
        self.dispatch_event("on_connect", pad.controller)
        return pad
