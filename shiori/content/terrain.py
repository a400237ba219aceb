"""Tile maps, and which cells of a map or pixels of a sheet are solid."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy
from numpy.typing import NDArray
from pydantic import Field

from shiori.content.documents import Document, Schema, Whole
from shiori.content.sheets import Sheet
from shiori.language.diagnostics import Report, did_you_mean, error
from shiori.language.files import find_file, read_source
from shiori.language.input_methods import half_width
from shiori.machine import limits
from shiori.machine.source import Span

EMPTY = -1
_BLANKS = " .\u3000\u00a0"


class MapEntry(Schema):
    file: str
    sheet: str
    tiles: dict[str, Annotated[Whole, Field(ge=0)]]
    solid: str = ""


@dataclass(frozen=True, eq=False)
class Solid:
    cells: NDArray[numpy.bool_]  # frames by rows by columns
    cell_size: tuple[int, int]


@dataclass(frozen=True, eq=False)
class TileMap:
    sheet: str
    tiles: NDArray[numpy.int64]  # rows by columns: a cell of the sheet, or EMPTY
    solid: Solid


def solid_pixels(sheet: Sheet) -> Solid:
    opaque, (width, height) = numpy.asarray(sheet.image().getchannel("A")) >= 128, sheet.cell
    frames = opaque.reshape(-1, height, opaque.shape[1] // width, width).swapaxes(1, 2)
    return Solid(frames.reshape(-1, height, width), (1, 1))


def _check_entry(document: Document[Any], name: str, sheets: dict[str, Sheet]) -> None:
    entry: MapEntry = document.data.maps[name]
    if name in document.data.sheets:
        raise error(document.key_span("maps", name), f"'{name}' is the name of a sheet too")
    if entry.sheet not in sheets:
        hint = did_you_mean(entry.sheet, sheets)
        raise error(document.span("maps", name, "sheet"), f"there is no sheet '{entry.sheet}'", hint)
    for character, cell in entry.tiles.items():
        if len(character) != 1:
            raise error(document.key_span("maps", name, "tiles", character), "a tile is one character")
        if cell >= sheets[entry.sheet].count:
            message = f"the cells of '{entry.sheet}' are 0 to {sheets[entry.sheet].count - 1}"
            raise error(document.span("maps", name, "tiles", character), message)
    for character in entry.solid:
        if character not in entry.tiles:
            raise error(document.span("maps", name, "solid"), f"'{character}' is not one of the map's tiles")


def _read_map(path: Path, entry: MapEntry, sheet: Sheet, room: int) -> TileMap:
    """Editors add and trim spaces at the ends of lines and files, so those count for nothing, unless they are tiles."""
    source = read_source(path)
    cells = dict.fromkeys(_BLANKS, EMPTY) | entry.tiles
    full_width = {ord(each): half_width(each) for each in set(source.text) - set(cells) if half_width(each) in cells}
    unseen = "".join(set(" \t\u3000\u00a0") - set(entry.tiles))
    lines = [line.rstrip(unseen) for line in source.text.translate(full_width).rstrip(unseen + "\n").split("\n")]
    width = max(map(len, lines))
    if not width:
        raise error(Span(source), "this map has no tiles")
    if width * len(lines) > room:
        raise error(
            Span(source, room // width + 1), f"a game's maps may have at most {limits.MAP_TILES:,} tiles in all"
        )
    tiles, solid = numpy.full((len(lines), width), EMPTY, numpy.int64), numpy.zeros((len(lines), width), bool)
    for row, line in enumerate(lines):
        if unknown := set(line) - set(cells):
            column = min(map(line.index, unknown))
            what = "a tab" if line[column] == "\t" else f"'{line[column]}'"
            raise error(
                Span(source, row + 1, column + 1),
                f"{what} is not one of the map's tiles",
                "they are listed in game.yaml",
            )
        tiles[row, : len(line)] = [cells[character] for character in line]
        solid[row, : len(line)] = [character in entry.solid for character in line]
    return TileMap(entry.sheet, tiles, Solid(solid[None], sheet.cell))


def read_maps(document: Document[Any], folder: Path, sheets: dict[str, Sheet], report: Report) -> dict[str, TileMap]:
    maps, room = {}, limits.MAP_TILES
    for name, entry in document.data.maps.items():
        with report.collecting():
            _check_entry(document, name, sheets)
            path = find_file(entry.file, [folder], folder, document.span("maps", name, "file"))
            maps[name] = _read_map(path, entry, sheets[entry.sheet], room)
            room -= maps[name].tiles.size
    return maps
