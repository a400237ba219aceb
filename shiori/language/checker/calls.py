"""Calls. Functions and command sets are expanded in place, so there is no call stack while running; links are jumps."""

from __future__ import annotations

from dataclasses import replace

from shiori.extensions.registry import EXTENSIONS, Extension
from shiori.language import syntax
from shiori.language.checker import commands, expressions, functions, names, python_calls, statements
from shiori.language.checker.places import Known, Local, Place, first_type, fitted
from shiori.language.checker.scope import Chain, Scope, scope_for
from shiori.language.checker.values import Value
from shiori.language.diagnostics import ContentError, error
from shiori.language.graph import Routine
from shiori.language.traits import Declared
from shiori.machine import instructions, limits
from shiori.machine.bytecode import START


def routine_of(declared: Declared | None) -> syntax.Routine:
    assert declared and isinstance(declared.node, syntax.Routine)
    return declared.node


def variable_for(scope: Scope, name: syntax.Name, value: Value) -> Local:
    return Local(*first_type(scope, name, value))


def _give(scope: Scope, local: Local, value: Value, name: syntax.Name) -> Local:
    local.assign(scope, fitted(scope, value, local, name.span, f"'{name.text}'"))
    return local


def bind(scope: Scope, name: syntax.Name, value: Value) -> None:
    """Makes a local. One that nothing assigns is just its value, so that constants fold through calls."""
    node = scope.declared.node if scope.declared else None
    place: Place = Known(value)
    if isinstance(node, syntax.Routine) and name.text in scope.unit.survey.assigned[node]:
        place = _give(scope, variable_for(scope, name, value), value, name)
    elif value.is_false:
        type_, origins = first_type(scope, name, value)
        place = Known(Value(type_, value.parts, origins))
    scope.locals[name.text] = place


def _callee(scope: Scope, call: syntax.Call) -> Declared | Extension | None:
    """None for a built-in function. Values do not hide functions, since a value cannot be called."""
    declared = scope.find(call.name)
    if declared and isinstance(declared.node, syntax.Routine):
        return declared
    if call.name.text == "inherited":
        replaced = scope.declared.replaced if scope.declared else None
        if not (replaced and isinstance(replaced.node, syntax.Routine)):
            raise error(
                call.span, "nothing is inherited here", "'inherited()' runs the handler or set that this one replaces"
            )
        return replaced
    if call.name.text in functions.NAMES or call.name.text in commands.COMMANDS:
        if call.name.text in EXTENSIONS and not scope.module.in_library:
            raise error(call.name.span, f"'{call.name.text}' is both built in and an extension's", "rename it there")
        return None
    if declared or call.name.text in scope.locals:
        hint = f"write 'spawn {call.name.text}(...)'" if declared and isinstance(declared.node, syntax.Trait) else ""
        raise error(call.name.span, f"'{call.name.text}' is not a function or command set", hint)
    if extension := python_calls.find(scope, call.name):
        return extension
    raise names.unknown(scope, call.name, syntax.Routine)


def _arguments(scope: Scope, call: syntax.Call, declared: Declared) -> list[Value]:
    routine = routine_of(declared)
    scope.unit.called.add(routine)
    if routine.keyword == "on" and not call.arguments:
        return list(scope.told[: len(routine.parameters)])
    if len(call.arguments) != len(routine.parameters):
        raise functions.wrong_count(call, [len(routine.parameters)])
    return [expressions.evaluate(scope, argument) for argument in call.arguments]


def _entered(scope: Scope, declared: Declared, arguments: list[Value]) -> Scope:
    inner, parameters = scope.within(declared), routine_of(declared).parameters
    for name, value in zip(parameters, arguments, strict=False):
        if name.text in inner.locals:
            raise error(name.span, f"'{name.text}' is declared twice")
        bind(inner, name, value)
    return inner


def _link(scope: Scope, call: syntax.Call, declared: Declared, arguments: list[Value]) -> None:
    """Jumps to the chain's one copy of a set that may be reached again."""
    assert scope.chain
    parameters = routine_of(declared).parameters
    fresh = [variable_for(scope, *pair) for pair in zip(parameters, arguments, strict=True)]
    key = (declared.node, *(local.type for local in fresh))
    if key not in scope.chain.linked:
        scope.chain.linked[key] = (scope.code.segment(), fresh)
        scope.chain.waiting.append((declared, *scope.chain.linked[key]))
    entry, locals_ = scope.chain.linked[key]
    for local, value, name in zip(locals_, arguments, parameters, strict=True):
        _give(scope, local, value, name)
    entry.loop = call.span
    scope.code.jump(entry)


def _run_in_chain(scope: Scope, call: syntax.Call | None, declared: Declared, arguments: list[Value]) -> None:
    routine = routine_of(declared)
    if call and routine.keyword == "commands" and scope.unit.survey.may_recur(routine.name.text):
        _link(scope, call, declared, arguments)
    else:
        statements.run_block(_entered(scope, declared, arguments), routine.body, is_last=True)


def _deeper(scope: Scope, call: syntax.Call | None) -> tuple[syntax.Call, ...]:
    if call is None:
        return scope.calls
    if call in scope.calls:
        hint = "only a command set may recur, and only as a link: a call with nothing left to run after it"
        raise error(call.span, f"this call of '{call.name.text}' is recursion", hint)
    if len(scope.calls) >= limits.CALL_DEPTH:
        raise error(call.span, f"calls may be nested at most {limits.CALL_DEPTH} deep")
    return (*scope.calls, call)


