"""Sound files into stereo samples at the mixer's rate."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

import numpy
import soundfile
from numpy.typing import NDArray

from shiori.content.sounds import Sound
from shiori.language.diagnostics import error

Samples = NDArray[numpy.float32]  # a row of left and right for each instant, from -1 to 1

RATE = 44100
# Effects are held decoded, at 21 MB a minute.
LONGEST_EFFECT_SECONDS = 120


def silence(count: int) -> Samples:
    return numpy.zeros((count, 2), numpy.float32)


class Stream:
    """Decodes as it is read. After the end comes the beginning again if it `loops`, and otherwise silence."""

    def __init__(self, sound: Sound, loops: bool) -> None:
        self._sound, self._loops = sound, loops
        with self._decoding():
            self._file = soundfile.SoundFile(sound.path)
        self._stride = self._file.samplerate / RATE
        self.length: int = ceil(self._file.frames / self._stride)
        # Interpolating needs a sample before the first.
        self._decoded, self._position = silence(1), 1.0

    def read(self, count: int) -> Samples:
        if self._stride == 1:
            return self._decode(count)
        places = self._position + self._stride * numpy.arange(count + 1)
        passed = int(places[-1]) - 1
        decoded = numpy.concatenate([self._decoded, self._decode(max(0, passed + 4 - len(self._decoded)))])
        self._decoded, self._position = decoded[passed:], places[-1] - passed
        return _interpolated(decoded, places[:-1])

    def close(self) -> None:
        self._file.close()

    def _decode(self, count: int) -> Samples:
        samples, filled, has_rewound = silence(count), 0, False
        with self._decoding():
            while filled < count:
                part = self._file.read(count - filled, "float32", always_2d=True)[:, :2]
                samples[filled : filled + len(part)] = part
                filled += len(part)
                if not len(part):
                    # Nothing even after rewinding means an empty file.
                    if has_rewound or not self._loops:
                        break
                    self._file.seek(0)
                has_rewound = not len(part)
        # A file of floating-point samples can hold anything.
        samples = numpy.nan_to_num(samples).clip(-1, 1)
        samples *= self._sound.volume
        return samples

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        # soundfile raises the last two for a name that ends in .raw, and for lengths that make no sense.
        except (soundfile.SoundFileError, OSError, TypeError, ValueError):
            message = f"cannot read '{self._sound.path.name}' as sound"
            raise error(self._sound.span, message, "it may be WAV or Ogg") from None


def _interpolated(samples: Samples, places: NDArray[numpy.floating]) -> Samples:
    """By Catmull-Rom splines, which dull the treble much less than straight lines do."""
    whole = places.astype(int)
    part = (places - whole).astype(numpy.float32)[:, None]
    before, start, end, after = (samples[whole + offset] for offset in range(-1, 3))
    cubic, square = 3 * (start - end) + after - before, 2 * before - 5 * start + 4 * end - after
    result: Samples = start + part / 2 * (end - before + part * (square + part * cubic))
    return result


def decode_effect(sound: Sound) -> Samples:
    stream = Stream(sound, loops=False)
    try:
        if stream.length > LONGEST_EFFECT_SECONDS * RATE:
            message = f"'{sound.path.name}' is longer than the limit of {LONGEST_EFFECT_SECONDS} seconds for an effect"
            raise error(sound.span, message, "list it under 'music'")
        return stream.read(stream.length)
    finally:
        stream.close()
