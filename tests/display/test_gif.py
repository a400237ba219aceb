import numpy
import pytest
from PIL import Image, ImageSequence

from shiori.display.films.gif import frames_per_picture, write_gif


def read(path):
    with Image.open(path) as gif:
        return [
            (numpy.asarray(each.convert("RGB"), int), each.info["duration"]) for each in ImageSequence.Iterator(gif)
        ]


@pytest.mark.parametrize("rate", [1, 24, 30, 50, 60, 75, 120])
def test_a_gif_lasts_as_long_as_the_run(tmp_path, rate):
    every = frames_per_picture(rate)
    write_gif(tmp_path / "run.gif", [(Image.new("RGB", (4, 4)), every)] * rate, rate)
    durations = [duration for _, duration in read(tmp_path / "run.gif")]
    assert sum(durations) == 1000 * every
    # Browsers slow down anything shorter.
    assert min(durations) >= 20


def test_each_picture_comes_back_without_traces_of_earlier_ones(tmp_path):
    y, x = numpy.mgrid[:64, :96]
    pictures = []
    for step in [*range(40), 39]:
        # The sky brightens too slowly for any one step to be seen.
        pixels = numpy.dstack([x, y, numpy.full_like(x, 2 * step)]).astype(numpy.uint8)
        pixels[20:24, 2 * step : 2 * step + 4] = (255, 240, 0)
        pictures.append(pixels)
    write_gif(tmp_path / "run.gif", [(Image.fromarray(pixels), 2) for pixels in pictures], 60)
    for (shown, _), pixels in zip(read(tmp_path / "run.gif"), pictures, strict=True):
        assert abs(shown - pixels).max() <= 12
