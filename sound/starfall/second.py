"""The second stage: F sharp minor, cooler and syncopated, with a quiet passage before the chorus."""

from sound.instruments import bass, bell, brass, flute, harp, pluck, strings
from sound.kit import BROKEN, DANCE, HALF_TIME, KIT
from sound.score import Part, Tune

PARTS = {
    "flute": Part(flute, 0, lowest="A4", echo=0.35, reverb=0.35),
    "brass": Part(brass, 0, lowest="A4", echo=0.25, reverb=0.3),
    "bell": Part(bell, -3, lowest="A4", pan=0.3, echo=0.3, reverb=0.25),
    "stabs": Part(pluck, -10, lowest="A3", pan=0.5, echo=0.4, reverb=0.3),
    "harp": Part(harp, -10, lowest="E3", pan=-0.5, echo=0.3, reverb=0.3),
    "strings": Part(strings, -17, pan=0.2, reverb=0.7),
    "bass": Part(bass, -1, lowest="A1"),
    **KIT,
}
OPENING = "-:2 C#5 F#5 G#5 A5:3 G#5 F#5:2 | E5:3 F#5 C#5:8 -:2 | -:2 D5 F#5 G#5 A5:3 C#6 A5:2 | B5:3 G#5 E5:8 -:2"
VERSE = {
    "chords": "F#m | F#m7 | Dmaj7 | E | Bm7 | F#m | Dmaj7 | C#",
    "flute": f"""{OPENING} |
                 -:2 B4 D5 F#5 B5:3 A5 F#5:2 | A5:3 G#5 F#5:2 C#5:8 | D5:3 F#5 A5:2 F#5:4 D5 | C#5:6 E#5:2 G#5:6 -:2""",
    "stabs": "-:2 *:1 -:2 *:1 -:4 *:1 -:2 *:1 -:2",
    "strings": "*:16",
    "bass": "1:3 1 8:1 -:1 1:2 1 5 8",
    **BROKEN,
}
SECOND_VERSE = {
    **VERSE,
    "chords": "F#m | F#m7 | Dmaj7 | E | Bm7 | F#m | D C# | F#m",
    "flute": f"""{OPENING} |
                 -:2 F#5 A5 B5 D6:3 C#6 B5:2 | C#6:3 B5 A5:2 F#5:8 | A5:3 F#5 D5:2 E#5:4 G#5 | F#5:12 -:4""",
    "harp": "1:1 5 8 1 5 10 1 5 12 10 8 5 10 8 5 8",
}
DRIFT = {
    "chords": "Dmaj7 | C#m7 | Bm7 | F#m | Dmaj7 | C#m7 | Bm7 | C#sus4 C#",
    "bell": """C#6:6 A5 F#5:4 | B5:6 G#5 E5:4 | A5:6 F#5 D5:4 | C#5:12 -:4 |
               F#5:6 A5 C#6:4 | E6:6 B5 G#5:4 | F#5:6 B5 D6:4 | C#6:8 G#5:4 E#5""",
    "harp": "1:2 5 8 10 12 10 8 5",
    "strings": "*:16",
    "bass": "1:10 1:6",
    **HALF_TIME,
}
CHORUS = {
    "chords": "D | E | C#m | F#m | Bm | E | A | C#",
    "brass": """F#5:3 A5 D6:6 C#6:2 A5 | B5:6 G#5 E5:4 | E5:3 G#5 C#6:6 B5:2 G#5 | A5:6 G#5:2 F#5:6 -:2 |
                D5:3 F#5 B5:6 A5:2 F#5 | G#5:3 A5 B5:2 E6:6 D6:2 | C#6:6 B5:2 A5:4 E5 | E#5:4 G#5 C#6:6 -:2""",
    "stabs": "-:2 *:1 -:3 *:1 -:3 *:1 -:3 *:1 -:1",
    "harp": SECOND_VERSE["harp"],
    "strings": "*:16",
    "bass": "1:2 8:1 8 1:2 8:1 8 1:2 8:1 8 1:2 5",
    **DANCE,
}
TUNE = Tune(136, PARTS, [VERSE, SECOND_VERSE, DRIFT, CHORUS])
