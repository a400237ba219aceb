import random

import numpy
import pytest

from shiori.display.menus.pages import ChoiceMenu, Row
from shiori.display.menus.pause import KeysMenu, Outcome, PauseMenu
from shiori.display.menus.pictures import ACCENT, BAND, menu_picture
from shiori.machine.keys import Keys
from shiori.saves.settings import KEY_NAMES, Control, Settings
from tests.display.scenes import bounds


def after(presses, menu=None):
    """Keys are in capitals, and a controller's buttons are not."""
    menu = menu or PauseMenu(Settings())
    menu.press_all([Control("keyboard" if name.isupper() else "controller", name) for name in presses.split()])
    return menu


@pytest.mark.parametrize(
    ("presses", "outcome"),
    [
        ("ENTER", Outcome.RESUME),
        ("DOWN ESCAPE ENTER", Outcome.RESUME),
        ("dpad_down start", Outcome.RESUME),
        ("DOWN Z", Outcome.RESTART),
        ("leftstick_up a", Outcome.QUIT),
    ],
)
def test_each_way_out(presses, outcome):
    menu = after(presses)
    assert (menu.is_open, menu.outcome) == (False, outcome)


def test_volumes_stop_at_their_ends_and_the_screen_switches():
    settings = after("DOWN DOWN" + " RIGHT" * 5 + " LEFT DOWN" + " dpad_left" * 12 + " DOWN DOWN a").settings
    assert (settings.music_volume, settings.effects_volume, settings.fullscreen) == (9, 0, True)


def test_binding_takes_either_device_and_can_be_cancelled_or_undone():
    menu = after("UP UP UP ENTER" + " DOWN" * 4 + " ENTER X ENTER y DOWN ENTER ESCAPE")
    rows = {row.label: row.values for row in menu.page().rows}
    assert (rows["Shot"], rows["Bomb"]) == (("X", "Y"), ("Z", "B"))
    assert after("DOWN DOWN DOWN ENTER ESCAPE", menu).page().title == "Paused"
    assert menu.settings.keys_of(Control("keyboard", "Z")) == Keys.SHOT


def test_no_bindings_leave_a_key_without_a_control_or_lock_the_player_out():
    settings, chance = Settings(), random.Random(1)
    for _ in range(300):
        settings.bind(chance.choice(KEY_NAMES), Control("keyboard", chance.choice(["UP", "ENTER", "LSHIFT", *"ZXCQ"])))
        bound = [settings.controls_of("keyboard", key) for key in KEY_NAMES]
        names = [name for each in bound for name in each]
        assert all(bound)
        assert len(names) == len(set(names))
        assert after("UP ENTER", PauseMenu(settings)).outcome == Outcome.QUIT


@pytest.mark.parametrize(("presses", "chosen"), [("DOWN a", 1), ("UP ENTER", None), ("ESCAPE", None)])
def test_choosing_a_row(presses, chosen):
    menu = after(presses, ChoiceMenu(Settings(), "Which", [Row("first"), Row("second")], "Quit"))
    assert (menu.is_open, menu.chosen) == (False, chosen)


@pytest.mark.parametrize("surface", [(1, 1), (20, 900), (900, 20), (384, 448), (2560, 1440)])
@pytest.mark.parametrize("menu", [PauseMenu, KeysMenu])
def test_a_menu_fits_any_window(menu, surface):
    width, height = menu_picture(menu(Settings()).page(), surface).size
    assert width <= surface[0]
    assert height <= surface[1]
    assert max(width / surface[0], height / surface[1]) > 0.6


def test_the_band_follows_the_selection_and_the_bar_the_volume():
    def where(color, presses):
        return (numpy.asarray(menu_picture(after(presses).page(), (640, 480)))[..., :3] == color).all(axis=2)

    assert bounds(where(BAND, ""))[3] <= bounds(where(BAND, "DOWN"))[1]
    lit = [where(ACCENT, "DOWN DOWN" + " LEFT" * steps).sum() for steps in range(3)]
    assert lit[0] - lit[1] == lit[1] - lit[2] > 0
