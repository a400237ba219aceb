"""What a word stands for, as an editor shows it."""

import inspect
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from shiori.extensions import registry
from shiori.language import reference, syntax
from shiori.machine.source import Source, Span

_COMMENT = re.compile(r'((?:[^"#]|"(?:\\.|[^"\\])*")*)#(.*)')
_CODE_OR_MARK = re.compile(r"(`[\w .,()=]+`)|([!-/:-@\[-`{-~])")


@dataclass(frozen=True)
class Symbol:
    sort: str  # trait, function, variable, constant, field, keyword, event, choice or file
    usage: str
    about: str = ""  # Markdown
    span: Span | None = None  # where it is declared


Symbols = dict[str, Symbol]


def built_in(sort: str, section: reference.Section) -> Symbols:
    return {name: Symbol(sort, entry.usage, entry.about) for name, entry in section.items()}


def as_markdown(text: str) -> str:
    """An author's words stay words, and never become a link or a picture. Only plain `code` keeps its look."""
    return _CODE_OR_MARK.sub(lambda found: found[1] or f"\\{found[2]}", text)


def code_and_comment(line: str) -> tuple[str, str]:
    found = _COMMENT.fullmatch(line)
    return (found[1].rstrip(), found[2].strip()) if found else (line.rstrip(), "")


def _comments(span: Span) -> str:
    """Those just above a declaration that begins its line, and the one after it."""
    begins_line = not span.line_text[: span.column - 1].strip()
    lines = (span.source.lines[index].strip() for index in range(span.line - 2 if begins_line else -1, -1, -1))
    above = [line[1:].strip() for line in takewhile(lambda line: line.startswith("#"), lines)]
    return as_markdown("\n".join([*reversed(above), code_and_comment(span.line_text)[1]]).strip())


@cache
def extension_symbols() -> Symbols:
    """The commands of those that are enabled or installed. One that cannot load is reported where a game needs it."""
    with suppress(registry.ExtensionError):
        registry.find("")
    symbols = {}
    for name, extension in registry.EXTENSIONS.items():
        code = inspect.unwrap(extension.function).__code__
        span = Span(Source(code.co_filename, ""), code.co_firstlineno)
        symbols[name] = Symbol("function", extension.signature, as_markdown(extension.doc), span)
    return symbols


def declared(node: syntax.Declaration) -> Symbol:
    span = node.span
    sort, usage = "field", code_and_comment(span.line_text[span.column - 1 :][: span.width])[0]
    match node:
        case syntax.Trait():
            sort, usage = "trait", f"trait {node.name.text}: {node.base.text}"
        case syntax.Routine():
            sort = "event" if node.keyword == "on" else "function"
            usage = f"{node.keyword} {node.name.text}({', '.join(name.text for name in node.parameters)})"
        case syntax.Const():
            sort = "constant"
        case syntax.Global():
            sort = "variable"
    return Symbol(sort, usage, _comments(span), node.name.span)
