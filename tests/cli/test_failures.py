import pytest

from tests.display.scenes import write_game


def test_check_passes_a_good_file_and_a_sample(shiori):
    assert shiori("check", "drifter.trait").stdout == "drifter.trait: no faults\n"
    assert shiori("check", "starfall").stdout == "starfall: no faults\n"


@pytest.mark.parametrize("command", [["check"], ["run"], ["trace"], ["play"], ["render", "-o", "out.png"]])
def test_a_fault_in_a_file_exits_with_1(shiori, folder, command):
    (folder / "bad.trait").write_text("trait Bad: enemy {\n    sheild = 3\n}\n")
    result = shiori(*command, "bad.trait", status=1)
    assert "bad.trait:2:5: error: " in result.stderr
    assert result.stdout == ""


def test_check_finds_a_damaged_picture(shiori, folder):
    write_game(folder, "spawn Label()")
    picture = folder / "glyphs.png"
    picture.write_bytes(picture.read_bytes()[:60])
    assert "glyphs.png" in shiori("check", folder, status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("run", "SOURCE"),
        ("run missing.trait", "missing.trait"),
        ("check no-such-sample", "no-such-sample"),
        ("run drifter.trait --frames -1", "--frames"),
        ("trace drifter.trait --every 0", "--every"),
        ("run drifter.trait --set pace", "NAME=VALUE"),
        ("run drifter.trait --set speeed=2", "speeed"),
        ("run drifter.trait --set pace=fast", "pace"),
        ("run drifter.trait --trait Nobody", "Nobody"),
        ("run drifter.trait --copies -1", "copies"),
        ("run drifter.trait --fixed-random 1", "random"),
        ("run starfall --stage ninth", "ninth"),
        ("render drifter.trait", "--output"),
        ("render drifter.trait -o out.jpeg", ".png, .gif or .mp4"),
        ("render drifter.trait -o missing/out.png", "out.png"),
    ],
)
def test_wrong_usage_exits_with_2(shiori, arguments, named):
    result = shiori(*arguments.split(), status=2)
    assert named in result.stderr
    assert result.stdout == ""


def test_the_users_text_stays_text(shiori, folder):
    write_game(folder, "spawn Square()", title="[bold]Loud[/bold]\x1b[2J")
    assert shiori("run", folder, "--frames", 1).stdout.startswith("[bold]Loud[/bold]?[2J\n")
    complaint = shiori("run", "[/red]\x1b[2J", status=2).stderr
    assert "[/red]" in complaint
    assert "\x1b" not in complaint
