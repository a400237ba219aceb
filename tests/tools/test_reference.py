"""The reference text covers the engine's tables, and what is generated from it is current."""

import pytest

from editors.generate import FILES
from shiori.language import parser, reference
from shiori.language.checker import commands, functions, glides, names, pointers, spawns
from shiori.language.traits import HANDLERS
from shiori.machine.attributes import ATTRIBUTES
from shiori.machine.instructions import ENDS
from shiori.machine.kinds import KINDS


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_generated_file_is_current(path):
    assert path.read_text("utf-8") == FILES[path](), "run: python -m editors.generate"


@pytest.mark.parametrize(
    ("section", "table"),
    [
        (reference.EVENTS, HANDLERS),
        (reference.VALUES, {*names.BUILT_IN, "true", "false"} - set(ATTRIBUTES)),
        (reference.FORMATIONS, spawns._FORMATIONS),
        (reference.MEANINGS, pointers.MOVEMENT_MEANINGS),
        (reference.ENDS, ENDS),
        (reference.EASINGS, glides._EASINGS),
    ],
)
def test_a_section_has_just_the_names_of_the_engines_table(section, table):
    assert set(section) == set(table)


def test_every_keyword_and_command_is_explained():
    spellings = {each.pattern.value for each in parser._lark().terminals if each.pattern.type == "str"}
    words = {word for word in {*spellings, *commands.COMMANDS, "saved", "signal", "stop"} if word.isidentifier()}
    sections = (reference.DECLARATIONS, reference.MEMBERS, reference.STATEMENTS, reference.OPERATORS)
    assert {name for section in sections for name in section} == words - {"true", "false"} | {"inherited"}


def test_every_text_is_a_sentence_that_fits_in_a_table():
    texts = [entry.about for section in reference.SECTIONS.values() for entry in section.values()]
    texts += [each.about for table in (ATTRIBUTES, KINDS) for each in table.values()]
    assert [text for text in texts if not text.endswith(".") or "|" in text or "\n" in text] == []


def test_a_functions_usage_names_as_many_arguments_as_it_takes():
    for function in functions.FUNCTIONS.values():
        named = [part for part in function.usage.partition("(")[2].rstrip(")").split(", ") if part]
        assert "..." in named or len(named) == max(map(len, function.parameters.split(" "))), function.usage


def test_defaults_are_those_of_the_contract():
    usages = {entry.usage for entry in reference.ATTRIBUTE_ENTRIES.values()}
    assert {"drag = 1", "vel = (0, 0)", "lifetime = infinity", "dimension = 2", 'blend = "alpha"', "margin"} < usages
    assert "`margin = 128`" in reference.KIND_ENTRIES["enemy"].about
