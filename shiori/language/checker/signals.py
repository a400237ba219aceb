"""Signals, and ending other objects, which goes the same way."""

from __future__ import annotations

from shiori.language import syntax
from shiori.language.checker import calls, crowds, expressions, routines
from shiori.language.checker.scope import Scope
from shiori.language.checker.unit import Unit
from shiori.language.checker.values import forgetting
from shiori.language.diagnostics import did_you_mean, error, listed
from shiori.language.graph import Routine
from shiori.language.traits import HANDLERS, Trait
from shiori.machine.bytecode import DESTROY_SIGNAL, FIRST_SIGNAL, SIGNAL, VANISH_SIGNAL
from shiori.machine.types import Type


def _number_of(unit: Unit, name: syntax.Name, told: tuple[Type, ...]) -> int:
    """A signal is its name with its values' types. Each live trait's handler is compiled for each such signal."""

    def declare() -> int:
        handlers: dict[Trait, Routine] = {}

        def find_handlers() -> None:
            for trait in [each for each in unit.live if name.text in each.handlers and each not in handlers]:
                handlers[trait] = routines.handler_routine(unit, trait, name.text, told)

        unit.signals.append(handlers)
        unit.open_jobs.append(find_handlers)
        return FIRST_SIGNAL + len(unit.signals) - 1

    return unit.once(("signal", name.text, told), name, declare)


def send(scope: Scope, signal: syntax.Signal) -> None:
    unit, name = scope.unit, signal.call.name
    if name.text in HANDLERS:
        raise error(name.span, f"'{name.text}' is the engine's own to signal", "choose another name")
    receivers = [trait for trait in unit.numbered if name.text in trait.handlers]
    if not receivers and not scope.module.in_library:
        hint = did_you_mean(name.text, {handled for trait in unit.numbered for handled in trait.handlers})
        if hint or unit.catalogue.names is not None:
            raise error(name.span, f"no trait has a handler 'on {name.text}'", hint)
    values = [expressions.evaluate(scope, argument) for argument in signal.call.arguments]
    for trait in receivers:
        if len(calls.routine_of(trait.handlers[name.text]).parameters) > len(values):
            raise error(signal.call.span, f"'on {name.text}' in '{trait.name}' takes more values than this gives")

    number = _number_of(unit, name, tuple(forgetting(value.type) for value in values))
    parts = [part for value in values for part in value.parts]
    if signal.receiver:
        scope.code.hand_over(SIGNAL, expressions.handle(scope, signal.receiver), *parts).number = number
    elif receivers:
        with crowds.visiting(scope, frozenset(trait.number for trait in receivers)) as (receiver, _, _):
            scope.code.hand_over(SIGNAL, *receiver.parts, *parts).number = number


def end_other(scope: Scope, other: syntax.Expression, destroys: bool) -> None:
    scope.code.hand_over(SIGNAL, expressions.handle(scope, other)).number = (
        DESTROY_SIGNAL if destroys else VANISH_SIGNAL
    )


def check_handlers(unit: Unit) -> None:
    """A handler that nothing signals is a slip, unless it is the library's or a lone file's sender is elsewhere."""
    known = {*HANDLERS, *unit.survey.signalled}
    for trait in unit.numbered:
        for name, handler in trait.handlers.items():
            if name not in known and not handler.module.in_library:
                hint = did_you_mean(name, known)
                if hint or unit.catalogue.names is not None:
                    hint = hint or f"nothing signals it, and the engine's handlers are {listed(HANDLERS)}"
                    unit.report.add(error(handler.node.name.span, f"there is no handler or signal '{name}'", hint))
