"""The way from parsed files to a `Program`."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from uuid import uuid4

from shiori.extensions.registry import EXTENSIONS
from shiori.language.checker.program import check
from shiori.language.checker.unit import Catalogue
from shiori.language.compiler.linker import link
from shiori.language.keeping import Place
from shiori.language.modules import Module
from shiori.machine import limits
from shiori.machine.program import Program

LEAST_SECONDS_KEPT = 0.1  # of compiling


@contextmanager
def _room_to_recurse() -> Iterator[None]:
    earlier = sys.getrecursionlimit()
    sys.setrecursionlimit(earlier + limits.CHECKER_FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(earlier)


def _place_for(modules: list[Module], catalogue: Catalogue) -> Place | None:
    """There is none while an extension is loaded, since no hash covers what one does."""
    numbers = {module: number for number, module in enumerate(modules)}
    trees = [(each.declarations, [numbers[used] for used in each.uses], each.in_library) for each in modules]
    paths = sorted({node.span.path for module in modules for node in module.declarations.values()})
    # A set's order differs from run to run.
    names = catalogue.names and {sort: sorted(names) for sort, names in catalogue.names.items()}
    try:
        return None if EXTENSIONS else Place.of("programs", paths, (trees, replace(catalogue, names=names)))
    except RecursionError:
        return None


def compile_program(stages: list[Module], catalogue: Catalogue) -> Program:
    """Each stage is a module with a hidden palette, whose commands are its schedule."""
    modules = list(dict.fromkeys(module for stage in stages for module in stage.distances))
    place = _place_for(modules, catalogue)
    recalled: Program | None = place.recall() if place else None
    if recalled:
        return replace(recalled, identity=uuid4())

    began = time.process_time()
    with _room_to_recurse():
        program = link(check(modules, catalogue))
    # Compiling may have loaded an installed extension.
    if place and not EXTENSIONS and time.process_time() - began >= LEAST_SECONDS_KEPT:
        place.keep(program)
    return program
