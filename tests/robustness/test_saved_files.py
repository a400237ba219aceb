"""Files as people really save them give the same game as clean ones, or a message that names the cause."""

import io
import random
import re
import unicodedata
from pathlib import Path

import numpy
import pytest
import yaml
from PIL import Image

import shiori
from shiori.content.yaml_typing import plain_yaml
from shiori.machine.source import Source

CLEAN = {
    "game.yaml": """\
title: "Rocks: 1, 2"
# Pictures
sheets:
  rocks: {file: "rocks.png", cell: [16, 32]}  # four
maps:
  cave:
    file: "cave.txt"
    sheet: rocks
    tiles: {"#": 0, "1": 3}
stages:
  first: "first.yaml"
""",
    "first.yaml": """\
use: [things, "ring.xml"]
entries:
  - frame: 10  # later
    spawn: Rock
    with:
      pos: (20 - 5, 30.5)
      label: "a, b"
  - {frame: 2, spawn: Ring}
  - frame: 1
    spawn: Rock
    with: {pos: [-4, 8]}
""",
    "things.trait": """\
trait Rock: enemy {
  var label = "plain"  # shown
  parameter steps = [(0.5, -1) for 2]
  on start {
    if rank >= 0.5 { vel = steps[1] * 2 }
  }
}
""",
    "ring.xml": """\
<bulletml>
  <action label="top"><fire><speed>(1 + 2) * 0.5</speed><bullet/></fire></action>
</bulletml>
""",
    "cave.txt": "#1\n. #\n",
}


def outside_quotes(change):
    return lambda text: re.sub(r'"[^"]*"|<[^>]*>|([^"<]+)', lambda part: change(part[0]) if part[1] else part[0], text)


def full_width(characters):
    return outside_quotes(lambda text: text.translate({ord(each): ord(each) + 0xFEE0 for each in characters}))


