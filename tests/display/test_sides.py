"""Two fields in one window, and a second person's keys."""

import numpy
import pytest

from shiori.display.input.controls import Controls
from shiori.display.menus.pause import PauseMenu
from shiori.machine.keys import Keys
from shiori.saves.settings import Control, Settings
from tests.display.scenes import FLAG, WHITE, assert_looks_like, canvas, solid
from tests.display.test_controls import press
from tests.display.test_menus import after

FIELDS = {"size": [24, 40], "at": [4, 4], "second_at": [36, 16]}


def test_each_side_is_placed_in_its_own_field_and_clipped_to_it(draw):
    # Each square is half over the edge that faces the other field, and each flag would be within that field.
    commands = """
        spawn Square(pos: (24 - 24 * side, 20))
        spawn Flag(pos: (44 - 64 * side, 20))
        if side == 1 { spawn Flag(pos: (32, 2), on_window: true) }
    """
    half = solid(4, 8, WHITE)
    assert_looks_like(draw(commands, field=FIELDS), canvas((24, 20, half), (36, 32, half), (28, 0, FLAG)))


@pytest.mark.parametrize(("side", "corner"), list(enumerate([FIELDS["at"], FIELDS["second_at"]])))
def test_a_backdrop_fills_its_own_field_only(draw, side, corner):
    wall = 'trait Wall: grp { sprite = "flag"; pos = (0, 0); wrap_x = true; wrap_y = true }'
    picture = draw(f"if side == {side} {{ spawn Wall() }}", wall, field=FIELDS)
    assert_looks_like(picture, canvas((*corner, numpy.tile(FLAG, (10, 3, 1)))))


@pytest.mark.parametrize(("sides", "second"), [(1, 0), (2, Keys.SHOT | Keys.UP)])
def test_the_second_persons_keys_count_only_in_a_game_with_two_sides(sides, second):
    controls = Controls(Settings(), sides)
    press(controls, "LEFT", "G", "I")
    assert controls.take_keys() == Keys.LEFT | second << 8


def test_the_second_persons_keys_are_bound_on_a_page_of_their_own_and_swap_with_the_firsts():
    menu = after("UP UP UP ENTER" + " DOWN" * 4 + " ENTER y ENTER Z", PauseMenu(Settings(), sides=2))
    assert (menu.page().title, menu.page().rows[4].values) == ("Second keys", ("Z",))
    settings = Settings.model_validate_json(menu.settings.model_dump_json())
    held = [[settings.keys_of(Control("keyboard", name), side) for name in "GZ"] for side in (0, 1)]
    assert (held, settings.controller) == ([[Keys.SHOT, 0], [0, Keys.SHOT]], {})
