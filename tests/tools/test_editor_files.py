"""The VS Code extension and its TextMate grammar."""

import json
import re
from pathlib import Path

import pytest

EXTENSION = Path(__file__).parents[2] / "editors/vscode"
PACKAGE = json.loads((EXTENSION / "package.json").read_text("utf-8"))


def test_the_package_names_files_that_exist():
    (language,), (grammar,) = PACKAGE["contributes"]["languages"], PACKAGE["contributes"]["grammars"]
    assert (EXTENSION / PACKAGE["main"]).is_file()
    assert json.loads((EXTENSION / language["configuration"]).read_text("utf-8"))["comments"] == {"lineComment": "#"}
    assert json.loads((EXTENSION / grammar["path"]).read_text("utf-8"))["scopeName"] == grammar["scopeName"]


def scopes(line):
    """As TextMate goes: the earliest match wins, and of those the first rule."""
    rules = json.loads((EXTENSION / PACKAGE["contributes"]["grammars"][0]["path"]).read_text("utf-8"))["patterns"]
    found, position = {}, 0
    while matches := [
        (match, rule)
        for rule in rules
        if "match" in rule and (match := re.compile(rule["match"]).search(line, position))
    ]:
        match, rule = min(matches, key=lambda pair: pair[0].start())
        found |= {match[int(group)]: scope["name"] for group, scope in rule.get("captures", {}).items()}
        position = match.end()
    return found


@pytest.mark.parametrize(
    ("line", "word", "scope"),
    [
        ("trait なす: enemy {", "なす", "entity.name.type"),
        ("trait なす: enemy {", "enemy", "support.type"),
        ("trait A: enemy_ace {", "enemy_ace", "entity.other.inherited-class"),
        ("for i in 0..60 { wait 1 }", "60", "constant.numeric"),
        ("for i in 0..speed {", "speed", "support.variable"),
        ("pointer a = b then loop", "loop", "support.constant"),
        ("stop firing", "stop", "keyword.control"),
        ("let stop = 1", "stop", None),
        ("waiting2 = 1", "wait", None),
        ("waiting2 = 1", "2", None),
        ("x = aim() # wait", "aim", "support.function"),
        ("x = aim() # wait", "wait", None),
    ],
)
def test_colours(line, word, scope):
    assert scopes(line).get(word) == (scope and f"{scope}.trait")
