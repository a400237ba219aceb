"""Replay files: a line of JSON for how the run began, then one for each second.

Lines are only ever added, so a crash costs at most the last second.
"""

import json
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import pydantic
from pydantic import Field

from shiori.language.diagnostics import error
from shiori.language.files import read_source
from shiori.machine.source import Span

FORMAT, VERSION = "shiori replay", 1
_LONGEST = 50_000_000  # frames: over a week of play


class _Line(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, defer_build=True)

    def text(self) -> str:
        return json.dumps(self.model_dump(), ensure_ascii=True, separators=(",", ":")) + "\n"


class Start(_Line):
    format: Literal["shiori replay"] = "shiori replay"
    version: int = VERSION
    title: str = ""
    source: str = ""  # only in the runs that `play` keeps, since a path is private
    content: str = ""  # the game's fingerprint
    trait: str | None = None
    copies: int = 1
    stage: str | None = None
    seed: int = 0
    globals: dict[str, list[float]] = Field({})
    fixed_random: float | None = None
    unharmed_frames: Annotated[int, Field(ge=0, le=_LONGEST)] = 0


class Stretch(_Line):
    frame: int  # at its end
    keys: list[tuple[Annotated[int, Field(ge=0, lt=2**16)], Annotated[int, Field(ge=1, le=1000)]]]  # and for how long
    checksum: str


def stretch_of(frame: int, keys: list[int], checksum: str) -> Stretch:
    return Stretch(frame=frame, keys=[(held, len(list(run))) for held, run in groupby(keys)], checksum=checksum)


@dataclass
class Replay:
    start: Start
    keys: list[int] = field(default_factory=list)  # of frame 1, frame 2 and so on
    checks: dict[int, tuple[str, Span]] = field(default_factory=dict)  # by frame: the checksum, and where it stands


Line = TypeVar("Line", bound=_Line)


def _parsed(model: type[Line], span: Span) -> Line:
    try:
        return model.model_validate(json.loads(span.line_text))
    except (ValueError, RecursionError):
        raise error(span, "this line of the replay is damaged") from None


def _check_format(span: Span) -> None:
    try:
        header = json.loads(span.line_text)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise error(span, "this file is not a replay")
    if header.get("version") != VERSION:
        raise error(
            span,
            f"this replay has format version {header.get('version')}, and {VERSION} is the newest known here",
            "update SHIORI",
        )


def read_replay(path: Path) -> Replay:
    source = read_source(path)
    _check_format(Span(source))
    replay = Replay(_parsed(Start, Span(source)))
    for number, text in enumerate(source.lines[1:], 2):
        was_cut_short = number == len(source.lines) and not text.rstrip().endswith("}")
        if was_cut_short or not text.strip():
            continue
        span = Span(source, number)
        stretch = _parsed(Stretch, span)
        if stretch.frame != len(replay.keys) + sum(frames for _, frames in stretch.keys) or stretch.frame > _LONGEST:
            raise error(span, "this line's keys do not add up to its frame", "a line is missing or damaged")
        replay.keys += [held for held, frames in stretch.keys for _ in range(frames)]
        replay.checks[stretch.frame] = (stretch.checksum, span)
    return replay
