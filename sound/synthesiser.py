"""Oscillators, envelopes, filters and echoes. A signal is an array of samples from -1 to 1, with time as its last axis.

Filters and echoes work on the spectrum, so they treat a signal as a loop: what rings past its end opens its start.
"""

from collections.abc import Callable

import numpy as np

RATE = 44100
HIGHEST_PARTIAL = 16000  # Hertz. Below half the rate, so nothing aliases.
TABLE_SIZE = 4096

# A wave gives the strength of each harmonic from its number.
Wave = Callable[[np.ndarray], np.ndarray]


def sine(harmonic):
    return 1.0 * (harmonic == 1)


def saw(harmonic):
    return 1 / harmonic


def square(harmonic):
    return harmonic % 2 / harmonic


def pulse(harmonic):
    """High for a quarter of each cycle."""
    return np.sin(harmonic * np.pi / 4) / harmonic


def triangle(harmonic):
    return np.sin(harmonic * np.pi / 2) / harmonic**2


def times(seconds: float) -> np.ndarray:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(pitch):
    """The frequency of a MIDI note number."""
    return 440 * 2 ** ((pitch - 69) / 12)


def decibels(level: float) -> float:
    """The factor that changes a signal by this level."""
    return 10 ** (level / 20)


def oscillator(wave: Wave, frequency, time: np.ndarray, phase: float = 0) -> np.ndarray:
    """A band-limited wave. `frequency` is a number, or one for each sample; `phase` is in cycles."""
    count = int(np.clip(HIGHEST_PARTIAL / np.max(frequency), 1, TABLE_SIZE / 16))
    table = np.fft.irfft(np.append(0, -1j * wave(np.arange(1, count + 1))), TABLE_SIZE)
    table = np.append(table, table[0]) / np.abs(table).max()
    cycles = phase + np.cumsum(np.broadcast_to(frequency, time.shape)) / RATE
    return np.interp(cycles % 1 * TABLE_SIZE, np.arange(TABLE_SIZE + 1), table)


def chime(frequency: float, time: np.ndarray, ring: float) -> np.ndarray:
    """A struck bar, whose higher partials die sooner."""
    partials = ((1, 0.7), (2, 0.2), (3, 0.08), (4, 0.1), (6.27, 0.03))
    return sum(
        strength * np.sin(2 * np.pi * frequency * ratio * time) * decay(time, ring / ratio)
        for ratio, strength in partials
        if frequency * ratio < HIGHEST_PARTIAL
    )


def noise(time: np.ndarray, seed: int) -> np.ndarray:
    return np.random.default_rng(seed).uniform(-1, 1, len(time))


def decay(time: np.ndarray, seconds: float) -> np.ndarray:
    """From 1 towards 0, falling to 37% in `seconds`."""
    return np.exp(-time / seconds)


def glide(time: np.ndarray, start: float, end: float, seconds: float) -> np.ndarray:
    return end + (start - end) * decay(time, seconds)


def fade(signal: np.ndarray, attack: float = 0.002, release: float = 0.01) -> np.ndarray:
    """Bring both ends smoothly to zero, so that neither clicks."""
    time = np.arange(signal.shape[-1]) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return signal * np.sin(ramp * np.pi / 2) ** 2


def filtered(signal: np.ndarray, response: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    """Multiply each frequency by `response(hertz)`."""
    count = signal.shape[-1]
    return np.fft.irfft(np.fft.rfft(signal) * response(np.fft.rfftfreq(count, 1 / RATE)), count)


def two_poles(frequency: np.ndarray, cutoff: float) -> np.ndarray:
    """A Butterworth low-pass filter's response: 12 dB an octave."""
    ratio = frequency / cutoff
    return 1 / (1 - ratio**2 + 1j * np.sqrt(2) * ratio)


def low_pass(signal: np.ndarray, cutoff: float) -> np.ndarray:
    return filtered(signal, lambda frequency: two_poles(frequency, cutoff))


def high_pass(signal: np.ndarray, cutoff: float) -> np.ndarray:
    return filtered(signal, lambda frequency: -((frequency / cutoff) ** 2) * two_poles(frequency, cutoff))


def band_pass(signal: np.ndarray, low: float, high: float) -> np.ndarray:
    return low_pass(high_pass(signal, low), high)


def sweep(signal: np.ndarray, cutoff: np.ndarray) -> np.ndarray:
    """A low-pass filter with a cutoff for each sample, blended from fixed filters an octave apart."""
    octave = np.log2(cutoff / cutoff.min())
    return sum(
        low_pass(signal, cutoff.min() * 2**step) * np.maximum(1 - np.abs(octave - step), 0)
        for step in range(int(octave.max()) + 2)
    )


def echo(signal: np.ndarray, seconds: float, feedback: float = 0.45) -> np.ndarray:
    """The repeats of a mono signal, left and right in turn and ever duller, with shape (2, count)."""

    def response(frequency):
        trip = np.exp(-2j * np.pi * frequency * seconds) * two_poles(frequency, 4000)
        return np.stack([trip, feedback * trip**2]) / (1 - (feedback * trip) ** 2)

    return filtered(signal, response)


def reverb(signal: np.ndarray, seconds: float = 2.2) -> np.ndarray:
    """A hall's answer to a mono signal, 60 dB down after `seconds`, with shape (2, count)."""
    time = times(seconds)
    hall = np.stack([sweep(noise(time, side), glide(time, 7000, 1500, 0.5)) for side in range(2)])
    hall = fade(high_pass(hall, 250) * decibels(-60 * time / seconds), attack=0.03)
    # A gain of 1 where melodies lie, so that a part's `reverb` is its share of the dry sound.
    middle = np.abs(np.fft.rfft(hall))[:, round(400 * seconds) : round(1600 * seconds)]
    hall /= np.sqrt(np.mean(middle**2))
    return filtered(signal, lambda _: np.fft.rfft(hall, len(signal)))


def add(track: np.ndarray, signal: np.ndarray, seconds: float) -> None:
    """Mix a signal into a track at that time. What passes the track's end wraps round to its start."""
    start = round(seconds * RATE) % track.shape[-1]
    fits = min(signal.shape[-1], track.shape[-1] - start)
    track[..., start : start + fits] += signal[..., :fits]
    track[..., : signal.shape[-1] - fits] += signal[..., fits:]
