"""The boss: the gallop again, faster, and leaning on the semitone above D."""

from sound.kit import BROKEN, DANCE
from sound.outpost.ridge import GALLOP, PARTS
from sound.score import Tune

LOOMING = {
    "chords": "Dm | Eb | Dm | Eb | Gm | Eb | Cm | A",
    "brass": """D4:3 D4 A4:2 D5:6 -:2 | Eb5:3 D5 Bb4:2 G4:6 -:2 | D4:3 D4 A4:2 F5:6 -:2 | G5:3 F5 Eb5:2 Bb4:6 -:2 |
                G4:3 Bb4 D5:2 G5:8 | G5:3 F5 Eb5:2 Bb4:8 | C5:3 Eb5 G5:2 Eb5:4 C5 | C#5:4 E5 A5:6 -:2""",
    "pluck": "8:1 1 1 8 1 1 8 1 10 1 1 8 1 1 5 1",
    **GALLOP,
    **BROKEN,
}
CHASE = {
    **LOOMING,
    "chords": "Bb | A | Dm | Eb | Bb | Gm | Eb | A",
    "flute": """F6:6 D6:2 Bb5:8 | E6:6 C#6:2 A5:8 | D6:2 E6 F6:4 A6 F6 | G6:8 Eb6 |
                F6:6 D6:2 Bb5:8 | G5:2 Bb5 D6:4 G6 D6 | Eb6:8 G6 | E6:4 C#6 A5:6 -:2""",
    "brass": "1:3 1 5:2 -:8",
    **DANCE,
}
TUNE = Tune(160, PARTS, [LOOMING, CHASE])
