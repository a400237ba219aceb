"""A stroke font for ASCII, with cut corners."""

import numpy as np
from PIL import Image

from art.canvas import WHITE, Canvas, Field, sheet
from art.shapes import line

CELL_WIDTH, CELL_HEIGHT = 10, 18
HALF_STROKE = 0.72
GLYPHS_A_ROW = 16
ASCII = "".join(map(chr, range(0x20, 0x80)))

# Strokes are parted by spaces, and a point is two hexadecimal digits, x then y. x runs from 0 to 6.
# Capitals run from y = 0 to the baseline at A, small letters start at 3, and descenders end at D.
# fmt: off
GLYPHS = {
    " ": "", "!": "3036 393A", '"': "1013 5053", "#": "2119 5149 0363 0767", "$": "625111020415556668591908 303A",
    "%": "0020220200 48686A4A48 6109", "&": "6A13112030414306081A3A66", "'": "3033", "(": "402327 4A27",
    ")": "2043472A", "*": "3238 0367 0763", "+": "3238 0565", ",": "393A2C", "-": "1555", ".": "393A", "/": "501A",
    "0": "105061695A1A090110 4426", "1": "12303A 1A5A", "2": "0110506164070A6A", "3": "01105061635466695A1A09 2454",
    "4": "30060767 535A", "5": "6000045465695A1A09", "6": "502002091A5A69655404", "7": "006062292A",
    "8": "105061635515030110 1507091A5A696755", "9": "1A4A6861501001051666", ":": "3334 393A", ";": "3334 393A2C",
    "<": "521558", "=": "0363 0767", ">": "125518", "?": "01105061633536 393A",
    "@": "5A1A0901105061673726243363", "A": "0A022040626A 0666", "B": "000A5A696655 055564615000",
    "C": "61501001091A5A69", "D": "000A4A68624000", "E": "60000A6A 0545", "F": "60000A 0545",
    "G": "61501001091A5A696535", "H": "000A 606A 0565", "I": "1050 303A 1A5A", "J": "3060695A1A0907",
    "K": "000A 60256A 0525", "L": "000A6A", "M": "0A0035606A", "N": "0A006A60", "O": "105061695A1A090110",
    "P": "0A005061655606", "Q": "105061684A1A090110 376B", "R": "0A005061645505 356A",
    "S": "6150100104155566695A1A09", "T": "0060 303A", "U": "00091A5A6960", "V": "00033A6360", "W": "000A356A60",
    "X": "0001696A 6061090A", "Y": "0002366260 363A", "Z": "006061090A6A", "[": "40202A4A", "\\": "105A",
    "]": "20404A2A", "^": "033063", "_": "0C6C", "`": "2042", "a": "1353646A1A09071666", "b": "000A5A69645303",
    "c": "64531304091A5A69", "d": "606A1A09041363", "e": "066664531304091A5A", "f": "6030212A 0353",
    "g": "6919080413636C5D1D", "h": "000A 0353646A", "i": "13333A 1A5A 30", "j": "23434C3D1D 40",
    "k": "000A 53266A 0626", "l": "1030394A5A", "m": "0A0353646A 333A", "n": "0A0353646A", "o": "135364695A1A090413",
    "p": "0D035364695A0A", "q": "6D631304091A6A", "r": "131A 15335364", "s": "53130405165667695A0A",
    "t": "20293A5A 0353", "u": "03091A6A63", "v": "033A63", "w": "031A355A63", "x": "036A 630A",
    "y": "03081969 636C5D1D", "z": "03630A6A", "{": "504031341536394A5A", "|": "303C", "}": "102031345536392A1A",
    "~": "061424465664",
}
# fmt: on


def glyph_shape(canvas: Canvas, character: str) -> Field:
    """The distance to a character's strokes, which lie on pixel centres so that the smallest size is crisp."""
    distance = np.full(canvas.x.shape, np.inf)
    for stroke in GLYPHS.get(character, "").split():
        digits = [int(digit, 16) for digit in stroke]
        points = [(x - 3.5, y - 5.5) for x, y in zip(digits[::2], digits[1::2], strict=True)]
        distance = np.minimum(distance, line(canvas, points))
    return distance


def font_sheet(characters: str, zoom: int) -> Image.Image:
    cells = []
    for character in characters:
        canvas = Canvas(CELL_WIDTH, CELL_HEIGHT, zoom)
        canvas.fill(glyph_shape(canvas, character) - HALF_STROKE, WHITE)
        cells.append(canvas)
    return sheet(cells, min(len(cells), GLYPHS_A_ROW))


def pictures() -> dict[str, Image.Image]:
    return {
        "text": font_sheet(ASCII, 1),
        "number": font_sheet("0123456789", 1),
        "large_text": font_sheet(ASCII, 2),
        "large_number": font_sheet("0123456789", 2),
        "heading_text": font_sheet(ASCII, 4),
    }
