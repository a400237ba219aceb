"""The pictures of games/starfall. Ships are drawn at two pixels to a unit, for `scale = 0.5`."""

from art.starfall import boss, enemies, panel, ship, sky, umbra, works

MODULES = (ship, enemies, boss, umbra, sky, works, panel)
