"""Sheets: pictures cut into cells."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import numpy
from PIL import Image
from pydantic import Field

from shiori.content.documents import Document, Schema, Whole
from shiori.language.diagnostics import Report, error
from shiori.language.files import find_file
from shiori.machine import limits
from shiori.machine.folders import LIBRARY
from shiori.machine.source import Span

_Side = Annotated[Whole, Field(gt=0)]
_Level = Annotated[Whole, Field(ge=0, le=255)]


class SheetEntry(Schema):
    file: str
    cell: tuple[_Side, _Side] | None = None
    key_color: Annotated[list[_Level], Field(min_length=3, max_length=3)] | None = None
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


def _from_deep_grey(image: Image.Image) -> Image.Image:
    """Pillow would turn nearly all of the 65,536 greys white."""
    levels = numpy.asarray(image)
    opacity = (levels != image.info.get("transparency", -1)) * numpy.uint8(255)
    return Image.fromarray(numpy.dstack([(levels >> 8).astype(numpy.uint8), opacity])).convert("RGBA")


@dataclass(frozen=True)
class Sheet:
    path: Path
    cell: tuple[int, int]
    count: int
    span: Span
    solid: bool
    key_color: tuple[int, ...] | None = None  # the red, green and blue that stand for nothing

    def image(self) -> Image.Image:
        with _opened(self.path, self.span) as opened:
            image = _from_deep_grey(opened) if opened.mode.startswith("I") else opened.convert("RGBA")
        if self.key_color is None:
            return image
        pixels = numpy.array(image)
        pixels[(pixels[:, :, :3] == self.key_color).all(axis=2)] = 0
        return Image.fromarray(pixels)


def read_sheets(document: Document[Any], folder: Path, report: Report) -> dict[str, Sheet]:
    """Those under a document's key `sheets`."""
    sheets, pixels, cells = {}, 0, 0
    for name, entry in document.data.sheets.items():
        with report.collecting():
            span = document.span("sheets", name, "file")
            path = find_file(entry.file, [folder], folder, span)
            with _opened(path, span) as image:
                width, height = image.size
            pixels += width * height
            if pixels > limits.PIXELS:
                raise error(span, f"a game's sheets may have at most {limits.PIXELS:,} pixels in all")
            cell = entry.cell or (width, height)
            if width % cell[0] or height % cell[1]:
                message = f"'{path.name}' is {width}x{height}, which cells of {cell[0]}x{cell[1]} do not fill"
                raise error(document.span("sheets", name, "cell"), message)
            count, key_color = (width // cell[0]) * (height // cell[1]), entry.key_color
            cells += count
            if cells > limits.CELLS:
                message = f"a game's sheets may have at most {limits.CELLS:,} cells in all"
                raise error(document.span("sheets", name, "cell"), message, "'cell' is one cell's size in pixels")
            sheets[name] = Sheet(path, cell, count, span, entry.solid, tuple(key_color) if key_color else None)
    return sheets


@cache
def library_sheets() -> dict[str, Sheet]:
    report = Report()
    sheets = read_sheets(Document(LIBRARY / "sheets.yaml", _LibrarySheets), LIBRARY, report)
    report.raise_if_any()
    return sheets
