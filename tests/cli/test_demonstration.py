"""`shiori play` with no screen."""

import json

from PIL import Image

from tests.display.scenes import write_game

# SHOT is pressed in frames 1, 13 and 25.
MENU = "let presses = 0\nwhile presses < 3 { presses += pressed(SHOT); if presses < 3 { wait 1 } }\nspawn Ship()"


def test_it_gets_through_menus_films_only_play_and_saves_nothing(shiori, opengl, folder, data_folder, monkeypatch):
    monkeypatch.setattr("shiori.cli.playing.has_screen", lambda: False)
    write_game(folder, MENU, "saved global best = 0\ntrait Ship: player { on frame { best += 1 } }")
    assert json.loads(shiori("play", folder, "--frames", 25 + 60, "--json").stdout)["frames"] == 85
    with Image.open(f"{folder.name}.gif") as gif:
        assert gif.n_frames == 60 // 3
    assert not list(data_folder.iterdir())
