"""The library's effects. All have the same peak, and traits/sounds.yaml balances them.

Those that repeat many times a second are short and dull, and each has a register of its own.
"""

from collections.abc import Callable

import numpy as np

from sound.score import pitch
from sound.synthesiser import (
    add,
    band_pass,
    chime,
    decay,
    fade,
    glide,
    hertz,
    high_pass,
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

PEAK = 0.8


def blast(seconds: float, brightness: float, seed: int) -> np.ndarray:
    """Noise that darkens as it dies, over a falling thump."""
    time = times(seconds)
    roar = sweep(noise(time, seed), glide(time, brightness, 260, seconds / 6))
    thump = oscillator(sine, glide(time, 170, 45, seconds / 8), time) * decay(time, seconds / 7)
    return fade(np.tanh(3 * roar * decay(time, seconds / 3.5) + 0.7 * thump), release=seconds / 3)


def blip(frequency: float, time: np.ndarray, ring: float) -> np.ndarray:
    return low_pass(oscillator(square, frequency, time), 3200) * decay(time, ring)


def jingle(names: str, step: float, ring: float, voice: Callable = chime) -> np.ndarray:
    """Notes `step` seconds apart, each left to ring."""
    notes, time = names.split(), times(4 * ring)
    track = np.zeros_like(times(step * len(notes) + 4 * ring))
    for index, name in enumerate(notes):
        add(track, fade(voice(hertz(pitch(name)), time, ring), release=ring), index * step)
    return track


def shot():
    time = times(0.07)
    return low_pass(oscillator(pulse, glide(time, 1300, 380, 0.018), time), 2200) * decay(time, 0.02)


def enemy_shot():
    time = times(0.13)
    tone = oscillator(triangle, glide(time, 620, 210, 0.035), time)
    return (tone + 0.6 * band_pass(noise(time, 10), 600, 1800)) * decay(time, 0.035)


def hit():
    time = times(0.05)
    knock = oscillator(triangle, glide(time, 330, 170, 0.012), time)
    return (0.5 * knock + band_pass(noise(time, 11), 500, 2000)) * decay(time, 0.013)


def explosion():
    return blast(0.5, 4000, 12)


def big_explosion():
    track = np.zeros_like(times(2))
    for seed, (start, seconds, strength) in enumerate([(0, 0.6, 0.8), (0.13, 0.5, 0.6), (0.3, 1.7, 1)], 13):
        add(track, strength * blast(seconds, 3200, seed), start)
    return track


def ship_lost():
    time = times(1.1)
    falling = glide(time, 1400, 70, 0.22) * (1 + 0.12 * np.sin(2 * np.pi * 22 * time))
    cry = low_pass(oscillator(square, falling, time), 2800) * decay(time, 0.3)
    return fade(0.6 * cry + 0.7 * blast(1.1, 5000, 16), release=0.3)


def bomb():
    time = times(1.8)
    wind = sweep(noise(time, 17), np.interp(time, [0, 0.35, 1.8], [400, 5000, 300]))
    dive = low_pass(oscillator(saw, glide(time, 330, 42, 0.35), time), 900)
    return 0.8 * blast(1.8, 1500, 18) + fade(wind + 0.35 * dive, 0.12, 1.3)


def graze():
    time = times(0.07)
    glint = oscillator(sine, glide(time, 1700, 2300, 0.02), time)
    return fade((band_pass(noise(time, 19), 3000, 6000) + 0.2 * glint) * decay(time, 0.018), attack=0.005)


def item():
    return jingle("A5 E6", 0.035, 0.025)


def power_up():
    return jingle("C5 E5 G5 C6 E6 G6", 0.05, 0.06, blip)


def extra_life():
    return jingle("G5 C6 E6 D6 F6 A6 G6 C7", 0.085, 0.13, lambda *note: chime(*note) + 0.3 * blip(*note))


def laser():
    time = times(0.65)
    frequency = glide(time, 1500, 196, 0.035) * (1 + 0.025 * np.sin(2 * np.pi * 38 * time))
    beam = oscillator(saw, frequency, time) + 0.6 * oscillator(saw, frequency * 1.505, time)
    return fade(sweep(beam, glide(time, 5000, 900, 0.2)), 0.004, 0.45)


def charge():
    time = times(1)
    frequency = 130 * 2 ** (3 * time)
    tone = oscillator(saw, frequency, time) + oscillator(triangle, frequency * 1.5, time) + noise(time, 20)
    flutter = 0.75 + 0.25 * oscillator(sine, 8 + 22 * time, time)
    return fade(sweep(tone, 3 * frequency) * flutter * (0.2 + time), 0.08, 0.08)


def alarm():
    time = times(0.6)
    frequency = glide(time, 330, 587, 0.13)
    horn = low_pass(oscillator(saw, frequency, time) + 0.6 * oscillator(square, frequency / 2, time), 1900)
    return np.tile(fade(horn, 0.03, 0.2), 3)


def bonus():
    return jingle("C5 G5 C6 E6 G6 E6 C7", 0.06, 0.22)


def tick():
    return chime(hertz(pitch("B5")), times(0.09), 0.02)


def menu_move():
    return blip(hertz(pitch("E5")), times(0.06), 0.018)


def menu_pick():
    return jingle("E5 A5 E6", 0.05, 0.05, blip)


def talk():
    time = times(0.045)
    return fade(low_pass(oscillator(pulse, glide(time, 470, 400, 0.02), time), 1300), 0.005, 0.03)


EFFECTS = (
    *(shot, enemy_shot, hit, explosion, big_explosion, ship_lost, bomb, graze, laser, charge),
    *(item, power_up, extra_life, alarm, bonus, tick, menu_move, menu_pick, talk),
)


def render(effect: Callable[[], np.ndarray]) -> np.ndarray:
    """The effect's samples, starting and ending at zero, with no DC."""
    signal = fade(high_pass(fade(effect(), attack=0.001), 35), attack=0.001)
    window = np.hanning(len(signal))
    signal -= window * signal.sum() / window.sum()
    return signal * PEAK / np.abs(signal).max()
