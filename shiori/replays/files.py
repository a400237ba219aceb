"""Replay files: a line of JSON for how the run began, then one for each second.

Lines are only ever added, so a crash costs at most the last second.
"""

import json
import struct
import zlib
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar

import pydantic
from pydantic import Field

from shiori.language.diagnostics import error
from shiori.machine.source import Source, Span

FORMAT, VERSION = "shiori replay", 1
LONGEST = 10_000_000  # frames: 46 hours at 60 a second
FOR_EVER = 2**62  # frames, which kernels count in 64 bits
LARGEST = 50_000_000  # bytes: about a day of two bots, whose keys change in most frames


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
    unharmed_frames: Annotated[int, Field(ge=0, le=LONGEST)] = 0

    def unharmed(self, frames: int = FOR_EVER) -> "Start":
        return self.model_copy(update={"unharmed_frames": frames})


class Stretch(_Line):
    frame: int  # at its end
    keys: list[tuple[Annotated[int, Field(ge=0, lt=2**16)], Annotated[int, Field(ge=1, le=1000)]]]  # and for how long
    seal: int  # of the keys, since a changed one may leave no mark on the world
    checksum: str


def _seal_of(keys: list[int]) -> int:
    return zlib.crc32(struct.pack(f"<{len(keys)}H", *keys))


def stretch_of(frame: int, keys: list[int], checksum: str) -> Stretch:
    runs = [(held, len(list(run))) for held, run in groupby(keys)]
    return Stretch(frame=frame, keys=runs, seal=_seal_of(keys), checksum=checksum)


class Check(NamedTuple):
    checksum: str  # empty if there is nothing to check
    has_its_keys: bool  # as they were recorded
    span: Span


@dataclass
class Replay:
    start: Start
    keys: list[int] = field(default_factory=list)  # of frame 1, frame 2 and so on
    checks: dict[int, Check] = field(default_factory=dict)  # by frame


Line = TypeVar("Line", bound=_Line)


def cause_of(damage: Exception) -> str:
    """What is wrong with some JSON that did not fit its model."""
    if isinstance(damage, pydantic.ValidationError):
        first = damage.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")
    return "it is nested too deeply" if isinstance(damage, RecursionError) else str(damage)


def _parsed(model: type[Line], span: Span) -> Line:
    try:
        return model.model_validate(json.loads(span.line_text))
    except (ValueError, RecursionError) as damage:
        cause = damage.msg if isinstance(damage, json.JSONDecodeError) else cause_of(damage)
        raise error(span, f"this line of the replay is damaged ({cause})") from None


def _check_format(span: Span) -> None:
    try:
        header = json.loads(span.line_text)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise error(span, "this file is not a replay")
    if isinstance(version := header.get("version"), int) and version > VERSION:
        message = f"this replay has format version {version}, and {VERSION} is the newest known here"
        raise error(span, message, "update SHIORI")
    if version != VERSION:
        raise error(span, "this line of the replay is damaged (it has no version number)")


def _source(path: Path) -> Source:
    """A replay is ASCII, so a byte that is not UTF-8 is damage, which the line's own check finds."""
    nowhere = Span(Source(str(path), ""))
    try:
        if path.stat().st_size > LARGEST:
            raise error(nowhere, f"this replay is larger than the limit of {LARGEST:,} bytes")
        return Source(str(path), path.read_text("utf-8-sig", "replace"))
    except OSError as fault:
        raise error(nowhere, f"cannot read this file: {fault.strerror}") from None


def read_replay(path: Path) -> Replay:
    source = _source(path)
    _check_format(Span(source))
    replay = Replay(_parsed(Start, Span(source)))
    for number, text in enumerate(source.lines[1:], 2):
        was_cut_short = number == len(source.lines) and not text.rstrip().endswith("}")
        if was_cut_short or not text.strip():
            continue
        span = Span(source, number)
        stretch = _parsed(Stretch, span)
        if stretch.frame > LONGEST:
            raise error(span, f"this replay is longer than the limit of {LONGEST:,} frames")
        if not stretch.keys or stretch.frame != len(replay.keys) + sum(frames for _, frames in stretch.keys):
            raise error(span, "this line's keys do not add up to its frame", "a line is missing or damaged")
        keys = [held for held, frames in stretch.keys for _ in range(frames)]
        replay.keys += keys
        replay.checks[stretch.frame] = Check(stretch.checksum, stretch.seal == _seal_of(keys), span)
    return replay