def indented_with(unit):
    return lambda text: re.sub(r"(?m)^(  )+", lambda indent: unit * (len(indent[0]) // 2), text)


HABITS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last line end": str.rstrip,
    "spaces at line ends": lambda text: text.replace("\n", " \t\u3000\n", text.count("\n") - 1) + "  \n",
    "tabs to indent": indented_with("\t"),
    "wide spaces to indent": indented_with("\u3000"),
    "wide spaces": outside_quotes(lambda text: text.replace(" ", "\u3000")),
    "no-break spaces": outside_quotes(lambda text: text.replace(" ", "\u00a0")),
    "full-width digits": full_width("0123456789"),
    "full-width punctuation": full_width("#()*+,-.:=>[]{}"),
    "full-width colons with no space": outside_quotes(lambda text: text.replace(": ", "：").replace(", ", "，")),
    "kana punctuation": outside_quotes(lambda text: text.replace(",", "、").replace("-", "ー")),
}
NOT_FOR_MAPS = {
    "tabs between words": outside_quotes(lambda text: re.sub(r"(?<=\S) ", "\t", text)),
    "full-width quotes": lambda text: text if "<" in text else text.replace('"', "＂"),
}


@pytest.mark.parametrize("habit", HABITS | NOT_FOR_MAPS)
def test_a_habit_of_typing_or_saving_changes_nothing(make_game, habit):
    files = {name: (HABITS | NOT_FOR_MAPS)[habit](text) for name, text in CLEAN.items()}
    game = make_game(files | ({"cave.txt": CLEAN["cave.txt"]} if habit in NOT_FOR_MAPS else {}))
    assert (game.title, game.sheets["rocks"].cell) == ("Rocks: 1, 2", (16, 32))
    assert game.maps["cave"].tiles.tolist() == [[0, 3, -1], [-1, -1, 0]]
    world = game.start()
    world.step(frames=11)
    assert world.objects("Rock").pos.tolist() == [[-4 + 10, 8 - 20], [15 + 1, 30.5 - 2]]
    assert [each["vars"]["label"] for each in world.objects("Rock").traced()] == ["plain", "a, b"]
    assert world.objects("enemy_shot").speed.tolist() == [1.5]


@pytest.mark.parametrize("title", ["東方：第１章，　＃２", "［体験版］シューター", "“Rocks” and more", "a\\b"])
def test_text_keeps_its_own_characters(make_game, title):
    for written in (title, f"'{title}'", f"|-\n  {title}"):
        assert make_game({"game.yaml": f"title: {written}\nstages： {{first: first.yaml}}"}).title == title
    world = make_game({"things.trait": 'trait Rock: enemy { var レーザー = "（１）＼" }'}).start()
    assert world.objects().traced()[0]["vars"] == {"レーザー": "（１）＼"}


def test_quoted_yaml_is_never_changed():
    rng = random.Random(0)

    def text():
        return "".join(rng.choices("a :,#-'\"\\\n\t\u3000：，［］｛｝＃－＂", k=rng.randrange(1, 30)))

    for _ in range(200):
        data = {"a": [text(), {"b": text(), "c": [text()]}], "d": text()}
        style, flow = rng.choice("'\""), rng.choice([True, False, None])
        written = yaml.dump(data, default_style=style, default_flow_style=flow, allow_unicode=True, width=20)
        assert yaml.safe_load(plain_yaml(Source("", written)).text) == data


@pytest.mark.parametrize(("written", "value"), [(".5", 0.5), ("5.", 5), ("1e3", 1000), ("010", 10), ("１．５Ｅ１", 15)])
def test_a_number_means_what_it_says(make_game, written, value):
    entry = f"{{frame: 0, spawn: Rock, with: {{power: {written}}}}}"
    files = {
        "first.yaml": f"use: things\nentries: [{entry}]",
        "things.trait": f"trait Rock: enemy {{ shield = {written} }}",
    }
    rocks = make_game(files).start().objects()
    assert (rocks.shield.tolist(), rocks.power.tolist()) == ([value], [value])


def test_yaml_guesses_no_types_and_a_schedule_needs_no_order(make_game):
    entries = ", ".join(f"{{frame: {frame}, spawn: Rock}}" for frame in ("1e3", "010", "5.", "0", "08"))
    stages = "stages:\n  no: {schedule: first.yaml, links: {on: 1}}\n  1: first.yaml\n  null: first.yaml"
    game = make_game({"game.yaml": f"title: 1.10\n{stages}", "first.yaml": f"use: things\nentries: [{entries}]"})
    assert (game.title, game.links) == ("1.10", {"no": {"on": "1"}, "1": {}, "null": {}})
    world = game.start(stage="1")
    world.step(frames=1000)
    assert [each["vars"]["born"] for each in world.objects().traced()] == [0, 5, 8, 10, 1000]


def saved(image, format_, **options):
    file = io.BytesIO()
    image.save(file, format_, **options)
    return file.getvalue()


def sheet_of(make_game, name, data, entry):
    files = {name: data, "game.yaml": f"stages: {{first: first.yaml}}\nsheets:\n  art:\n    file: {entry}"}
    return make_game(files).sheets["art"]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("my art/[1] 自機 (2).png", "my art/[1] 自機 (2).png"),
        ("art/new.png", "art\\new.png"),
        ("art/new.png", '"art\\new.png"'),
        ("art/new.png", '".\\\\art\\\\new.png"'),
        (unicodedata.normalize("NFD", "ボス/ボス.png"), "ボス/ボス.png"),
    ],
)
def test_a_path_may_be_written_as_on_any_system(make_game, name, written):
    assert sheet_of(make_game, name, saved(Image.new("L", (3, 5)), "PNG"), written).cell == (3, 5)


def test_a_backslash_in_use_is_no_escape(make_game):
    files = {"things.trait": 'use "foes\\north"', "foes/north.trait": "trait Rock: enemy { shield = 7 }"}
    assert make_game(files).start().objects().shield.tolist() == [7]


GREYS = numpy.array([[40, 200, 90]], numpy.uint8)  # the last is to be clear
PICTURES = {
    "RGBA": (Image.fromarray(numpy.dstack([GREYS] * 3 + [(GREYS != 90) * numpy.uint8(255)])), "PNG", {}),
    "palette": (Image.fromarray(GREYS).convert("P"), "PNG", {"transparency": 90}),
    "grey": (Image.fromarray(GREYS), "PNG", {"transparency": 90}),
    "grey and alpha": (Image.fromarray(numpy.dstack([GREYS, (GREYS != 90) * numpy.uint8(255)])), "PNG", {}),
    "16-bit grey": (Image.fromarray(GREYS * numpy.uint16(257)), "PNG", {"transparency": 90 * 257}),
    "BMP": (Image.fromarray(GREYS).convert("RGB"), "BMP", {}),
    "palette BMP": (Image.fromarray(GREYS).convert("P"), "BMP", {}),
}


