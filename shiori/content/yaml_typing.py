"""Rewrites what people type between YAML's values into what YAML allows there. Values and line numbers stay."""

import re

from shiori.language.diagnostics import error
from shiori.machine import limits
from shiori.machine.source import Source, Span

_SPACES = " \t\u3000\u00a0"
_SPACE = f"[{_SPACES}]"
_ODD = re.compile("[\t\u3000\u00a0\\\\：，、［］｛｝＃－−ー＂]")
_SIGNS = str.maketrans(dict.fromkeys(_SPACES, " ") | {"：": ": ", "，": ",", "、": ","}) | str.maketrans(
    "［］｛｝", "[]{}"
)

_QUOTED = re.compile(r""""(?:\\.|[^"\\])*+"?|'(?:''|[^'])*+'?|＂[^＂"\n]*+＂""", re.DOTALL)
_COMMENT = re.compile(rf"{_SPACE}*+(?:[#＃][^\n]*+)?(?=\n|\Z)")
_ODD_COMMENT = rf"(?:#|＃{_SPACE})"  # a title may hold a full-width number sign
_PREFIX = re.compile(rf"({_SPACE}*+)((?:[-－−ー](?:{_SPACE}++|(?=\n)))*+)")
_KEY = re.compile(rf"({_QUOTED.pattern}|[^\s\[{{［｛#:：\"'][^\s:：]*+(?: ++[^\s#:：]++)*+){_SPACE}*+(?:：|:(?=\s|\Z))")
_GAP = re.compile(rf"{_SPACE}*+(?:&\S++{_SPACE}*+)?")  # with any anchor
_PLAIN = re.compile(rf"(?:[^\n{_SPACES}]++|{_SPACE}++(?!{_ODD_COMMENT}|\n|\Z))*+")
_FLOW_PLAIN = re.compile(
    rf"(?:[^\s\[\]{{}},:［］｛｝，、：]++|:(?!\s)|{_SPACE}++(?!{_ODD_COMMENT}|[\n\]}},:］｝，、：]))++"
)
_WINDOWS_PATH = re.compile(r'"[^"\n]+\.(?:png|bmp|gif|jpe?g|webp|wav|ogg|txt|ya?ml|trait|xml)"', re.IGNORECASE)
_NEXT_INDENT = re.compile(rf"[^\n]*+\n(?:{_COMMENT.pattern}\n)*+({_SPACE}*+)")


def _width(indent: str) -> int:
    """A wide space takes two columns, and a tab reaches the next even one, which is what a dash and its space take."""
    return len(indent.replace("\u3000", "  ").expandtabs(2))


def _quoted(text: str) -> str:
    if text.startswith("＂"):
        text = f'"{text[1:-1]}"'
    return re.sub(r"\\+", "/", text) if _WINDOWS_PATH.fullmatch(text) else text


class _Rewriter:
    def __init__(self, source: Source) -> None:
        self.source, self.text, self.place = source, source.text, 0
        self.parts: list[str] = []
        self._indented_with: dict[
            bool, int
        ] = {}  # the place of a line that begins with a tab, and of one that does not

    def _has_more(self) -> bool:
        """A file with far too many values is about to be refused, so the rest of it is left as it is."""
        return self.place < len(self.text) and len(self.parts) < 4 * limits.YAML_VALUES

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.place)
        self.place = match.end() if match else self.place
        return match

    def _take_text(self, pattern: re.Pattern[str]) -> str:
        match = self._take(pattern)
        return match[0] if match else ""

    def _line_at(self, place: int) -> int:
        return self.text.count("\n", 0, place) + 1

    def _check_indent(self, indent: str) -> None:
        if indent:
            self._indented_with.setdefault(indent[0] == "\t", self.place)
        if len(self._indented_with) == 2:
            tab, space = (self._line_at(self._indented_with[is_tab]) for is_tab in (True, False))
            message = f"this line is indented with a tab, but line {space} with spaces"
            raise error(Span(self.source, tab), message, "a tab has no fixed width, so use one or the other")

    def _prefix(self) -> int:
        """Indentation and dashes. Gives the column of what holds the line's value."""
        prefix = self._take(_PREFIX)
        assert prefix
        self._check_indent(prefix[1])
        indent = _width(prefix[1])
        dashes = re.sub("[－−ー]", "-", prefix[2]).translate(_SIGNS)
        following = _NEXT_INDENT.match(self.text, self.place)
        if dashes.strip() == "-" and following and _ODD.search(prefix[0]):
            # An entry's first key must stand above its second, however wide the editor drew the spaces.
            key = _KEY.match(self.text, self.place)
            if key and not _COMMENT.match(self.text, key.end()):
                dashes = "- ".ljust(_width(following[1]) - indent)
        self.parts.append(" " * indent + dashes)
        return indent + len(dashes) if _KEY.match(self.text, self.place) else indent

    def _flow(self) -> None:
        depth = 0
        while self._has_more():
            sign = self.text[self.place]
            if quoted := self._take(_QUOTED):
                self.parts.append(_quoted(quoted[0]))
            elif sign in "#＃" and self.text[self.place - 1].isspace():
                self.parts.append(self._take_text(_COMMENT).replace("＃", "#", 1))
            elif sign not in f"{_SPACES}:" and (plain := self._take(_FLOW_PLAIN)):
                self.parts.append(plain[0])
            else:
                self.parts.append(sign.translate(_SIGNS))
                self.place += 1
                depth += (sign in "[{［｛") - (sign in "]}］｝")
                if not depth:
                    return

    def _starts_flow(self) -> bool:
        """A title may begin with something in full-width brackets."""
        first = self.text[self.place : self.place + 1]
        if first not in ("［", "｛"):
            return first in ("[", "{")
        line = _PLAIN.match(self.text, self.place)
        return bool(line and line[0].endswith(tuple("]}］｝,，、［｛")))

    def _value(self, column: int) -> None:
        if quoted := self._take(_QUOTED):
            self.parts.append(_quoted(quoted[0]))
        elif self._starts_flow():
            self._flow()
        elif self.text.startswith(("|", ">"), self.place):
            # Lines of text, indented further than their key.
            self.parts.append(self._take_text(re.compile(rf"[^\n]*+(?:\n(?: {{{column + 1}}}[^\n]*+| *+(?=\n)))*+")))
        elif not self.text.startswith("#", self.place):
            self.parts.append(self._take_text(_PLAIN))

    def _line(self) -> None:
        is_comment = _COMMENT.match(self.text, self.place)
        if not is_comment or re.match(rf"{_SPACE}*+＃[:：]", is_comment[0]):  # that one is the key of a tile
            column = self._prefix()
            if key := self._take(_KEY):
                gap = self._take_text(_GAP)
                self.parts.append(f"{_quoted(key[1])}:{gap.translate(_SIGNS) or ' '}")
            self._value(column)
        rest = self._take_text(re.compile(r"[^\n]*+\n?"))
        self.parts.append(
            re.sub(rf"^({_SPACE}*+)(＃)?", lambda start: " " * len(start[1]) + "#" * bool(start[2]), rest)
        )

    def rewritten(self) -> str:
        while self._has_more():
            self._line()
        return "".join(self.parts) + self.text[self.place :]


def plain_yaml(source: Source) -> Source:
    return Source(source.path, _Rewriter(source).rewritten()) if _ODD.search(source.text) else source
