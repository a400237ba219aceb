"""Calls an extension with arrays, and turns what it does into the numbers that the bytecode expects back."""

import inspect
from functools import partial
from typing import Any

import numpy
from numpy.typing import ArrayLike

from shiori.extensions.annotations import Array, Random, Spawner
from shiori.extensions.registry import Extension, summary_of
from shiori.language.diagnostics import error
from shiori.machine import limits, types
from shiori.machine.attributes import Field
from shiori.machine.program import Program, PythonCall
from shiori.machine.types import Type
from shiori.simulation import memory
from shiori.simulation.faults import situation
from shiori.simulation.kernels.calling import draw, exchange
from shiori.simulation.kernels.state import NEEDS_ANSWERS, State

# Once it has freed a block this large, glibc keeps the memory of smaller ones. Otherwise it gives a command's
# temporary arrays back to the system after every call, and getting them again takes four times as long as using them.
numpy.empty(30_000_000, numpy.uint8)


def _by_object(rows: Array) -> Array:
    """Kernels keep a row for each component, and Python sees one for each object."""
    return rows[0] if len(rows) == 1 else rows.T


def _by_component(value: ArrayLike | None, type_: Type, count: int, what: str) -> Array:
    if value is None:
        raise TypeError(f"{what} is missing")
    rows = numpy.empty((type_.dimension, count))
    try:
        _by_object(rows)[...] = value
    except ValueError:
        raise ValueError(f"{what} must have the shape {_by_object(rows).shape}, not {numpy.shape(value)}") from None
    return rows


def _draw(state: State, streams: Array) -> Array:
    fractions = numpy.empty_like(streams)
    draw(state, streams, fractions)
    return fractions


class _Spawns:
    def __init__(self, arguments: dict[str, Type], count: int) -> None:
        self._arguments, self._count = arguments, count
        self._width = max(sum(type_.dimension for type_ in arguments.values()), 1)
        self._spawners, self._values = [numpy.zeros(0, numpy.intp)], [numpy.zeros((self._width, 0))]

    def __call__(self, by: ArrayLike | None = None, /, **arguments: ArrayLike) -> None:
        if unknown := arguments.keys() - self._arguments.keys():
            raise TypeError(f"'{min(unknown)}' is not named in this Spawner's annotation")
        spawners = numpy.arange(self._count)
        if by is not None:
            spawners = spawners[numpy.ravel(by)] if numpy.size(by) else spawners[:0]
        if len(spawners) + sum(map(len, self._spawners)) > limits.OBJECTS:
            raise ValueError(f"this would make more than {limits.OBJECTS:,} objects")
        values = [
            _by_component(arguments.get(name), type_, len(spawners), f"'{name}'")
            for name, type_ in self._arguments.items()
        ]
        self._spawners.append(spawners)
        self._values.append(numpy.concatenate(values) if values else numpy.zeros((1, len(spawners))))

    def store(self, state: State) -> Array:
        """Puts the arguments in `state.answers`. For each object: where its own begin, and that plus their number."""
        spawners, start = numpy.concatenate(self._spawners), state.answer_count
        values = numpy.concatenate(self._values, axis=1).T[numpy.argsort(spawners, kind="stable")]
        state.answer_count += values.size
        memory.grow(state, NEEDS_ANSWERS, state.answer_count)
        state.array("answers")[start : state.answer_count] = values.ravel()
        counts = numpy.bincount(spawners, minlength=self._count)
        firsts = start + (numpy.cumsum(counts) - counts) * self._width
        return numpy.array([firsts, firsts + counts], numpy.float64)


def _call(state: State, program: Program, site: PythonCall, given: Array) -> list[Array]:
    """`given` has a row for each number and a column for each object, and so has each part of the answer."""
    extension: Extension = site.extension
    count, values, changed, spawns = given.shape[1], list[Any](), [], []
    for parameter, shape in zip(extension.parameters, site.shapes, strict=True):
        if parameter.sort is Spawner:
            spawns.append(_Spawns(dict(zip(parameter.gives, shape, strict=True)), count))
            values.append(spawns[-1])
            continue
        if constant := site.constants.get(parameter.name):
            rows = numpy.broadcast_to(numpy.array(constant)[:, None], (len(constant), count))
        else:
            rows, given = given[: shape[0].dimension], given[shape[0].dimension :]
        if parameter.is_changed or parameter.sort is Random:
            changed.append(rows)
        else:
            rows.flags.writeable = False  # a change would be lost
        if parameter.sort is Random:
            values.append(partial(_draw, state, rows[0]))
        elif parameter.sort == types.TEXT:
            values.append(numpy.array(program.strings)[rows[0].astype(numpy.intp)])
        else:
            values.append(_by_object(rows))
    pairs = list(zip(extension.parameters, values, strict=True))
    result = extension.function(
        *(value for each, value in pairs if each.is_argument),
        **{each.name: value for each, value in pairs if not each.is_argument},
    )
    changed += [_by_component(result, site.result, count, "the result")] if site.result else []
    return changed + [each.store(state) for each in spawns]


def _where(state: State, program: Program) -> str:
    return situation(state, program, state.array("blocks")[state.block]["trait"])


def _answer(state: State, program: Program, site: PythonCall, given: Array) -> list[Array]:
    try:
        return _call(state, program, site, given)
    except Exception as fault:
        hint = summary_of(fault, inspect.getsourcefile(site.extension.function))
        message = f"the Python command '{site.extension.name}' failed {_where(state, program)}"
        raise error(site.span, message, hint) from fault


def answer_one(state: State, program: Program, site: PythonCall) -> None:
    """For the one object that is running a handler or its body, and cannot pause."""
    numbers = state.array("parameters")
    if parts := _answer(state, program, site, numbers[: len(site.given), None].copy()):
        numbers[: len(site.answers)] = numpy.concatenate(parts)[:, 0]


def _numbered(program: Program, fields: list[Field]) -> Any:
    return numpy.array([program.fields[each] for each in fields], numpy.int64)


def answer_all(state: State, program: Program) -> None:
    """For all the objects of a trait and side that have paused at one call."""
    site = program.requests[state.request].python
    assert site
    if state.work > limits.FRAME_WORK:
        message = f"this call is in a loop that never waits, or does too much in one frame {_where(state, program)}"
        raise error(site.span, message, "put a 'wait' in the loop")
    given = numpy.empty((len(site.given), state.wanted))
    given = given[:, : exchange(state, _numbered(program, site.given), given, True)]
    parts = _answer(state, program, site, given) or [given[:0]]
    answers = numpy.ascontiguousarray(parts[0] if len(parts) == 1 else numpy.concatenate(parts))
    exchange(state, _numbered(program, site.answers), answers, False)
