"""The kitchen: a polka in F major. The marimba chops, and the kettle answers with long notes."""

from sound.pantry.band import PARTS, POLKA
from sound.score import Tune

CALL = "C5:2 F5 A5 F5 G5:1 A5 G5:2 F5:4 | A5:2 C6 A5 F5 D5:3 E5:1 F5:4 | G5:2 Bb5 G5 D5 E5:1 F5 G5:2 Bb5:4"
CHOPPING = {
    "chords": "F | F Dm | Gm | C7 | F | Bb | G7 | C",
    "marimba": f"""{CALL} | A5:2 G5 E5 C5 D5 E5 C5:4 |
                   C5:2 F5 A5 F5 G5:1 A5 Bb5:2 C6:4 | D6:2 Bb5 F5 Bb5 D6:3 C6:1 Bb5:4 |
                   B5:2 G5 D5 G5 A5:1 B5 A5:2 G5 F5 | E5:2 G5 C6:4 -:2 C5:1 C5 C5:2 -""",
    **POLKA,
}
STIRRING = {
    **CHOPPING,
    "chords": "F | F Dm | Gm | C7 | F7 | Bb | C7 | F",
    "marimba": f"""{CALL} | A5:2 G5 E5 G5 Bb5 A5 G5:4 |
                   A5:2 C6 Eb6 C6 A5:1 Bb5 C6:2 F5:4 | D6:2 Bb5 F5 D5 F5:3 G5:1 Bb5:4 |
                   C6:2 Bb5 G5 E5 C5 D5:1 E5 G5:2 E5 | F5:4 A5:2 C6 F6:4 -""",
    "brass": """A4:6 -:10 | C5:6 -:2 A4:4 - | Bb4:6 -:10 | G4:4 - E4 - |
                A4:6 -:10 | Bb4:6 -:10 | G4:4 - Bb4 - | A4:4 -:12""",
}
SIMMERING = {
    "chords": "Bb | C | Am | Dm | Gm | C7 | F D7 | Gm C7",
    "kettle": """D6:6 C6:2 Bb5:4 F5 | E5:4 G5 C6:8 | C6:6 Bb5:2 A5:4 E5 | D5:4 F5 A5:8 |
                 Bb5:6 A5:2 G5:4 D6 | C6:6 Bb5:2 G5:4 E5 | F5:4 A5 F#5 A5 | G5:4 Bb5 E5:6 -:2""",
    **POLKA,
    "marimba": "1:2 - 5 3 - 5 1 -",
}
TUNE = Tune(138, PARTS, [CHOPPING, STIRRING, SIMMERING, STIRRING])
