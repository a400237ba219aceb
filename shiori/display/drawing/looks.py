"""The tables that tell the kernels what a game's sheets, tile maps and strings look like."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

import numpy
from numpy.typing import NDArray
from PIL import Image

from shiori.api import Game
from shiori.content.sheets import Sheet
from shiori.display.drawing.atlas import Atlas, Pixels, build_atlas, cut, with_reductions
from shiori.display.kernels.figures import Letter, Look
from shiori.display.kernels.lines import MOST_CHARACTERS
from shiori.display.kernels.quads import CRISP
from shiori.display.versions import version_of
from shiori.machine.folders import LIBRARY
from shiori.machine.kinds import KINDS
from shiori.machine.records import dtype_of

_WHITE = numpy.full((1, 1, 1, 4), 255, numpy.uint8)
_FIRST_CHARACTER, _LAST_CHARACTER = 0x20, 0x7F
_PIXEL_ART_COLORS = 256
# A built-in look's body is at least this opaque; the rest is glow.
_BODY_ALPHA = 224


@dataclass(frozen=True)
class Packed:
    """Some sheets in an atlas."""

    versions: dict[str, Hashable]  # of each one's file and settings
    atlas: Atlas
    looks: dict[str, Any]


@dataclass(frozen=True)
class Looks:
    packed: Packed
    table: NDArray[Any]  # of `Look`
    letters: NDArray[Any]  # of `Letter`
    tiles: NDArray[numpy.int64]


def _pack(sheets: dict[str, Sheet], earlier: Packed | None) -> Packed:
    versions: dict[str, Hashable] = {
        name: (version_of(sheet.path), sheet.cell, sheet.key_color) for name, sheet in sheets.items()
    }
    if earlier and versions.items() <= earlier.versions.items():
        return replace(earlier, looks={name: earlier.looks[name] for name in sheets}, versions=versions)
    looks: dict[str, Any] = {}
    pictures, cell_count = [_WHITE], len(_WHITE)
    for name, sheet in sheets.items():
        image = sheet.image()
        cells = cut(image, sheet.cell)
        look = looks[name] = numpy.zeros((), dtype_of(Look))
        look["first_cell"], look["cell_count"] = cell_count, len(cells)
        look["width"], look["height"] = sheet.cell
        look["flags"] = CRISP if _is_pixel_art(image) else 0
        # A ship is always much larger than its hitbox.
        fits_hitbox = name in KINDS and name != "player" and sheet.path.is_relative_to(LIBRARY)
        look["fitted_kind"] = list(KINDS).index(name) if fits_hitbox else -1
        look["body_width"], look["body_height"] = _body_size(cells[0]) if fits_hitbox else sheet.cell
        sizes = with_reductions(cells)
        look["reductions"] = len(sizes) - 1
        pictures += sizes
        cell_count += len(sizes) * len(cells)
    return Packed(versions, build_atlas(pictures), looks)


def load_looks(game: Game, earlier: Looks | None = None) -> Looks:
    """Reads only the sheets that the program can name, and none if `earlier` has them all as they still are."""
    names = [*KINDS, *game.program.strings]
    wanted = {*game.program.strings, *(trait.kind for trait in game.program.traits)}
    maps = {name: game.maps[name] for name in sorted(wanted & game.maps.keys())}
    wanted |= {tile_map.sheet for tile_map in maps.values()}
    sheets = {name: game.sheets[name] for name in sorted(wanted & game.sheets.keys())}
    packed = _pack(sheets, earlier.packed if earlier else None)
    looks = dict(packed.looks)

    tiles, map_looks = [numpy.zeros(0, numpy.int64)], {}
    for name, tile_map in maps.items():
        look = map_looks[name] = looks[tile_map.sheet].copy()
        look["first_tile"], look["fitted_kind"] = sum(map(len, tiles)), -1
        look["rows"], look["columns"] = tile_map.tiles.shape
        tiles.append(tile_map.tiles.ravel())
    looks |= map_looks

    table = numpy.array([looks.get(name, numpy.zeros((), dtype_of(Look))) for name in names])
    texts = [name[:MOST_CHARACTERS] for name in names]
    table["letter_count"] = [len(text) for text in texts]
    table["first_letter"] = table["letter_count"].cumsum() - table["letter_count"]
    letters = numpy.array([letter for text in texts for letter in _letters(text)], dtype_of(Letter))
    return Looks(packed, table, letters, numpy.concatenate(tiles))


def _is_pixel_art(image: Image.Image) -> bool:
    """Few colours and no soft edges. Sharpening anything else would turn its gradients into steps."""
    soft_pixels = sum(image.getchannel("A").histogram()[1:255])
    return soft_pixels == 0 and image.getcolors(_PIXEL_ART_COLORS) is not None


def _body_size(cell: Pixels) -> tuple[int, int]:
    alpha = cell[..., 3]
    body = alpha >= min(_BODY_ALPHA, alpha.max())
    return int(body.any(axis=0).sum()), int(body.any(axis=1).sum())


def _letters(text: str) -> list[tuple[int, int, int, int]]:
    """A `Letter` for each character."""
    letters = []
    for number, line in enumerate(text.split("\n")):
        codes = (code if _FIRST_CHARACTER <= code <= _LAST_CHARACTER else ord("?") for code in map(ord, line))
        cells = [*(code - _FIRST_CHARACTER for code in codes), -1]
        letters += [(cell, place, len(line), number) for place, cell in enumerate(cells)]
    return letters[:-1]
