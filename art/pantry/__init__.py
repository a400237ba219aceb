"""The pictures of Pantry, at two pixels to a unit."""

from art.pantry import chef, food, signs, table

MODULES = (food, chef, table, signs)
