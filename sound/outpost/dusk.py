"""The title and the ending: the ridge's horn call, slowly, on a flute."""

from sound.instruments import flute, harp, soft_bass, strings
from sound.outpost.ridge import RIDE_HOME
from sound.score import Part, Tune

PARTS = {
    "flute": Part(flute, 0, lowest="D5", echo=0.35, reverb=0.5),
    "harp": Part(harp, -7, lowest="A2", pan=-0.4, echo=0.25, reverb=0.4),
    "strings": Part(strings, -15, pan=0.3, reverb=0.7),
    "bass": Part(soft_bass, -4, lowest="A1"),
}
CALL = {
    "chords": RIDE_HOME["chords"],
    "flute": RIDE_HOME["brass"],
    "harp": "1:2 5 8 10 12 8 10 5",
    "strings": "*:16",
    "bass": "1:16",
}
TUNE = Tune(80, PARTS, [CALL])
