"""Trait text -> syntax tree, with several faults to a run."""

import hashlib
import io
import sys
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import lark
from lark import Lark, Token, UnexpectedToken

from shiori.language import syntax, syntax_faults, tokens, tree
from shiori.language.diagnostics import ContentError, Diagnostic, error
from shiori.language.input_methods import half_width
from shiori.machine import limits
from shiori.machine.cache import keep, recall
from shiori.machine.source import Source, Span

_MOST_FAULTS = 20
_OPTIONS: dict[str, Any] = {
    "parser": "lalr",
    "lexer": "basic",
    "start": ["file", "lone_expression", "lone_command", "lone_spawn", "unused"],
    "propagate_positions": True,
}


@cache
def _lark() -> Lark:
    grammar = (Path(__file__).parent / "grammar.lark").read_text("utf-8")
    sources = f"{sys.version} {lark.__version__} {grammar} {_OPTIONS}"
    name = f"grammars/{hashlib.sha256(sources.encode()).hexdigest()[:16]}"
    if tables := recall(name):
        return Lark.load(io.BytesIO(tables))
    parser, saved = Lark(grammar, **_OPTIONS), io.BytesIO()
    parser.save(saved)
    keep(name, saved.getvalue())
    return parser


def read_tokens(text: str, at: Span) -> list[Token]:
    """Positions are as if the text began `at` that place."""
    # `Lark.lex` would build a new lexer for every call.
    lexer: Any = _lark().parse_interactive(half_width(text) + "\n", start="file").lexer_thread
    lexed: list[Token] = list(islice(lexer.lex(None), limits.WORDS + 2))
    for token in lexed:
        if token.line == 1:
            token.column, token.end_column = (
                (token.column or 1) + at.column - 1,
                (token.end_column or 1) + at.column - 1,
            )
        token.line, token.end_line = (token.line or 1) + at.line - 1, (token.end_line or 1) + at.line - 1
    if len(lexed) - 1 > limits.WORDS:
        message = f"a file may have at most {limits.WORDS:,} words, signs and line ends"
        raise error(
            syntax_faults.span_of(at.source, lexed[limits.WORDS]), message, "move some into a file that it uses"
        )
    for index, token in enumerate(lexed):
        if token.type == "TEXT":
            start = token.start_pos or 0
            lexed[index] = Token.new_borrow_pos("TEXT", text[start : start + len(token)], token)
    arranged = tokens.arrange(lexed)
    return arranged if arranged[-1].type == "_END" else [*arranged, lexed[-1]]


def _parse(source: Source, remaining: list[Token], start: str) -> Any:
    """After a fault, drops the statement that has it and parses again."""
    faults: list[Diagnostic] = []
    tries = min(_MOST_FAULTS, limits.WORDS // len(remaining)) if start == "file" else 1
    while len(faults) < max(tries, 1):
        parser, fed = _lark().parse_interactive(start=start), 0
        try:
            for token in remaining:
                parser.feed_token(token)
                fed += 1
            parsed = parser.feed_token(Token.new_borrow_pos("$END", "", remaining[-1]))
        except UnexpectedToken as unexpected:
            if fed == len(remaining):
                faults += [] if faults else [syntax_faults.unclosed_brace(source, remaining)]
                break
            if remaining[fed].type == "TRAIT" and "RBRACE" in unexpected.expected:
                faults.append(syntax_faults.unclosed_brace(source, remaining[:fed]))
                break
            first, rest = tokens.without_statement(remaining, fed)
            spellings = {each.name: each.pattern.value for each in _lark().terminals if each.pattern.type == "str"}
            faults.append(syntax_faults.describe(source, remaining[first : fed + 1], unexpected.expected, spellings))
            remaining = rest
        else:
            if not faults:
                return tree.build(source, parsed)
            break
    raise ContentError(*faults)


def parse_file(source: Source) -> list[syntax.Use | syntax.Declaration]:
    declarations: list[syntax.Use | syntax.Declaration] = _parse(source, read_tokens(source.text, Span(source)), "file")
    return declarations


def parse_expression(text: str, at: Span) -> syntax.Expression:
    if text.isascii() and text.isdigit():  # as most of a schedule's values are
        return syntax.Number(Span(at.source, at.line, at.column, len(text)), float(text))
    expression: syntax.Expression = _parse(at.source, read_tokens(text, at), "lone_expression")
    return expression


def parse_command(text: str, at: Span) -> syntax.Statement:
    command: syntax.Statement = _parse(at.source, read_tokens(text, at), "lone_command")
    return command


def parse_spawn(source: Source) -> syntax.Spawn:
    """`Name` or `Name(argument: value, ...)`."""
    spawn: syntax.Spawn = _parse(source, read_tokens(source.text, Span(source)), "lone_spawn")
    return spawn
