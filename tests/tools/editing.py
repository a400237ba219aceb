"""An editor for the tests: pytest-lsp's client, talking to a real `shiori lsp` process."""

import asyncio
import os
import sys
from contextlib import contextmanager
from pathlib import Path

from lsprotocol import types
from pytest_lsp import client_capabilities, make_test_lsp_client

CURSOR = "‸"
_PATIENCE_SECONDS = 15


def utf16(text):
    return len(text.encode("utf-16-le")) // 2


def marked(text, area):
    """What a range covers, by the protocol's own rules."""
    assert area.start.line == area.end.line
    line = text.replace("\r\n", "\n").split("\n")[area.start.line].encode("utf-16-le")
    return line[2 * area.start.character : 2 * area.end.character].decode("utf-16-le")


class Editor:
    def __init__(self, runner, client):
        self._runner, self.client, self.texts = runner, client, {}

    def _wait(self, awaitable):
        return self._runner.run(asyncio.wait_for(awaitable, _PATIENCE_SECONDS))

    def type(self, path, text):
        """Opens the file or replaces its text, without saving. Gives where the text marks the cursor."""
        uri, before = path.as_uri(), text.partition(CURSOR)[0].split("\n")
        text = text.replace(CURSOR, "")
        if uri in self.texts:
            change = types.TextDocumentContentChangeWholeDocument(text)
            document = types.VersionedTextDocumentIdentifier(1, uri)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            document = types.TextDocumentItem(uri, path.suffix[1:], 0, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(document))
        self.texts[uri] = text
        return types.TextDocumentIdentifier(uri), types.Position(len(before) - 1, utf16(before[-1]))

    def close_all(self):
        while self.texts:
            document = types.TextDocumentIdentifier(self.texts.popitem()[0])
            self.client.text_document_did_close(types.DidCloseTextDocumentParams(document))

    def diagnostics(self, path, count):
        """Waits until the file has this many."""

        async def wait():
            while (found := self.client.diagnostics.get(path.as_uri())) is None or len(found) != count:
                await asyncio.sleep(0.02)
            return found

        return self._wait(wait())

    def _ask(self, request, parameters):
        async def ask():
            return await request(parameters)

        return self._wait(ask())

    def complete(self, path, text):
        items = self._ask(self.client.text_document_completion_async, types.CompletionParams(*self.type(path, text)))
        return {item.label: item for item in items}

    def hover(self, path, text):
        return self._ask(self.client.text_document_hover_async, types.HoverParams(*self.type(path, text)))

    def definition(self, path, text):
        return self._ask(self.client.text_document_definition_async, types.DefinitionParams(*self.type(path, text)))

    def signature(self, path, text):
        parameters = types.SignatureHelpParams(*self.type(path, text))
        return self._ask(self.client.text_document_signature_help_async, parameters)

    def outline(self, path, text):
        parameters = types.DocumentSymbolParams(self.type(path, text)[0])
        return self._ask(self.client.text_document_document_symbol_async, parameters)


@contextmanager
def editing(*arguments):
    async def begin():
        client = make_test_lsp_client()
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
        await client.start_io(sys.executable, "-m", "shiori", "lsp", *arguments, env=environment)
        await client.initialize_session(types.InitializeParams(client_capabilities("visual-studio-code")))
        return client

    async def end(client):
        await client.shutdown_session()
        await client.stop()

    with asyncio.Runner() as runner:
        client = runner.run(asyncio.wait_for(begin(), _PATIENCE_SECONDS))
        try:
            yield Editor(runner, client)
        finally:
            runner.run(asyncio.wait_for(end(client), _PATIENCE_SECONDS))
        assert not client.messages, client.messages
