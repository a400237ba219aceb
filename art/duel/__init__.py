"""The pictures of the sample game Lantern Duel."""
