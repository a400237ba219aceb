"""Play a score and mix it into a stereo loop. Every step wraps round, so the seam is a moment like any other."""

from functools import cache

import numpy as np

from sound import score
from sound.synthesiser import RATE, add, decibels, echo, hertz, high_pass, reverb

LOUDNESS = -20  # Decibels below full scale, which leaves room for effects on top.
KNEE, CEILING = 0.6, 0.85  # Vorbis overshoots a little, so peaks stay well under 1.
ECHO_SIXTEENTHS = 3
BLOCK = 1024  # A loop is whole blocks long, since the FFT is slow on lengths with large prime factors.


def loudness(signal: np.ndarray) -> float:
    """The RMS without the deep bass, which the ear hears less of."""
    return float(np.sqrt(np.mean(high_pass(signal, 100) ** 2)))


def play(part: score.Part, notes: list[score.Note], sixteenth: float, count: int) -> np.ndarray:
    """One part as a mono loop of `count` samples."""
    instrument = cache(part.instrument)
    track = np.zeros(count)
    for note in notes:
        add(track, note.strength * instrument(hertz(note.pitch), note.length * sixteenth), note.start * sixteenth)
    # Measuring a note's first 0.2 seconds makes a level mean the same for every instrument.
    sample = instrument(hertz(score.pitch(part.lowest)), 0.5)[: RATE // 5]
    return track * decibels(part.level) / np.sqrt(np.sum(sample**2))


def master(mix: np.ndarray) -> np.ndarray:
    """Take out DC and rumble, set the loudness and round off the few peaks above the knee."""
    mix = high_pass(mix, 30)
    mix *= decibels(LOUDNESS) / loudness(mix)
    excess = np.maximum(np.abs(mix) - KNEE, 0)
    return mix - np.sign(mix) * (excess - (CEILING - KNEE) * np.tanh(excess / (CEILING - KNEE)))


def render(tune: score.Tune) -> np.ndarray:
    """The tune's samples, with shape (2, count)."""
    notes, length = score.read(tune)
    count = BLOCK * round(length * 15 / tune.tempo * RATE / BLOCK)
    sixteenth = count / RATE / length
    mix, to_echo, to_reverb = np.zeros((2, count)), np.zeros(count), np.zeros(count)
    for name, part in tune.parts.items():
        track = play(part, notes[name], sixteenth, count)
        mix += np.sqrt([[1 - part.pan], [1 + part.pan]]) * track
        to_echo += part.echo * track
        to_reverb += part.reverb * track
    return master(mix + echo(to_echo, ECHO_SIXTEENTHS * sixteenth) + reverb(to_reverb))
