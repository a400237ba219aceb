"""Outpost's tunes and effects."""

from sound.outpost import dusk, effects, ridge, warden

EFFECTS = effects.EFFECTS
TUNES = (dusk, ridge, warden)
