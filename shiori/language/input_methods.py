"""What Japanese input methods type in place of ASCII."""

import re

# A quote or backslash is left alone: inside a text, it would change where that ends.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "＂＼"}
_SIGNS = _FULL_WIDTH | str.maketrans("−、。", "-,.")

# The minus key gives the mark of a long vowel, which belongs to a name only after kana.
_LONG_VOWEL = re.compile(r"(?<![^\s!-~])ー")


def half_width(text: str) -> str:
    """Each character keeps its place."""
    return text if text.isascii() else _LONG_VOWEL.sub("-", text.translate(_SIGNS))
