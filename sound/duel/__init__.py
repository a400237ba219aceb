"""The tunes and effects of the sample game Lantern Duel."""

from sound.duel import effects, match, riverbank

EFFECTS = effects.EFFECTS
TUNES = (riverbank, match)
