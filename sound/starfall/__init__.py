"""Starfall's music, a tune in each module."""

from sound.starfall import boss, ending, first, second, title

TUNES = (title, first, second, boss, ending)
