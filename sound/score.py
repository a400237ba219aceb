"""The notation that tunes are written in.

A section has chords, and a line for each part that plays. Bars are in four-four, parted by `|`, and counted in
sixteenths. A line shorter than its section repeats.

    Chords   Am | F G7 | Bb     A bar's chords share it equally.
    Notes    A4:6 C#5:2 Bb4     A pitch and its length. Without a length, that of the note before.
             -:4                A rest.
             1:2 3 5 8 10       Degrees of the chord of the moment: 1, 3, 5, then 8, 10, 12 an octave up, and 15.
             *:16               The whole chord.
    Drums    x...o...x.o.x...   A mark for each sixteenth: a hard stroke, a soft one or none.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

import numpy as np

BAR = 16
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
}
STROKES = {"x": 1.0, "o": 0.5}
NAME = re.compile(r"([A-G])([#b]?)(.*)")


@dataclass(frozen=True)
class Part:
    instrument: Callable[[float, float], np.ndarray]
    level: float  # The loudness of one note, in decibels against the other parts.
    lowest: str = "G3"  # Roots and whole chords lie in the octave from this pitch up.
    pan: float = 0  # From -1, left, to 1, right.
    echo: float = 0
    reverb: float = 0


@dataclass(frozen=True)
class Tune:
    tempo: float  # Quarter notes a minute.
    parts: dict[str, Part]
    sections: list[dict[str, str]]  # Each holds "chords", and a line under the name of each part that plays.


class Note(NamedTuple):
    start: int
    length: int
    pitch: int
    strength: float = 1.0


def split_name(name: str) -> tuple[int, str]:
    """The semitones above C of a pitch or chord, and the rest of its name."""
    match = NAME.fullmatch(name)
    if not match:
        raise ValueError(f"{name!r} is not a pitch or a chord")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]], match[3]


def pitch(name: str) -> int:
    """The MIDI number of a name such as C#4."""
    semitones, octave = split_name(name)
    return semitones + 12 * (int(octave) + 1)


def harmony(section: dict[str, str]) -> list[str]:
    """The chord of each sixteenth."""
    bars = [bar.split() for bar in section["chords"].split("|")]
    return [bar[step * len(bar) // BAR] for bar in bars for step in range(BAR)]


def pitches(symbol: str, chord: str, lowest: int) -> list[int]:
    root, quality = split_name(chord)
    intervals = QUALITIES[quality]
    if symbol == "-":
        return []
    if symbol == "*":
        return [lowest + (root + interval - lowest) % 12 for interval in intervals]
    if symbol.isdigit():
        octaves, degree = divmod(int(symbol) - 1, 7)
        return [lowest + (root - lowest) % 12 + 12 * octaves + intervals[(0, 2, 4).index(degree)]]
    return [pitch(symbol)]


def read_line(line: str, chords: list[str], lowest: int) -> Iterator[Note]:
    bars = [bar.strip() for bar in line.split("|")]
    if len(chords) % (BAR * len(bars)):
        raise ValueError(f"{len(bars)} bars do not fit a section of {len(chords) // BAR}: {line}")
    length = BAR
    for start, bar in zip(range(0, len(chords), BAR), cycle(bars)):
        step = start
        if set(bar) <= {".", *STROKES}:
            yield from (Note(start + at, 1, lowest, STROKES[mark]) for at, mark in enumerate(bar) if mark != ".")
            step += len(bar)
        else:
            for word in bar.split():
                symbol, _, written = word.partition(":")
                length = int(written or length)
                yield from (Note(step, length, each) for each in pitches(symbol, chords[step % len(chords)], lowest))
                step += length
        if step - start != BAR:
            raise ValueError(f"This bar has {step - start} sixteenths, not {BAR}: {bar}")


def read(tune: Tune) -> tuple[dict[str, list[Note]], int]:
    """Each part's notes, and the tune's length in sixteenths."""
    notes, start = {name: [] for name in tune.parts}, 0
    for section in tune.sections:
        chords = harmony(section)
        for name, line in section.items():
            if name != "chords":
                played = read_line(line, chords, pitch(tune.parts[name].lowest))
                notes[name] += [note._replace(start=start + note.start) for note in played]
        start += len(chords)
    return notes, start
