"""Stages. Each becomes a hidden palette whose commands spawn its objects, so schedules need no machinery."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import Field, NonNegativeInt, PositiveInt

from shiori.content.documents import Document, Schema
from shiori.language import syntax
from shiori.language.diagnostics import error
from shiori.language.modules import Loader, Module
from shiori.language.parser import parse_expression
from shiori.machine.source import Span


class _Entry(Schema):
    frame: NonNegativeInt
    spawn: str
    arguments: dict[str, Any] = Field({}, alias="with")
    times: PositiveInt = 1
    every: NonNegativeInt = 0


class _Schedule(Schema):
    use: list[str] | str = Field([])
    entries: list[_Entry] = Field([])


def stage_module(
    name: str,
    span: Span,
    origin: tuple[float, float],
    commands: syntax.Block,
    sets: list[syntax.Routine],
    uses: list[Module],
) -> Module:
    """`origin` is where objects start if they are given no `pos`."""
    position = syntax.Vector(span, [syntax.Number(span, value) for value in origin])
    members: list[syntax.Declaration] = [
        syntax.Setting(span, syntax.Name(span, "pos"), position),
        syntax.Routine(span, syntax.Name(span, "start"), "on", [], commands),
        *sets,
    ]
    trait = syntax.Trait(span, syntax.Name(span, name), syntax.Name(span, "palette"), members, hidden=True)
    # No name that an author can write has a space.
    return Module({"the stage": trait}, uses)


def _expression(document: Document[_Schedule], node: yaml.Node) -> syntax.Expression:
    span = document.span_of(node)
    if isinstance(node, yaml.SequenceNode) and node.value:
        return syntax.Vector(span, [_expression(document, item) for item in node.value])
    if not isinstance(node, yaml.ScalarNode):
        raise error(span, "an argument is an expression, a list of numbers, or text in quotes")
    return syntax.Text(span, node.value) if node.style else parse_expression(node.value, span)


def _spawn(document: Document[_Schedule], index: int) -> syntax.Statement:
    entry, span = document.data.entries[index], document.span("entries", index, "spawn")
    arguments = []
    for name in entry.arguments:
        path = ("entries", index, "with", name)
        value = _expression(document, document.node(*path))
        arguments.append(syntax.Argument(value.span, syntax.Name(document.key_span(*path), name), value))
    return syntax.Evaluate(span, syntax.Spawn(span, syntax.Name(span, entry.spawn), arguments, []))


def read_stage(name: str, path: Path, loader: Loader, field_size: tuple[int, int]) -> Module:
    document = Document(path, _Schedule)
    schedule, uses = document.data, []
    for index, used in enumerate([schedule.use] if isinstance(schedule.use, str) else schedule.use):
        with loader.report.collecting():
            uses.append(loader.use(syntax.Use(document.span("use", index), used), path))

    commands: syntax.Block = []
    sets: list[syntax.Routine] = []
    now = 0
    for index, entry in sorted(enumerate(schedule.entries), key=lambda item: item[1].frame):
        span = document.span("entries", index, "spawn")
        commands.append(syntax.Wait(span, syntax.Number(span, entry.frame - now)))
        now = entry.frame
        with loader.report.collecting():
            command = _spawn(document, index)
            if entry.times > 1:
                body = [command, syntax.Wait(span, syntax.Number(span, entry.every))]
                label = syntax.Name(span, f"entry {index}")
                sets.append(
                    syntax.Routine(
                        span, label, "commands", [], [syntax.Repeat(span, syntax.Number(span, entry.times), body)]
                    )
                )
                command = syntax.Start(span, syntax.Call(span, label, []))
            commands.append(command)
    return stage_module(name, document.span(), (field_size[0] / 2, field_size[1] / 2), commands, sets, uses)
