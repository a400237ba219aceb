"""The duel's own effects. A chain climbs the five notes of the round's tune, a pop for each lantern."""

from collections.abc import Callable

import numpy as np

from sound.effects import blast
from sound.score import pitch
from sound.synthesiser import band_pass, chime, decay, fade, glide, hertz, noise, oscillator, sine, sweep, times

SCALE = ("D5", "F5", "G5", "A5", "C6", "D6", "F6", "G6")


def pop(step: int) -> Callable[[], np.ndarray]:
    def effect():
        time = times(0.35)
        paper = band_pass(noise(time, 40 + step), 300, 3000) * decay(time, 0.025)
        return 1.6 * paper + fade(chime(hertz(pitch(SCALE[step])), time, 0.11), release=0.1)

    effect.__name__ = f"pop_{step + 1}"
    return effect


def whistle():
    """An EX attack sets off, as a rocket does."""
    time = times(0.7)
    rising = glide(time, 700, 2100, 0.35)
    return fade(0.4 * oscillator(sine, rising, time) + sweep(noise(time, 50), 1.5 * rising), 0.05, 0.4)


def haunt():
    time = times(0.8)
    frequency = glide(time, 880, 330, 0.4) * (1 + 0.04 * np.sin(2 * np.pi * 9 * time))
    return fade(oscillator(sine, frequency, time) + 0.6 * oscillator(sine, frequency * 1.41, time), 0.1, 0.5)


def drum():
    return blast(0.45, 500, 51)


def gong():
    time = times(2.2)
    partials = ((1, 1), (1.52, 0.7), (2.03, 0.8), (2.74, 0.5), (3.9, 0.35), (5.4, 0.2))
    ring = sum(level * oscillator(sine, 147 * ratio, time) * decay(time, 1.1 / ratio**0.5) for ratio, level in partials)
    return fade(ring + 2 * band_pass(noise(time, 52), 400, 2500) * decay(time, 0.06), release=0.8)


EFFECTS = (*map(pop, range(len(SCALE))), whistle, haunt, drum, gong)
