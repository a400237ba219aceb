"""Sound effects and music, as files. Only the display decodes them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from shiori.content.documents import Document, Number, Schema
from shiori.language.diagnostics import Report
from shiori.language.files import find_file
from shiori.machine.folders import LIBRARY
from shiori.machine.source import Span


class SoundEntry(Schema):
    file: str
    volume: Annotated[Number, Field(ge=0, le=1)] = 1


class _LibrarySounds(Schema):
    sounds: dict[str, SoundEntry]


@dataclass(frozen=True)
class Sound:
    path: Path
    volume: float
    span: Span


def read_sounds(document: Document[Any], key: str, folder: Path, report: Report) -> dict[str, Sound]:
    sounds = {}
    for name, entry in getattr(document.data, key).items():
        with report.collecting():
            span = document.span(key, name, "file")
            sounds[name] = Sound(find_file(entry.file, [folder], folder, span), entry.volume, span)
    return sounds


@cache
def library_sounds() -> dict[str, Sound]:
    report = Report()
    sounds = read_sounds(Document(LIBRARY / "sounds.yaml", _LibrarySounds), "sounds", LIBRARY, report)
    report.raise_if_any()
    return sounds
