"""The sound device.

It is miniaudio's and not pyglet's, whose players queue at least 32 KiB: a live mix would trail the picture by 0.2 s.
"""

import os
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

import miniaudio

from shiori.display.sound.decoding import RATE
from shiori.display.sound.mixer import Mixer

# Each system has some of these. Left to itself, miniaudio would also mix into nothing when there is no device.
BACKENDS = [miniaudio.Backend[name] for name in ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")]
# Outlasts a slow frame, during which the mixer may wait for Python's lock. At 20, a busy machine's sound broke up.
_BLOCK_MILLISECONDS = 40
_STANDARD_ERROR = 2


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes pages to standard error about the cards that it cannot find."""
    with ExitStack() as stack:
        # A program that is started with no console has no standard error.
        with suppress(OSError):
            original = os.dup(_STANDARD_ERROR)
            stack.callback(os.close, original)
            stack.callback(os.dup2, original, _STANDARD_ERROR)
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield


def _blocks(mixer: Mixer) -> Generator[bytes, int, None]:
    count = yield b""
    while True:
        count = yield mixer.mix(count).tobytes()


@contextmanager
def sounding(mixer: Mixer) -> Iterator[None]:
    """Plays the mixer meanwhile, if there is a device."""
    blocks = _blocks(mixer)
    next(blocks)
    with closing(mixer), ExitStack() as stack:
        with _hushed(), suppress(miniaudio.MiniaudioError):
            device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32, 2, RATE, _BLOCK_MILLISECONDS, backends=BACKENDS, app_name="SHIORI"
            )
            stack.enter_context(device).start(blocks)
        yield
