"""The stockpot: the polka, faster and in D minor."""

from sound.kit import CRASH
from sound.pantry.band import PARTS, POLKA
from sound.score import Tune

RUMBLING = {
    "chords": "Dm | Dm | Gm | A7 | Dm | Bb | Gm A7 | Dm",
    "brass": """A4:2 D5 F5 D5 E5:1 F5 E5:2 D5:4 | F5:2 A5 G#5 A5 F5:4 D5 | G5:2 Bb5 G5 D5 F5:1 G5 F5:2 D5:4 |
                E5:2 C#5 A4 C#5 E5:4 -:4 | A4:2 D5 F5 D5 E5:1 F5 G5:2 A5:4 | Bb5:2 F5 D5 F5 Bb5:6 A5:2 |
                G5:2 F5 E5 D5 C#5 E5 A5 C#5 | D5:4 A4 D5 -""",
    **POLKA,
    "cymbal": CRASH,
}
BUBBLING = {
    **POLKA,
    "chords": "Gm | Dm | A7 | Dm | Gm | Dm | Bb | A7",
    "kettle": "Bb5:8 D6 | A5:12 F5:4 | G5:8 C#6 | D6:12 -:4 | Bb5:8 G5 | F5:8 A5 | Bb5:8 D6 | C#6:4 D6 E6:6 -:2",
    "marimba": "1:1 3 5 3 1 3 5 3 8 5 3 5 1:2 5",
    "cymbal": CRASH,
}
TUNE = Tune(164, PARTS, [RUMBLING, BUBBLING])
