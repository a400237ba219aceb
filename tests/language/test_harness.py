"""The harness fails the scripts that it should."""

import pytest

from tests.language.harness import MalformedScriptError, all_scripts, check_script

PROBE = "trait Probe: esp {{\n    var a = {}\n}}\n"


def check(tmp_path, line):
    path = tmp_path / "script.trait"
    path.write_text(PROBE.format(line), encoding="utf-8")
    check_script(path, lane_width=1)


def test_scripts_are_found():
    assert "values" in {path.parent.name for path in all_scripts()}


@pytest.mark.parametrize(
    "line",
    [
        "1",
        "1  # is 1",
        "1  #> with seed=1",
        "1  #> is 1  #> fram 1: a is 2",
        "1  #> frames 1-3: a is 1, 1",
        'b  #> error "b"  #> is 1',
        '1  #> fault "index" in Probe at frame 1  #> frame 2: a is 1',
    ],
)
def test_a_script_with_missing_or_unreadable_expectations_fails(tmp_path, line):
    with pytest.raises(MalformedScriptError):
        check(tmp_path, line)


@pytest.mark.parametrize(
    "line",
    [
        "1  #> is 1.000001",
        "1  #> is (1, 1)",
        "(1, 2)  #> is (1, 2, 3)",
        "(1, 2)  #> is 1",
        '"one"  #> is "two"',
        "1  #> frames 1-3: a is 1, 1, 2",
        '1  #> error "."',
        'missing  #> error "." at "var"',
        'missing  #> error "no message says this"',
        '1  #> fault "." in Probe at frame 1',
    ],
)
def test_a_wrong_expectation_fails(tmp_path, line):
    with pytest.raises((AssertionError, pytest.fail.Exception)):
        check(tmp_path, line)
