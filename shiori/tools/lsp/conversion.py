"""The engine's places, symbols and diagnostics in the protocol's terms."""

import re

from lsprotocol import types
from pygls.workspace import PositionCodec

from shiori.language.diagnostics import Diagnostic
from shiori.machine.source import Span
from shiori.tools.check.suspicion import Suspicion
from shiori.tools.lsp.phrases import Phrase, Place, end_of, start_of
from shiori.tools.lsp.symbols import Symbol

_Item, _Outlined = types.CompletionItemKind, types.SymbolKind
_ITEM_KINDS = {
    "trait": _Item.Class,
    "function": _Item.Function,
    "variable": _Item.Variable,
    "constant": _Item.Constant,
    "field": _Item.Field,
    "keyword": _Item.Keyword,
    "event": _Item.Event,
    "choice": _Item.EnumMember,
    "file": _Item.File,
}
_OUTLINE_KINDS = {
    "trait": _Outlined.Class,
    "const": _Outlined.Constant,
    "global": _Outlined.Variable,
    "commands": _Outlined.Method,
    "function": _Outlined.Function,
    "on": _Outlined.Event,
    "var": _Outlined.Field,
    "pointer": _Outlined.Property,
} | dict.fromkeys(("movement", "parameter", "draw"), _Outlined.Array)


class Lines:
    """The engine counts code points from 1. An editor counts from 0, and usually in UTF-16."""

    def __init__(self, lines: list[str], codec: PositionCodec) -> None:
        self._lines, self._codec = lines, codec

    def place(self, position: types.Position) -> Place:
        number = min(position.line, len(self._lines) - 1)
        units, column = 0, 1
        for character in self._lines[number]:
            if units >= position.character:
                break
            units, column = units + self._codec.client_num_units(character), column + 1
        return number + 1, column

    def position(self, place: Place) -> types.Position:
        line = self._lines[place[0] - 1] if place[0] <= len(self._lines) else ""
        return types.Position(place[0] - 1, self._codec.client_num_units(line[: place[1] - 1]))

    def range(self, start: Place, end: Place) -> types.Range:
        return types.Range(self.position(start), self.position(end))


def range_of(span: Span, codec: PositionCodec) -> types.Range:
    return Lines(span.source.lines, codec).range((span.line, span.column), (span.line, span.column + span.width))


def diagnostic_of(found: Diagnostic, codec: PositionCodec) -> types.Diagnostic:
    severity = types.DiagnosticSeverity.Warning if isinstance(found, Suspicion) else types.DiagnosticSeverity.Error
    message = f"{found.message}\nhint: {found.hint}" if found.hint else found.message
    return types.Diagnostic(range_of(found.span, codec), message, severity, source="shiori")


def markdown(text: str) -> types.MarkupContent:
    return types.MarkupContent(types.MarkupKind.Markdown, text)


def hover_text(symbol: Symbol) -> types.MarkupContent:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", symbol.usage))])
    return markdown(f"{fence}trait\n{' '.join(symbol.usage.splitlines())}\n{fence}\n\n{symbol.about}".rstrip())


def completion_item(name: str, symbol: Symbol, replaced: types.Range) -> types.CompletionItem:
    return types.CompletionItem(
        name,
        kind=_ITEM_KINDS[symbol.sort],
        detail=symbol.usage,
        documentation=markdown(symbol.about) if symbol.about else None,
        text_edit=types.TextEdit(replaced, name),
    )


def signature_help(symbol: Symbol, argument: int) -> types.SignatureHelp:
    inside = symbol.usage.partition("(")[2].partition(")")[0]
    parameters = [types.ParameterInformation(part) for part in inside.split(", ") if part]
    signature = types.SignatureInformation(symbol.usage, markdown(symbol.about), parameters)
    return types.SignatureHelp([signature], 0, min(argument, max(len(parameters) - 1, 0)))


def outline(block: Phrase, lines: Lines) -> list[types.DocumentSymbol]:
    symbols: list[types.DocumentSymbol] = []
    for phrase in block.inner:
        keyword, name, *rest = [*phrase.tokens[phrase.tokens[0] == "saved" :], None, None]
        if keyword in _OUTLINE_KINDS and name and name.type == "NAME":
            is_trait = keyword == "trait"
            symbols.append(
                types.DocumentSymbol(
                    name=f"on {name}" if keyword == "on" else str(name),
                    kind=_OUTLINE_KINDS[str(keyword)],
                    detail=str(rest[1] or "") if is_trait else str(keyword),
                    range=lines.range(start_of(phrase.tokens[0]), phrase.end),
                    selection_range=lines.range(start_of(name), end_of(name)),
                    children=outline(phrase, lines) if is_trait else None,
                )
            )
    return symbols
