"""The flight: a gallop in D Dorian, with a horn call for its tune."""

from sound.instruments import bass, brass, flute, pluck, strings
from sound.kit import BROKEN, KIT, ROCK
from sound.score import Part, Tune

PARTS = {
    "brass": Part(brass, 0, lowest="D4", echo=0.22, reverb=0.3),
    "flute": Part(flute, -2, lowest="D5", pan=0.3, echo=0.35, reverb=0.4),
    "pluck": Part(pluck, -9, lowest="A3", pan=-0.5, echo=0.3, reverb=0.2),
    "strings": Part(strings, -17, pan=0.3, reverb=0.6),
    "bass": Part(bass, -1, lowest="A1"),
    **KIT,
}
GALLOP = {"bass": "1:2 1:1 1 1:2 1:1 1 1:2 1:1 1 5:2 8", "strings": "*:16"}
APPROACH = {
    "chords": "Dm | Dm | C | G",
    "pluck": "1:2 5:1 8 -:2 5 10:3 8 5:2",
    "kick": "x.......x.......",
    "hat": "x.oox.oox.oox.oo",
    "tom": "................|............x.xo",
    **GALLOP,
}
CALL = "D4:3 A4:1 D5:8 C5:2 D5 | F5:4 E5:2 D5 A4:8 | G4:3 C5:1 E5:8 D5:2 C5 | B4:6 G4:2 D5:8"
RIDE = {
    "chords": "Dm | Dm | C | G | Bb | F | C | A",
    "brass": f"{CALL} | F5:6 D5:2 Bb4:4 D5 | C5:6 A4:2 F4:4 A4 | G4:4 C5 E5 G5 | E5:8 C#5:6 -:2",
    "pluck": APPROACH["pluck"],
    **GALLOP,
    **ROCK,
}
RIDE_HOME = {
    **RIDE,
    "chords": "Dm | Dm | C | G | Bb | C | Dm | Dm",
    "brass": f"{CALL} | D5:4 F5 Bb5:6 A5:2 | G5:4 E5 C5 E5 | D5:16 | -:16",
    "flute": "-:16 | -:8 F5:2 A5 D6:4 | -:16 | -:8 G5:2 B5 D6:4 | -:16 | -:16 | A5:3 D6:1 F6:8 E6:2 C6 | D6:12 -:4",
}
OPEN_SKY = {
    "chords": "Bb | C | Am | Dm | Gm | C | F | Asus4 A",
    "flute": """D6:8 C6:2 Bb5 F5:4 | G5:6 C6:2 E6:8 | E6:4 C6 A5:6 G5:2 | A5:4 F5 D5:6 -:2 |
                G5:4 Bb5 D6:6 C6:2 | C6:4 G5 E6:6 D6:2 | C6:4 F6 E6:2 C6 A5:4 | D6:8 C#6:6 -:2""",
    "brass": "F4:16 | G4 | A4:8 E4 | F4:16 | G4:8 Bb4 | G4:16 | A4 | A4:8 E4",
    "pluck": "1:1 5 8 10 8 5 1 5 8 10 12 10 8 5 8 5",
    "strings": "*:16",
    "bass": "1:3 1 1:2 8:3 5 1:2",
    **BROKEN,
}
TUNE = Tune(138, PARTS, [APPROACH, RIDE, RIDE_HOME, OPEN_SKY])
