"""Stages. Each becomes a hidden palette whose commands spawn its objects, so schedules need no machinery."""

from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import Field

from shiori.content.documents import Document, Schema, Whole
from shiori.language import syntax
from shiori.language.checker.commands import BOOKMARK
from shiori.language.diagnostics import error
from shiori.language.modules import Loader, Module
from shiori.language.parser import parse_command, parse_expression
from shiori.language.tree import name_of, wait_until
from shiori.machine import limits
from shiori.machine.source import Span

_Count = Annotated[Whole, Field(ge=0, le=10**12)]


class _Entry(Schema):
    frame: _Count
    spawn: str | None = None
    until: str | None = None
    do: str | None = None
    bookmark: str | None = None
    hold: bool = False
    side: Annotated[Whole, Field(ge=0, lt=limits.SIDES)] | None = None
    arguments: dict[str, Any] = Field({}, alias="with")
    times: Annotated[_Count, Field(ge=1)] = 1
    every: _Count = 0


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


def _spawn(document: Document[_Schedule], index: int, trait: str) -> syntax.Spawn:
    span, arguments = document.span("entries", index, "spawn"), []
    for name in document.data.entries[index].arguments:
        path = ("entries", index, "with", name)
        value = _expression(document, document.node(*path))
        arguments.append(syntax.Argument(value.span, name_of(document.key_span(*path), name), value))
    return syntax.Spawn(span, name_of(span, trait), arguments, [])


def _commands_of(document: Document[_Schedule], index: int) -> syntax.Block:
    """What an entry does each time."""
    entry = document.data.entries[index]
    given = [key for key in ("spawn", "until", "do", "bookmark") if getattr(entry, key) is not None]
    if len(given) != 1:
        raise error(
            document.span("entries", index), "an entry needs exactly one of 'spawn', 'until', 'do' and 'bookmark'"
        )
    needless = ["with", "hold"] * (given != ["spawn"]) + ["times"] * (entry.hold or given[0] in ("until", "bookmark"))
    for key in needless:
        if document.has("entries", index, key):
            raise error(document.key_span("entries", index, key), f"'{key}' does not go with this entry's other keys")
    span = document.text_span("entries", index, given[0])
    if entry.do is not None:
        return [parse_command(entry.do, span)]
    if entry.bookmark is not None:
        return [
            syntax.Evaluate(span, syntax.Call(span, syntax.Name(span, BOOKMARK), [syntax.Text(span, entry.bookmark)]))
        ]
    if entry.until is not None:
        return [wait_until(span, parse_expression(entry.until, span))]
    spawn = _spawn(document, index, entry.spawn or "")
    if not entry.hold:
        return [syntax.Evaluate(span, spawn)]
    held = syntax.Name(span, "the held object")
    return [syntax.Let(span, held, spawn), wait_until(span, syntax.Unary(span, "not", held))]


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
        span = document.span("entries", index)
        commands.append(syntax.Wait(span, syntax.Number(span, entry.frame - now)))
        now = entry.frame
        with loader.report.collecting():
            own = _commands_of(document, index)
            if entry.times > 1:
                body = [*own, syntax.Wait(span, syntax.Number(span, entry.every))]
                label, loop = (
                    syntax.Name(span, f"entry {index}"),
                    syntax.Repeat(span, syntax.Number(span, entry.times), body),
                )
                sets.append(syntax.Routine(span, label, "commands", [], [loop]))
                own = [syntax.Start(span, syntax.Call(span, label, []))]
            if entry.side is not None:
                side = syntax.Member(span, syntax.Name(span, "self"), syntax.Name(span, "side"))
                own = [syntax.If(span, syntax.Binary(span, side, "==", syntax.Number(span, entry.side)), own, [])]
            commands += own
    return stage_module(name, document.span(), (field_size[0] / 2, field_size[1] / 2), commands, sets, uses)


def bookmarks_of(stage: Module) -> list[str]:
    nodes = [node for trait in stage.declarations.values() for node in syntax.walk(trait)]
    calls = [node for node in reversed(nodes) if isinstance(node, syntax.Call) and node.name.text == BOOKMARK]
    return [text.value for call in calls for text in call.arguments if isinstance(text, syntax.Text)]
