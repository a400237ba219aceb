"""Commands and functions that are written in Python. docs/extending.md is the guide."""

from shiori.extensions.annotations import Changed, Number, Random, Spawner, Text, Vector, Vector2, Vector3
from shiori.extensions.registry import ExtensionError, command, enable

__all__ = [
    "Changed",
    "ExtensionError",
    "Number",
    "Random",
    "Spawner",
    "Text",
    "Vector",
    "Vector2",
    "Vector3",
    "command",
    "enable",
]
