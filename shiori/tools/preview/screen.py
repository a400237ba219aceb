"""The preview's colours and controls. Whatever draws a control also says what the mouse does to it."""

from collections.abc import Callable
from dataclasses import dataclass

from shiori.display.menus import pictures
from shiori.display.preview.canvas import Canvas
from shiori.display.preview.places import Box, Color, Mouse

PANEL, EDGE, BAND = ((*color, 255) for color in (pictures.PANEL, pictures.EDGE, pictures.BAND))
BRIGHT, PLAIN, FAINT, ACCENT = (
    (*color, 255) for color in (pictures.BRIGHT, pictures.PLAIN, pictures.FAINT, pictures.ACCENT)
)
BACKGROUND, WELL, BLACK = (24, 28, 52, 255), (9, 11, 24, 255), (0, 0, 0, 255)
RED, GREEN, BLUE = (255, 104, 112, 255), (120, 226, 160, 255), (112, 184, 255, 255)

LINE, GAP = 19, 10

Handler = Callable[[Mouse], None]


def faded(color: Color, opacity: float) -> Color:
    return (*color[:3], round(255 * opacity))


@dataclass(frozen=True)
class Command:
    key: str
    label: str
    run: Callable[[], object]
    is_on: bool = False


def on_click(run: Callable[[], object]) -> Handler:
    def handle(mouse: Mouse) -> None:
        if mouse.action == "press":
            run()

    return handle


class Screen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._regions: list[tuple[Box, Handler]] = []
        self._holder: Handler | None = None  # of the mouse, from a press to its release

    def begin(self) -> Box:
        self._regions = []
        return self.canvas.begin(BACKGROUND)

    def listen(self, box: Box, handler: Handler) -> None:
        """Of two that overlap, the later hears."""
        self._regions.append((box, handler))

    def hear(self, mouse: Mouse) -> None:
        below = next((handler for box, handler in reversed(self._regions) if box.holds(mouse.x, mouse.y)), None)
        if mouse.action in ("press", "press other"):
            self._holder = below
        if handler := below if mouse.action == "wheel" else self._holder:
            handler(mouse)
        if mouse.action == "release":
            self._holder = None

    def width_of(self, commands: list[Command]) -> float:
        return sum(self.canvas.width_of(f"{each.key} {each.label}") + 2 * GAP for each in commands)

    def lines_of(self, commands: list[Command], room: float) -> list[list[Command]]:
        lines, left = list[list[Command]](), 0.0
        for command in commands:
            if self.width_of([command]) > left:
                lines.append([])
                left = room
            lines[-1].append(command)
            left -= self.width_of([command])
        return lines

    def buttons(self, commands: list[Command], line: Box) -> None:
        for command in commands:
            box, line = line.beside(self.width_of([command]))
            box = box.beside(-GAP / 2)[0].inset(0, 2)
            self.canvas.fill(box, EDGE if command.is_on else faded(BAND, 0.6))
            self.canvas.write(command.key, box.inset(0.7 * GAP), ACCENT)
            self.canvas.write(command.label, box.inset(0.7 * GAP), BRIGHT if command.is_on else PLAIN, at=1)
            self.listen(box, on_click(command.run))
