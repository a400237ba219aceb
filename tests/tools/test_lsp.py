"""`shiori lsp`, through a real client. 𠮷 is one character but two UTF-16 units."""

import sys

import pytest
from lsprotocol import types

from shiori.language import reference
from shiori.machine.folders import LIBRARY
from tests.running import command, write_files
from tests.tools.editing import CURSOR, editing, marked

VEGETABLES = """use "bullets"

# 紫の野菜。![picture](elsewhere)
trait なす: enemy {
    var 𠮷の数 = 0  # how lucky
    movement 道 = [(0, 1)]
    pointer 足 = 道 as velocity

    on start { 撃つ(3, 2) }
    on 収穫(かご) { vanish }
}

commands 撃つ(数, 速さ) {
    spawn Rice(speed: 速さ) in ring(数)
}
"""
SCHEDULE = "use: [野菜]\nentries:\n  - {frame: 0, spawn: なす}\n  - {frame: 9, do: signal 収穫(1)}\n"
WIND = '''from shiori.extensions import Changed, Number, Vector2, command

print("This must not reach the editor.")

@command
def blow(strength: Number, *, vel: Changed[Vector2]) -> None:
    """Pushes to the right."""
    vel[:, 0] += strength
'''
GAME = "sounds: {鈴: {file: 鈴.wav}}\nstages:\n  畑: 畑.yaml\n"


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    extension = write_files(tmp_path_factory.mktemp("python"), {"wind.py": WIND}) / "wind.py"
    with editing("--stdio", "--extension", str(extension)) as editor:
        yield editor


@pytest.fixture
def editor(session):
    yield session
    session.close_all()


@pytest.fixture
def farm(folder):
    files = {"game.yaml": GAME, "畑.yaml": SCHEDULE, "野菜.trait": VEGETABLES, "鈴.wav": ""}
    return write_files(folder / "農 場", files)


def in_handler(line):
    return f'use "野菜"\ntrait 大なす: なす {{\n    on start {{\n        let 𠮷 = 1\n        {line}\n    }}\n}}\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_fault_comes_and_goes_while_typing(editor, farm, line_end):
    path = farm / "野菜.trait"
    broken = VEGETABLES.replace("撃つ(3, 2)", "撃つ(𠮷の数, 𠮷の数字)").replace("\n", line_end)
    editor.type(path, broken)
    (found,) = editor.diagnostics(path, 1)
    assert (found.range.start.line, marked(broken, found.range)) == (8, "𠮷の数字")
    assert found.message == "unknown name '𠮷の数字'\nhint: did you mean '𠮷の数'?"
    assert found.severity == types.DiagnosticSeverity.Error

    editor.type(path, VEGETABLES + "trait 大根: esp {}\ntrait 人参: esp {}")
    assert {each.severity for each in editor.diagnostics(path, 2)} == {types.DiagnosticSeverity.Warning}
    editor.type(path, VEGETABLES)
    editor.diagnostics(path, 0)
    assert path.read_text("utf-8") == VEGETABLES


def test_a_change_shows_in_a_file_that_is_not_open_until_it_is_abandoned(editor, farm):
    editor.type(farm / "野菜.trait", VEGETABLES.replace("trait なす", "trait なすび"))
    (found,) = editor.diagnostics(farm / "畑.yaml", 1)
    assert marked(SCHEDULE, found.range) == "なす"
    editor.close_all()
    editor.diagnostics(farm / "畑.yaml", 0)


@pytest.mark.parametrize("place", ["lone.trait", "農 場/unused.trait"])
@pytest.mark.parametrize("is_saved", [True, False])
@pytest.mark.parametrize("text", ["commands a() { 無い() }", "trait A: esp { cell = 無い }"])
def test_a_file_that_no_game_uses_is_checked_alone(editor, farm, folder, place, is_saved, text):
    if is_saved:
        (folder / place).touch()
    editor.type(folder / place, text)
    assert marked(text, editor.diagnostics(folder / place, 1)[0].range) == "無い"
    editor.type(folder / place, text.replace("無い", "random" if "()" in text else "field.y"))
    editor.diagnostics(folder / place, 0)


