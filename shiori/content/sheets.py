"""Sheets: pictures cut into cells."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image
from pydantic import PositiveInt

from shiori.content.documents import Document, Schema
from shiori.language.diagnostics import Report, error
from shiori.language.files import find_file
from shiori.machine import limits
from shiori.machine.folders import LIBRARY
from shiori.machine.source import Span


class SheetEntry(Schema):
    file: str
    cell: tuple[PositiveInt, PositiveInt] | None = None
    solid: bool = False


class _LibrarySheets(Schema):
    sheets: dict[str, SheetEntry]


@contextmanager
def _opened(path: Path, span: Span) -> Iterator[Image.Image]:
    too_large = error(span, f"'{path.name}' is larger than the limit of {limits.PICTURE_SIDE:,} pixels a side")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=["PNG", "BMP", "GIF", "JPEG", "WEBP"]) as image,
        ):
            if max(image.size) > limits.PICTURE_SIDE:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise error(span, f"cannot read '{path.name}' as a picture", "it may be PNG, BMP, GIF, JPEG or WebP") from None


@dataclass(frozen=True)
class Sheet:
    path: Path
    cell: tuple[int, int]
    count: int
    span: Span
    solid: bool

    def image(self) -> Image.Image:
        with _opened(self.path, self.span) as image:
            return image.convert("RGBA")


def read_sheets(document: Document[Any], folder: Path, report: Report) -> dict[str, Sheet]:
    """Those under a document's key `sheets`."""
    sheets = {}
    for name, entry in document.data.sheets.items():
        with report.collecting():
            span = document.span("sheets", name, "file")
            path = find_file(entry.file, [folder], folder, span)
            with _opened(path, span) as image:
                width, height = image.size
            cell = entry.cell or (width, height)
            if width % cell[0] or height % cell[1]:
                message = f"'{path.name}' is {width}x{height}, which cells of {cell[0]}x{cell[1]} do not fill"
                raise error(document.span("sheets", name, "cell"), message)
            sheets[name] = Sheet(path, cell, (width // cell[0]) * (height // cell[1]), span, entry.solid)
    return sheets


@cache
def library_sheets() -> dict[str, Sheet]:
    report = Report()
    sheets = read_sheets(Document(LIBRARY / "sheets.yaml", _LibrarySheets), LIBRARY, report)
    report.raise_if_any()
    return sheets
