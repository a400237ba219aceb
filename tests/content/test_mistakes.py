"""Mistakes in maps, sounds, links and schedules, each reported at its place."""

from pathlib import Path

import pytest

import shiori

STAGES = "stages: {first: first.yaml}\n"
SHEETS = STAGES + "sheets: {rocks: {file: rocks.png, cell: [16, 16]}}\n"
MAP = SHEETS + 'maps:\n  cave:\n    file: cave.txt\n    sheet: rocks\n    tiles: {"#": 0, "=": 7}\n    solid: "#"\n'
SOUND = STAGES + "sounds:\n  ping: {file: ping.wav, volume: 0.5}\n"
LINK = "stages:\n  first:\n    schedule: first.yaml\n    links: {won: first}\n"
ENTRY = "use: [things]\nentries:\n  - frame: 0\n"
FILES = {"game.yaml": MAP, "cave.txt": "#=\n", "ping.wav": b""}


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("game.yaml", MAP.replace("cave.txt", "cav.txt"), "cav.txt", "did you mean 'cave.txt'"),
        ("game.yaml", MAP.replace("cave.txt", "../cave.txt"), "../", "outside the game's folder"),
        ("game.yaml", MAP.replace("sheet: rocks", "sheet: rcks"), "rcks", "did you mean 'rocks'"),
        ("game.yaml", MAP.replace("7", "8"), "8", "0 to 7"),
        ("game.yaml", MAP.replace("7", "-1"), "-1", "0"),
        ("game.yaml", MAP.replace('"="', '"=="'), '"=="', "one character"),
        ("game.yaml", MAP.replace('solid: "#"', 'solid: "x"'), '"x"', "'x' is not one of the map's tiles"),
        ("game.yaml", MAP.replace("solid:", "soild:"), "soild", "did you mean 'solid'"),
        ("game.yaml", MAP.replace("  cave:", "  rocks :"), "rocks :", "sheet"),
        ("game.yaml", SHEETS.replace("]}", "], solid: maybe}"), "maybe", "true"),
        ("cave.txt", "##\n#.?\n", "?", "'?' is not one of the map's tiles"),
        ("cave.txt", "##\n#\t#\n", "\t", "a tab"),
        ("cave.txt", "\n\n", "\n", "tiles"),
        ("game.yaml", SOUND.replace("ping.wav", "pong.wav"), "pong", "did you mean 'ping.wav'"),
        ("game.yaml", SOUND.replace("0.5", "1.5"), "1.5", "1"),
        ("game.yaml", SOUND.replace("0.5", "loud"), "loud", "number"),
        ("game.yaml", SOUND.replace("0.5", ".nan"), ".nan", "number"),
        ("game.yaml", SOUND.replace("volume", "volum"), "volum", "did you mean 'volume'"),
        ("game.yaml", SOUND.replace("sounds", "music").replace("ping.wav", "../a.ogg"), "../", "outside"),
        ("game.yaml", LINK.replace("won: first", "won: frist"), "frist", "did you mean 'first'"),
        ("game.yaml", LINK.replace("links", "link"), "link", "did you mean 'links'"),
        ("game.yaml", LINK.replace("{won: first}", "[first]"), "[", "key: value"),
        ("game.yaml", LINK.replace("first.yaml", "frist.yaml"), "frist", "did you mean 'first.yaml'"),
        ("first.yaml", ENTRY, "frame", "exactly one of"),
        ("first.yaml", ENTRY + "    spawn: Rock\n    do: score = 1\n", "frame", "exactly one of"),
        ("first.yaml", ENTRY + "    do: score = 1\n    hold: true\n", "hold", "'hold'"),
        ("first.yaml", ENTRY + "    until: score\n    with: {power: 1}\n", "with", "'with'"),
        ("first.yaml", ENTRY + "    spawn: Rock\n    hold: true\n    times: 2\n", "times", "'times'"),
        ("first.yaml", ENTRY + "    spawn: Rock\n    hold: soon\n", "soon", "true"),
        ("first.yaml", ENTRY + "    until: count(enemi) == 0\n", "enemi", "did you mean 'enemy'"),
        ("first.yaml", ENTRY + "    until: score = 0\n", "=", "'='"),
        ("first.yaml", ENTRY + "    until: score } 0\n", "}", "nothing more"),
        ("first.yaml", ENTRY + "    do: score = 1; rank = 1\n", "rank", "nothing more"),
        ("first.yaml", ENTRY + "    with: {power:3}\n", "power", "a space after it"),
        ("first.yaml", ENTRY + "    spawn: Rock\n    with: {label: BEWARE}\n", "BEWARE", "text goes in quotes"),
        ("first.yaml", ENTRY + "    until: (1, 2)\n", "(", "vector"),
        ("first.yaml", ENTRY + "    do: scor += 1\n", "scor", "did you mean 'score'"),
        ("first.yaml", ENTRY + "    do: 'score = rnk'\n", "rnk", "did you mean 'rank'"),
        ("first.yaml", ENTRY + '    do: go("won")\n', "go(", "no link 'won'"),
        ("first.yaml", ENTRY + '    do: music = "boss"\n', "music", "no music 'boss'"),
        ("first.yaml", ENTRY + "    do: break\n", "break", "loop"),
    ],
)
def test_a_mistake_is_reported_where_it_stands(make_game, name, text, place, words):
    with pytest.raises(shiori.ContentError) as caught:
        make_game(FILES | {name: text})
    (diagnostic,) = caught.value.diagnostics
    before = text[: text.index(place)]
    expected = (name, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
    assert (Path(diagnostic.span.path).name, diagnostic.span.line, diagnostic.span.column) == expected, str(diagnostic)
    assert words in f"{diagnostic.message} {diagnostic.hint}"


@pytest.mark.parametrize("entry", ["frame: {}", "frame: 0, times: {}", "frame: 0, times: 2, every: {}"])
def test_a_count_too_large_for_a_number_is_reported(make_game, entry):
    with pytest.raises(shiori.ContentError, match=r"first\.yaml:2:"):
        make_game({"first.yaml": f"use: [things]\nentries: [{{spawn: Rock, {entry.format('9' * 400)}}}]"})


def test_a_fault_while_a_schedule_runs_names_its_line(make_game):
    world = make_game({"first.yaml": ENTRY + "    spawn: Rock\n  - frame: 3\n    do: assert(score > 0)\n"}).start()
    with pytest.raises(shiori.ContentError, match="frame 3") as caught:
        world.step(frames=5)
    (diagnostic,) = caught.value.diagnostics
    assert (Path(diagnostic.span.path).name, diagnostic.span.line) == ("first.yaml", 6)