@pytest.mark.parametrize(
    ("line", "offered", "not_offered"),
    [
        ("‸", "𠮷 𠮷の数 撃つ Rice RED speed aim wait sound frame", "数 ease_in"),
        ("spawn ‸", "なす 大なす Rice", "撃つ speed"),
        ("spawn なす(pos: (1, 2), ‸", "𠮷の数 speed", "撃つ 𠮷"),
        ("spawn なす(pos: (1, ‸))", "𠮷 aim", ""),
        ("spawn Rice() in ring(3), ‸", "fan stack", "aim"),
        ("let 子 = spawn Rice(); 子.‸", "speed", "𠮷の数"),
        ("if parent.‸ {", "𠮷の数 speed", "aim"),
        ("pos.‸", "x y", "speed"),
        ("足.‸", "index", "speed"),
        ("point 足 at 道 as ‸", "velocity cell", "hold"),
        ("point 足 at 道 then ‸", "hold", "velocity"),
        ("glide alpha to 0 over 9 ‸", "ease_in", ""),
        ("start ‸", "撃つ", "aim"),
        ("signal ‸", "収穫", "start"),
        ("count(‸)", "enemy なす", "aim"),
        ('sound("‸")', "鈴 shot", "aim"),
        ('sprite = "ri‸', "rice", "鈴"),
        ('blend = "‸"', "add", "rice"),
        ("if rank { let 内 = 1 }; for 番 in 0..3 { ‸ }", "番 𠮷", "内"),
        ("} on ‸", "hit 収穫", "aim"),
        ("} ‸", "var on shield 𠮷の数", "wait 𠮷"),
        ("} }\ntrait 小なす: ‸", "esp なす", "aim"),
        ('} }\nuse "‸"', "野菜 bullets", "aim"),
        ("let ‸", "", "aim"),
        ("wait 1 # ‸", "", "aim"),
        ("wait 1.‸", "", "x"),
    ],
)
def test_completion_in_unfinished_text(editor, farm, line, offered, not_offered):
    names = set(editor.complete(farm / "new.trait", in_handler(line)))
    assert set(offered.split()) - names == set()
    assert set(not_offered.split()) & names == set()


def test_a_completion_replaces_the_whole_word_and_has_the_reference_text(editor, farm):
    text = in_handler("𠮷 += 𠮷の‸字")
    items = editor.complete(farm / "new.trait", text)
    assert marked(text.replace(CURSOR, ""), items["𠮷の数"].text_edit.range) == "𠮷の字"
    assert items["aim"].documentation.value == "The angle from this object to the player."


@pytest.mark.parametrize(
    ("entries", "offered"),
    [
        ("  - {frame: 0, spawn: ‸}", "なす"),
        ("  - frame: 0\n    spawn: な‸", "なす"),
        ("  - {frame: 0, spawn: なす, with: {pos: [1, 2], ‸}}", "𠮷の数"),
        ("  - frame: 0\n    spawn: なす\n    with:\n      ‸", "𠮷の数"),
        ("  - {frame: 0, spawn: なす, with: {cell: R‸}}", "RED"),
        ('  - {frame: 0, do: sound("‸")}', "鈴"),
        ("  - {frame: 0, until: count(‸)}", "enemy"),
    ],
)
def test_completion_in_a_schedule(editor, farm, entries, offered):
    assert offered in editor.complete(farm / "畑.yaml", f"use: [野菜]\nentries:\n{entries}\n")


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("𠮷 = cla‸mp(1, 2, 3)", reference.FUNCTION_ENTRIES["clamp"]),
        ("let length = 1; 𠮷 = len‸gth(pos)", reference.FUNCTION_ENTRIES["length"]),
        ("𠮷 = ‸drag", reference.ATTRIBUTE_ENTRIES["drag"]),
        ("𠮷 = ｄｒａｇ‸", reference.ATTRIBUTE_ENTRIES["drag"]),
        ("𠮷 = count(pla‸yer)", reference.KIND_ENTRIES["player"]),
        ("𠮷 = pla‸yer.speed", reference.VALUES["player"]),
        ("lo‸op { wait 1 }", reference.STATEMENTS["loop"]),
        ("point 足 at 道 then lo‸op", reference.ENDS["loop"]),
        ("} on des‸troy {", reference.EVENTS["destroy"]),
    ],
)
def test_hover_gives_the_reference_text_of_what_the_word_means_there(editor, farm, line, entry):
    hover = editor.hover(farm / "new.trait", in_handler(line))
    assert hover.contents.value == f"```trait\n{entry.usage}\n```\n\n{entry.about}"


