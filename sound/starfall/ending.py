"""The ending: the title's theme come home in D major."""

from sound.kit import HALF_TIME
from sound.score import Tune
from sound.starfall.title import PARTS

THEME = {
    "chords": "D | G | Bm | A | D | G | Em7 | Asus4 A",
    "flute": """A4:4 D5 E5:2 F#5:6 | G5:4 A5:2 G5 D5:8 | B4:4 D5 E5:2 F#5:6 | E5:6 D5:2 C#5:6 -:2 |
                A4:4 D5 E5:2 F#5:6 | B5:4 A5:2 F#5 G5:8 | G5:6 F#5:2 E5:4 B4 | D5:8 C#5:6 -:2""",
    "harp": "1:2 5 8 10 12 10 8 5",
    "strings": "*:8 *",
    "bass": "1:12 5:4",
}
FAREWELL = {
    "chords": "G | A | F#m | Bm | Em7 | A | G A | D",
    "bell": """B5:6 A5:2 G5:4 D5 | E5:4 A5 C#6:6 B5:2 | A5:6 F#5:2 C#5:4 A5 | F#5:6 E5:2 D5:8 |
               E5:4 G5 B5:6 D6:2 | C#6:6 B5:2 A5:4 E5 | G5:4 B5 A5 C#6 | D6:16""",
    "flute": "D5:16 | C#5 | A4 | B4 | G4:8 B4 | A4:16 | B4:8 C#5 | D5:12 -:4",
    "harp": "1:2 5 8 5 10 5 8 5",
    "strings": "*:8 *",
    "bass": "1:6 1:2 1:8",
    **HALF_TIME,
}
TUNE = Tune(84, PARTS, [THEME, FAREWELL])
