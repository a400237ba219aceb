"""What holds for the sample games taken together."""

from functools import cache
from pathlib import Path

import pytest

import shiori
from shiori.content.samples import sample_names
from shiori.language import syntax
from shiori.language.checker.pointers import MOVEMENT_MEANINGS
from shiori.language.parser import parse_file
from shiori.machine.folders import SAMPLES
from shiori.machine.kinds import KINDS

NAMES = sample_names()


@cache
def program(name):
    return shiori.load(name).program


@cache
def own_traits(name):
    """The declarations in the game's own files, of those that were compiled. The library's do not count."""
    sources = {span.source for span in program(name).locations if span.path.endswith(".trait")}
    own = [source for source in sources if Path(source.path).resolve().is_relative_to(SAMPLES / name)]
    return [node for source in own for node in parse_file(source) if isinstance(node, syntax.Trait)]


def nodes(root, sort):
    return [node for node in syntax.walk(root) if isinstance(node, sort)]


def every_trait():
    return [trait for name in NAMES for trait in own_traits(name)]


def test_between_them_they_use_every_kind():
    used = set()
    for name in NAMES:
        declared = {trait.name.text for trait in own_traits(name)}
        used |= {trait.kind for trait in program(name).traits if trait.name in declared}
    assert used == set(KINDS)


def test_between_them_they_use_every_kind_of_array():
    used = {array.kind for trait in every_trait() for array in nodes(trait, syntax.Array)}
    assert used == {"movement", "parameter", "draw"}


def test_between_them_they_use_every_movement_meaning():
    used = set()
    for trait in every_trait():
        movements = {array.name.text for array in nodes(trait, syntax.Array) if array.kind == "movement"}
        pointers = nodes(trait, (syntax.Pointer, syntax.Point))
        used |= {each.meaning.text for each in pointers if each.meaning and each.array.text in movements}
    assert used == set(MOVEMENT_MEANINGS)


def test_one_has_a_third_dimension():
    assert any(trait.dimension == 3 for name in NAMES for trait in program(name).traits)


@pytest.mark.parametrize("name", NAMES)
def test_it_holds_no_python(name):
    assert not list((SAMPLES / name).rglob("*.py"))
