"""Compiled programs, kept between runs under a hash of everything that the compiler reads."""

import hashlib
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import numpy

from shiori.extensions.registry import EXTENSIONS
from shiori.language.checker.unit import Catalogue
from shiori.language.modules import Module
from shiori.machine import cache, limits
from shiori.machine.folders import cache_folder
from shiori.machine.program import Program

MOST_PROGRAMS = 32
LARGEST_BYTES = 16_000_000
LEAST_SECONDS = 0.1  # of compiling, for a program to be worth a place
_FOLDER = "programs"


def _engine_version() -> bytes:
    digest = hashlib.sha256(f"{sys.version} {numpy.__version__}".encode())
    for package in ("language", "machine"):
        for path in sorted((Path(__file__).parent.parent / package).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.digest()


# Now and not when it is needed, by which time the files might no longer be the code that is running.
_ENGINE = _engine_version()


def _key(modules: list[Module], catalogue: Catalogue) -> bytes:
    """Of the trees themselves, with their spans and texts. Equal trees may pickle apart, but that only costs time."""
    places = {module: place for place, module in enumerate(modules)}
    trees = [(each.declarations, [places[used] for used in each.uses], each.in_library) for each in modules]
    # A set's order differs from run to run.
    names = catalogue.names and {sort: sorted(names) for sort, names in catalogue.names.items()}
    bounds = {name: value for name, value in vars(limits).items() if name.isupper()}
    return hashlib.sha256(pickle.dumps((_ENGINE, bounds, replace(catalogue, names=names), trees))).digest()


def _name(modules: list[Module]) -> str:
    """From the files' paths, so that a game that is being edited takes only one place."""
    paths = sorted({node.span.path for module in modules for node in module.declarations.values()})
    return f"{_FOLDER}/{hashlib.sha256(ascii(paths).encode()).hexdigest()[:16]}"


def _drop_oldest() -> None:
    with suppress(OSError):
        kept = sorted((cache_folder() / _FOLDER).iterdir(), key=lambda path: path.stat().st_mtime)
        for path in kept[:-MOST_PROGRAMS]:
            path.unlink()


def cached(modules: list[Module], catalogue: Catalogue, compile_anew: Callable[[], Program]) -> Program:
    """With any extension loaded nothing is kept or recalled, since no hash covers what one does."""
    if EXTENSIONS:
        return compile_anew()
    try:
        key, name = _key(modules, catalogue), _name(modules)
    except RecursionError:  # pickling goes less deep than the checker
        return compile_anew()
    if (stored := cache.recall(name)) and stored.startswith(key):
        recalled: Program = pickle.loads(stored[len(key) :])
        return replace(recalled, identity=uuid4())

    began = time.process_time()
    program = compile_anew()
    # Compiling may have loaded an installed extension.
    is_worth_keeping = not EXTENSIONS and time.process_time() - began >= LEAST_SECONDS
    if is_worth_keeping and len(data := pickle.dumps(program)) <= LARGEST_BYTES:
        cache.keep(name, key + data)
        _drop_oldest()
    return program
