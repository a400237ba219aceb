"""The tunes and effects of the sample game Lantern Duel."""
