"""The range: a stage with a stand-in for the ship, on which one trait runs alone."""

from dataclasses import replace
from pathlib import Path

from shiori.content.stages import stage_module
from shiori.language import syntax
from shiori.language.diagnostics import error
from shiori.language.files import read_source
from shiori.language.modules import Module
from shiori.language.parser import parse_file
from shiori.machine.attributes import ANCHORED
from shiori.machine.source import Span

FIELD_SIZE = (384, 448)
_FIRST_POSITION = (192, 112)
_STAND_IN = "the stand-in"


def first_trait(module: Module, path: Path) -> syntax.Spawn:
    for node in module.declarations.values():
        if isinstance(node, syntax.Trait):
            return syntax.Spawn(node.name.span, node.name, [], [])
    raise error(Span(read_source(path)), "this file has no trait to run", "the range runs a file's first trait")


def range_stage(first: syntax.Spawn, copies: int, uses: list[Module]) -> Module:
    (stand_in,) = parse_file(read_source(Path(__file__).with_name("stand_in.trait")))
    assert isinstance(stand_in, syntax.Trait)
    span = first.span
    anchored = syntax.Argument(span, syntax.Name(span, ANCHORED.name), syntax.Number(span, 1))
    spawn = syntax.Evaluate(span, replace(first, arguments=[*first.arguments, anchored]))
    commands: syntax.Block = [
        syntax.Evaluate(span, syntax.Spawn(span, syntax.Name(span, _STAND_IN), [], [])),
        syntax.Repeat(span, syntax.Number(span, copies), [spawn]),
    ]
    ship = Module({_STAND_IN: replace(stand_in, hidden=True)}, in_library=True)
    return stage_module("range", span, _FIRST_POSITION, commands, [], [*uses, ship])
