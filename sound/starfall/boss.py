"""A boss: C minor, fast and hammering, with a riff that leans on the chord a semitone above."""

from sound.instruments import bass, brass, lead, pluck, strings
from sound.kit import BROKEN, DANCE, KIT, ROCK
from sound.score import Part, Tune

PARTS = {
    "brass": Part(brass, 0, lowest="G4", echo=0.2, reverb=0.25),
    "lead": Part(lead, 0, lowest="G4", echo=0.25, reverb=0.25),
    "stabs": Part(brass, -11, pan=0.4, reverb=0.35),
    "pluck": Part(pluck, -9, lowest="F3", pan=-0.5, echo=0.25, reverb=0.2),
    "strings": Part(strings, -16, lowest="C4", pan=0.3, reverb=0.6),
    "bass": Part(bass, 0, lowest="G1"),
    **KIT,
}
GALLOP = "1:2 1:1 1 1:2 1:1 1 1:2 1:1 1 8:2 1"
RIFF = {
    "chords": "Cm | Cm | Db | Cm | Cm | Cm | Db | G",
    "brass": """C4:2 -:1 C4:2 -:1 Eb4:2 -:2 C4 G4 F#4 | G4:6 Eb4:2 C4:4 -:4 |
                Db4:2 -:1 Db4:2 -:1 F4:2 -:2 Db4 Ab4 F4 | G4:12 -:4 |
                C5:2 -:1 C5:2 -:1 Eb5:2 -:2 C5 G5 F#5 | G5:6 Eb5:2 C5:4 -:4 |
                Db5:2 -:1 Db5:2 -:1 F5:2 -:2 Db5 Ab5 F5 | G5:4 D5 B4 G4""",
    "pluck": "8:1 5 10 8 5 10 8 5 12 10 8 12 10 8 5 8",
    "bass": GALLOP,
    **BROKEN,
}
OPENING = "G5:3 Eb5 C5:2 G5 Ab5 G5 F5 | Eb5:3 D5 C5:2 G4:6 -:2 | Ab5:3 Eb5 C5:2 Ab5 Bb5 Ab5 Eb5 | G5:3 F5 D5:2 B4:6 -:2"
ATTACK = {
    "chords": "Cm | Cm | Ab | G | Fm | Cm | Db | G",
    "lead": f"""{OPENING} |
                C5:3 F5 G5:2 Ab5:4 C6 | G5:3 F5 Eb5:2 C5:8 | Db5:3 F5 Ab5:2 Db6:4 Ab5 | B5:6 G5:2 D5:1 Eb5 F5 G5 -:4""",
    "stabs": "*:2 -:1 *:2 -:1 *:2 -:8",
    "pluck": "1:1 5 8 5 10 5 8 5 1 5 8 5 10 5 8 5",
    "bass": GALLOP,
    **ROCK,
}
SECOND_ATTACK = {
    **ATTACK,
    "chords": "Cm | Cm | Ab | G | Fm | Cm | Db G | Cm",
    "lead": f"""{OPENING} |
                F5:3 Ab5 Bb5:2 C6:4 Ab5 | Eb6:3 D6 C6:2 G5:8 | Ab5:3 F5 Db6:2 B5:3 G5 D6:2 | C6:12 -:4""",
    "strings": "*:16",
}
DEFIANCE = {
    "chords": "Ab | Bb | Gm | Cm | Fm | Bb | Eb | G",
    "brass": """C5:6 Eb5 Ab5:4 | Bb5:6 F5 D5:4 | D5:6 G5 Bb5:4 | C6:6 Bb5:2 G5:8 |
                Ab5:6 G5:2 F5:4 C5 | D5:6 F5 Bb5:4 | G5:6 Bb5 Eb6:4 | D6:8 B5:6 -:2""",
    "pluck": "12:1 10 8 5 10 8 5 1 12 10 8 5 10 8 5 8",
    "strings": "*:16",
    "bass": "1:2 8 1 8 1 8 5 8",
    **DANCE,
}
CLIMAX = {
    **DEFIANCE,
    "chords": "Ab | Bb | Gm | Cm | Fm | Db | Gsus4 | G",
    "brass": """Ab5:6 C6 Eb6:4 | D6:6 Bb5 F5:4 | G5:6 Bb5 D6:4 | Eb6:6 D6:2 C6:8 |
                C6:3 Ab5 F5:2 C6:8 | Db6:3 Ab5 F5:2 Db6:8 | D6:6 C6 G5:4 | B5:2 Ab5 G5 F5 D5 B4 G4 -""",
    "stabs": "*:4 -:2 *:4 -:2 *:3 -:1",
}
TUNE = Tune(172, PARTS, [RIFF, ATTACK, SECOND_ATTACK, DEFIANCE, CLIMAX])
