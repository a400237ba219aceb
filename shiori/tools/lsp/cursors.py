"""What stands at and before the place that an editor asks about."""

import re
from dataclasses import dataclass, field, replace

from lark import Token

from shiori.language.tokens import CLOSERS, OPENERS
from shiori.tools.lsp.phrases import Phrase, Place, end_of, gather, start_of, tokens_of, word_of

_ROUTINES = ("commands", "function", "on")


@dataclass(frozen=True)
class Cursor:
    line: int
    start: int  # the columns of the word, or of what is between the quotes
    end: int
    word: str
    before: list[str]  # the words of its phrase that come before it
    is_text: bool = False
    is_called: bool = False  # a bracket follows
    blocks: list[list[str]] = field(default_factory=list)  # the words that head each block around it, outermost first
    locals: dict[str, tuple[Token, Phrase]] = field(default_factory=dict)  # each with the phrase that declares it
    call: tuple[list[str], int] | None = None  # the words before the innermost open "(", and the commas since


def _open_call(tokens: list[Token]) -> tuple[list[str], int] | None:
    depth = commas = 0
    for index, token in reversed(list(enumerate(tokens))):
        depth += (token.type in CLOSERS) - (token.type in OPENERS)
        commas += depth == 0 and token.type == "COMMA"
        if depth < 0:
            if token.type == "LPAR" and index and tokens[index - 1].type == "NAME":
                return [word_of(each) for each in tokens[:index]], commas
            depth = commas = 0  # the commas were a vector's
    return None


def _locals(blocks: list[Phrase], current: Phrase) -> dict[str, tuple[Token, Phrase]]:
    declared: list[tuple[Token, Phrase]] = []
    for block in blocks[1:]:
        if block.words[0] in _ROUTINES:
            declared += [(token, block) for token in block.tokens[2:]]
        elif block.words[0] == "for":
            declared += [(token, block) for token in block.tokens[1:2]]
        lets = [each for each in block.inner if each.tokens[0].type == "LET" and each is not current]
        declared += [(token, each) for each in lets for token in each.tokens[1:2]]
    return {word_of(token): (token, phrase) for token, phrase in declared if token.type == "NAME"}


def _word_at(line: str, tokens: list[Token], place: Place) -> tuple[int, int, bool] | None:
    """Its columns, and whether it is a text. None in a comment or a number."""
    column, passed = place[1], 1
    for token in tokens:
        start, end = start_of(token)[1], end_of(token)[1]
        if token.type == "TEXT" and start < column < end:
            return start + 1, end - 1, True
        if token.type == "STRAY" and token.startswith('"') and start < column:
            return start + 1, column, True
        if start <= column <= end and (token.type == "NAME" or token.isidentifier()):
            return start, end, False
        if start < column <= end and token.type == "NUMBER":
            return None
        passed = end if start < column and token.type != "_END" else passed
    return None if re.search("[#＃]", line[passed - 1 : column - 1]) else (column, column, False)


def cursor_at(text: str, place: Place) -> Cursor | None:
    line, tokens = text.split("\n")[place[0] - 1], tokens_of(text)
    found = _word_at(line, [token for token in tokens if token.line == place[0]], place)
    if found is None:
        return None
    start, end, is_text = found
    # The lexer drops the line ends before a brace, so the text is cut before it is read.
    earlier = "\n".join([*text.split("\n")[: place[0] - 1], line[: start - 1 - is_text]])
    before = [token for token in tokens_of(earlier) if start_of(token) < (place[0], start - is_text)]
    blocks, current = gather(before)
    written = line[start - 1 : end - 1]
    return Cursor(
        line=place[0],
        start=start,
        end=end,
        word=written if is_text else word_of(written),
        before=current.words,
        is_text=is_text,
        is_called=line[end - 1 :].lstrip().startswith(("(", "（")),
        blocks=[block.words for block in blocks[1:]],
        locals=_locals(blocks, current),
        call=_open_call(current.tokens),
    )


def schedule_cursor_at(text: str, place: Place) -> Cursor | None:
    """Reads a schedule's entry as the command that it stands for."""
    lines = text.split("\n")[: place[0]]
    cursor = cursor_at(lines[-1], (1, place[1]))
    if cursor is None:
        return None
    cursor = replace(cursor, line=place[0], blocks=[["commands"]])
    earlier = "\n".join([*lines[:-1], lines[-1][: cursor.start - 1]])
    if re.search(r"^use:.*(\n(?!\w).*)*\Z", earlier, re.MULTILINE):
        start = len(re.sub(r"""[^\s\[,"']*\Z""", "", lines[-1][: cursor.start - 1])) + 1
        word = re.split(r"""[\s\],"']""", lines[-1][start - 1 :])[0]
        return replace(cursor, start=start, end=start + len(word), word=word, before=["use"], is_text=True, call=None)

    entry = re.split(r"(?m)^\s*- ", earlier)[-1]
    trait = re.search(r"\bspawn: *([^\s,}]+)[\s,]", entry)
    value = re.search(r"(\w+): ((?:[^\n:,{}(]|\([^)\n]*\)?)*)\Z", entry)
    if value is None or value[1] == "with":
        if trait and re.search(r"\bwith:[^}]*\Z", entry):
            return replace(cursor, before=["spawn", trait[1], "("], call=(["spawn", trait[1]], 0))
        return None
    if value[1] in ("frame", "times", "every", "hold", "bookmark"):
        return None
    command = {"spawn": "spawn ", "do": ""}.get(value[1], f"{value[1]} = ") + value[2]
    inner = cursor_at(command, (1, len(command) + 1))
    words = inner and [*inner.before, *([inner.word] if inner.word and not inner.is_text else [])]
    return replace(cursor, before=words or [], call=inner.call if inner else None)
