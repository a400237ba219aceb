"""Small games for pixel tests, and pictures to compare them with."""

import numpy
import yaml
from PIL import Image

import shiori

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
SIDE = 64

TRAITS = """
trait Square: esp { sprite = "square"; pos = (32, 32) }
trait Flag: esp { sprite = "flag"; pos = (32, 32) }
trait Strip: esp { sprite = "strip"; pos = (32, 32) }
trait Count: number { sprite = "glyphs"; pos = (32, 32) }
trait Label: text { sprite = "glyphs"; pos = (32, 32) }
"""


def solid(width, height, color):
    return numpy.full((height, width, len(color)), color, numpy.uint8)


def glyph(cell):
    return solid(4, 6, (2 * cell, 255 - cell, 99))


# Eight wide and four high, with a colour in each corner, so that every turn and mirror of it differs.
FLAG = numpy.vstack([numpy.hstack([solid(4, 2, color) for color in row]) for row in ((RED, GREEN), (BLUE, YELLOW))])
STRIP = (RED, GREEN, BLUE, YELLOW)
SHEETS = {
    "square": (solid(8, 8, WHITE), None),
    "flag": (FLAG, None),
    "strip": (FLAG, [4, 2]),
    "glyphs": (numpy.vstack([numpy.hstack([glyph(16 * y + x) for x in range(16)]) for y in range(6)]), [4, 6]),
}


def write_game(folder, commands, traits="", sheets=None, solid_sheets=(), **settings):
    """A game that runs `commands` in its first frame."""
    listed = {}
    for name, (pixels, cell) in (SHEETS | (sheets or {})).items():
        Image.fromarray(pixels).save(folder / f"{name}.png")
        listed[name] = {"file": f"{name}.png", "solid": name in solid_sheets} | ({"cell": cell} if cell else {})
    description = {"window": [SIDE, SIDE], "field": {"size": [SIDE, SIDE]}, "stages": {"only": "schedule.yaml"}}
    (folder / "game.yaml").write_text(yaml.safe_dump(description | {"sheets": listed} | settings))
    (folder / "schedule.yaml").write_text("use: [scene]\nentries:\n  - {frame: 0, spawn: Director}\n")
    source = f"trait Director: palette {{\non start {{\n{commands}\n}}\n}}\n{TRAITS}{traits}\n"
    (folder / "scene.trait").write_text(source, encoding="utf-8")
    return shiori.load(folder)


def canvas(*patches, size=(SIDE, SIDE)):
    """Black, with each (left, top, pixels) laid over it in turn."""
    pixels = solid(*size, BLACK)
    for left, top, patch in patches:
        pixels[top : top + patch.shape[0], left : left + patch.shape[1]] = patch
    return pixels


def centred(patch):
    return canvas(((SIDE - patch.shape[1]) // 2, (SIDE - patch.shape[0]) // 2, patch))


def enlarged(patch, across, down):
    return patch.repeat(down, axis=0).repeat(across, axis=1)


def bounds(mask):
    """The left, top, right and bottom edges of what is true."""
    return Image.fromarray(mask).getbbox()


def assert_looks_like(picture, expected, tolerance=1):
    numpy.testing.assert_allclose(numpy.asarray(picture, int), numpy.asarray(expected, int), atol=tolerance, rtol=0)
