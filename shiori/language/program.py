"""The way from parsed files to a `Program`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from shiori.language.checker.program import check
from shiori.language.checker.unit import Catalogue
from shiori.language.compiler.linker import link
from shiori.language.modules import Module
from shiori.language.program_cache import cached
from shiori.machine import limits
from shiori.machine.program import Program


@contextmanager
def _room_to_recurse() -> Iterator[None]:
    earlier = sys.getrecursionlimit()
    sys.setrecursionlimit(earlier + limits.CHECKER_FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(earlier)


def compile_program(stages: list[Module], catalogue: Catalogue) -> Program:
    """Each stage is a module with a hidden palette, whose commands are its schedule."""
    modules = list(dict.fromkeys(module for stage in stages for module in stage.distances))

    def compile_anew() -> Program:
        with _room_to_recurse():
            return link(check(modules, catalogue))

    return cached(modules, catalogue, compile_anew)
