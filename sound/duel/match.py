"""A round: a festival dance on the five notes of D minor, in which two voices answer each other over drums."""

from sound.instruments import bass, bell, flute, harp, lead, pluck, strings
from sound.kit import BROKEN, DANCE, KIT, phrase
from sound.score import Part, Tune

PARTS = {
    "sun": Part(lead, -1, lowest="A4", pan=-0.45, echo=0.2, reverb=0.25),
    "moon": Part(flute, 0, lowest="A4", pan=0.45, echo=0.2, reverb=0.3),
    "bell": Part(bell, -10, lowest="D5", echo=0.35, reverb=0.35),
    "pluck": Part(pluck, -7, lowest="D3", pan=-0.2, echo=0.25, reverb=0.2),
    "harp": Part(harp, -7, lowest="F3", pan=0.2, echo=0.25, reverb=0.3),
    "strings": Part(strings, -18, reverb=0.6),
    "bass": Part(bass, -1, lowest="G1"),
    **KIT,
}
DRUMS = "x..x..x.x...o.o.|x..x..x.x.o.xoxo"
BOW = {
    "chords": "Dm | Dm | Bb | C",
    "pluck": "8:2 8:1 5 8:2 10 8 5:1 5 1:2 5",
    "bass": "1:3 1 1:2 1:4 5:2 8",
    "tom": DRUMS,
    "kick": "x.......x.......",
    "hat": "..x...x...x...xo",
}
CALLS = {
    "chords": "Dm | C | Dm | Am | Bb | C | Gm Am | Dm",
    "sun": """D5:2 D5:1 F5 G5:2 A5 C6 A5 G5 F5 | G5:3 A5:1 G5:2 C5 G5:6 -:2 | -:16 | -:16 |
              F5:2 F5:1 G5 F5:2 D5 F5 G5 D6:4 | -:16 | G5:2 F5 D5:4 -:8 | D5:12 -:4""",
    "moon": """-:16 | -:16 | D6:2 D6:1 C6 A5:2 G5 A5 C6 D6 F6 | C6:3 D6:1 C6:2 G5 A5:6 -:2 |
               -:16 | G5:2 G5:1 A5 G5:2 F5 G5 A5 C6:4 | -:8 A5:2 G5 A5 C6 | D6:12 -:4""",
    "pluck": BOW["pluck"],
    "bass": BOW["bass"],
    **BROKEN,
    "tom": phrase("x..x..x.........", "x..x..x.x.xoxoxx"),
}
TOGETHER = {
    "chords": "Bb | C | Dm | F | Gm | C | Bb C | Dm",
    "sun": """D5:6 F5:2 D5:4 F5 | G5:6 E5:2 C5:8 | F5:6 G5:2 A5:4 F5 | F5:4 C5 F5:6 -:2 |
              D5:6 F5:2 G5:4 D5 | E5:6 G5:2 E5:8 | F5:4 D5 E5 G5 | F5:12 -:4""",
    "moon": """F5:3 G5 A5:2 D6:4 C6:2 D6 | C6:3 A5 G5:2 G5:6 A5:1 C6 | D6:3 C6 D6:2 F6:4 D6:2 C6 |
               A5:3 G5 A5:2 C6:6 -:2 | G5:3 A5 C6:2 D6:4 C6:2 A5 | G5:3 A5 C6:2 G6:4 F6:2 D6 |
               D6:2 F6 D6 C6 C6 A5 G5 C6 | D6:12 -:4""",
    "harp": "1:1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5",
    "strings": "*:16",
    "bass": "1:2 8 1 8 1 8 5 8",
    **DANCE,
}
LAST_CALLS = {**CALLS, "strings": "*:16"}
FINALE = {**TOGETHER, "bell": "8:3 5 8:2 -:8", "tom": DRUMS}
TUNE = Tune(144, PARTS, [BOW, CALLS, TOGETHER, LAST_CALLS, FINALE])
