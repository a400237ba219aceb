"""The effects and tunes of Pantry."""

from sound.pantry import boiling, cooking, effects, waiting

EFFECTS = effects.EFFECTS
TUNES = (waiting, cooking, boiling)