def test_hover_gives_an_authors_comments_as_plain_words(editor, farm):
    text = in_handler("𠮷 = 𠮷の‸数")
    hover = editor.hover(farm / "new.trait", text)
    assert hover.contents.value == "```trait\nvar 𠮷の数 = 0\n```\n\nhow lucky"
    assert marked(text.replace(CURSOR, ""), hover.range) == "𠮷の数"
    hover = editor.hover(farm / "new.trait", in_handler("spawn な‸す()"))
    assert hover.contents.value.endswith("trait なす: enemy\n```\n\n紫の野菜。\\!\\[picture\\]\\(elsewhere\\)")
    assert editor.hover(farm / "new.trait", in_handler("wait 1 # dr‸ag")) is None


@pytest.mark.parametrize(
    ("line", "file", "number", "word"),
    [
        ("𠮷 = 𠮷 + 𠮷の数‸", "野菜.trait", 4, "𠮷の数"),
        ("wait ‸𠮷", "new.trait", 3, "𠮷"),
        ("撃‸つ(1, ", "野菜.trait", 12, "撃つ"),
        ("let 撃つ = 1; 撃‸つ(1, 2)", "野菜.trait", 12, "撃つ"),
        ("inher‸ited()", "野菜.trait", 8, "start"),
        ("signal 収‸穫(1)", "野菜.trait", 9, "収穫"),
        ("spawn なす(𠮷の‸数: 1)", "野菜.trait", 4, "𠮷の数"),
        ('sound("‸鈴")', "game.yaml", 0, "鈴"),
    ],
)
def test_definition(editor, farm, line, file, number, word):
    text = in_handler(line)
    location = editor.definition(farm / "new.trait", text)
    assert location.uri == (farm / file).as_uri()
    target = text if file == "new.trait" else (farm / file).read_text("utf-8")
    assert (location.range.start.line, marked(target, location.range)) == (number, word)


def test_definition_in_the_library_and_from_a_schedule(editor, farm):
    assert editor.definition(farm / "new.trait", 'use "bul‸lets"').uri == (LIBRARY / "bullets.trait").as_uri()
    extending = 'use "ship"\ntrait Ship: Sh‸ip {}'
    assert editor.definition(farm / "new.trait", extending).uri == (LIBRARY / "ship.trait").as_uri()
    for word, line in [("野菜", 0), ("なす", 3)]:
        location = editor.definition(farm / "畑.yaml", SCHEDULE.replace(word, f"{word[0]}‸{word[1]}"))
        assert (location.uri, location.range.start.line) == ((farm / "野菜.trait").as_uri(), line)


@pytest.mark.parametrize(
    ("line", "parameter"),
    [
        ("撃つ(‸", "数"),
        ("撃つ(max(1, 2), ‸)", "速さ"),
        ("clamp((1, 2), (‸", "low"),
        ("spawn Rice() in fan(3, ‸", "gap"),
    ],
)
def test_signature_help(editor, farm, line, parameter):
    help_ = editor.signature(farm / "new.trait", in_handler(line))
    assert help_.signatures[0].parameters[help_.active_parameter].label == parameter


def test_the_outline_survives_a_fault(editor, farm):
    text = VEGETABLES.replace("{ vanish }", "{ vanish ( + }") + "saved global 𠮷 = 1"
    symbols = editor.outline(farm / "野菜.trait", text)
    assert [(each.name, each.range.start.line, each.range.end.line) for each in symbols] == [
        ("なす", 3, 10),
        ("撃つ", 12, 14),
        ("𠮷", 15, 15),
    ]
    members = symbols[0].children
    assert [each.name for each in members] == ["𠮷の数", "道", "足", "on start", "on 収穫"]
    assert marked(text, members[0].selection_range) == "𠮷の数"


def test_an_extensions_command_is_known(editor, folder):
    path, text = folder / "windy.trait", "trait A: esp { on frame { bl‸ow(1) } }"
    assert "blow" in editor.complete(path, text)
    assert editor.hover(path, text).contents.value.endswith("\n\nPushes to the right\\.")
    assert editor.definition(path, text).uri.endswith("/wind.py")
    editor.type(path, text.replace("(1)", "((1, 2))"))
    assert "'blow' needs a number as 'strength'" in editor.diagnostics(path, 1)[0].message
    editor.type(path, text)
    editor.diagnostics(path, 0)


def test_other_yaml_is_left_alone(editor, folder):
    assert editor.complete(folder / "other.yaml", "spawn: ‸") == {}


def test_a_missing_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygls", None)
    assert 'pip install "shiori-stg[lsp]"' in command("lsp", status=1).stderr
