"""A fault, laid over the picture with its line."""

from collections.abc import Iterator
from dataclasses import dataclass

from shiori.display.preview.canvas import Canvas
from shiori.display.preview.places import Box, Color
from shiori.language.diagnostics import ContentError, Diagnostic
from shiori.tools.preview.screen import ACCENT, BRIGHT, FAINT, GAP, LINE, PLAIN, RED, WELL, faded

CARD = (46, 14, 26, 255)
_WIDEST = 760
_SHOWN_AFTER = 20  # characters after a fault's start, in a line that is too long


@dataclass(frozen=True)
class _Line:
    text: str
    color: Color
    is_code: bool = False
    marked: slice | None = None


def _wrapped(canvas: Canvas, text: str, color: Color, room: float) -> Iterator[_Line]:
    for rest in text.splitlines():
        while rest:
            end = max(canvas.fitting(rest, room), 1)
            if end < len(rest) and (space := rest.rfind(" ", 1, end + 1)) > 0:
                end = space
            yield _Line(rest[:end], color)
            rest = rest[end:].lstrip()


def _lines_of(canvas: Canvas, diagnostic: Diagnostic, room: float) -> Iterator[_Line]:
    span = diagnostic.span
    place = f"{span.path}:{span.line}:{span.column}"
    # The end of a long path says the most.
    hidden = len(place) - canvas.fitting(place[::-1], room - canvas.width_of("…"))
    yield _Line(("…" if hidden else "") + place[hidden:], RED)
    yield from _wrapped(canvas, diagnostic.message, BRIGHT, room)
    if span.line_text:
        shown = min(span.column + _SHOWN_AFTER, len(span.line_text))
        cut = min(
            shown - canvas.fitting(span.line_text[:shown][::-1], room - canvas.width_of("0000 | ……")), span.column - 1
        )
        for number in range(max(span.line - 1, 1), min(span.line + 1, len(span.source.lines)) + 1):
            margin = f"{number:>4} | {'…' if cut else ''}"
            start = len(margin) + span.column - 1 - cut
            marked = slice(start, start + span.width) if number == span.line else None
            yield _Line(margin + span.source.lines[number - 1][cut:], BRIGHT if marked else FAINT, True, marked)
    yield from _wrapped(canvas, diagnostic.hint and f"hint: {diagnostic.hint}", ACCENT, room)


def draw_fault(canvas: Canvas, room: Box, fault: Exception) -> None:
    """At the foot of the room, leaving as much as it can of the picture."""
    room = room.inset(max((room.width - _WIDEST) / 2, GAP), GAP)
    width, lines = room.width - 3 * GAP, list[_Line]()
    if isinstance(fault, ContentError):
        for shown, diagnostic in enumerate(fault.diagnostics):
            more = list(_lines_of(canvas, diagnostic, width))
            if lines and (len(lines) + len(more)) * LINE > room.height / 2:
                lines.append(_Line(f"and {len(fault.diagnostics) - shown} more", PLAIN))
                break
            lines += [_Line("", PLAIN), *more] if lines else more
    else:
        lines += _wrapped(canvas, str(fault) or "out of memory", BRIGHT, width)

    lines = lines[: max(int((room.height - 2 * GAP) // LINE), 1)]
    card = room.above(-(len(lines) * LINE + 2 * GAP))[1]
    canvas.fill(card, CARD)
    canvas.fill(card.beside(4)[0], RED)
    rest = card.inset(1.5 * GAP, GAP)
    with canvas.clipped_to(rest):
        for line in lines:
            box, rest = rest.above(LINE)
            if line.is_code:
                canvas.fill(box, WELL)
            if line.marked:
                left, marked = canvas.width_of(line.text[: line.marked.start]), line.text[line.marked] or " "
                mark = Box(box.left + left, box.top, canvas.width_of(marked), LINE)
                canvas.fill(mark, faded(RED, 0.3))
                canvas.fill(mark.above(-2)[1], RED)
            canvas.write(line.text, box, line.color)
