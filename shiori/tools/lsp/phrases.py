"""A trait file as nested runs of tokens. Unlike its syntax tree, it has these even while it is being typed."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from lark import Token

from shiori.language.diagnostics import ContentError
from shiori.language.parser import parse_file, read_tokens
from shiori.machine.source import Source, Span

Place = tuple[int, int]  # a line and a column in code points, from 1

_MOST_REPAIRS = 20


def tokens_of(text: str) -> list[Token]:
    try:
        return read_tokens(text, Span(Source("", text)))
    except ContentError:  # it is too long, as the diagnostics will say
        return []


def start_of(token: Token) -> Place:
    return token.line or 1, token.column or 1


def end_of(token: Token) -> Place:
    return token.line or 1, (token.column or 1) + len(token)


def word_of(written: str) -> str:
    """As the checker knows a name."""
    return unicodedata.normalize("NFKC", written)


@dataclass
class Phrase:
    """A declaration or a command. One with a block ends its own tokens with the `{`."""

    tokens: list[Token] = field(default_factory=list)
    inner: list["Phrase"] = field(default_factory=list)
    end: Place = (1, 1)  # of its block too

    @property
    def words(self) -> list[str]:
        return [word_of(token) for token in self.tokens]

    def around(self, place: Place) -> Iterator["Phrase"]:
        """The phrases inside it that hold the place, outermost first."""
        phrase: Phrase | None = self
        while phrase and (phrase := next((p for p in phrase.inner if start_of(p.tokens[0]) <= place <= p.end), None)):
            yield phrase


def gather(tokens: list[Token]) -> tuple[list[Phrase], Phrase]:
    """The blocks that are still open after the last token, the whole file first, and the unfinished phrase."""
    blocks, current = [Phrase()], Phrase()
    for token in tokens:
        if token.type == "TRAIT":
            del blocks[1:]  # a brace that was never closed must not swallow the rest of the file
        if token.type == "_END":
            current = Phrase()
            continue
        closes = token.type == "RBRACE" and len(blocks) > 1
        if not closes:
            blocks[-1].inner += [] if current.tokens else [current]
            current.tokens.append(token)
        for phrase in (*blocks, current):
            phrase.end = end_of(token)
        if closes:
            blocks.pop()
        elif token.type == "LBRACE":
            blocks.append(current)
            current = Phrase()
    return blocks, current


def phrases_of(text: str) -> Phrase:
    return gather(tokens_of(text))[0][0]


def _blank(lines: list[str], phrase: Phrase) -> None:
    (first_line, first_column), (last_line, last_column) = start_of(phrase.tokens[0]), phrase.end
    for number in range(first_line, last_line + 1):
        line = lines[number - 1]
        start, end = (
            first_column - 1 if number == first_line else 0,
            last_column - 1 if number == last_line else len(line),
        )
        lines[number - 1] = line[:start] + " " * (end - start) + line[end:]


def repaired(path: str, text: str) -> str:
    """The text with its blocks closed and its faulty phrases blanked, so that the rest parses where it stands."""
    for _ in range(_MOST_REPAIRS):
        try:
            parse_file(Source(path, text))
        except ContentError as fault:
            (file, *unclosed), _ = gather(tokens_of(text))
            lines = text.split("\n")
            for diagnostic in () if unclosed else fault.diagnostics:
                # A fault at a line's end, or after a comment, belongs to the last phrase before it.
                place = diagnostic.span.line, diagnostic.span.column
                outer = [file, *file.around(place)][-1]
                earlier = [each for each in outer.inner if start_of(each.tokens[0]) <= place]
                if earlier or outer is not file:
                    _blank(lines, earlier[-1] if earlier else outer)
            mended = "\n".join(lines) + "\n}" * len(unclosed)
            if mended != text:
                text = mended
                continue
        break
    return text
