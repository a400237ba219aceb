"""Commands."""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import replace

from shiori.language import syntax
from shiori.language.checker import calls, crowds, expressions, glides, names, objects, pointers, signals, spawns
from shiori.language.checker.places import Global, fitted
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import numeric
from shiori.language.diagnostics import ContentError, Diagnostic, TooLargeError, error, too_deep
from shiori.language.graph import WAIT, Operand, Register
from shiori.machine import attributes, instructions, limits
from shiori.machine.attributes import STATUS, Field
from shiori.machine.bytecode import MUSIC_SLOT, OPPONENT_SLOT
from shiori.machine.source import Span

_NAMING = {MUSIC_SLOT: "music", OPPONENT_SLOT: "bot"}  # what these globals name, unless they are empty


def run_block(scope: Scope, block: syntax.Block, is_last: bool = False) -> None:
    """`is_last` says that nothing is left to run after the block, which makes its last call a link."""
    run_statements(scope.nested(), block, is_last)


def run_statements(scope: Scope, block: syntax.Block, is_last: bool = False) -> None:
    outer = scope.code.span
    for index, statement in enumerate(block):
        scope.code.span = statement.span
        following = block[index + 1] if index + 1 < len(block) else None
        try:
            _run(scope, statement, isinstance(following, syntax.Return) if following else is_last)
        except (ContentError, RecursionError) as fault:
            scope.unit.report.add(fault if isinstance(fault, ContentError) else too_deep(statement.span))
            if isinstance(statement, syntax.Let):
                scope.locals[statement.name.text] = None
        count_instructions(scope, statement.span)
    scope.code.span = outer


def count_instructions(scope: Scope, span: Span, more: int = 1) -> None:
    scope.unit.size, scope.code.size = scope.unit.size + scope.code.size + more, 0
    if scope.unit.size > limits.INSTRUCTIONS:
        span, hint = scope.calls[0].span if scope.calls else span, "each call holds a copy of what it runs"
        raise TooLargeError(Diagnostic(span, f"the game has more than {limits.INSTRUCTIONS:,} instructions", hint))


def _run(scope: Scope, statement: syntax.Statement, is_last: bool) -> None:
    match statement:
        case syntax.Let():
            calls.bind(scope, statement.name, expressions.evaluate(scope, statement.value))
        case syntax.Assign():
            _assign(scope, statement)
        case syntax.Evaluate(expression=syntax.Call() as call):
            calls.call_as_command(scope, call, is_last)
        case syntax.Evaluate(expression=syntax.Spawn() as spawn):
            spawns.spawn(scope, spawn, keeps_handle=False)
        case syntax.Evaluate():
            expressions.evaluate(scope, statement.expression)
            raise error(statement.span, "this is a value, not a command", "assign it to something")
        case syntax.If():
            _if(scope, statement, is_last)
        case syntax.While():
            _while(scope, statement)
        case syntax.Repeat():
            times = scope.code.emit(instructions.FLOOR, _checked(scope, statement.times))
            with scope.code.counting(0.0, times) as (_, step, after):
                run_statements(scope.nested((step, after)), statement.body)
        case syntax.For():
            first, end = _checked(scope, statement.first), _checked(scope, statement.end)
            with scope.code.counting(first, end) as (count, step, after):
                inner = scope.nested((step, after))
                calls.bind(inner, statement.name, numeric(count))
                run_statements(inner, statement.body)
        case syntax.Break() | syntax.Continue():
            if scope.loop is None:
                raise error(statement.span, f"'{type(statement).__name__.lower()}' is not inside a loop")
            scope.code.jump(scope.loop[isinstance(statement, syntax.Break)])
        case syntax.Return():
            calls.give_back(scope, statement)
        case syntax.Wait():
            _wait(scope, statement)
        case syntax.Start():
            calls.start(scope, statement.call)
        case syntax.Glide():
            glides.begin(scope, statement)
        case syntax.Seek():
            pointers.named(scope, statement.pointer).seek(statement.index)
        case syntax.Point():
            pointers.named(scope, statement.pointer).point(statement)
        case syntax.ForEach():
            crowds.for_each(scope, statement)
        case syntax.Stop():
            calls.stop(scope, statement.name)
        case syntax.Signal():
            signals.send(scope, statement)
        case syntax.Destroy() | syntax.Vanish() if statement.other:
            signals.end_other(scope, statement.other, isinstance(statement, syntax.Destroy))
        case syntax.Destroy():
            destroy(scope)
        case syntax.Vanish():
            _vanish(scope)


