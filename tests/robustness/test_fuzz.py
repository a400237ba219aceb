"""However a file is spoilt, the answer is a game that runs or a report with a place in a file.

FUZZ_ROUNDS asks for a longer search, and FUZZ_SEED for another.
"""

import os
import random
import re

import pytest

import shiori
from tests.bulletml.reference import OWN_PATTERNS
from tests.language.harness import all_scripts
from tests.robustness.test_saved_files import CLEAN, PICTURES, saved

ROUNDS, SEED = int(os.environ.get("FUZZ_ROUNDS", 100)), int(os.environ.get("FUZZ_SEED", 0))

GAME = """\
window: [800, 448]
field: {size: [384, 448], at: [0, 0], second_at: [400, 0]}
frames_per_second: 60
sheets:
  rocks: &rocks {file: rocks.png, cell: [16, 32], solid: true, key_color: [1, 2, 3]}
  more: *rocks
maps: {cave: {file: cave.txt, sheet: more, tiles: {"#": 0, "1": 3}, solid: "#"}}
sounds: {ping: {file: cave.txt, volume: 0.5}}
stages:
  first: {schedule: first.yaml, links: {again: first}}
"""
ENTRIES = """\
  - {frame: 0, spawn: Rock, times: 2, every: 1, side: 1}
  - {frame: 0, bookmark: here}
  - frame: 1
    do: go("again")
  - frame: 2
    until: count(enemy) == 0
  - {frame: 3, spawn: Rock, hold: true}
"""
ORIGINALS = {
    "game.yaml": [CLEAN["game.yaml"], GAME],
    "first.yaml": [CLEAN["first.yaml"] + ENTRIES],
    "cave.txt": [CLEAN["cave.txt"] * 3],
    "rocks.png": [saved(image.resize((64, 32)), format_, **more) for image, format_, more in PICTURES.values()],
    "lone.trait": [re.sub("#.*", "", path.read_text("utf-8")) for path in all_scripts()],
    "lone.xml": [path.read_text("utf-8") for path in OWN_PATTERNS],
}
ODD = [
    *"\"'\\#:,-?&*!|>%@`<$;.()[]{}=/ \t\n\r\0\x85\u2028\u3000\ufeff\u0301：，［］｛｝＃＂“ー²٣😀",
    "\n  ",
    "\n- ",
    "---",
]
ODD += [
    "0",
    "-1",
    "0.5",
    "1e9",
    "1e308",
    "1e999",
    "9" * 30,
    "9" * 5000,
    "1e-320",
    "[]",
    "{}",
    '""',
    "~",
    "..",
    "x" * 300,
]
ODD += [
    "infinity",
    "(0 / 0)",
    "self",
    "player",
    "$0",
    "$9",
    "&amp;",
    "&#0;",
    "<![CDATA[1]]>",
    "*rocks",
    "!!set",
    "<<: ",
]


def spoilt(rng, original):
    if isinstance(original, bytes) or rng.random() < 0.05:
        data = bytearray(original if isinstance(original, bytes) else original.encode())
        data[rng.randrange(min(len(data), rng.choice([60, 6000])))] = rng.choice([0, 1, 127, 255, rng.randrange(256)])
        return bytes(data[: rng.choice([len(data), len(data), rng.randrange(len(data))])])
    pieces = re.findall(rng.choice([r"[\w.]+|\s+|.", r"<[^>]*>|[\w.]+|\s+|.", r"[^\n]*\n|.+"]), original)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        numbers = [index for index, piece in enumerate(pieces) if piece[:1].isdigit()]
        place = rng.choice(numbers) if numbers and rng.random() < 0.3 else rng.randrange(len(pieces))
        new = rng.choice([rng.choice(ODD), rng.choice(ODD), rng.choice(pieces), ""])
        pieces[place] = rng.choice([new, new, new + pieces[place]])
    return "".join(pieces).encode()


@pytest.mark.parametrize("name", ORIGINALS)
def test_a_spoilt_file_runs_or_is_reported(make_game, name):
    """After a failure the file stays in the test's folder."""
    rng, refusals = random.Random(SEED), 0
    folder = make_game(CLEAN | {"game.yaml": GAME}).folder
    for _ in range(ROUNDS):
        (folder / name).write_bytes(spoilt(rng, rng.choice(ORIGINALS[name])))
        try:
            game = shiori.load(folder / name if name.startswith("lone") else folder)
            game.start(on_print=len).step(frames=4)
        except shiori.ContentError as fault:
            refusals += 1
            assert fault.diagnostics
            for each in fault.diagnostics:
                assert 1 <= each.span.line <= len(each.span.source.lines) + 1 or not each.span.source.text
                assert re.match(r".+:\d+:\d+: error: \S", str(each))
    assert ROUNDS / 10 < refusals < ROUNDS
