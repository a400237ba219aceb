"""The title and the ending: someone whistles while the oven warms."""

from sound.pantry.band import PARTS
from sound.pantry.cooking import SIMMERING
from sound.score import Tune

STROLL = {"chop": "-:4 *:2 - -:4 *:2 -", "bass": "1:3 -:5 5:3 -:3 3:2", "spoon": "....o..o....x..."}
WHISTLING = {
    "chords": "F | Dm | Gm | C7 | F | Bb | C7 | F",
    "kettle": """C5:3 F5:1 A5:4 G5:3 A5:1 F5:4 | A5:3 F5:1 D5:8 -:4 |
                 D5:3 G5:1 Bb5:4 A5:3 Bb5:1 G5:4 | E5:3 G5:1 C5:8 -:4 |
                 C5:3 F5:1 A5:4 Bb5:3 A5:1 C6:4 | D6:3 Bb5:1 F5:8 G5:4 |
                 E5:3 G5:1 C6:4 Bb5:3 G5:1 E5:4 | F5:10 -:6""",
    **STROLL,
}
ANSWER = {"chords": SIMMERING["chords"], "marimba": SIMMERING["kettle"], **STROLL}
TUNE = Tune(112, PARTS, [WHISTLING, ANSWER])
