"""A drum kit and some eight-bar beats, to spread into a tune's parts and sections."""

from sound.instruments import cymbal, hat, kick, snare, tom
from sound.score import Part

SILENT = "................"
KIT = {
    "kick": Part(kick, 2.5),
    "snare": Part(snare, -3, reverb=0.25),
    "tom": Part(tom, -2, pan=-0.3, reverb=0.25),
    "hat": Part(hat, -15, pan=0.35),
    "cymbal": Part(cymbal, -10, pan=-0.25, reverb=0.2),
}


def phrase(bar: str, fill: str) -> str:
    """Seven bars alike, and one that leads into the next section."""
    return "|".join([bar] * 7 + [fill])


CRASH = "|".join(["x..............."] + [SILENT] * 7)
ROCK = {
    "kick": "x.....x.x.......|x.....x.x.x.....",
    "snare": phrase("....x.......x...", "....x.....o.x.xx"),
    "hat": "x.o.x.o.x.o.x.oo",
    "cymbal": CRASH,
}
DANCE = {
    "kick": "x...x...x...x...",
    "snare": phrase("....x.......x...", "....x...o.ooxoxx"),
    "hat": "o.xoo.xoo.xoo.xo",
    "cymbal": CRASH,
}
BROKEN = {
    "kick": "x..x......x.....|x..x....x.x.....",
    "snare": phrase("....x..o....x...", "....x..o.x..x..."),
    "tom": phrase(SILENT, "..........xo.xxo"),
    "hat": "x.ooo.x.o.xoo.x.",
    "cymbal": CRASH,
}
HALF_TIME = {
    "kick": "x.........o.....",
    "snare": phrase("........o.......", "........o...o.oo"),
    "hat": "o.o.x.o.o.o.x.o.",
}