@pytest.mark.parametrize("sort", PICTURES)
def test_every_sort_of_picture_gives_the_same_sheet(make_game, sort):
    image, format_, options = PICTURES[sort]
    entry = "art" + "\n    key_color: [90, 90, 90]" * (format_ == "BMP")
    (pixels,) = numpy.asarray(sheet_of(make_game, "art", saved(image, format_, **options), entry).image()).tolist()
    assert (pixels[:2], pixels[2][3]) == ([[40, 40, 40, 255], [200, 200, 200, 255]], 0)


GAME, ENTRY = "stages: {first: first.yaml}\n", "use: things\nentries:\n  - frame: 0\n    spawn: Rock\n"


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("first.yaml", ENTRY + "    frame: 3", 5, "'frame' is given twice"),
        ("first.yaml", ENTRY + "    with: {power: 1, power: 2}", 5, "'power' is given twice"),
        ("first.yaml", ENTRY + "    colour: 3", 5, "unknown key 'colour'"),
        ("first.yaml", ENTRY + "    Times: 3", 5, "'times'? Letter case"),
        ("first.yaml", ENTRY + "    times: 2.5", 5, "whole number"),
        ("first.yaml", ENTRY + "    times: 1e999", 5, "too large"),
        ("first.yaml", ENTRY.replace("Rock", "rock"), 4, "'Rock'? Letter case"),
        ("first.yaml", ENTRY.replace("things", "Things"), 1, "'things'? Letter case"),
        ("first.yaml", ENTRY.replace("Rock", "“Rock”"), 4, "curly"),
        ("first.yaml", ENTRY + '    with: {label: "a”}\n\n', 5, "curly"),
        ("first.yaml", ENTRY + "    with: {power: 1\n\n", 5, "expected ',' or '}'"),
        ("first.yaml", "use: things\nentries:\n  - {frame: 0, do: print(“a”)}", 3, "curly"),
        ("game.yaml", GAME + "ｔｉｔｌｅ: Rocks", 2, "'title'? This has full-width"),
        ("game.yaml", GAME + "title: ‘Rocks’", 2, "curly"),
        ("game.yaml", GAME + "sheets: {a: {file: rocks.PNG}}", 2, "'rocks.png'? Letter case"),
        ("game.yaml", GAME + "sheets: {a: {file: Art/a.png}}", 2, "'art'? Letter case"),
        ("game.yaml", GAME + "sheets:\n  a:\n    key_color: #ff00ff", 4, "'#' needs quotes"),
        ("game.yaml", (GAME + "title: 弾幕").encode("shift_jis"), 2, "not UTF-8"),
        ("things.trait", "trait Rock: enemy {\n    sprite = “rocks” }", 2, "curly"),
        ("things.trait", "trait Rock: enemy {\n    Shield = 1 }", 2, "'shield'? Letter case"),
        ("things.trait", "trait Rock: enemy {\n    shield\u200b = 1 }", 2, "invisible character U+200B"),
        ("things.trait", "trait Rock: enemy {}\n# café".encode("cp1252"), 2, "not UTF-8"),
        ("things.trait", "trait Rock: enemy {}".encode("utf-16"), 1, "not UTF-8"),
        ("things.trait", "trait Rock: enemy {}".encode("utf-16-le"), 1, "not UTF-8"),
    ],
)
def test_the_message_names_the_cause(refusal, name, text, line, words):
    fault = refusal({name: text, "art/a.png": b""})
    assert (Path(fault.span.path).name, fault.span.line) == (name, line)
    assert words in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize("name", ["game.yml", "Game.YAML"])
def test_a_misnamed_game_file_is_named(tmp_path, name):
    (tmp_path / name).write_text(GAME)
    with pytest.raises((shiori.UsageError, shiori.ContentError), match=name):
        shiori.load(tmp_path)
