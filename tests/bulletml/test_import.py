import json
import re
from pathlib import Path

import pytest

from tests.running import command

SHOT = "<fire><bullet/></fire>"


def test_the_manuals_example_is_imported_as_shown_and_can_be_used(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "bulletml.md").read_text("utf-8")
    xml, imported, user = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "spiral.xml").write_text(xml)
    assert command("import", tmp_path / "spiral.xml").stdout == imported
    (tmp_path / "user.trait").write_text(user)
    traced = json.loads(command("trace", tmp_path / "user.trait", "--frames", 90, "--every", 90).stdout)
    assert "Seed" in [each["trait"] for each in traced["objects"]]


def test_the_written_file_passes_check_and_traces_the_same(pattern):
    path = pattern(f'{SHOT}<wait>2</wait><fire><direction>$rand*9</direction><bullet label="なす"/></fire>')
    output = path.with_suffix(".trait")
    command("import", path, "-o", output)
    assert output.read_text("utf-8") == command("import", path).stdout
    command("check", output)
    assert command("trace", output, "--frames", 5).stdout == command("trace", path, "--frames", 5).stdout


def test_edits_are_replaced_only_by_force(pattern):
    path = pattern(SHOT)
    output = path.with_suffix(".trait")
    for _ in range(2):
        command("import", path, "-o", output)
    output.write_text("# mine")
    assert "--force" in command("import", path, "-o", output, status=2).stderr
    assert output.read_text() == "# mine"
    command("import", path, "-o", output, "--force")
    assert "spawn" in output.read_text()


def test_a_faulty_pattern_writes_nothing(pattern):
    path = pattern("<wait>x</wait>")
    assert f"{path}:3:1: error:" in command("import", path, "-o", path.with_suffix(".trait"), status=1).stderr
    assert not path.with_suffix(".trait").exists()


def test_what_never_runs_is_named(pattern):
    assert "# The <action> on its line 5 never runs." in command("import", pattern(SHOT, "<action/>")).stdout


@pytest.mark.parametrize(
    "arguments",
    [["missing.xml"], ["."], ["pattern.xml", "-o", "pattern.xml"], ["pattern.xml", "-o", "nowhere/new.trait"]],
)
def test_wrong_usage_leaves_the_pattern_alone(pattern, monkeypatch, arguments):
    path = pattern(SHOT)
    before = path.read_text()
    monkeypatch.chdir(path.parent)
    assert command("import", *arguments, status=2).stderr.startswith("error: ")
    assert path.read_text() == before
