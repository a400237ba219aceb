import sys

import numpy
import pytest
from PIL import Image, ImageSequence

from tests.display.scenes import WHITE, assert_looks_like, canvas, solid, write_game

pytestmark = pytest.mark.usefixtures("opengl")


@pytest.fixture
def game(folder):
    (folder / "game").mkdir()
    write_game(folder / "game", "spawn Square(pos: (4, 20), vel: (1, 0))", window=[65, 63], field={"size": [65, 63]})
    return "game"


def after(frame):
    """The square is spawned in frame 1, and moves from frame 2."""
    return canvas((frame - 1, 16, solid(8, 8, WHITE)), size=(65, 63))


def test_png_is_the_last_frame(shiori, game):
    shiori("render", game, "--frames", 30, "-o", "OUT.PNG")
    assert_looks_like(Image.open("OUT.PNG"), after(30))


def test_gif_has_every_second_frame_and_the_last(shiori, game):
    shiori("render", game, "--frames", 31, "-o", "out.gif")
    with Image.open("out.gif") as gif:
        for picture, frame in zip(ImageSequence.Iterator(gif), [*range(2, 31, 2), 31], strict=True):
            assert_looks_like(picture.convert("RGB"), after(frame))


def test_a_gif_of_no_frames_shows_the_start(shiori, game):
    shiori("render", game, "--frames", 0, "-o", "out.gif")
    assert_looks_like(Image.open("out.gif").convert("RGB"), canvas(size=(65, 63)))


def test_mp4_has_every_frame_at_the_games_rate(shiori, game):
    imageio_ffmpeg = pytest.importorskip("imageio_ffmpeg")
    shiori("render", game, "--frames", 30, "-o", "out.mp4")
    description, *pictures = imageio_ffmpeg.read_frames("out.mp4")
    assert (description["fps"], description["size"], len(pictures)) == (60, (66, 64), 30)
    assert_looks_like(numpy.frombuffer(pictures[-1], numpy.uint8).reshape(64, 66, 3)[:63, :65], after(30), 60)


def test_mp4_without_the_extra_names_the_install_command(shiori, game, monkeypatch):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    assert 'pip install "shiori-stg[video]"' in shiori("render", game, "-o", "out.mp4", status=1).stderr


def test_a_failing_encoder_is_reported(shiori, game, folder, monkeypatch):
    # Python refuses ffmpeg's options, and exits without reading a picture.
    monkeypatch.setattr("shiori.display.films.video.find_ffmpeg", lambda: sys.executable)
    assert "ffmpeg failed" in shiori("render", game, "-o", "out.mp4", status=1).stderr
    assert not (folder / "out.mp4").exists()


@pytest.mark.parametrize("name", ["out.png", "out.gif", "out.mp4"])
def test_a_failed_render_leaves_the_folder_as_it_was(shiori, folder, name):
    (folder / name).write_text("precious")
    shiori("render", "drifter.trait", "--trait", "Faulty", "-o", name, status=1)
    assert (folder / name).read_text() == "precious"
    assert sorted(path.name for path in folder.iterdir()) == ["drifter.trait", name]


def test_a_render_replaces_a_file_but_not_a_folder(shiori, folder):
    (folder / "old.png").write_text("old")
    shiori("render", "drifter.trait", "--frames", 1, "-o", "old.png")
    assert Image.open("old.png").size == (384, 448)
    (folder / "folder.png").mkdir()
    assert "not a file" in shiori("render", "drifter.trait", "-o", "folder.png", status=2).stderr
