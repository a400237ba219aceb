"""The pictures of the sample game Lantern Duel."""

from art.duel import birds, lanterns, scenery

MODULES = (birds, lanterns, scenery)
