"""Places in an author's files."""

from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Source:
    path: str
    text: str = field(repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


@dataclass(frozen=True)
class Span:
    """Some characters of one line. Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def line_text(self) -> str:
        return self.source.lines[self.line - 1] if self.line <= len(self.source.lines) else ""
