"""Writing a run as an animated GIF, a picture at a time, so that a long run needs no more memory than a short one."""

from collections.abc import Iterable
from math import ceil, floor
from pathlib import Path

import numpy
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageChops

# Delays are whole hundredths of a second, and viewers slow down the very shortest.
_TICKS_PER_SECOND = 100
_FEWEST_TICKS = 3

_UNCHANGED = 255  # the transparent index
_KEEP_PICTURE = 1  # the disposal method
# A pixel that has moved this little since it was last written is left alone, which compresses and does not shimmer.
_UNSEEN_CHANGE = 3
# Choosing a palette is the slow part. Much of the first picture stays for good, so it gets more care.
_PALETTE_SAMPLES, _FIRST_PALETTE_SAMPLES = 1024, 16384


def frames_per_picture(frames_per_second: float) -> int:
    """Keeping every n-th frame makes motion even, which no other way to a rate that a GIF can hold does."""
    return ceil(frames_per_second * _FEWEST_TICKS / _TICKS_PER_SECOND)


def write_gif(path: Path, pictures: Iterable[tuple[Image.Image, int]], frames_per_second: float) -> None:
    """Each picture comes with the number of frames that it stands for."""
    written: Image.Image | None = None
    frames = ticks = 0
    with path.open("wb") as file:
        for picture, lasting in pictures:
            if written is None:
                header, _ = GifImagePlugin.getheader(Image.new("P", picture.size), info={"loop": 0})
                file.writelines(header)
                written, changed = picture.copy(), numpy.ones((picture.height, picture.width), bool)
            else:
                changed = _changed_pixels(picture, written)
                written.paste(picture, mask=Image.fromarray(changed))
            indexed = _indexed(picture, changed, _PALETTE_SAMPLES if ticks else _FIRST_PALETTE_SAMPLES)
            # Rounding the total, and not each delay, keeps the speed exact.
            frames += lasting
            delay = max(_FEWEST_TICKS, floor(frames * _TICKS_PER_SECOND / frames_per_second + 0.5) - ticks)
            ticks += delay
            file.writelines(
                GifImagePlugin.getdata(
                    indexed,
                    duration=delay * 1000 // _TICKS_PER_SECOND,
                    transparency=_UNCHANGED,
                    disposal=_KEEP_PICTURE,
                    include_color_table=True,
                )
            )
        file.write(b";")


def _changed_pixels(picture: Image.Image, written: Image.Image) -> NDArray[numpy.bool_]:
    red, green, blue = map(numpy.asarray, ImageChops.difference(picture, written).split())
    changed: NDArray[numpy.bool_] = numpy.maximum(numpy.maximum(red, green), blue) > _UNSEEN_CHANGE
    return changed


def _samples(colors: NDArray[numpy.uint8], count: int) -> NDArray[numpy.uint8]:
    """About `count` evenly spaced, and one of every shade besides, lest a small bullet lose its colour."""
    red, green, blue = (colors >> 4).T.astype(numpy.uint16)
    place_of_shade = numpy.full(16**3, -1)
    place_of_shade[red << 8 | green << 4 | blue] = numpy.arange(len(colors))
    return numpy.concatenate([colors[:: ceil(len(colors) / count)], colors[place_of_shade[place_of_shade >= 0]]])


def _indexed(picture: Image.Image, changed: NDArray[numpy.bool_], sample_count: int) -> Image.Image:
    """The changed pixels in a palette of their own, and the rest transparent."""
    indices = numpy.full(changed.shape, _UNCHANGED, numpy.uint8)
    palette: list[int] = []
    if changed.any():
        colors = numpy.asarray(picture)[changed]
        samples = Image.fromarray(_samples(colors, sample_count)[None])
        chosen = samples.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=1)
        mapped = Image.fromarray(colors[None]).quantize(palette=chosen, dither=Image.Dither.NONE)
        indices[changed] = numpy.asarray(mapped)[0]
        palette = chosen.getpalette() or []
    image = Image.fromarray(indices)
    image.putpalette(palette + [0] * (3 * 256 - len(palette)))
    return image
