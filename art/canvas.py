"""A canvas that paints distance fields, so that one drawing is smooth at any resolution."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# A value for each pixel. As a shape it is the distance to the outline in game units, negative inside.
Field = NDArray[np.float64]
Color = tuple[float, float, float]
# One colour, or a colour for each pixel.
Paint = Color | Field

WHITE: Color = (1.0, 1.0, 1.0)
INK: Color = (0.02, 0.02, 0.07)


def mix(first: Paint, second: Paint, share: float | Field) -> Field:
    """Blend towards `second`; a share outside 0 to 1 is clamped."""
    weight = np.clip(share, 0, 1)[..., None]
    return np.asarray(first) * (1 - weight) + np.asarray(second) * weight


def ramp(colors: Sequence[Paint], share: Field) -> Field:
    """Run through evenly spaced colours as `share` goes from 0 to 1."""
    result = np.asarray(colors[0])
    for index, color in enumerate(colors[1:]):
        result = mix(result, color, share * (len(colors) - 1) - index)
    return result


def smoothstep(low: float, high: float, value: Field) -> Field:
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


class Canvas:
    """A picture `width` by `height` game units, with `zoom` pixels to a unit and the origin at its centre."""

    def __init__(self, width: int, height: int, zoom: float = 1) -> None:
        self.zoom = zoom
        columns = (np.arange(round(width * zoom)) + 0.5) / zoom - width / 2
        rows = (np.arange(round(height * zoom)) + 0.5) / zoom - height / 2
        self.x, self.y = np.meshgrid(columns, rows)
        self.radius = np.hypot(self.x, self.y)
        self.angle = np.arctan2(self.y, self.x)
        self._premultiplied = np.zeros((*self.x.shape, 3))
        self._alpha = np.zeros(self.x.shape)

    def coverage(self, shape: Field) -> Field:
        """How much of each pixel the shape covers."""
        return np.clip(0.5 - shape * self.zoom, 0, 1)

    def wash(self, paint: Paint, alpha: Field) -> None:
        """Lay paint over the picture with an opacity for each pixel."""
        alpha = np.clip(alpha, 0, 1)
        self._premultiplied = mix(self._premultiplied, paint, alpha)
        self._alpha = self._alpha * (1 - alpha) + alpha

    def fill(self, shape: Field, paint: Paint, alpha: float | Field = 1) -> None:
        self.wash(paint, self.coverage(shape) * alpha)

    def glow(self, shape: Field, paint: Paint, reach: float, alpha: float | Field = 1) -> None:
        """A halo that is gone `reach` outside the shape, so that it never ends in the cell's square edge."""
        self.wash(paint, np.clip(1 - shape / reach, 0, 1) ** 2 * alpha)

    def image(self) -> Image.Image:
        alpha = self._alpha[..., None]
        color = _bleed(self._premultiplied / np.maximum(alpha, 1e-9), self._alpha >= 0.5 / 255)
        pixels = np.concatenate([color, alpha], axis=-1)
        return Image.fromarray(np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8))


def _bleed(color: Field, visible: NDArray[np.bool_]) -> Field:
    """Give clear pixels their neighbours' colour, or linear filtering would draw a dark fringe."""
    weight = np.pad(visible.astype(float), 1)[..., None]
    weighted = np.pad(color, ((1, 1), (1, 1), (0, 0))) * weight
    height, width = visible.shape
    windows = [np.s_[row : row + height, column : column + width] for row in range(3) for column in range(3)]
    around = sum(weighted[window] for window in windows) / np.maximum(sum(weight[window] for window in windows), 1)
    return np.where(visible[..., None], color, around)


def sheet(cells: Sequence[Canvas], columns: int | None = None) -> Image.Image:
    """Set cells of one size in rows, by default a single row."""
    columns = columns or len(cells)
    height, width = cells[0].x.shape
    result = Image.new("RGBA", (width * columns, height * -(-len(cells) // columns)))
    for index, cell in enumerate(cells):
        result.paste(cell.image(), (index % columns * width, index // columns * height))
    return result
