"""Faults in an author's files, as data and as text."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from shiori.machine.source import Span

_CONTEXT = 100  # characters of a long line shown on each side of the fault
_MOST_FAULTS = 100  # any more would bury the first, and each hint takes a search
_LONGEST_COMPARED = 100  # characters of a misspelt name

# Controls, line separators, the marks that turn writing round, and the halves of pairs, which cannot be encoded.
_OBEYED = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text from a file, made safe for a terminal. It keeps its length, so that carets stay under their columns."""
    return _OBEYED.sub("?", text.replace("\t", " "))


def _columns(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


@dataclass(frozen=True)
class Diagnostic:
    span: Span
    message: str
    hint: str = ""

    def __str__(self) -> str:
        span, start = self.span, self.span.column - 1
        line = printable(span.line_text)
        before, marked = line[max(start - _CONTEXT, 0) : start], line[start : start + min(span.width, _CONTEXT)]
        margin = " " * len(str(span.line))
        lines = [
            f"{span.path}:{span.line}:{span.column}: error: {self.message}",
            f"  {span.line} | {before}{line[start : start + _CONTEXT]}",
            f"  {margin} | {' ' * _columns(before)}{'^' * max(_columns(marked), 1)}",
        ]
        return "\n".join(map(printable, [*lines, f"  hint: {self.hint}"] if self.hint else lines))


class ContentError(Exception):
    """Faults in an author's files. With no diagnostics, it abandons work that an earlier fault has spoilt."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class TooLargeError(Exception):
    """Ends the checking at once, unlike other faults. Its argument is the diagnostic."""


def error(span: Span, message: str, hint: str = "") -> ContentError:
    return ContentError(Diagnostic(span, message, hint))


def too_deep(span: Span) -> ContentError:
    return error(span, "this is nested too deeply", "give some of its parts names of their own")


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    by_folded = {candidate.casefold(): candidate for candidate in sorted(known) if " " not in candidate}
    if (narrow := unicodedata.normalize("NFKC", name)) != name and narrow.casefold() in by_folded:
        return f"did you mean '{by_folded[narrow.casefold()]}'? This has full-width characters"
    if by_folded.get(name.casefold(), name) != name:
        return f"did you mean '{by_folded[name.casefold()]}'? Letter case matters"
    nearest = difflib.get_close_matches(name.casefold()[:_LONGEST_COMPARED], by_folded, n=1, cutoff=0.65)
    return f"did you mean '{by_folded[nearest[0]]}'?" if nearest else otherwise


def listed(names: Iterable[str]) -> str:
    *most, last = names
    return f"{', '.join(most)} or {last}" if most else last


class Report:
    """Collects faults, so that one run shows several. Code that is compiled many times reports each once."""

    def __init__(self) -> None:
        self._diagnostics: dict[Span, Diagnostic] = {}

    def add(self, fault: ContentError) -> None:
        """Raises them all once there are enough."""
        for diagnostic in fault.diagnostics:
            if len(self._diagnostics) < _MOST_FAULTS:
                self._diagnostics.setdefault(diagnostic.span, diagnostic)
        if len(self._diagnostics) == _MOST_FAULTS:
            self.raise_if_any()

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except ContentError as fault:
            self.add(fault)

    def raise_if_any(self) -> None:
        if self._diagnostics:
            found = self._diagnostics.values()
            raise ContentError(*sorted(found, key=lambda each: (each.span.path, each.span.line, each.span.column)))
