"""The rules about line ends and keywords that a context-free grammar cannot say."""

from collections.abc import Iterable

from lark import Token

OPENERS, CLOSERS = ("LPAR", "LSQB"), ("RPAR", "RSQB")
_BEFORE_ANY_WORD = ("ON", "AS", "THEN", "DOT", "_SIGNAL")
_OPENING_WORDS = {"saved": "_SAVED", "signal": "_SIGNAL", "stop": "_STOP"}


def _end_like(token: Token) -> Token:
    return Token.new_borrow_pos("_END", token.value, token)


def arrange(tokens: Iterable[Token]) -> list[Token]:
    """Ends each statement with exactly the `_END` that the grammar expects."""
    result: list[Token] = []
    depth = 0
    for token in tokens:
        if token.type in OPENERS:
            depth += 1
        elif token.type in CLOSERS:
            depth = max(depth - 1, 0)
        elif token.type in ("LBRACE", "RBRACE"):
            depth = 0  # a bracket that was never closed must not swallow the rest of the file

        opens = len(result) == 1 or (len(result) > 1 and result[-2].type in ("_END", "LBRACE"))
        if opens and result[-1].type == "NAME" and result[-1] in _OPENING_WORDS and token.isidentifier():
            result[-1] = result[-1].update(type=_OPENING_WORDS[result[-1]])
        if token.type in ("ELSE", "LBRACE"):
            while result and result[-1].type == "_END" and result[-1] != ";":
                result.pop()
        if token.type == "RBRACE":
            result += [_end_like(token), token, _end_like(token)]
        elif result and result[-1].type in _BEFORE_ANY_WORD and token.isidentifier():
            result.append(token.update(type="NAME"))
        elif not (depth and token == "\n"):
            result.append(token)
    return result


def without_statement(tokens: list[Token], position: int) -> tuple[int, list[Token]]:
    """Drops the statement or declaration around a token, block and all. Also returns where it began."""
    start = position
    while start and tokens[start - 1].type not in ("_END", "LBRACE"):
        start -= 1
    end, depth = position, 0
    while end < len(tokens) - 1 and (depth > 0 or tokens[end].type != "_END"):
        depth += (tokens[end].type == "LBRACE") - (tokens[end].type == "RBRACE")
        end += 1
    return start, tokens[:start] + tokens[end:]
