"""Packing sheets into the pages of one texture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl
from pyglet.image import TextureArray, get_max_texture_size
from pyglet.image.atlas import Allocator, AllocatorException

from shiori.display.kernels.quads import Cell
from shiori.machine.records import dtype_of

Pixels = NDArray[numpy.uint8]

PAGE_SIDE = 2048
# Each cell's own edge is repeated round it, so filtering neither picks up a neighbour nor opens seams between tiles.
BORDER = 1


@dataclass(frozen=True)
class Atlas:
    texture: TextureArray
    cells: NDArray[Any]  # of `Cell`: those of the first sheet, then those of the next


def cut(image: Image.Image, cell: tuple[int, int]) -> Pixels:
    """A sheet as premultiplied RGBA, shaped (cell, y, x, channel)."""
    width, height = cell
    columns, rows = image.width // width, image.height // height
    pixels = numpy.asarray(image.convert("RGBa"))[: rows * height, : columns * width]
    return pixels.reshape(rows, height, columns, width, 4).swapaxes(1, 2).reshape(-1, height, width, 4)


def with_reductions(sheet: Pixels) -> list[Pixels]:
    """The sheet, then each half of the last, down to cells of one pixel.

    These serve as mipmaps. The texture's own would run neighbouring cells together; these have borders like any cell.
    """
    sheets = [sheet]
    while (size := sheets[-1].shape[1:3]) != (1, 1):
        sheets.append(_resized(sheets[-1], (size[1] + 1) // 2, (size[0] + 1) // 2))
    return sheets


def _resized(sheet: Pixels, width: int, height: int) -> Pixels:
    # With the cells stacked, resizing across cannot mix them. Then the same again, on their sides.
    for side in (width, height):
        stack = Image.frombytes("RGBa", (sheet.shape[2], len(sheet) * sheet.shape[1]), sheet.tobytes())
        pixels = numpy.asarray(stack.resize((side, stack.height), Image.Resampling.BOX))
        sheet = pixels.reshape(len(sheet), -1, side, 4).swapaxes(1, 2)
    return sheet


def build_atlas(sheets: Sequence[Pixels]) -> Atlas:
    largest = get_max_texture_size() - 2 * BORDER
    border = ((0, 0), (BORDER, BORDER), (BORDER, BORDER), (0, 0))
    cells = [cell for sheet in sheets for cell in numpy.pad(_shrunk(sheet, largest), border, mode="edge")]
    table = _place([(cell.shape[1], cell.shape[0]) for cell in cells])

    width, height, depth = (int(table[column].max()) for column in ("right", "bottom", "page"))
    pages = numpy.zeros((depth + 1, height + BORDER, width + BORDER, 4), numpy.uint8)
    for cell, (left, top, right, bottom, page) in zip(cells, table.tolist(), strict=True):
        pages[page, top - BORDER : bottom + BORDER, left - BORDER : right + BORDER] = cell
    return Atlas(_upload(pages), table)


def _shrunk(sheet: Pixels, largest: int) -> Pixels:
    """A cell too large for the graphics card loses detail, and is still drawn at its full size."""
    height, width = sheet.shape[1:3]
    return sheet if max(width, height) <= largest else _resized(sheet, min(width, largest), min(height, largest))


def _place(sizes: list[tuple[int, int]]) -> NDArray[Any]:
    widest, tallest = map(max, zip(*sizes, strict=True))
    # Pages are all of one size, so a large picture leaves room below it for the rest, sparing a second such page.
    page_size = [min(max(PAGE_SIDE, side), get_max_texture_size()) for side in (widest, tallest * 7 // 4)]
    pages: list[Allocator] = []

    def allocate(width: int, height: int) -> tuple[int, int, int]:
        for number, page in enumerate(pages):
            try:
                return *page.alloc(width, height), number
            except AllocatorException:
                continue
        pages.append(Allocator(*page_size))
        return *pages[-1].alloc(width, height), len(pages) - 1

    table = numpy.zeros(len(sizes), dtype_of(Cell))
    # The allocator lays out strips, and wastes least when the tallest come first.
    for index, (width, height) in sorted(enumerate(sizes), key=lambda entry: -entry[1][1]):
        x, y, page = allocate(width, height)
        table[index] = x + BORDER, y + BORDER, x + width - BORDER, y + height - BORDER, page
    return table


def _upload(pages: Pixels) -> TextureArray:
    depth, height, width, _ = pages.shape
    texture = TextureArray.create(width, height, min_filter=gl.GL_LINEAR, mag_filter=gl.GL_LINEAR, max_depth=depth)
    pixels: Any = pages.ctypes.data
    gl.glTexSubImage3D(texture.target, 0, 0, 0, 0, width, height, depth, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return texture
