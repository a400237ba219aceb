"""`shiori preview` in a real window, while its files are edited."""

import numpy
import pytest
import soundfile
from PIL import Image, ImageGrab

from tests.display.scenes import BLUE, GREEN, bounds, solid, write_game
from tests.display.windows import Visitor

CARD, PURE_RED = (46, 14, 26), (255, 0, 0)

# The built-in look of a shot has a white core, which `color` makes pure red.
PATTERN = """trait なす: enemy_shot {
    pos = (20, 200); hitbox = circle(9); color = (1, 0, 0)
    vel = (0.5, 0)
    var laps = 7
    on start { wait 1000 }
}
"""


class Author(Visitor):
    def focus(self):
        window = self.window_named("SHIORI preview")
        self.xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)

    def says(self, *texts):
        return all(any(text in each for each in self.shown()["texts"]) for text in texts)

    def reads(self, *texts):
        self.wait_until(lambda: self.says(*texts))

    def place_of(self, color):
        """The middle of what has this colour in the picture, as fractions of its size."""
        left, top, width, height = self.shown()["picture"]
        box = tuple(map(round, (left, top, left + width, top + height)))
        found = bounds((numpy.asarray(ImageGrab.grab(box, xdisplay=self.display)) == color).all(axis=2))
        return found and ((found[0] + found[2]) / 2 / width, (found[1] + found[3]) / 2 / height)

    def sees_the_shot_at(self, x):
        self.wait_until(lambda: self.place_of(PURE_RED) == pytest.approx((x / 384, 200 / 448), abs=1.5 / 384))

    def in_field(self, x, y):
        left, top, width, height = self.shown()["picture"]
        return round(left + x / 384 * width), round(top + y / 448 * height)

    def on_timeline(self, frame):
        left, top, width, height = self.shown()["timeline"]
        return round(left + frame / self.shown()["length"] * width), round(top + height / 2)

    def drag(self, start, end, button=1):
        self.xdotool("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button)


@pytest.fixture
def preview(x_display, tmp_path_factory, data_folder):
    authors = []

    def preview(*arguments):
        authors.append(Author(x_display, tmp_path_factory.mktemp("report") / "shown.json", ["preview", *arguments]))
        authors[-1].focus()
        return authors[-1]

    yield preview
    for author in authors:
        author.leave()


def save_by_rename(path, text):
    draft = path.with_name(f".{path.name}.draft")
    draft.write_text(text, "utf-8")
    draft.replace(path)


def test_an_author_edits_breaks_mends_and_drags_back(preview, tmp_path):
    path = tmp_path / "なす.trait"
    path.write_text(PATTERN, "utf-8")
    author = preview(path, "--from-frame", "200")
    author.sees_the_shot_at(20 + 200 * 0.5)

    path.write_text(PATTERN.replace("0.5", "1"), "utf-8")
    author.sees_the_shot_at(20 + 200 * 1)
    author.reads("frame 200", "なす.trait reloaded")

    save_by_rename(path, PATTERN.replace("0.5", "spede"))
    author.reads("なす.trait:3:12", "unknown name 'spede'", "vel = (spede, 0)", "did you mean 'speed'?")
    author.wait_until(lambda: author.place_of(CARD))
    author.sees_the_shot_at(20 + 200 * 1)

    save_by_rename(path, PATTERN.replace("wait 1000", 'wait 100; assert(false, "too far")'))
    author.reads("なす.trait:5:", "too far", "frame 100")
    author.sees_the_shot_at(20 + 100 * 0.5)

    save_by_rename(path, PATTERN.replace("0.5", "1.5"))
    author.sees_the_shot_at(20 + 200 * 1.5)
    author.wait_until(lambda: not author.place_of(CARD) and not author.says("too far"))
    author.reads("frame 200")

    author.drag(author.on_timeline(200), author.on_timeline(80))
    author.reads("frame 80")
    author.sees_the_shot_at(20 + 80 * 1.5)
    author.xdotool("key", "period", "Right", "Next", "comma")
    author.reads("frame 141")

    author.xdotool("mousemove", *author.in_field(20 + 141 * 1.5, 200), "click", 1, "key", "h", "p")
    author.reads("なす #1", "(231.5, 200)", "laps", "wait 1000", "なす.trait:5", "860 frames more")

    # In the shot's way, the stand-in is touched while they are within 9 + 2 of each other, or were in that frame.
    author.drag(author.in_field(150, 400), author.in_field(150, 200))
    author.wait_until(lambda: author.says("hits 15") or author.says("hits 16"))
    author.xdotool("key", "r")
    author.reads("hits 0")

    author.drag(author.on_timeline(10), author.on_timeline(20), button=3)
    author.wait_until(lambda: author.shown()["loop"] == [10, 20])
    author.xdotool("key", "space")
    author.wait_until(lambda: any(f"frame {frame}" in author.shown()["texts"] for frame in range(10, 21)))
    author.xdotool("key", "l", "keydown", "Right")
    author.wait_until(lambda: author.shown()["ship"][0] > 170)


def test_a_game_that_begins_broken_gets_its_sheets_and_sounds_anew(preview, tmp_path):
    def hum(level):
        soundfile.write(tmp_path / "hum.wav", numpy.full(44100, level), 44100)

    hum(0.5)
    music = {"hum": {"file": "hum.wav"}}
    write_game(tmp_path, 'spawn Square(); music = "hum"', sheets={"square": (solid(8, 8, GREEN), None)}, music=music)
    picture = (tmp_path / "square.png").rename(tmp_path / "elsewhere.png")
    author = preview(tmp_path)
    author.reads("there is no file 'square.png'")

    picture = picture.rename(tmp_path / "square.png")
    author.reads("objects 2")
    author.wait_until(lambda: author.place_of(GREEN))
    # The usual volume is 8 of 10, squared.
    author.wait_until(lambda: author.shown()["peak"] == 0.32)

    Image.fromarray(solid(8, 8, BLUE)).save(picture)
    author.wait_until(lambda: author.place_of(BLUE))
    hum(0.25)
    author.wait_until(lambda: author.shown()["peak"] == 0.16)

    picture.write_bytes(picture.read_bytes()[:45])
    author.reads("cannot read 'square.png' as a picture")
    assert author.place_of(BLUE)
