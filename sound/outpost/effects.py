"""The effects that the library lacks, and a drier gun than its own."""

from sound.effects import blast, blip, jingle
from sound.synthesiser import band_pass, decay, fade, glide, noise, oscillator, saw, sine, sweep, times, triangle


def shot():
    time = times(0.08)
    crack = band_pass(noise(time, 30), 900, 3200) * decay(time, 0.008)
    return oscillator(triangle, glide(time, 900, 240, 0.014), time) * decay(time, 0.022) + 0.5 * crack


def launch():
    time = times(0.5)
    return fade(sweep(noise(time, 31), glide(time, 500, 4200, 0.2)) * decay(time, 0.18), 0.02, 0.15)


def landing():
    time = times(0.35)
    clank = sum(oscillator(sine, frequency, time) for frequency in (310, 473, 822)) * decay(time, 0.05)
    return oscillator(sine, glide(time, 150, 48, 0.04), time) * decay(time, 0.1) + 0.25 * clank


def thud():
    return blast(0.25, 1100, 32)


def whistle():
    """As long as a shell's flight."""
    time = times(1.7)
    return fade(oscillator(sine, 1900 - 620 * time, time) * (0.3 + time), 0.3, 0.15)


def dent():
    time = times(0.4)
    buzz = oscillator(saw, glide(time, 420, 90, 0.1), time)
    return (buzz + band_pass(noise(time, 33), 1200, 5000)) * decay(time, 0.11)


def checkpoint():
    return jingle("D5 A5 D6 F#6 A6", 0.075, 0.1, blip)


EFFECTS = (shot, launch, landing, thud, whistle, dent, checkpoint)
