"""Writes the files that list the language's words. Run `python -m editors.generate` in the repository's root."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from shiori.language import reference
from shiori.language.checker.commands import COMMANDS

ROOT = Path(__file__).parents[1]

_PREFACE = """# Reference

<!-- Written by `python -m editors.generate`, from shiori/language/reference.py and the engine's tables. -->

Every built-in word, with the text that an [editor](editors.md) shows for it. An attribute is shown with its default.
[The trait language](language.md) explains how they fit together.
`WHAT` is a kind, or a trait with all that inherit from it.
"""

# TextMate's expressions are Oniguruma's, whose \\w and \\b know every script.
_NAME = r"[^\W\d][\w・]*"


def reference_page() -> str:
    links = " · ".join(f"[{title}](#{title.lower().replace(' ', '-')})" for title in reference.SECTIONS)
    parts = [_PREFACE, f"{links}\n"]
    for title, section in reference.SECTIONS.items():
        rows = "".join(f"| `{entry.usage}` | {entry.about} |\n" for entry in dict.fromkeys(section.values()))
        parts.append(f"## {title}\n\n| Written | Meaning |\n|---|---|\n{rows}")
    return "\n".join(parts)


def _words(words: Iterable[str]) -> str:
    return rf"\b({'|'.join(map(re.escape, sorted(words)))})\b"


def _rule(match: str, *scopes: str) -> dict[str, object]:
    """A scope for each group of the expression."""
    return {
        "match": match,
        "captures": {str(group): {"name": f"{scope}.trait"} for group, scope in enumerate(scopes, 1)},
    }


def textmate_grammar() -> str:
    calls = {*COMMANDS, "inherited"} & set(reference.STATEMENTS)
    # These are keywords only at the start of a statement, and before a name.
    opening = {"saved", "signal", "stop"}
    rules = [
        _rule("(#.*)", "comment.line.number-sign"),
        {
            "name": "string.quoted.double.trait",
            "begin": '"',
            "end": '"|$',
            "patterns": [_rule(r'(\\["\\n])', "constant.character.escape")],
        },
        _rule(
            rf"\b(trait)\s+({_NAME})(?:\s*[:：]\s*(?:{_words(reference.KIND_ENTRIES)}|({_NAME})))?",
            *("storage.type", "entity.name.type", "support.type", "entity.other.inherited-class"),
        ),
        _rule(rf"\b(commands|function|on)\s+({_NAME})", "storage.type", "entity.name.function"),
        _rule(rf"\b(spawn)\s+({_NAME})", "keyword.control", "entity.name.type"),
        _rule(rf"\b(as|then)\s+({_NAME})", "keyword.control", "support.constant"),
        _rule(rf"{_words(opening)}(?=\s+(?!(?:if|and|or|to|for|over)\b){_NAME})", "keyword.control"),
        _rule(rf"(?<!\.\.)(?<=\.)({_NAME})", "variable.other.property"),
        _rule(_words({*reference.DECLARATIONS, *reference.MEMBERS} - opening - {"each"}), "storage.type"),
        _rule(_words({*reference.STATEMENTS, "each"} - calls - opening), "keyword.control"),
        _rule(_words(reference.OPERATORS), "keyword.operator.word"),
        _rule(_words({*reference.FUNCTION_ENTRIES, *reference.FORMATIONS, *calls}) + r"(?=\s*\()", "support.function"),
        _rule(rf"\b({_NAME})(?=\s*\()", "entity.name.function"),
        _rule(_words(reference.VALUES), "variable.language"),
        _rule(_words(reference.ATTRIBUTE_ENTRIES), "support.variable"),
        _rule(_words({*reference.KIND_ENTRIES, *reference.EASINGS}), "support.constant"),
        _rule(r"\b([A-Z][A-Z0-9_]+)\b", "variable.other.constant"),
        # Any other name is passed over whole, so that digits in it are no number.
        {"match": _NAME},
        _rule(r"((?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][-+]?\d+)?)", "constant.numeric"),
        _rule(r"(\.\.|[-+*/%<>=!]+)", "keyword.operator"),
    ]
    grammar = {"name": "SHIORI trait", "scopeName": "source.trait", "fileTypes": ["trait"], "patterns": rules}
    return json.dumps(grammar, indent=2, ensure_ascii=False) + "\n"


FILES = {
    ROOT / "docs/reference.md": reference_page,
    ROOT / "editors/vscode/syntaxes/trait.tmLanguage.json": textmate_grammar,
}

if __name__ == "__main__":
    for path, text in FILES.items():
        path.write_text(text(), "utf-8", newline="\n")
