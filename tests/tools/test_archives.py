"""Loading games from zips that other tools have made."""

import stat
import tempfile
import warnings
import zipfile
from pathlib import Path

import pytest

import shiori
from shiori.content import archives

GAME = {"game.yaml": "stages: {only: only.yaml}", "only.yaml": "entries: []"}


@pytest.fixture(autouse=True)
def temporary(folder, monkeypatch):
    """Where zips are unpacked: deep enough that a name which climbed out would still be seen."""
    path = folder / "deep" / "temporary"
    path.mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(path))
    return path


def zipped(*more, top="", method=zipfile.ZIP_DEFLATED, game=GAME):
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile("game.zip", "w", method) as archive:
        for name, text in [*((top + name, text) for name, text in game.items()), *more]:
            archive.writestr(name, text)
    return Path("game.zip").resolve()


def refusal(path):
    with pytest.raises(shiori.ContentError) as fault:
        shiori.load(path)
    assert [each for each in Path().rglob("*") if each.is_file()] == [Path("game.zip")]
    (diagnostic,) = fault.value.diagnostics
    assert diagnostic.span.path == str(path)
    return diagnostic.message


@pytest.mark.parametrize(("top", "title"), [("", "game"), ("Moon/", "Moon"), ("月/", "月"), ("Moon\\", "Moon")])
def test_the_game_is_at_the_top_or_in_one_folder(top, title):
    assert shiori.load(zipped(("__MACOSX/game.yaml", ""), ("empty/", ""), top=top)).title == title


def test_no_game_or_two():
    assert refusal(zipped(top="too/deep/")) == "this zip holds no game"
    assert refusal(zipped(("other/game.yaml", ""), top="one/")) == "this zip holds more than one game"


def test_a_fault_is_named_by_the_zip_and_not_by_a_temporary_folder():
    path = zipped(top="Moon/", game=GAME | {"only.yaml": "\nentrys: []"})
    with pytest.raises(shiori.ContentError) as fault:
        shiori.load(path)
    assert str(fault.value).startswith(f"{path / 'Moon' / 'only.yaml'}:2:1: error: unknown key")


def test_a_changed_zip_is_read_again():
    assert shiori.load(zipped(top="One/")).title == "One"
    assert shiori.load(zipped(top="Another/")).title == "Another"


@pytest.mark.parametrize("name", ["../../out", "a/../../../out", "..\\..\\out", "C:/out", "a:stream", ".. /out"])
def test_a_name_that_could_lead_outside(name):
    assert "could lead outside" in refusal(zipped((name, "")))


def test_an_absolute_name(folder):
    assert "could lead outside" in refusal(zipped((str(folder / "out"), "")))


def test_a_name_that_windows_takes_for_a_device():
    assert "is a device" in refusal(zipped(("sound/Aux.wav", "")))
    assert shiori.load(zipped(("console.trait", ""))).first_stage == "only"


def test_a_link():
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert refusal(zipped((link, ".."))) == "'link' is a link"


@pytest.mark.parametrize("name", ["only.yaml", "only.yaml/inside", "./only.yaml"])
def test_names_that_clash(name):
    assert "clashes" in refusal(zipped((name, "")))


def in_shift_jis(path):
    """`zipfile` writes only ASCII and UTF-8, so the name is put in afterwards."""
    path.write_bytes(path.read_bytes().replace(b"????", "なす".encode("cp932")))
    return path


def test_a_name_in_an_unstated_encoding_is_refused_unless_it_is_only_the_games_folder():
    assert "does not say how the name" in refusal(in_shift_jis(zipped(("????.trait", ""))))
    assert shiori.load(in_shift_jis(zipped(top="????/"))).first_stage == "only"


def test_damage_a_password_and_an_unusual_method():
    assert "unusual" in refusal(zipped(method=zipfile.ZIP_BZIP2))
    path = zipped(method=zipfile.ZIP_STORED)
    whole = path.read_bytes()
    for damaged in (b"", whole[:-30], whole.replace(b"entries", b"entriez")):
        path.write_bytes(damaged)
        assert "damaged" in refusal(path)
    flags = whole.index(b"PK\1\2") + 8
    path.write_bytes(whole[:flags] + b"\1" + whole[flags + 1 :])
    assert "password" in refusal(path)


def test_the_longest_name():
    assert "longer than the limit of 250" in refusal(zipped(("n" * 251, "")))
    assert shiori.load(zipped(("n" * 250, ""))).first_stage == "only"


def test_the_most_bytes(monkeypatch):
    monkeypatch.setattr(archives, "UNPACKED_BYTES", 1000)
    room = 1000 - sum(map(len, GAME.values()))
    assert "limit of 1,000 bytes" in refusal(zipped(("filler", "0" * (room + 1))))
    assert shiori.load(zipped(("filler", "0" * room))).first_stage == "only"


def test_an_entry_cannot_unpack_to_more_than_it_states():
    path = zipped(("filler", "0" * 100_000))
    path.write_bytes(path.read_bytes().replace((100_000).to_bytes(4, "little"), (10).to_bytes(4, "little")))
    assert "damaged" in refusal(path)


def test_the_most_entries():
    folders = [(f"{number}/", "") for number in range(archives.ENTRIES - len(GAME))]
    assert "limit of 10,000 files" in refusal(zipped(*folders, ("one_more", "")))
    assert shiori.load(zipped(*folders)).first_stage == "only"


def test_folders_that_a_name_implies_count_as_entries(monkeypatch):
    monkeypatch.setattr(archives, "ENTRIES", 5)
    assert "limit of 5 files" in refusal(zipped(("a/b/c/d", "")))
    assert shiori.load(zipped(("a/b/c", ""))).first_stage == "only"
