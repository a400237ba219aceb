"""A menu's page as a picture, lettered in the library's font. Lengths are in units that `zoom` turns into pixels."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw

from shiori.content.sheets import library_sheets
from shiori.display.menus.pages import Page, Row
from shiori.display.viewport import Size
from shiori.saves.settings import LOUDEST

Color = tuple[int, int, int]

PANEL, EDGE, BAND = (15, 18, 38), (66, 76, 128), (43, 52, 104)
BRIGHT, PLAIN, FAINT, ACCENT = (255, 255, 255), (186, 194, 224), (126, 136, 178), (255, 208, 112)

_SCREEN = (640, 480)  # a menu takes the same share of any window as of this one
_NARROW, _WIDE = 330, 540
_MARGIN, _TOP, _ROW, _HEADINGS, _BOTTOM = 30, 78, 29, 20, 50
_TITLE_TEXT, _ROW_TEXT, _VALUE_TEXT, _HINT_TEXT = 36, 21, 18, 12.5
_LABELS = 110  # the width of the first column of a table
_NOTCH = 13


@cache
def _glyphs() -> dict[str, Image.Image]:
    sheet = library_sheets()["heading_text"]
    image, (width, height) = sheet.image().getchannel("A"), sheet.cell
    corners = [(left, top) for top in range(0, image.height, height) for left in range(0, image.width, width)]
    return {chr(code): image.crop((x, y, x + width, y + height)) for code, (x, y) in enumerate(corners, ord(" "))}


@lru_cache(256)
def _lettering(text: str, height: int, room: int) -> Image.Image:
    """Text that would be wider than `room` is made smaller."""
    glyphs = _glyphs()
    width, full_height = glyphs[" "].size
    line = Image.new("L", (width * max(1, len(text)), full_height))
    for place, character in enumerate(text):
        line.paste(glyphs.get(character, glyphs["?"]), (place * width, 0))
    zoom = min(height / line.height, room / line.width)
    return line.resize((max(1, round(line.width * zoom)), max(1, round(line.height * zoom))), Image.Resampling.LANCZOS)


class _Panel:
    def __init__(self, width: float, height: float, zoom: float) -> None:
        self.width, self._zoom = width, zoom
        self.image = Image.new("RGBA", (max(1, round(width * zoom)), max(1, round(height * zoom))), PANEL)
        self._draw = ImageDraw.Draw(self.image)
        self._draw.rectangle((0, 0, self.image.width - 1, self.image.height - 1), None, EDGE, max(1, round(zoom)))

    def box(self, left: float, middle: float, width: float, height: float, color: Color) -> None:
        x, y, across, down = (round(each * self._zoom) for each in (left, middle - height / 2, width, height))
        self._draw.rectangle((x, y, x + max(0, across - 1), y + max(0, down - 1)), color)

    def write(self, text: str, span: tuple[float, float], middle: float, size: float, color: Color, at: float) -> None:
        """`at` places it within `span`: 0 at the left, 1 at the right."""
        left, right = (round(edge * self._zoom) for edge in span)
        mask = _lettering(text, round(size * self._zoom), right - left)
        corner = left + round((right - left - mask.width) * at), round(middle * self._zoom - mask.height / 2)
        self.image.paste(color, corner, mask)

    def cells(self, texts: tuple[str, ...], middle: float, size: float, color: Color) -> None:
        """One text stands at the right, and several in columns."""
        left = _MARGIN + _LABELS
        for column, text in enumerate(texts):
            width = (self.width - _MARGIN - left) / len(texts)
            span = left + column * width, left + (column + 1) * width
            self.write(text, span, middle, size, color, at=len(texts) == 1)

    def row(self, row: Row, middle: float, is_selected: bool) -> None:
        if is_selected:
            self.box(_MARGIN / 2, middle, self.width - _MARGIN, _ROW - 2, BAND)
            self.box(_MARGIN / 2, middle, 3, _ROW - 2, ACCENT)
        label, value = (BRIGHT, ACCENT) if is_selected else (PLAIN, PLAIN)
        self.write(row.label, (_MARGIN, self.width - _MARGIN), middle, _ROW_TEXT, label, at=0)
        self.cells(row.values, middle, _VALUE_TEXT, value)
        if row.level is not None:
            for notch in range(LOUDEST):
                left = self.width - _MARGIN - (LOUDEST - notch) * _NOTCH + 4
                height, color = (12, value) if notch < row.level else (3, FAINT)
                self.box(left, middle, _NOTCH - 4, height, color)


def menu_picture(page: Page, surface: Size) -> Image.Image:
    """It fits within `surface`."""
    width, top = (_WIDE, _TOP + _HEADINGS) if page.headings else (_NARROW, _TOP)
    height = top + _ROW * len(page.rows) + _BOTTOM
    zoom = min(surface[0] / (width + _MARGIN), surface[1] / max(_SCREEN[1], height + _MARGIN))
    panel, inside = _Panel(width, height, zoom), (_MARGIN / 2, width - _MARGIN / 2)
    panel.write(page.title.upper(), inside, 36, _TITLE_TEXT, BRIGHT, at=0.5)
    panel.box(width / 2 - 24, 63, 48, 2, ACCENT)
    panel.cells(page.headings, top - _HEADINGS / 2, _HINT_TEXT, FAINT)
    for number, row in enumerate(page.rows):
        panel.row(row, top + _ROW * (number + 0.5), number == page.selected)
    panel.write(page.hint, inside, height - _BOTTOM / 2 + 2, _HINT_TEXT, FAINT, at=0.5)
    return panel.image


def status_picture(text: str, surface: Size) -> Image.Image:
    """A strip as wide as the window."""
    zoom = min(surface[0] / _SCREEN[0], surface[1] / _SCREEN[1])
    panel = _Panel(surface[0] / zoom, 22, zoom)
    panel.write(text, (10, panel.width - 10), 11, _HINT_TEXT + 2, PLAIN, 0)
    return panel.image
