"""What to tell an author about a token that the parser did not expect."""

import re
from collections.abc import Collection

from lark import Token

from shiori.language.diagnostics import Diagnostic, did_you_mean, listed
from shiori.language.tokens import CLOSERS, OPENERS
from shiori.machine.source import Source, Span

_COMMENT_HINT = "a comment starts with '#'"
_QUOTES_HINT = 'text stands in straight double quotes: "like this"'

# Habits from other languages, by what stands at or just before the unexpected token.
_HABITS = {
    r"&&?": "write 'and'",
    r"\|\|?": "write 'or'",
    r"!(?!=)": "write 'not'",
    r"\+\+": "write '+= 1'",
    r"--\s*($|[;}#])": "write '-= 1'",
    r"\^": "the power is '**'",
    r"\?": "write 'a if condition else b'",
    r"/\*": _COMMENT_HINT,
    r"[%/*]=": "only '+=', '-=', '*=' and '/=' update a value",
    r"['「]": _QUOTES_HINT,
    r"[‘’“”]": f"that is a curly quote; {_QUOTES_HINT}",
}
_FOREIGN_WORDS = {
    "elif": "write 'else if'",
    "elseif": "write 'else if'",
    "def": "write 'function' or 'commands'",
    "class": "write 'trait'",
    "import": "write 'use \"name\"'",
    "local": "write 'let'",
    "var": "'var' belongs in a trait's body; a local is made with 'let'",
    "let": "'let' belongs among commands; a trait's own value is a 'var', and a file's a 'const' or 'global'",
    "const": "'const' belongs at the top of a file",
    "global": "'global' belongs at the top of a file",
}


def span_of(source: Source, token: Token) -> Span:
    return Span(source, token.line or 1, token.column or 1, len(token))


def _unclosed(tokens: list[Token], openers: Collection[str], closers: Collection[str]) -> Token | None:
    stack = []
    for token in tokens:
        if token.type in openers:
            stack.append(token)
        elif token.type in closers and stack:
            stack.pop()
    return stack[-1] if stack else None


def unclosed_brace(source: Source, tokens: list[Token]) -> Diagnostic:
    brace = _unclosed(tokens, ["LBRACE"], ["RBRACE"]) or tokens[-1]
    return Diagnostic(span_of(source, brace), "this '{' is never closed", "a '}' is missing below")


def _habit(span: Span, statement: list[Token]) -> str:
    token, column = statement[-1], span.column - 1
    if token.type == "STRAY" and token[0] in '"＂':
        return "text must end on its line, with a double quote"
    for pattern, hint in _HABITS.items():
        if any(re.compile(pattern).match(span.line_text, start) for start in range(column - 2, column + 1)):
            return hint
    if any(earlier == "//" for earlier in statement):
        return _COMMENT_HINT
    if token.type == "COMPARE" and any(earlier.type == "COMPARE" for earlier in statement[:-1]):
        return "comparisons do not chain: join two with 'and'"
    if token == "=" and (statement[0] in ("if", "while", "wait") or "until:" in span.line_text):
        return "'==' compares; '=' assigns"
    if token == "=" and statement[0] == "spawn":
        return "an argument is written 'name: value'"
    return _FOREIGN_WORDS.get(statement[0], "") if len(statement) == 1 or statement[0].type == "NAME" else ""


def _expectation(expected: Collection[str], spellings: dict[str, str]) -> str:
    if "NUMBER" in expected:
        return "a command was expected here" if "WAIT" in expected else "a value was expected here"
    if "TRAIT" in expected:
        return "a file holds 'use', 'const', 'global', 'trait', 'commands' and 'function'"
    if "POINTER" in expected:
        return "a trait holds attributes, vars, arrays, pointers, handlers such as 'on start', and command sets"
    words = {name: f"'{spelling}'" for name, spelling in spellings.items()}
    words |= {"NAME": "a name", "TEXT": "text in double quotes", "_END": "the end of the line"}
    return f"expected {listed(sorted(words[name] for name in expected if name in words))}" if len(expected) < 6 else ""


def describe(
    source: Source, statement: list[Token], expected: Collection[str], spellings: dict[str, str]
) -> Diagnostic:
    """`statement` ends with the unexpected token. `spellings` has the text of each fixed terminal."""
    first, token = statement[0], statement[-1]
    span = span_of(source, token)
    if set(expected) == {"$END"}:
        return Diagnostic(span, f"unexpected {_shown(token)}", "one command or value stands here, and nothing more")
    is_keyword = token.type in spellings and token.isidentifier()
    if (
        is_keyword
        and "NAME" in expected
        and "NUMBER" not in expected
        and len(statement) > 1
        and statement[-2].line == token.line
    ):
        return Diagnostic(span, f"'{token}' is a keyword, so it cannot be a name", "choose another name")
    if hint := _habit(span, statement):
        return Diagnostic(span, f"unexpected {_shown(token)}", hint)

    bracket = _unclosed(statement[:-1], OPENERS, CLOSERS)
    line_before = statement[-2].line if bracket else None
    if bracket and (token.type in ("_END", "LBRACE") or (token.line != line_before and token.type != "LPAR")):
        return Diagnostic(span_of(source, bracket), f"this '{bracket}' is never closed", "or a comma is missing")

    if first.type == "NAME" and len(statement) <= 2 and token.type not in ("EQUALS", "STRAY"):
        keywords = [spelling for spelling in spellings.values() if spelling.isidentifier()]
        if hint := did_you_mean(first, [*keywords, "signal", "saved"]):
            return Diagnostic(span_of(source, first), f"unknown word '{first}'", hint)
    return Diagnostic(span, f"unexpected {_shown(token)}", _expectation(expected, spellings))


def _shown(token: Token) -> str:
    if token.type == "STRAY" and not token[0].isprintable():
        return f"invisible character U+{ord(token[0]):04X}"
    return "end of the line" if token in ("\n", "") else f"'{token[0] if token.type == 'STRAY' else token}'"
