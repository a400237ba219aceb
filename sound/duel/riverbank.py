"""The title and the result: the round's call and answer, slowly and in F major."""

from sound.instruments import bell, flute, harp, soft_bass, strings, tom
from sound.score import Part, Tune

PARTS = {
    "sun": Part(bell, 1, lowest="A4", pan=-0.4, echo=0.18, reverb=0.22),
    "moon": Part(flute, 0, lowest="A4", pan=0.4, echo=0.2, reverb=0.4),
    "harp": Part(harp, -5, lowest="F3", echo=0.3, reverb=0.4),
    "strings": Part(strings, -18, lowest="A3", reverb=0.7),
    "bass": Part(soft_bass, -3, lowest="A1"),
    "drum": Part(tom, -8, reverb=0.4),
}
EVENING = {
    "chords": "F | C | Dm | Am | Bb | F | Gm7 C | F",
    "sun": """F5:2 F5:1 G5 A5:4 C6:2 A5 G5 F5 | G5:6 C5:2 G5:8 | -:16 | -:16 |
              D5:2 F5 G5:4 F5:2 G5 D6:4 | C6:6 A5:2 F5:8 | -:16 | -:8 C5:2 A5 F5:4""",
    "moon": """-:16 | -:16 | D6:2 D6:1 C6 A5:4 G5:2 A5 C6 D6 | C6:6 G5:2 A5:8 |
               -:16 | -:12 A5:2 C6 | D6:4 C6:2 A5 G5:4 A5:2 G5 | F5:12 -:4""",
    "harp": "1:2 5 8 10:1 12 10:2 8 5 8",
    "strings": "*:16",
    "bass": "1:12 5:4",
    "drum": "x.....o.o.......",
}
TUNE = Tune(88, PARTS, [EVENING])
