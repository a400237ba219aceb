"""The first stage: A minor, bright and running, with a chorus that climbs in the relative major."""

from sound.instruments import bass, bell, brass, lead, pluck, strings
from sound.kit import DANCE, KIT, ROCK
from sound.score import Part, Tune

PARTS = {
    "lead": Part(lead, 0, lowest="A4", echo=0.28, reverb=0.25),
    "brass": Part(brass, -7, lowest="E4", pan=0.4, reverb=0.35),
    "bell": Part(bell, -10, lowest="E5", pan=0.5, echo=0.4, reverb=0.4),
    "pluck": Part(pluck, -8, lowest="E3", pan=-0.5, echo=0.35, reverb=0.2),
    "strings": Part(strings, -17, pan=0.3, reverb=0.6),
    "bass": Part(bass, -1, lowest="G1"),
    **KIT,
}
LAUNCH = {
    "chords": "Am | Am | F | G",
    "bell": "8:3 5 3:2 1:8",
    "pluck": "8:1 5 10 5 12 5 10 5 8 5 10 5 12 10 8 5",
    "strings": "*:16",
    "bass": "1:2 1 1 1 1 1 8 1",
    "kick": DANCE["kick"],
    "hat": DANCE["hat"],
    "snare": "................|................|....o.......o...|....x...o.ooxoxx",
}
OPENING = "A4:3 C5 E5:2 A5:6 G5:2 | A5:3 G5 F5:2 C5:6 -:2 | B4:3 D5 G5:2 B5:4 A5:2 G5 | E5:10 -:2 E5 G5"
VERSE = {
    "chords": "Am | F | G | C | Dm | Am | F | E",
    "lead": f"{OPENING} | F5:3 E5 D5:2 A5:6 F5:2 | E5:3 D5 C5:2 E5:6 A4:2 | C5:3 D5 E5:2 F5:4 A5 | G#5:6 E5:2 B4:6 -:2",
    "pluck": "1:1 5 8 5 10 5 8 5 1 5 8 5 10 8 5 8",
    "strings": "*:16",
    "bass": "1:2 1 8 1 1 8 1 5",
    **ROCK,
}
SECOND_VERSE = {
    **VERSE,
    "chords": "Am | F | G | C | Dm | Am | F G | Am",
    "lead": f"{OPENING} | F5:3 G5 A5:2 D6:6 A5:2 | C6:3 B5 A5:2 E5:8 | F5:3 A5 C6:2 B5:3 G5 B5:2 | A5:10 -:2 E5 G5",
    "brass": "E4:8 C5 | A4:16 | G4:8 D5 | C5:8 G4 | A4:8 F4 | E4:8 A4 | A4:8 B4 | C5:12 -:4",
}
CHORUS = {
    "chords": "F | G | Em | Am | Dm | G | C | E",
    "lead": """A5:6 G5:2 A5:4 C6 | B5:6 A5:2 G5:4 D5 | G5:6 E5:2 G5:4 B5 | C6:3 B5 A5:2 E5:6 -:2 |
               F5:6 E5:2 F5:4 A5 | G5:4 B5 D6:6 B5:2 | C6:6 D6:2 E6:4 C6 | B5:6 G#5:2 E5:6 -:2""",
    "brass": """C5:6 C5:2 F5:8 | D5:6 D5:2 B4:8 | B4:6 B4:2 E5:8 | E5:8 C5 |
                A4:6 A4:2 D5:8 | B4:4 D5 G5:8 | E5:8 G5 | E5:8 B4:6 -:2""",
    "pluck": "1:1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5",
    "strings": "*:16",
    "bass": "1:2 8 1 8 1 8 1 8",
    **DANCE,
}
LAST_CHORUS = {
    **CHORUS,
    "chords": "F | G | Em | Am | Dm | G | F G | Am",
    "lead": """A5:6 G5:2 A5:4 C6 | B5:6 C6:2 D6:8 | E6:6 D6:2 B5:4 G5 | A5:3 B5 C6:2 E6:6 -:2 |
               D6:6 C6:2 A5:4 F5 | G5:4 B5 D6:6 B5:2 | C6:3 A5 C6:2 D6:3 B5 G5:2 | A5:14 -:2""",
    "brass": """C5:6 C5:2 F5:8 | D5:6 D5:2 G5:8 | G5:8 E5 | C5:8 E5 |
                F5:8 D5 | B4:4 D5 G5:8 | F5:8 D5 | C5:14 -:2""",
    "bell": "-:8 8:2 5 3 5",
}
TUNE = Tune(152, PARTS, [LAUNCH, VERSE, SECOND_VERSE, CHORUS, LAST_CHORUS])
