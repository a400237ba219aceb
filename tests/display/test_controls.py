"""Keyboards and controllers."""

import sys
from math import cos, radians, sin

import pytest

from shiori.display.input.controllers import Controllers
from shiori.display.input.controls import Controls
from shiori.machine.keys import Keys
from shiori.saves.settings import Control, Settings


@pytest.fixture
def controls():
    return Controls(Settings())


@pytest.fixture
def ports(opengl, controls):
    if sys.platform == "linux":
        # pyglet.input takes this for granted, which it is not when pyglet is headless.
        import pyglet.window.xlib  # noqa: F401
    from tests.display.gamepads import Ports

    ports = Ports()
    controllers = Controllers(controls, ports)
    yield ports
    controllers.close()


def press(controls, *names):
    for name in names:
        controls.press(Control("keyboard", name))


def settled(controls):
    controls.take_keys()
    return controls.take_keys()


def test_held_keys_stay_down_and_others_are_ignored(controls):
    press(controls, "Z", "LEFT", "Q")
    assert [controls.take_keys(), controls.take_keys()] == [Keys.SHOT | Keys.LEFT] * 2


def test_a_tap_between_two_frames_lasts_one_frame(controls):
    press(controls, "X")
    controls.release(Control("keyboard", "X"))
    assert [controls.take_keys(), controls.take_keys()] == [Keys.BOMB, 0]


def test_either_shift_key_holds_slow(controls):
    press(controls, "LSHIFT", "RSHIFT")
    controls.release(Control("keyboard", "LSHIFT"))
    assert settled(controls) == Keys.SLOW


def test_a_press_goes_to_the_game_or_to_the_menu_and_never_both(controls):
    press(controls, "Z", "ESCAPE")
    assert controls.take_pause()
    press(controls, "Z", "X")
    assert controls.take_presses() == [Control("keyboard", "X")]
    assert not controls.take_pause()
    assert controls.take_keys() == Keys.SHOT


@pytest.mark.parametrize("off_centre", [-20, 0, 20])
def test_the_stick_has_eight_equal_directions(controls, ports, off_centre):
    pad, around = ports.plug_in(), [Keys.RIGHT, Keys.DOWN, Keys.LEFT, Keys.UP, Keys.RIGHT]
    for eighth in range(8):
        angle = radians(45 * eighth + off_centre)
        pad.move(leftx=600 * cos(angle), lefty=600 * sin(angle))
        assert settled(controls) == around[eighth // 2] | around[(eighth + 1) // 2]


def test_a_stick_does_not_drift_or_chatter(controls, ports):
    pad = ports.plug_in()
    for travel, keys in [(300, 0), (400, Keys.RIGHT), (300, Keys.RIGHT), (200, 0), (300, 0)]:
        pad.move(leftx=travel)
        assert settled(controls) == keys


def test_the_pad_buttons_and_a_bound_trigger(controls, ports):
    controls.settings.bind("SLOW", Control("controller", "righttrigger"))
    pad = ports.plug_in()
    pad.move(dpup=True, dpleft=True, a=True, righttrigger=800)
    assert settled(controls) == Keys.UP | Keys.LEFT | Keys.SHOT | Keys.SLOW
    pad.move(dpleft=False, a=False, righttrigger=0, start=True)
    assert controls.take_pause()
    assert controls.take_keys() == Keys.UP


def test_unplugging_pauses_and_lets_go_of_that_controller_only(controls, ports):
    first, second = ports.plug_in(), ports.plug_in()
    first.move(a=True, leftx=1000)
    second.move(a=True)
    ports.dispatch_event("on_disconnect", first.controller)
    assert controls.take_pause()
    assert controls.take_keys() == Keys.SHOT
    ports.plug_in().move(leftx=-1000)
    assert settled(controls) == Keys.SHOT | Keys.LEFT


def test_a_controller_that_cannot_be_opened_is_left_out(controls, ports):
    pad = ports.plug_in(is_forbidden=True)
    pad.move(a=True)
    ports.dispatch_event("on_disconnect", pad.controller)
    assert (controls.take_pause(), controls.take_keys()) == (False, 0)


@pytest.mark.parametrize("controls", [Controls(Settings(), sides=2)])
def test_with_two_sides_each_controller_keeps_its_own_and_a_new_one_takes_the_empty_one(controls, ports):
    first, second = ports.plug_in(), ports.plug_in()
    first.move(a=True)
    second.move(leftx=1000)
    assert settled(controls) == Keys.SHOT | Keys.RIGHT << 8
    ports.dispatch_event("on_disconnect", first.controller)
    ports.plug_in().move(leftx=-1000)
    assert settled(controls) == Keys.LEFT | Keys.RIGHT << 8