def run(scope: Scope, declared: Declared, arguments: list[Value], call: syntax.Call | None = None) -> None:
    """Runs a command set or handler to the end of its chain."""
    chain = Chain(scope.code.segment())
    scope = replace(scope, chain=chain, calls=_deeper(scope, call))
    _run_in_chain(scope, call, declared, arguments)
    scope.code.jump(chain.after)
    for linked, entry, locals_ in chain.waiting:
        scope.code.begin(entry, is_reached=True)
        inner = scope.within(linked)
        inner.locals.update(
            {name.text: local for name, local in zip(routine_of(linked).parameters, locals_, strict=True)}
        )
        statements.run_block(inner, routine_of(linked).body, is_last=True)
        scope.code.jump(chain.after)
    scope.code.begin(chain.after)


def _call_function(scope: Scope, call: syntax.Call, declared: Declared) -> Value | None:
    routine, arguments, chain = routine_of(declared), _arguments(scope, call, declared), Chain(scope.code.segment())
    calls = _deeper(scope, call)
    inner = _entered(
        replace(scope, chain=chain, calls=calls, cannot_wait=("a function", len(calls))), declared, arguments
    )
    statements.count_instructions(inner, call.span, 8)  # expanding a call takes as long as checking that many
    *body, last = routine.body or [syntax.Return(routine.span, None)]
    if isinstance(last, syntax.Return) and last.value and scope.unit.survey.returns[routine] == 1:
        statements.run_statements(inner, body)
        return expressions.evaluate(inner, last.value)

    statements.run_block(inner, routine.body)
    if chain.result and scope.code.is_reachable:
        hint = "end it with 'return' and a value"
        raise error(routine.name.span, f"'{routine.name.text}' can reach its end without returning a value", hint)
    scope.code.begin(chain.after)
    if chain.result is None and chain.gives_value:
        raise ContentError
    return chain.result.read(scope) if chain.result else None


def give_back(scope: Scope, statement: syntax.Return) -> None:
    assert scope.chain
    routine, chain = routine_of(scope.declared), scope.chain
    gives_value = statement.value is not None
    if gives_value and routine.keyword != "function":
        raise error(statement.span, "only a function returns a value")
    if chain.gives_value not in (None, gives_value):
        raise error(statement.span, f"'{routine.name.text}' must return a value everywhere or nowhere")
    chain.gives_value = gives_value
    try:
        if statement.value:
            value = expressions.evaluate(scope, statement.value)
            chain.result = chain.result or variable_for(scope, routine.name, value)
            what = f"as elsewhere, the result of '{routine.name.text}'"
            chain.result.assign(scope, fitted(scope, value, chain.result, statement.value.span, what))
    finally:
        scope.code.jump(chain.after)


def call_for_value(scope: Scope, call: syntax.Call) -> Value:
    declared = _callee(scope, call)
    if declared is None and call.name.text in commands.COMMANDS:
        raise error(call.span, f"'{call.name.text}' is a command, so it gives no value")
    if declared is None:
        return functions.call(scope, call)
    if isinstance(declared, Extension):
        value = python_calls.run(scope, call, declared)
    elif routine_of(declared).keyword == "function":
        value = _call_function(scope, call, declared)
    else:
        raise error(call.span, f"'{call.name.text}' is a command set, so it gives no value", "make it a 'function'")
    if value is None:
        raise error(call.span, f"'{call.name.text}' returns no value")
    return value


def call_as_command(scope: Scope, call: syntax.Call, is_last: bool) -> None:
    declared = _callee(scope, call)
    if declared is None and call.name.text in commands.COMMANDS:
        commands.run(scope, call)
    elif declared is None:
        functions.call(scope, call)
        if call.name.text in functions.HARMLESS:
            raise error(call.span, f"the result of '{call.name.text}' is not used", "assign it to something")
    elif isinstance(declared, Extension):
        python_calls.run(scope, call, declared)
    elif routine_of(declared).keyword == "function":
        _call_function(scope, call, declared)
    elif (
        is_last
        and routine_of(scope.declared).keyword == "commands"
        and scope.unit.survey.may_recur(declared.node.name.text)
    ):
        _link(scope, call, declared, _arguments(scope, call, declared))
    else:
        run(scope, declared, _arguments(scope, call, declared), call)


def start(scope: Scope, call: syntax.Call) -> None:
    declared, trait, unit = _callee(scope, call), scope.running, scope.unit
    if not isinstance(declared, Declared) or routine_of(declared).keyword == "function":
        raise error(
            call.span, f"'{call.name.text}' is a function or a single command", "only a command set can be started"
        )
    arguments, parameters = _arguments(scope, call, declared), routine_of(declared).parameters
    locals_ = [variable_for(scope, *pair) for pair in zip(parameters, arguments, strict=True)]
    out_of_turn = not scope.can_pause or scope.code.routine.begins_out_of_turn

    def prepare() -> Routine:
        inner = scope_for(unit, declared, trait, "started", None)
        inner.code.routine.begins_out_of_turn = out_of_turn
        inner.code.routine.parameters = [register for local in locals_ for register in local.registers]
        unit.routines.append(inner.code.routine)
        unit.jobs.append(lambda: run(inner, declared, [local.read(inner) for local in locals_], call))
        return inner.code.routine

    routine = unit.once((trait, declared.node, out_of_turn, *(local.type for local in locals_)), call.name, prepare)
    parts = [part for value in arguments for part in value.parts]
    scope.code.hand_over(START, unit.text(declared.node.name.text), *parts).routines.append(routine)


def stop(scope: Scope, name: syntax.Name) -> None:
    declared = scope.find(name)
    if not (declared and isinstance(declared.node, syntax.Routine) and declared.node.keyword == "commands"):
        raise names.unknown(scope, name, syntax.Routine)
    scope.code.emit(instructions.STOP, scope.unit.text(name.text))
