"""The band. Each instrument turns a frequency and the seconds that it is held into a mono signal; drums ignore both."""

import numpy as np

from sound.synthesiser import (
    band_pass,
    chime,
    decay,
    fade,
    glide,
    low_pass,
    noise,
    oscillator,
    pulse,
    saw,
    sine,
    square,
    sweep,
    times,
    triangle,
)


def vibrato(frequency: float, time: np.ndarray) -> np.ndarray:
    """Comes in late, as a singer's does, so short notes stay straight."""
    return frequency * (1 + 0.007 * np.clip((time - 0.18) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.6 * time))


def lead(frequency, held):
    time = times(held + 0.04)
    pitch = vibrato(frequency, time)
    tone = oscillator(pulse, pitch, time) + 0.35 * oscillator(saw, pitch * 1.004, time)
    return fade(sweep(tone, glide(time, 6500, 3300, 0.15)) * glide(time, 1, 0.7, 0.15), 0.006, 0.07)


def brass(frequency, held):
    time = times(held + 0.04)
    pitch = vibrato(frequency, time)
    tone = oscillator(saw, pitch, time) + 0.4 * oscillator(saw, pitch * 0.995, time, 0.3)
    opening = glide(time, 1200, 4600, 0.03) * glide(time, 1, 0.7, 0.3)
    return fade(sweep(tone, opening) * glide(time, 1, 0.8, 0.2), 0.01, 0.07)


def flute(frequency, held):
    time = times(held + 0.08)
    pitch = vibrato(frequency, time)
    tone = oscillator(triangle, pitch, time) + 0.25 * oscillator(saw, pitch, time)
    return fade(low_pass(tone, 3500) * glide(time, 1, 0.75, 0.4), 0.03, 0.13)


def bell(frequency, held):
    return fade(chime(frequency, times(held + 0.5), 0.55), 0.002, 0.5)


def pluck(frequency, held):
    time = times(held + 0.12)
    tone = sweep(oscillator(square, frequency, time), glide(time, 5500, 900, 0.05))
    return fade(tone * decay(time, 0.12), 0.003, 0.1)


def harp(frequency, held):
    time = times(held + 0.45)
    tone = sweep(oscillator(saw, frequency, time), glide(time, 3200, 650, 0.08))
    return fade(tone * decay(time, 0.3), 0.004, 0.3)


def strings(frequency, held):
    time = times(held + 0.25)
    # The middle voice outweighs the detuned ones, or the chord would throb as they cancel it.
    voices = ((0.9955, 0.4), (1, 1), (1.0033, 0.4))
    tone = sum(strength * oscillator(saw, frequency * ratio, time, frequency * ratio) for ratio, strength in voices)
    return fade(low_pass(tone, 1900), 0.15, 0.35)


def bass(frequency, held):
    time = times(held)
    # The saw's harmonics carry the line on speakers too small for the sine.
    tone = sweep(oscillator(saw, frequency, time), glide(time, 2200, 560, 0.06))
    return fade((tone + 0.25 * oscillator(sine, frequency, time)) * glide(time, 1, 0.7, 0.1), 0.004, 0.025)


def soft_bass(frequency, held):
    time = times(held + 0.03)
    tone = low_pass(oscillator(saw, frequency, time), 330)
    return fade(tone * glide(time, 1, 0.5, 0.6), 0.015, 0.1)


def kick(_frequency, _held):
    time = times(0.22)
    body = oscillator(sine, glide(time, 190, 50, 0.022), time) * decay(time, 0.07)
    beater = band_pass(noise(time, 1), 1000, 4000) * decay(time, 0.006)
    return fade(body + 0.4 * beater, 0.001, 0.06)


def snare(_frequency, _held):
    time = times(0.25)
    skin = oscillator(triangle, glide(time, 280, 180, 0.015), time) * decay(time, 0.04)
    wires = band_pass(noise(time, 2), 900, 7500) * decay(time, 0.06)
    return fade(0.6 * skin + wires, 0.001, 0.06)


def tom(_frequency, _held):
    time = times(0.3)
    return fade(oscillator(triangle, glide(time, 210, 105, 0.05), time) * decay(time, 0.09), 0.001, 0.08)


def hat(_frequency, _held):
    time = times(0.09)
    return fade(band_pass(noise(time, 3), 6500, 11000) * decay(time, 0.02), 0.001, 0.03)


def cymbal(_frequency, _held):
    time = times(1.8)
    return fade(band_pass(noise(time, 4), 3800, 9000) * decay(time, 0.45), 0.002, 0.6)
