"""The protocol's requests and notifications."""

import asyncio
import os
import re
import sys
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from shiori.language.diagnostics import Diagnostic
from shiori.machine.source import Source
from shiori.tools.lsp import conversion
from shiori.tools.lsp.candidates import Candidates
from shiori.tools.lsp.conversion import Lines
from shiori.tools.lsp.cursors import cursor_at, schedule_cursor_at
from shiori.tools.lsp.phrases import phrases_of
from shiori.tools.lsp.projects import Examiner, Project, game_around, is_trait_file

_PAUSE_SECONDS = 0.1  # after a key, in which more keys join the same check


def _path_of(uri: str) -> Path | None:
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path).resolve() if path else None


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("shiori", "1", text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self._examiner = Examiner()
        self._changed: set[Path] | None = set()
        self._is_stale = self._is_checking = False
        self._published: set[str] = set()

    def text_of(self, uri: str) -> str:
        """With the line ends that the engine reads a file with."""
        return re.sub(r"\r\n?", "\n", self.workspace.get_text_document(uri).source)

    def open_files(self) -> dict[Path, str]:
        """Their URIs. An editor may spell one in a way of its own, and know it by no other."""
        uris = (document.uri for document in self.workspace.text_documents.values())
        return {path: uri for uri in uris if (path := _path_of(uri))}

    def texts(self) -> dict[Path, str]:
        return {path: self.text_of(uri) for path, uri in self.open_files().items()}

    def uri_of(self, path: str) -> str:
        real = Path(path).resolve()
        return self.open_files().get(real) or from_fs_path(str(real)) or ""

    def lines_of(self, text: str) -> Lines:
        return Lines(text.split("\n"), self.workspace.position_codec)

    async def check(self, typed_in: Path | None = None) -> None:
        """One check runs at a time, on a thread of its own, so that requests are answered meanwhile."""
        self._changed = self._changed | {typed_in} if typed_in and self._changed is not None else None
        self._is_stale = True
        if self._is_checking:
            return
        self._is_checking = True
        try:
            while self._is_stale:
                await asyncio.sleep(_PAUSE_SECONDS)
                changed, self._changed, self._is_stale = self._changed, set(), False
                results = await asyncio.to_thread(self._examiner.examine, self.texts(), changed)
                if not self._is_stale:
                    self._publish([each for found in results for each in (*found.faults, *found.warnings)])
        finally:
            self._is_checking = False

    def _publish(self, found: list[Diagnostic]) -> None:
        by_uri: dict[str, list[types.Diagnostic]] = {uri: [] for uri in (*self._published, *self.open_files().values())}
        for each in found:
            listed = by_uri.setdefault(self.uri_of(each.span.path), [])
            converted = conversion.diagnostic_of(each, self.workspace.position_codec)
            listed += [] if converted in listed else [converted]
        self._published = {uri for uri, listed in by_uri.items() if listed}
        for uri, listed in by_uri.items():
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, listed))

    def candidates(self, uri: str, position: types.Position) -> tuple[Candidates, types.Range] | None:
        """With the range of the word at that position."""
        path = _path_of(uri)
        if path is None or not (is_trait_file(path) or (path.name != "game.yaml" and game_around(path))):
            return None
        text = self.text_of(uri)
        lines = self.lines_of(text)
        cursor = (cursor_at if is_trait_file(path) else schedule_cursor_at)(text, lines.place(position))
        if cursor is None:
            return None
        word = lines.range((cursor.line, cursor.start), (cursor.line, cursor.end))
        return Candidates(Project(path, self.texts()), cursor, Source(str(path), text)), word


server = Server()


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
async def _typed(parameters: types.DidChangeTextDocumentParams) -> None:
    await server.check(_path_of(parameters.text_document.uri))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
async def _files_changed(_: Any) -> None:
    await server.check()


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[".", '"', "/"]))
def _complete(parameters: types.CompletionParams) -> list[types.CompletionItem]:
    found = server.candidates(parameters.text_document.uri, parameters.position)
    # A slash may divide, and a quote may close.
    typed = parameters.context and parameters.context.trigger_character
    if found is None or (typed in ('"', "/") and not found[0].cursor.is_text):
        return []
    return [conversion.completion_item(name, symbol, found[1]) for name, symbol in found[0].completions().items()]


@server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(parameters: types.HoverParams) -> types.Hover | None:
    found = server.candidates(parameters.text_document.uri, parameters.position)
    symbol = found[0].meant() if found else None
    return types.Hover(conversion.hover_text(symbol), found[1]) if found and symbol else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def _definition(parameters: types.DefinitionParams) -> types.Location | None:
    found = server.candidates(parameters.text_document.uri, parameters.position)
    symbol = found[0].meant() if found else None
    if not (symbol and symbol.span):
        return None
    return types.Location(
        server.uri_of(symbol.span.path), conversion.range_of(symbol.span, server.workspace.position_codec)
    )


@server.feature(types.TEXT_DOCUMENT_SIGNATURE_HELP, types.SignatureHelpOptions(trigger_characters=["(", ","]))
def _signature(parameters: types.SignatureHelpParams) -> types.SignatureHelp | None:
    found = server.candidates(parameters.text_document.uri, parameters.position)
    called = found[0].called() if found else None
    return conversion.signature_help(*called) if called else None


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(parameters: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    uri = parameters.text_document.uri
    text = server.text_of(uri) if is_trait_file(Path(uri)) else ""
    return conversion.outline(phrases_of(text), server.lines_of(text))


def serve() -> None:
    """Standard output carries the protocol, so whatever an extension prints goes to standard error."""
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as protocol:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        phrases_of("")  # lark builds its lexer at first use, which two threads must not do at once
        server.start_io(sys.stdin.buffer, protocol)
