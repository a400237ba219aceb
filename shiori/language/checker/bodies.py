"""Recipes: a trait's body, compiled once for each set of arguments that it is spawned with."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from shiori.language import syntax
from shiori.language.checker import expressions, objects, pointers, routines
from shiori.language.checker.places import fitted
from shiori.language.checker.scope import Scope, scope_for
from shiori.language.checker.unit import Unit
from shiori.language.diagnostics import error
from shiori.language.graph import Operand
from shiori.language.traits import Declared, Trait
from shiori.machine import attributes, instructions, types
from shiori.machine.attributes import Field
from shiori.machine.bytecode import QUEUED_HEADER

SENT = "own sent"  # the argument that sets the read-only attribute
_POLAR = ("speed", "angle")


@dataclass(frozen=True)
class Order:
    """What a spawn puts in the queue after the side, the random state and the parent, in this order."""

    names: tuple[str, ...] = ()  # second: the arguments
    carried: int = 0  # first: this many components of the spawner's `pos`
    added: tuple[str, ...] = ()  # last: what formations add to these attributes


def argument_place(scope: Scope, trait: Trait, name: syntax.Name) -> objects.Stored:
    if name.text in (attributes.ANCHORED.name, SENT):
        return objects.Stored(name.text, "sent" if name.text == SENT else name.text, types.NUMBER)
    return objects.settable(scope, trait, name)


def recipe_for(unit: Unit, trait: Trait, order: Order) -> int:
    def prepare() -> int:
        routines.require(unit, trait)
        unit.built.add(trait)
        scope = scope_for(unit, Declared(trait.node, trait.module, trait), trait, "body", "a trait's body")
        unit.routines.append(scope.code.routine)
        unit.recipes.append(scope.code.routine)
        unit.jobs.append(lambda: _Body(scope, order).build())
        return len(unit.recipes) - 1

    return unit.once((trait, order), trait.node.name, prepare)


def check_unused_lines(unit: Unit, trait: Trait) -> None:
    """A trait may never be spawned, or always with arguments that skip a line. Its body is checked all the same."""
    if not unit.lines_run.issuperset(line.node for line in trait.body.values()) or trait not in unit.built:
        recipe_for(unit, trait, Order())


class _Body:
    def __init__(self, scope: Scope, order: Order) -> None:
        self.scope, self.order, self.trait = scope, order, scope.running
        self._slots = count(QUEUED_HEADER)
        self.polar: dict[str, Operand] = {}  # the arguments' speed and angle
        self.additions: dict[str, Operand] = {}

    def _arguments(self, how_many: int) -> list[Operand]:
        return [self.scope.code.emit(instructions.ARGUMENT, immediate=next(self._slots)) for _ in range(how_many)]

    @contextmanager
    def _initialising(self) -> Iterator[None]:
        self.scope.code.initialising = True
        try:
            yield
        finally:
            self.scope.code.initialising = False

    def _take_arguments(self) -> set[tuple[bool, str]]:
        """Returns the keys of the body's lines that they make needless."""
        scope, given = self.scope, set[tuple[bool, str]]()
        for field in (attributes.RANDOM, Field("parent")):
            scope.code.store(field, *self._arguments(1))
        for index, part in enumerate(self._arguments(self.order.carried)[: objects.own(scope, "pos").type.dimension]):
            scope.code.store(Field("pos", index), part)
        for name in self.order.names:
            place = argument_place(scope, self.trait, syntax.Name(scope.code.span, name))
            parts = self._arguments(place.type.dimension)
            given.add((self.trait.has_var(name), name))
            if isinstance(place, objects.Attribute) and name in _POLAR:
                self.polar[name] = parts[0]
            else:
                place.write(scope, dict(enumerate(parts)))
        self.additions = dict(zip(self.order.added, self._arguments(len(self.order.added)), strict=True))
        return given | {(False, name) for name in _POLAR if (False, "vel") in given}

    def _settle_polar(self, lines_left: list[tuple[bool, str]]) -> None:
        """Applies the arguments' speed and angle, and each formation's share as soon as no line can overwrite it."""
        for name in list(self.additions):
            if name in self.polar or not {(False, name), (False, "vel")} & set(lines_left):
                first = self.polar[name] if name in self.polar else objects.own(self.scope, name).part(self.scope, 0)
                self.polar[name] = self.scope.code.emit(instructions.ADD, first, self.additions.pop(name))
        if self.polar:
            objects.own(self.scope, "vel").write_polar(self.scope, self.polar.get("speed"), self.polar.get("angle"))

    def _run_line(self, is_var: bool, line: Declared) -> None:
        scope, node = self.scope.within(line), line.node
        assert isinstance(node, syntax.Definition)
        scope.code.span, name = node.span, node.name.text
        scope.unit.lines_run.add(node)
        place = objects.var_of(scope, self.trait, name) if is_var else objects.own(scope, name)
        if place.refusal:
            raise error(node.name.span, place.refusal)
        value = fitted(scope, expressions.evaluate(scope, node.value), place, node.value.span, f"'{name}'")
        with self._initialising():
            place.write(scope, dict(enumerate(value.parts)))
            if line is routines.followed_line(self.trait):
                scope.code.store(objects.FOLLOWING, 1.0)

    def build(self) -> None:
        scope, report = self.scope, self.scope.unit.report
        with self._initialising():
            given = self._take_arguments() | {(False, name) for name in attributes.STRUCTURAL}
            lines = [key for key in self.trait.body if key not in given]
            self._settle_polar(lines)
            for pointer in pointers.all_of(scope):
                with report.collecting():
                    scope.code.span = pointer.node.span
                    pointer.set_up()
        for index, key in enumerate(lines):
            with report.collecting():
                self._run_line(key[0], self.trait.body[key])
            if key in ((False, "vel"), (False, "speed"), (False, "angle")):
                self._settle_polar(lines[index + 1 :])
        placed = given | set(lines)
        if (False, "offset") in placed and (False, "pos") not in placed:
            self._start_beside_parent()

    def _start_beside_parent(self) -> None:
        scope, pos = self.scope, objects.own(self.scope, "pos")
        with scope.code.only_if(scope.code.load(Field("riding"))):
            offset = objects.own(scope, "offset").read(scope)
            pos.assign(scope, expressions.arithmetic(scope, "+", pos.read(scope), offset, scope.code.span))
