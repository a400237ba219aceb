"""The tables that tell the kernels what a game's sheets and strings look like."""

from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray
from PIL import Image

from shiori.api import Game
from shiori.display.atlas import Atlas, Pixels, build_atlas, cut
from shiori.display.figures import MOST_CHARACTERS, Look
from shiori.display.quads import CRISP
from shiori.machine.folders import LIBRARY
from shiori.machine.kinds import KINDS
from shiori.machine.records import dtype_of

_WHITE = numpy.full((1, 1, 1, 4), 255, numpy.uint8)
_FIRST_CHARACTER, _LAST_CHARACTER = 0x20, 0x7F
_PIXEL_ART_COLORS = 256
# A built-in look's body is at least this opaque; the rest is glow.
_BODY_ALPHA = 224


@dataclass(frozen=True)
class Looks:
    atlas: Atlas
    table: NDArray[Any]  # of `Look`
    characters: NDArray[numpy.int64]


def load_looks(game: Game) -> Looks:
    """Reads only the sheets that the program can name."""
    names = [*KINDS, *game.program.strings]
    wanted = {*game.program.strings, *(trait.kind for trait in game.program.traits)}
    table = numpy.zeros(len(names), dtype_of(Look))
    sheets, cell_count = [_WHITE], len(_WHITE)
    for name in sorted(wanted & game.sheets.keys()):
        sheet = game.sheets[name]
        image = sheet.image()
        cells = cut(image, sheet.cell)
        look: Any = numpy.zeros((), table.dtype)
        look["first_cell"], look["cell_count"] = cell_count, len(cells)
        look["width"], look["height"] = sheet.cell
        look["flags"] = CRISP if _is_pixel_art(image) else 0
        # A ship is always much larger than its hitbox.
        fits_hitbox = name in KINDS and name != "player" and sheet.path.is_relative_to(LIBRARY)
        look["fitted_kind"] = list(KINDS).index(name) if fits_hitbox else -1
        look["body_width"], look["body_height"] = _body_size(cells[0]) if fits_hitbox else sheet.cell
        table[[each == name for each in names]] = look
        sheets.append(cells)
        cell_count += len(cells)

    lines = [name[:MOST_CHARACTERS] for name in names]
    table["character_count"] = [len(line) for line in lines]
    table["first_character"] = table["character_count"].cumsum() - table["character_count"]
    return Looks(build_atlas(sheets), table, _character_cells("".join(lines)))


def _is_pixel_art(image: Image.Image) -> bool:
    """Few colours and no soft edges. Sharpening anything else would turn its gradients into steps."""
    soft_pixels = sum(image.getchannel("A").histogram()[1:255])
    return soft_pixels == 0 and image.getcolors(_PIXEL_ART_COLORS) is not None


def _body_size(cell: Pixels) -> tuple[int, int]:
    alpha = cell[..., 3]
    body = alpha >= min(_BODY_ALPHA, alpha.max())
    return int(body.any(axis=0).sum()), int(body.any(axis=1).sum())


def _character_cells(text: str) -> NDArray[numpy.int64]:
    codes = numpy.fromiter(map(ord, text), numpy.int64, len(text))
    return numpy.where((codes >= _FIRST_CHARACTER) & (codes <= _LAST_CHARACTER), codes, ord("?")) - _FIRST_CHARACTER