def _checked(scope: Scope, expression: syntax.Expression, is_condition: bool = False) -> Operand:
    """After a fault in what heads a block, gives any operand, so that the block is checked too."""
    with scope.unit.report.collecting():
        return (expressions.condition if is_condition else expressions.number)(scope, expression)
    return Register()


def _assign(scope: Scope, statement: syntax.Assign) -> None:
    target = statement.target
    place, value = names.place_of(scope, target), expressions.evaluate(scope, statement.value)
    if place.refusal:
        raise error(target.span, place.refusal)
    with scope.code.only_if(expressions.exists(scope, place.guard)) if place.guard else nullcontext():
        if statement.operator != "=":
            value = expressions.arithmetic(scope, statement.operator[0], place.read(scope), value, statement.span)
        what = target.span.line_text[target.span.column - 1 :][: target.span.width]
        place.assign(scope, fitted(scope, value, place, statement.value.span, f"'{what}'"))
    if isinstance(place, Global) and place.slot in _NAMING and value.parts != (scope.unit.text(""),):
        objects.check_text(scope, _NAMING[place.slot], value.parts[0])


def _if(scope: Scope, statement: syntax.If, is_last: bool) -> None:
    code, after = scope.code, scope.code.segment()
    rest: syntax.Block = [statement]
    while len(rest) == 1 and isinstance(branch := rest[0], syntax.If):
        body, otherwise = code.segment(), code.segment()
        code.branch(_checked(scope, branch.condition, is_condition=True), body, otherwise)
        code.begin(body)
        run_block(scope, branch.body, is_last)
        code.jump(after)
        code.begin(otherwise)
        rest = branch.otherwise
    run_block(scope, rest, is_last)
    code.begin(after)


def _while(scope: Scope, statement: syntax.While) -> None:
    code = scope.code
    test, body, after = code.segment(), code.segment(), code.segment()
    test.loop = statement.span
    code.begin(test)
    code.branch(_checked(scope, statement.condition, is_condition=True) if statement.condition else 1.0, body, after)
    code.begin(body)
    run_statements(scope.nested((test, after)), statement.body)
    code.jump(test)
    code.begin(after)


def _wait(scope: Scope, statement: syntax.Wait) -> None:
    if scope.cannot_wait:
        what, depth = scope.cannot_wait
        hint = "only 'on start' and started command sets may wait"
        if len(scope.calls) > depth:
            call = scope.calls[depth]
            message = f"{what} cannot wait, but '{call.name.text}' does, on line {statement.span.line}"
            raise error(call.span, message, f"write 'start {call.name.text}(...)' to run it alongside")
        raise error(statement.span, f"{what} cannot wait", hint)
    code = scope.code
    frames = code.emit(instructions.FLOOR, expressions.number(scope, statement.frames))
    with code.only_if(code.emit(instructions.AT_MOST, 1.0, frames)):
        code.pause(WAIT, code.emit(instructions.ADD, code.load(Field("age")), frames))


def _vanish(scope: Scope) -> None:
    scope.code.store(STATUS, attributes.GONE)
    scope.code.stop()


def destroy(scope: Scope) -> None:
    code, handler = scope.code, scope.running.handlers.get("destroy")
    if handler and not scope.destroying:
        # A set that `on destroy` starts may itself say `destroy`.
        with code.only_if(code.emit(instructions.UNEQUAL, code.load(STATUS), attributes.DYING)):
            code.store(STATUS, attributes.DYING)
            calls.run(replace(scope, calls=(), cannot_wait=("'on destroy'", 0), destroying=True, told=()), handler, [])
    _vanish(scope)
