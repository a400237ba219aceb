"""The title screen: D minor, slow and wide. A bell states the theme that the ending turns to the major."""

from sound.instruments import bell, flute, harp, soft_bass, strings
from sound.kit import HALF_TIME, KIT
from sound.score import Part, Tune

PARTS = {
    "bell": Part(bell, 2, lowest="A4", echo=0.18, reverb=0.22),
    "flute": Part(flute, 0, lowest="A4", echo=0.2, reverb=0.4),
    "harp": Part(harp, -5, lowest="F3", pan=-0.4, echo=0.35, reverb=0.4),
    "strings": Part(strings, -16, lowest="A3", pan=0.3, reverb=0.7),
    "bass": Part(soft_bass, -2, lowest="A1"),
    **KIT,
}
THEME = {
    "chords": "Dm | Bb | F | C | Dm | Bb | Gm | A",
    "bell": """A4:4 D5 E5:2 F5:6 | F5:4 G5:2 F5 D5:8 | C5:4 F5 G5:2 A5:6 | G5:6 F5:2 E5:8 |
               A4:4 D5 E5:2 F5:6 | Bb5:4 A5:2 G5 F5:8 | G5:6 F5:2 D5:4 Bb4 | C#5:4 E5 A5:8""",
    "harp": "1:2 5 8 5 10 8 5 8",
    "strings": "*:16",
    "bass": "1:16",
}
ANSWER = {
    "chords": "Bb | C | Am | Dm | Gm | C | Bbmaj7 | Asus4 A",
    "flute": """F5:6 G5:2 Bb5:8 | G5:6 A5:2 C6:8 | C6:4 A5 E5:6 G5:2 | F5:6 E5:2 D5:8 |
                D5:4 G5 Bb5:6 A5:2 | G5:6 F5:2 E5:4 G5 | F5:4 A5 D5:6 F5:2 | E5:4 D5 C#5:6 -:2""",
    "harp": "1:1 5 8 10 12:2 10 8 5 8 5",
    "strings": "*:8 *",
    "bass": "1:10 1:2 5:4",
    **HALF_TIME,
}
TUNE = Tune(96, PARTS, [THEME, ANSWER])
