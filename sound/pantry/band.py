"""A kitchen band: a marimba, a kettle that whistles, and a wooden spoon."""

from sound.instruments import bass, brass, pluck, vibrato
from sound.kit import KIT
from sound.score import Part
from sound.synthesiser import band_pass, decay, fade, glide, noise, oscillator, sine, times


def marimba(frequency, held):
    time = times(held + 0.25)
    partials = ((1, 1, 0.2), (4, 0.35, 0.05), (9.2, 0.08, 0.015))
    tone = sum(
        strength * oscillator(sine, frequency * ratio, time) * decay(time, ring) for ratio, strength, ring in partials
    )
    return fade(tone, 0.002, 0.15)


def kettle(frequency, held):
    time = times(held + 0.03)
    pitch = vibrato(frequency, time) * glide(time, 0.94, 1, 0.02)
    breath = band_pass(noise(time, 9), frequency, 2 * frequency)
    return fade(oscillator(sine, pitch, time) + 0.15 * oscillator(sine, 2 * pitch, time) + 0.12 * breath, 0.02, 0.07)


def spoon(_frequency, _held):
    time = times(0.08)
    return fade((oscillator(sine, 880, time) + 0.5 * oscillator(sine, 1390, time)) * decay(time, 0.014), 0.001, 0.03)


PARTS = {
    "marimba": Part(marimba, 1, lowest="F4", pan=-0.15, echo=0.1, reverb=0.2),
    "kettle": Part(kettle, -2, lowest="C5", pan=0.15, echo=0.15, reverb=0.3),
    "brass": Part(brass, -3, lowest="F4", pan=0.2, reverb=0.25),
    "chop": Part(pluck, -11, lowest="A3", pan=0.45, reverb=0.15),
    "bass": Part(bass, -1, lowest="A1"),
    "spoon": Part(spoon, -11, pan=-0.5, reverb=0.2),
    **KIT,
}
POLKA = {
    "chop": "-:2 *:1 - -:2 *:1 - -:2 *:1 - -:2 *:1 -",
    "bass": "1:2 - 5 - 1 - 5 3",
    "kick": "x...o...x...o...",
    "snare": "....o.......o...|....o.......o.oo",
    "hat": "..x...x...x...xo",
    "spoon": "x..x..x...x.x...|x..x..x.o.x.x.oo",
}
