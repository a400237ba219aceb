"""The built-in commands that are written like calls."""

from __future__ import annotations

from collections.abc import Callable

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
    # The library may name a link in a branch that a game never takes.
    _request(scope, "go", [Value(types.TEXT, (_text(scope, link, "" if scope.module.in_library else "link"),))])


def _rewind(scope: Scope, *kept: syntax.Expression) -> None:
    slots: list[Value] = []
    for expression in kept:
        place = names.place_of(scope, expression)
        if not isinstance(place, Global):
            raise error(expression.span, "this is not a global", "'rewind' takes the globals that keep their values")
        slots += [numeric(float(place.slot + index)) for index in range(place.type.dimension)]
    _request(scope, "rewind", slots)


def _print(scope: Scope, *arguments: syntax.Expression) -> None:
    _request(scope, "print", [expressions.evaluate(scope, argument) for argument in arguments])


def _sound(scope: Scope, name: syntax.Expression) -> None:
    scope.code.emit(instructions.SOUND, _text(scope, name, "sound"))


def _assert(scope: Scope, condition: syntax.Expression, why: syntax.Expression | None = None) -> None:
    holds = expressions.condition(scope, condition)
    scope.code.emit(instructions.CHECK_TRUE, holds, _text(scope, why) if why else scope.unit.text(""))


# Each with the numbers of arguments that it may take.
COMMANDS: dict[str, tuple[Callable[..., None], range]] = {
    "go": (_go, range(1, 2)),
    "checkpoint": (lambda scope: _request(scope, "checkpoint", []), range(1)),
    "rewind": (_rewind, range(65)),
    BOOKMARK: (lambda scope, name: _request(scope, "bookmark", [expressions.evaluate(scope, name)]), range(1, 2)),
    "print": (_print, range(33)),
    "sound": (_sound, range(1, 2)),
    "assert": (_assert, range(1, 3)),
}


def run(scope: Scope, call: syntax.Call) -> None:
    command, counts = COMMANDS[call.name.text]
    if len(call.arguments) not in counts:
        raise functions.wrong_count(call, list(counts))
    command(scope, *call.arguments)
