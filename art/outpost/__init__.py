"""Outpost's pictures: a desert moon at dusk, seen from the side."""

from art.outpost import console, craft, land, machines

MODULES = (land, craft, machines, console)
