"""The built-in commands that are written like calls."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from shiori.language import syntax
from shiori.language.checker import expressions, functions, names, objects
from shiori.language.checker.places import Global
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value, forgetting, numeric
from shiori.language.diagnostics import error
from shiori.language.graph import Operand
from shiori.machine import instructions, types
from shiori.machine.bytecode import REQUEST
from shiori.machine.program import Request

BOOKMARK = "the bookmark"  # only a schedule can name it


def _text(scope: Scope, expression: syntax.Expression, names_a: str = "") -> Operand:
    value = expressions.evaluate(scope, expression)
    if value.type != types.TEXT:
        raise error(expression.span, f"text is needed here, but this is {value.type}")
    objects.check_text(scope, names_a, value.parts[0])
    return value.parts[0]


def _request(scope: Scope, name: str, values: list[Value]) -> None:
    requests, request = scope.unit.requests, Request(name, tuple(forgetting(value.type) for value in values))
    parts = [part for value in values for part in value.parts]
    scope.code.pause(REQUEST, 0.0, *parts).number = requests.setdefault(request, len(requests))


def _go(scope: Scope, link: syntax.Expression) -> None:
    """At the end of this frame every object leaves, and the stage that the link names begins."""
    # The library may name a link in a branch that a game never takes.
    _request(scope, "go", [Value(types.TEXT, (_text(scope, link, "" if scope.module.in_library else "link"),))])


def _rewind(scope: Scope, *kept: syntax.Expression) -> None:
    """At the end of this frame, goes back to the checkpoint. The globals named, and saved ones, keep their values."""
    slots: list[Value] = []
    for expression in kept:
        place = names.place_of(scope, expression)
        if not isinstance(place, Global):
            raise error(expression.span, "this is not a global", "'rewind' takes the globals that keep their values")
        slots += [numeric(float(place.slot + index)) for index in range(place.type.dimension)]
    _request(scope, "rewind", slots)


def _print(scope: Scope, *arguments: syntax.Expression) -> None:
    """Writes a line to standard error."""
    _request(scope, "print", [expressions.evaluate(scope, argument) for argument in arguments])


def _sound(scope: Scope, name: syntax.Expression) -> None:
    """Plays an effect. Many in one frame are one."""
    scope.code.emit(instructions.SOUND, _text(scope, name, "sound"))


def _assert(scope: Scope, condition: syntax.Expression, why: syntax.Expression | None = None) -> None:
    """A fault unless the condition is true. The reason may be left out."""
    holds = expressions.condition(scope, condition)
    scope.code.emit(instructions.CHECK_TRUE, holds, _text(scope, why) if why else scope.unit.text(""))


def _checkpoint(scope: Scope) -> None:
    """Marks the world as it is at the end of this frame, for `rewind`. A stage's start is its first checkpoint."""
    _request(scope, "checkpoint", [])


def _bookmark(scope: Scope, name: syntax.Expression) -> None:
    _request(scope, "bookmark", [expressions.evaluate(scope, name)])


class Command(NamedTuple):
    usage: str
    build: Callable[..., None]  # its docstring is the text for the reference and for editors
    counts: range  # of its arguments


COMMANDS = {
    command.usage.partition("(")[0]: command
    for command in (
        Command('go("link")', _go, range(1, 2)),
        Command("checkpoint()", _checkpoint, range(1)),
        Command("rewind(kept, ...)", _rewind, range(65)),
        Command(BOOKMARK, _bookmark, range(1, 2)),
        Command("print(value, ...)", _print, range(33)),
        Command('sound("name")', _sound, range(1, 2)),
        Command('assert(condition, "why")', _assert, range(1, 3)),
    )
}


def run(scope: Scope, call: syntax.Call) -> None:
    _, build, counts = COMMANDS[call.name.text]
    if len(call.arguments) not in counts:
        raise functions.wrong_count(call, list(counts))
    build(scope, *call.arguments)
