"""The way from parsed files to a `Program`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar
from uuid import uuid4

from shiori.extensions.registry import EXTENSIONS
from shiori.language.checker.program import check
from shiori.language.checker.unit import Catalogue, Unit
from shiori.language.compiler.linker import link
from shiori.language.keeping import Place
from shiori.language.modules import Module, all_modules
from shiori.machine import limits
from shiori.machine.program import Program

Result = TypeVar("Result")

LEAST_SECONDS_KEPT = 0.05  # of work


@contextmanager
def _room_to_recurse() -> Iterator[None]:
    earlier = sys.getrecursionlimit()
    sys.setrecursionlimit(earlier + limits.CHECKER_FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(earlier)


def _contents(module: Module) -> object:
    """A trait file's text is much quicker to hash than its tree. What the engine has made has no text of its own."""
    nodes = module.declarations.values()
    if any(getattr(node, "hidden", False) or not node.span.path.endswith(".trait") for node in nodes):
        return module.declarations
    return list({node.span.path: node.span.source.text for node in nodes}.items())


def _place_for(shelf: str, modules: list[Module], catalogue: Catalogue, more: Any) -> Place | None:
    """There is none while an extension is loaded, since no hash covers what one does."""
    numbers = {module: number for number, module in enumerate(modules)}
    trees = [(_contents(each), [numbers[used] for used in each.uses], each.in_library) for each in modules]
    paths = sorted({node.span.path for module in modules for node in module.declarations.values()})
    # A set's order differs from run to run.
    names = catalogue.names and {sort: sorted(names) for sort, names in catalogue.names.items()}
    try:
        return None if EXTENSIONS else Place.of(shelf, paths, (trees, replace(catalogue, names=names), more))
    except RecursionError:
        return None


def kept(shelf: str, work: Callable[[], Result], roots: list[Module], catalogue: Catalogue, more: Any = None) -> Result:
    """What `work` gives, from an earlier run if there was one. It may depend on nothing but the other arguments."""
    place = _place_for(shelf, all_modules(roots), catalogue, more)
    recalled: Result | None = place.recall() if place else None
    if recalled is not None:
        return recalled
    began = time.process_time()
    result = work()
    # Checking may have loaded an installed extension.
    if place and not EXTENSIONS and time.process_time() - began >= LEAST_SECONDS_KEPT:
        place.keep(result)
    return result


def check_program(stages: list[Module], catalogue: Catalogue) -> Unit:
    """Finds every fault that compiling would. Each stage is a module with a hidden palette that runs its schedule."""
    with _room_to_recurse():
        return check(all_modules(stages), catalogue)


def compile_program(stages: list[Module], catalogue: Catalogue) -> Program:
    program = kept("programs", lambda: link(check_program(stages, catalogue)), stages, catalogue)
    return replace(program, identity=uuid4())
