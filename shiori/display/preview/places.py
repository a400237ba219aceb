"""Parts of a window, and what happens in one. Lengths are in points, from its top left corner."""

from typing import Literal, NamedTuple

Color = tuple[int, int, int, int]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def beside(self, width: float) -> tuple["Box", "Box"]:
        """Its left part of this width, and the rest. A width below 0 is that of the rest."""
        width += self.width if width < 0 else 0
        return self._replace(width=width), Box(self.left + width, self.top, self.width - width, self.height)

    def above(self, height: float) -> tuple["Box", "Box"]:
        """As `beside`, from the top."""
        height += self.height if height < 0 else 0
        return self._replace(height=height), Box(self.left, self.top + height, self.width, self.height - height)


class Mouse(NamedTuple):
    action: Literal["press", "press other", "drag", "release", "wheel"]
    x: float
    y: float
    turns: float = 0  # of the wheel, away from the hand
