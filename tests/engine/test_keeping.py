import os
import subprocess
import sys
from importlib import import_module

import pytest
from PIL import Image

import shiori
from shiori.api import prepare_kernels
from shiori.language import keeping, modules, program
from shiori.machine import cache, limits
from shiori.tools.check import examine

FILES = {
    "game.yaml": "field: {size: [200, 200]}\nstages: {first: {schedule: first.yaml, links: {won: first}}}",
    "first.yaml": "use: things\nentries: [{frame: 1, spawn: Counter}]",
    "things.trait": 'use "more"\ntrait Counter: esp { on frame { score += STEP + field.x; if age > 99 { go("won") }}}',
    "more.trait": "const STEP = 1",
}


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """Has an entry for each time that the compiler has run, with a cache of this test's own."""
    calls, link = [], program.link
    import_module("shiori.simulation.world")
    prepare_kernels()  # from the usual cache
    monkeypatch.setattr(program, "link", lambda checked: (calls.append(1), link(checked))[1])
    for module in (cache, keeping):
        monkeypatch.setattr(module, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(program, "LEAST_SECONDS_KEPT", 0)
    monkeypatch.setattr(program, "EXTENSIONS", {})
    monkeypatch.setattr(modules, "LEAST_CHARACTERS_KEPT", 0)
    return calls


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def score(folder):
    world = shiori.load(folder).start()
    world.step(frames=4)
    return world.score


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("more.trait", "1", "2", 3 * 202),
        ("first.yaml", "1", "2", 2 * 201),
        ("game.yaml", "[200,", "[300,", 3 * 301),
    ],
)
def test_a_game_is_compiled_again_only_when_it_changes(folder, compiled, name, old, new, expected):
    assert (score(folder), score(folder), len(compiled)) == (3 * 201, 3 * 201, 1)
    (folder / name).write_text(FILES[name].replace(old, new))
    assert (score(folder), len(list(folder.glob("cache/programs/*")))) == (expected, 1)


def test_a_kept_program_hides_no_new_fault(folder, compiled, monkeypatch):
    shiori.load(folder)
    (folder / "game.yaml").write_text(FILES["game.yaml"].replace("won", "lost"))
    with pytest.raises(shiori.ContentError, match="won"):
        shiori.load(folder)
    (folder / "game.yaml").write_text(FILES["game.yaml"])
    monkeypatch.setattr(limits, "INSTRUCTIONS", 2)
    with pytest.raises(shiori.ContentError):
        shiori.load(folder)


@pytest.mark.parametrize(("name", "value"), [("keeping._ENGINE", b"another"), ("program.EXTENSIONS", {"pull": None})])
def test_another_engine_or_an_extension_compiles_anew(folder, compiled, monkeypatch, name, value):
    first, second = shiori.load(folder), shiori.load(folder)
    assert first.program.identity != second.program.identity
    monkeypatch.setattr(f"shiori.language.{name}", value)
    shiori.load(folder)
    assert len(compiled) == 2


def test_only_the_newest_are_kept(folder, compiled, monkeypatch):
    monkeypatch.setitem(keeping.MOST, "programs", 2)
    for number in range(4):
        (folder / f"{number}.trait").write_text("trait Still: esp {}")
        shiori.load(folder / f"{number}.trait")
    assert len(list(folder.glob("cache/programs/*"))) == 2


def test_another_process_finds_it(folder):
    script = f"""
import pathlib, shiori.machine.cache, shiori.language.program as program, shiori.language.modules as modules
shiori.machine.cache.cache_folder, program.LEAST_SECONDS_KEPT = lambda: pathlib.Path({str(folder)!r}), 0
modules.LEAST_CHARACTERS_KEPT = 0
modules.parse_file = lambda source, parse=modules.parse_file: print("parsed") or parse(source)
program.link = lambda checked, link=program.link: print("compiled") or link(checked)
shiori.load({str(folder)!r})"""
    outputs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, text=True)
        for seed in "12"
    ]
    assert outputs == ["parsed\nparsed\ncompiled\n", ""]


def test_check_works_again_only_when_something_that_it_looks_at_changes(folder, compiled, monkeypatch):
    checks, check = [], program.check
    monkeypatch.setattr(program, "check", lambda *given: (checks.append(1), check(*given))[1])
    game = FILES["game.yaml"] + "\nsheets: {strip: {file: strip.png, cell: [8, 8]}}"
    (folder / "game.yaml").write_text(game)
    (folder / "things.trait").write_text('trait Counter: esp { sprite = "strip"; cell = 2; on frame { go("won") }}')

    def warnings_for(cells):
        Image.new("RGBA", (8 * cells, 8)).save(folder / "strip.png")
        return [each.message for each in examine(folder).warnings]

    assert (warnings_for(3), warnings_for(3), len(checks), len(compiled)) == ([], [], 1, 0)
    assert warnings_for(2) == warnings_for(2) == ["the sheet 'strip' has no cell 2"]
    assert len(checks) == 2
    (folder / "game.yaml").write_text(game.replace("won: first", "won: first, lost: first"))
    assert warnings_for(3) == ["nothing in 'first' follows the link 'lost'"]
