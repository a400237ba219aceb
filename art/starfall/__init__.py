"""The pictures of games/starfall. Ships are drawn at two pixels to a unit, for `scale = 0.5`."""
