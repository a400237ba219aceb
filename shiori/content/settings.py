"""New first values for globals, from `--set` or from Python."""

from collections.abc import Mapping
from typing import Any

import numpy

from shiori.content.games import UsageError
from shiori.language import syntax
from shiori.language.diagnostics import ContentError, did_you_mean, listed
from shiori.language.parser import parse_expression
from shiori.machine.program import Program
from shiori.machine.source import Source, Span
from shiori.machine.types import Sort


def _literal(expression: syntax.Expression) -> list[float]:
    match expression:
        case syntax.Number():
            return [expression.value]
        case syntax.Name(text="infinity"):
            return [float("inf")]
        case syntax.Unary(operator="-" | "+"):
            return [-part if expression.operator == "-" else part for part in _literal(expression.operand)]
        case syntax.Vector():
            return [part for component in expression.components for part in _literal(component)]
    return []


def _numbers(value: Any) -> list[float]:
    """Empty if the value is not a number or vector."""
    try:
        if isinstance(value, str):
            return _literal(parse_expression(value, Span(Source("--set", value))))
        return [float(part) for part in numpy.ravel(value)]
    except (ContentError, TypeError, ValueError):
        return []


def global_values(program: Program, settings: Mapping[str, Any]) -> dict[int, list[float]]:
    """Each value is a number, a sequence of numbers, or either as a trait file would write it. Returns them by slot."""
    known, values = {each.name: each for each in program.globals}, {}
    for name, value in settings.items():
        if name not in known:
            raise UsageError(f"there is no global '{name}'; {did_you_mean(name, known, 'there is ' + listed(known))}")
        type_, numbers = known[name].type, _numbers(value)
        if type_.sort != Sort.NUMBER:
            raise UsageError(f"the global '{name}' holds {type_}, and only numbers and vectors can be set")
        if len(numbers) != type_.dimension:
            raise UsageError(f"the global '{name}' must be {type_}, not '{value}'")
        values[known[name].slot] = numbers
    return values
