"""Pictures for the documentation."""

from PIL import Image

from art import bullets, font

COLUMN, ROW, MARGIN = 84, 56, 90


def write(page: Image.Image, glyphs: Image.Image, words: str, left: int, middle: int) -> None:
    for index, character in enumerate(words):
        row, column = divmod(ord(character) - 0x20, font.GLYPHS_A_ROW)
        x, y = column * font.CELL_WIDTH, row * font.CELL_HEIGHT
        glyph = glyphs.crop((x, y, x + font.CELL_WIDTH, y + font.CELL_HEIGHT))
        page.alpha_composite(glyph, (left + index * font.CELL_WIDTH, middle - font.CELL_HEIGHT // 2))


def bullet_chart() -> Image.Image:
    sheets = bullets.pictures()
    glyphs = font.font_sheet(font.ASCII, 1)
    count = len(bullets.COLORS)
    page = Image.new("RGBA", (MARGIN + COLUMN * count + 12, ROW * (len(sheets) + 1) + 8), (14, 14, 36))
    centres = [MARGIN + COLUMN * index + COLUMN // 2 for index in range(count)]
    for name, centre in zip(bullets.COLORS, centres, strict=True):
        write(page, glyphs, name.upper(), centre - len(name) * font.CELL_WIDTH // 2, 22)
    for row, (name, sheet) in enumerate(sheets.items()):
        middle, width = ROW * (row + 1) + 10, sheet.width // count
        write(page, glyphs, name.title(), 12, middle)
        for index, centre in enumerate(centres):
            cell = sheet.crop((index * width, 0, (index + 1) * width, sheet.height))
            page.alpha_composite(cell, (centre - width // 2, middle - sheet.height // 2))
    return page.convert("RGB")


def pictures() -> dict[str, Image.Image]:
    return {"bullets": bullet_chart()}
