"""The extensions that a game names. Naming one never runs anything from the game's folder."""

from typing import Any

from shiori.content.documents import Document
from shiori.extensions.registry import Extension, ExtensionError, commands_of
from shiori.language.diagnostics import Report, error


def named_commands(document: Document[Any], report: Report) -> dict[str, Extension]:
    commands: dict[str, Extension] = {}
    for index, name in enumerate(document.data.extensions):
        span = document.span("extensions", index)
        try:
            own = commands_of(name)
        except ExtensionError as fault:
            report.add(error(span, str(fault)))
            continue
        if not own:
            hint = f"it is Python, which can do anything; if you trust it, install it or add --extension {name}.py"
            report.add(error(span, f"this game needs the extension '{name}', which is not enabled", hint))
        commands |= own
    return commands
