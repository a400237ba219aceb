"""Calls of extensions. Python only exchanges numbers; bytecode does the reading, writing and spawning."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice

from shiori.extensions import registry
from shiori.extensions.annotations import ANY_VECTOR, Parameter, Random, Spawner, described
from shiori.extensions.registry import Extension, ExtensionError
from shiori.language import syntax
from shiori.language.checker import bodies, expressions, functions, objects, spawns
from shiori.language.checker.places import Known, Place
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value, numeric
from shiori.language.diagnostics import error
from shiori.language.graph import WAIT, Operand, Register
from shiori.machine import attributes, bytecode, instructions, types
from shiori.machine.attributes import CALLING, Field, exchanged_field
from shiori.machine.program import PythonCall, Request
from shiori.machine.types import Type


def find(scope: Scope, name: syntax.Name) -> Extension | None:
    """A game has the commands of the extensions that it names, or of the running script, and a lone file has any."""
    named = scope.unit.catalogue.commands
    if named is not None and name.text in named:
        return named[name.text]
    try:
        extension = registry.find(name.text)
    except ExtensionError as fault:
        raise error(name.span, str(fault)) from None
    if extension and named is not None and extension.module != "__main__":
        hint = "list it under 'extensions' in game.yaml, so that players are told what the game needs"
        raise error(name.span, f"'{name.text}' belongs to an extension that this game does not name", hint)
    return extension


class _Call:
    def __init__(self, scope: Scope, call: syntax.Call, extension: Extension) -> None:
        self.scope, self.call, self.extension = scope, call, extension
        self.vector: Type | None = None  # what `Vector` stands for here
        self.given: list[Operand] = []
        self.constants: dict[str, list[float]] = {}
        self.at_home: dict[Operand, Field] = {}  # the given values that Python can read where they are
        self.shapes: list[tuple[Type, ...]] = []  # of each parameter's value, or of a spawner's arguments
        self.changed: list[Place] = []
        self.spawners: list[tuple[syntax.Name, dict[str, Type]]] = []

    def _give(self, parameter: Parameter, value: Value, node: syntax.Node) -> None:
        wanted = parameter.sort
        if wanted == ANY_VECTOR and value.is_numeric and value.type != types.NUMBER:
            wanted = self.vector = self.vector or value.type
        if value.type != wanted:
            what = f"'{self.extension.name}' needs {described(wanted)} as '{parameter.name}'"
            raise error(node.span, f"{what}, but this is {value.type}", self.extension.signature)
        numbers = [part for part in value.parts if isinstance(part, float)]
        if len(numbers) == len(value.parts):
            self.constants[parameter.name] = numbers
        else:
            self.given += value.parts
        self.shapes.append((value.type,))

    def add_argument(self, parameter: Parameter, argument: syntax.Expression) -> None:
        value = expressions.evaluate(self.scope, argument)
        if parameter.sort is not Spawner:
            self._give(parameter, value, argument)
            return
        if not (value.type == types.TRAIT and isinstance(argument, syntax.Name) and isinstance(value.parts[0], float)):
            raise error(argument.span, f"'{self.extension.name}' needs a trait's name as '{parameter.name}'")
        trait, arguments = self.scope.unit.numbered[int(value.parts[0])], {}
        for name in parameter.gives:
            arguments[name] = bodies.argument_place(self.scope, trait, syntax.Name(argument.span, name)).type
            if arguments[name].sort != types.Sort.NUMBER:
                raise error(argument.span, f"'{name}' is {arguments[name]}, but Python gives only numbers and vectors")
        self.spawners.append((argument, arguments))
        self.shapes.append(tuple(arguments.values()))

    def add_own(self, parameter: Parameter) -> None:
        scope, name = self.scope, syntax.Name(self.call.span, parameter.name)
        if parameter.sort is Random:
            place = objects.Stored(name.text, attributes.RANDOM.name, types.NUMBER)
            self.given.append(place.part(scope, 0))
            self.shapes.append((types.NUMBER,))
        else:
            itself = Value(Type(types.Sort.HANDLE, whom="self"), ())
            place = objects.member_of(scope, itself, name)
            value = place.read(scope)
            made = {step.out: step for step in scope.code.current.steps}
            self._give(parameter, value, name)
            for index, part in enumerate(value.parts):
                if isinstance(part, Register) and made[part].inputs == (place.field(index),):
                    self.at_home[part] = place.field(index)
        if parameter.is_changed and place.refusal:
            raise error(name.span, f"'{self.extension.name}' changes '{name.text}', but {place.refusal}")
        if parameter.is_changed or parameter.sort is Random:
            self.changed.append(place)

    def _pause(self, number: int, sources: list[Field], answers: list[Field]) -> list[Operand]:
        """Waits for no frames, which the trait's turn takes up again once Python has answered."""
        code = self.scope.code
        if code.routine.role == "started":
            # A set's first stretch runs inside its starter, so it lets that finish first.
            with code.only_if(code.emit(instructions.IS_NESTED)):
                busy = code.emit(instructions.EITHER, code.load(CALLING), code.load(Field("paused")))
                code.store(CALLING, code.emit(instructions.SELECT, busy, code.load(CALLING), attributes.ANSWERED))
                code.pause(WAIT, code.load(Field("age")))
        for source, value in zip(sources, self.given, strict=True):
            if value not in self.at_home:
                code.store(source, value)
        code.store(CALLING, number + 1.0)
        code.pause(WAIT, code.load(Field("age")))
        return [code.load(field) for field in answers]

    def _call_at_once(self, number: int, answers: int) -> list[Operand]:
        code = self.scope.code
        code.pause(bytecode.REQUEST, 0.0, *self.given, *[0.0] * (answers - len(self.given))).number = number
        return [code.emit(instructions.PARAMETER, immediate=index) for index in range(answers)]

    def ask(self, result: Type | None) -> Iterator[Operand]:
        """The answers: what was changed, the result, and where each spawner's arguments begin and end."""
        code, requests = self.scope.code, self.scope.unit.requests
        answers = sum(place.type.dimension for place in self.changed) + 2 * len(self.spawners)
        answers += result.dimension if result else 0
        fields = (exchanged_field(code.routine.role, index) for index in count())
        sources = [self.at_home.get(each) or next(fields) for each in self.given]
        targets = [exchanged_field(code.routine.role, index) for index in range(answers)]
        site = PythonCall(self.extension, self.call.span, self.shapes, self.constants, result, sources, targets)
        number = requests[Request("python", (), site)] = len(requests)
        if not self.scope.can_pause:
            return iter(self._call_at_once(number, answers))
        if not code.routine.begins_out_of_turn:
            return iter(self._pause(number, sources, targets))
        # Its first stretch runs inside a handler, after which its object may have no further turn.
        results, at_once, pausing, after = [Register() for _ in targets], *(code.segment() for _ in range(3))
        code.branch(code.emit(instructions.IS_NESTED), at_once, pausing)
        for segment in (at_once, pausing):
            code.begin(segment)
            values = (
                self._call_at_once(number, answers) if segment is at_once else self._pause(number, sources, targets)
            )
            for register, value in zip(results, values, strict=True):
                code.store(register, value)
            code.jump(after)
        code.begin(after)
        return iter([code.load(register) for register in results])

    def spawn_all(self, trait: syntax.Name, arguments: dict[str, Type], first: Operand, end: Operand) -> None:
        scope, code, span = self.scope.nested(), self.scope.code, self.call.span
        width = max(sum(type_.dimension for type_ in arguments.values()), 1)
        with code.counting(0.0, code.emit(instructions.SUBTRACT, end, first)) as (index, _, _):
            start = code.emit(instructions.ADD, first, code.emit(instructions.MULTIPLY, index, float(width)))
            parts = (code.emit(instructions.ANSWER, start, immediate=slot) for slot in range(width))
            for name, type_ in arguments.items():
                scope.locals[f"given {name}"] = Known(numeric(*islice(parts, type_.dimension)))
            named = [
                syntax.Argument(span, *(syntax.Name(span, each) for each in (name, f"given {name}")))
                for name in arguments
            ]
            spawns.spawn(scope, syntax.Spawn(span, trait, named, []), keeps_handle=False)


def run(scope: Scope, call: syntax.Call, extension: Extension) -> Value | None:
    scope.running  # noqa: B018 (refuses a constant)
    taken = [each for each in extension.parameters if each.is_argument]
    if len(call.arguments) != len(taken):
        raise functions.wrong_count(call, [len(taken)])
    scope.code.span, site = call.span, _Call(scope, call, extension)
    for parameter, argument in zip(taken, call.arguments, strict=True):
        site.add_argument(parameter, argument)
    for parameter in extension.parameters[len(taken) :]:
        site.add_own(parameter)
    result = site.vector if extension.result == ANY_VECTOR else extension.result

    answers = site.ask(result)
    for place in site.changed:
        place.assign(scope, numeric(*islice(answers, place.type.dimension)))
    value = numeric(*islice(answers, result.dimension)) if result else None
    for trait, arguments in site.spawners:
        site.spawn_all(trait, arguments, next(answers), next(answers))
    return value
