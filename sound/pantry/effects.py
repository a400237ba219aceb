"""Kitchen noises. games/pantry/game.yaml balances them."""

from collections.abc import Callable

import numpy as np

from sound.effects import jingle
from sound.score import pitch
from sound.synthesiser import (
    add,
    band_pass,
    chime,
    decay,
    fade,
    glide,
    hertz,
    low_pass,
    noise,
    oscillator,
    saw,
    sine,
    sweep,
    times,
    triangle,
)

# A chain climbs this scale, which fits every chord of the tunes.
CHAIN_NOTES = ("F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5")


def whoosh(seconds: float, cutoffs: list[float], seed: int) -> np.ndarray:
    time = times(seconds)
    air = sweep(
        band_pass(noise(time, seed), 300, 7000), np.interp(time, np.linspace(0, seconds, len(cutoffs)), cutoffs)
    )
    return fade(air, 0.3 * seconds, 0.6 * seconds)


def metal(frequency: float, seconds: float) -> np.ndarray:
    """A pan's partials are not in tune with each other."""
    time = times(seconds)
    ratios = (1, 1.59, 2.14, 2.65, 3.16, 4.2)
    partials = [np.sin(2 * np.pi * frequency * ratio * time) * decay(time, seconds / 4 / ratio) for ratio in ratios]
    return fade(sum(partials), release=seconds / 4)


def cast():
    time = times(0.14)
    return whoosh(0.14, [1500, 6000], 1) + 0.15 * fade(oscillator(triangle, 500 + 6000 * time, time), 0.01, 0.08)


def grab():
    time = times(0.16)
    return oscillator(triangle, glide(time, 160, 620, 0.04), time) * decay(time, 0.05) + 0.12 * metal(1300, 0.16)


def whirl():
    return whoosh(0.26, [400, 1400, 400], 2)


def ready():
    return chime(hertz(pitch("F6")), times(0.5), 0.14)


def throw():
    time = times(0.28)
    whistle = fade(oscillator(sine, glide(time, 1500, 420, 0.12), time), 0.01, 0.2)
    return whoosh(0.28, [5000, 2500, 600], 3) + 0.25 * whistle


def splat():
    time = times(0.36)
    gurgle = 0.65 + 0.35 * oscillator(sine, glide(time, 70, 22, 0.1), time)
    wet = sweep(noise(time, 4), glide(time, 5200, 450, 0.06)) * gurgle * decay(time, 0.1)
    return np.tanh(3 * wet + oscillator(sine, glide(time, 230, 55, 0.04), time) * decay(time, 0.08))


def bonk():
    time = times(0.1)
    return oscillator(triangle, glide(time, 340, 190, 0.02), time) * decay(time, 0.025)


def block():
    return metal(1500, 0.09)


def clang():
    return metal(310, 0.6)


def spit():
    time = times(0.09)
    puff = band_pass(noise(time, 5), 900, 3000) * decay(time, 0.008)
    return puff + oscillator(sine, glide(time, 850, 260, 0.02), time) * decay(time, 0.025)


def sweet():
    return jingle("C6 F6", 0.03, 0.025)


def heart():
    return jingle("F5 A5 C6 F6 C6 F6 A6", 0.07, 0.16)


def praise():
    return jingle("C6 D6 F6 A6", 0.055, 0.09)


def crash():
    """A cup breaks, and the pieces scatter."""
    random, time = np.random.default_rng(6), times(0.9)
    track = 3 * band_pass(noise(time, 7), 1200, 8000) * decay(time, 0.07)
    add(track, 2 * splat(), 0)
    for start in np.linspace(0, 0.75, 12) ** 2:
        add(track, (0.6 - 0.8 * start) * metal(random.uniform(1100, 2600), 0.2), start)
    return track


def gong():
    return metal(hertz(pitch("F3")), 2)


def spoiled():
    """A muted trombone droops down four steps."""
    notes = []
    for name, seconds in (("C4", 0.3), ("B3", 0.3), ("Bb3", 0.3), ("A3", 1)):
        time = times(seconds)
        tone = oscillator(saw, hertz(pitch(name)) * (1 + 0.03 * time * np.sin(2 * np.pi * 6 * time)), time)
        notes.append(fade(sweep(tone, 400 + 1300 * np.sin(np.pi * time / seconds)), 0.03, seconds / 3))
    return low_pass(np.concatenate(notes), 3000)


def pop(number: int, note: str) -> Callable[[], np.ndarray]:
    """A cork, whose pitch leaps up to the note."""

    def effect():
        time, frequency = times(0.22), hertz(pitch(note))
        cork = oscillator(triangle, glide(time, frequency / 2, frequency, 0.01), time) * decay(time, 0.05)
        return cork + 0.4 * chime(2 * frequency, time, 0.06) + band_pass(noise(time, 8), 600, 4000) * decay(time, 0.012)

    effect.__name__ = f"pop_{number}"
    return effect


EFFECTS = (
    *(cast, grab, whirl, ready, throw, splat, bonk, block, clang, spit, sweet, heart, praise, crash, gong, spoiled),
    *(pop(number, note) for number, note in enumerate(CHAIN_NOTES, 1)),
)
