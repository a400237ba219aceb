"""Values and places in files, as the preview writes them."""

from pathlib import PurePath
from typing import Any

from shiori.machine import types
from shiori.machine.source import Span
from shiori.machine.types import Sort, Type
from shiori.simulation.inspection import Pointer

_SHAPES = {types.CIRCLE: ("circle", 1), types.BOX: ("box", 2), types.BEAM: ("beam", 2)}


def number_text(number: float) -> str:
    if abs(number) < 1e15 and number == int(number):
        return str(int(number))
    if 1 <= abs(number) < 1e15:
        return f"{number:.2f}".rstrip("0").rstrip(".")
    return f"{number:.3g}".replace("inf", "infinity")


def _numbers_text(numbers: list[float]) -> str:
    return f"({', '.join(map(number_text, numbers))})"


def value_text(type_: Type, value: Any) -> str:
    """As a trait file would write it, but rounded. An object is its id."""
    match type_.sort:
        case Sort.HANDLE:
            return f"#{value}" if value else "nobody"
        case Sort.TEXT:
            return '"' + str(value).replace("\n", "\\n") + '"'
        case Sort.TRAIT:
            return str(value)
        case Sort.SHAPE if value[0] in _SHAPES:
            name, sizes = _SHAPES[value[0]]
            return name + _numbers_text(value[1 : 1 + sizes])
        case Sort.SHAPE:
            return "none"
    return _numbers_text(value) if isinstance(value, list) else number_text(value)


def pointer_text(pointer: Pointer) -> str:
    meaning = f" as {pointer.meaning}" if pointer.meaning else ""
    return f"{pointer.index} of {pointer.size}{meaning} then {pointer.end}"


def place_text(span: Span) -> str:
    return f"{PurePath(span.path).name}:{span.line}"


def time_text(seconds: float) -> str:
    return f"{seconds * 1e3:,.1f} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.0f} µs" if seconds >= 1e-6 else "<1 µs"
