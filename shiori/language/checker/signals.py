"""Signals, and ending other objects, which goes the same way."""

from __future__ import annotations

from dataclasses import dataclass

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


@dataclass(frozen=True)
class _Receivers:
    traits: list[Trait]
    crowd: crowds.Crowd
    most_parameters: int


def _parameter_count(trait: Trait, name: str) -> int:
    return len(calls.routine_of(trait.handlers[name]).parameters)


def _receivers_of(unit: Unit, name: str) -> _Receivers:
    def find() -> _Receivers:
        traits = [trait for trait in unit.numbered if name in trait.handlers]
        most = max((_parameter_count(trait, name) for trait in traits), default=0)
        return _Receivers(traits, frozenset(trait.number for trait in traits), most)

    return unit.shared(("receivers", name), find)


def _number_of(unit: Unit, name: syntax.Name, told: tuple[Type, ...]) -> int:
    """A signal is its name with its values' types. Each live trait's handler is compiled for each such signal."""

    def declare() -> int:
        handlers: dict[Trait, Routine] = {}
        waiting = set(_receivers_of(unit, name.text).traits)

        def find_handlers() -> None:
            for trait in sorted(waiting & unit.live.keys(), key=unit.live.__getitem__) if waiting else ():
                waiting.remove(trait)
                handlers[trait] = routines.handler_routine(unit, trait, name.text, told)

        unit.signals.append(handlers)
        unit.open_jobs.append(find_handlers)
        return FIRST_SIGNAL + len(unit.signals) - 1

    return unit.once(("signal", name.text, told), name, declare)


def send(scope: Scope, signal: syntax.Signal) -> None:
    unit, name = scope.unit, signal.call.name
    if name.text in HANDLERS:
        raise error(name.span, f"'{name.text}' is the engine's own to signal", "choose another name")
    receivers = _receivers_of(unit, name.text)
    if not receivers.traits and not scope.module.in_library:
        hint = did_you_mean(name.text, {handled for trait in unit.numbered for handled in trait.handlers})
        if hint or unit.catalogue.names is not None:
            raise error(name.span, f"no trait has a handler 'on {name.text}'", hint)
    values = [expressions.evaluate(scope, argument) for argument in signal.call.arguments]
    if receivers.most_parameters > len(values):
        trait = next(each for each in receivers.traits if _parameter_count(each, name.text) > len(values))
        raise error(signal.call.span, f"'on {name.text}' in '{trait.name}' takes more values than this gives")

    number = _number_of(unit, name, tuple(forgetting(value.type) for value in values))
    parts = [part for value in values for part in value.parts]
    if signal.receiver:
        scope.code.hand_over(SIGNAL, expressions.handle(scope, signal.receiver), *parts).number = number
    elif receivers.traits:
        with crowds.visiting(scope, receivers.crowd) as (receiver, _, _):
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
