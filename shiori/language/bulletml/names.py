"""Turns labels into names that are valid, distinct, and hide nothing of the engine's or the library's."""

import re
import unicodedata
from functools import cache
from itertools import chain, count
from pathlib import Path

from shiori.language.checker import commands, functions, names
from shiori.machine.folders import LIBRARY
from shiori.machine.kinds import KINDS

_LOCAL = re.compile(r"(param|drawn)\d+|term|goal")


@cache
def _reserved() -> frozenset[str]:
    grammar = (Path(__file__).parent.parent / "grammar.lark").read_text("utf-8")
    library = "\n".join(path.read_text("utf-8") for path in LIBRARY.glob("*.trait"))
    own = (LIBRARY / "bulletml.trait").read_text("utf-8")
    return frozenset(
        [
            *(*names.BUILT_IN, *functions.NAMES, *commands.COMMANDS, *KINDS, "inherited"),
            *re.findall(r'"([a-z]+)"', grammar),
            *("saved", "signal", "stop", "all"),
            *re.findall(r"^(?:trait|commands|function|const|global|saved global) (\w+)", library, re.MULTILINE),
            *re.findall(r"^ +(?:var|commands) (\w+)", own, re.MULTILINE),
        ]
    )


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", label))


class Names:
    def __init__(self) -> None:
        self._taken = set(_reserved())

    def _claim(self, wanted: str, sort: str, joint: str) -> str:
        """`sort` mends a name that is empty, begins with a digit or is not free."""
        # Capitals and joins can make new characters, and the parser compares names in this form.
        wanted = re.sub(r"\W", "", unicodedata.normalize("NFKC", wanted))
        if not re.match(r"[^\W\d]", wanted):
            wanted = joint.join(filter(None, [sort, wanted]))
        longer = wanted if wanted.endswith(sort) else f"{wanted}{joint}{sort}"
        choices = chain([wanted, longer], (f"{longer}{number}" for number in count(2)))
        name = next(each for each in choices if each not in self._taken and not _LOCAL.fullmatch(each))
        self._taken.add(name)
        return name

    def for_commands(self, label: str, sort: str) -> str:
        return self._claim("_".join(_words(label)), sort, "_")

    def for_trait(self, label: str, sort: str) -> str:
        return self._claim("".join(word[0].upper() + word[1:] for word in _words(label)), sort, "")
