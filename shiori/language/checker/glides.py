"""Glides. A number has at most one at a time, so each is a few fields beside that number."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from shiori.language import syntax
from shiori.language.checker import expressions, functions, names, objects
from shiori.language.checker.places import Component, fitted
from shiori.language.checker.scope import Scope
from shiori.language.diagnostics import did_you_mean, error, listed
from shiori.language.graph import Operand
from shiori.machine import instructions
from shiori.machine.attributes import Field
from shiori.machine.instructions import ADD, MULTIPLY, SELECT, SUBTRACT
from shiori.machine.types import Sort

_EASINGS: dict[str, Callable[[Callable[..., Operand], Operand], Operand]] = {
    "linear": lambda emit, t: t,
    "ease_in": lambda emit, t: emit(MULTIPLY, t, t),
    "ease_out": lambda emit, t: emit(MULTIPLY, t, emit(SUBTRACT, 2.0, t)),
    "ease_in_out": lambda emit, t: emit(MULTIPLY, emit(MULTIPLY, t, t), emit(SUBTRACT, 3.0, emit(ADD, t, t))),
}


def begin(scope: Scope, glide: syntax.Glide) -> None:
    code, target = scope.code, names.place_of(scope, glide.target)
    whole = target.whole if isinstance(target, Component) else target
    if not isinstance(whole, objects.Stored) or whole.guard or whole.type.sort != Sort.NUMBER:
        raise error(
            glide.target.span, "this cannot glide", "an object glides the numbers in its own attributes and vars"
        )
    if whole.refusal:
        raise error(glide.target.span, whole.refusal)
    easing = glide.easing.text if glide.easing else "linear"
    if glide.easing and easing not in _EASINGS:
        raise error(
            glide.easing.span, f"there is no easing '{easing}'", did_you_mean(easing, _EASINGS, listed(_EASINGS))
        )

    goal = fitted(scope, expressions.evaluate(scope, glide.goal), target, glide.goal.span, "the end of this glide")
    objects.check_finite(scope, whole.field_name, list(goal.parts))
    steps = code.emit(instructions.MAXIMUM, 1.0, code.emit(instructions.FLOOR, expressions.number(scope, glide.frames)))
    choices = target.choices(scope) if isinstance(target, Component) else dict.fromkeys(range(len(goal.parts)), 1.0)
    easings = scope.unit.glided[scope.running].setdefault(whole.field_name, (whole, {}))[1]
    for index, is_chosen in choices.items():
        easings.setdefault(index, set()).add(easing)
        with code.only_if(is_chosen):
            state = {"from": whole.part(scope, index), "to": goal.parts[index % len(goal.parts)], "done": 0.0}
            for what, value in (state | {"steps": steps, "easing": float(list(_EASINGS).index(easing))}).items():
                code.store(objects.glide_field(whole.field(index), what), value)


def _step(scope: Scope, field: Field, easings: set[str]) -> Operand:
    """The number's next value, if it is gliding."""
    code, emit = scope.code, scope.code.emit
    start, goal, done, steps, chosen = (
        code.load(objects.glide_field(field, what)) for what in ("from", "to", "done", "steps", "easing")
    )
    done = emit(ADD, done, 1.0)
    code.store(objects.glide_field(field, "done"), done)
    fraction = linear = emit(instructions.DIVIDE, done, steps)
    for number, (name, ease) in enumerate(_EASINGS.items()):
        if number and name in easings:
            fraction = emit(SELECT, emit(instructions.EQUAL, chosen, float(number)), ease(emit, linear), fraction)
    return emit(SELECT, emit(instructions.LESS, done, steps), functions.lerp(emit, start, goal, fraction), goal)


def apply_all(scope: Scope) -> None:
    """Their part of step 3. A vector's components are written together, so `angle` never sees half a change."""
    code = scope.code
    for _, (place, easings) in sorted(scope.unit.glided[scope.running].items()):
        going = {
            index: code.emit(
                instructions.LESS,
                *(code.load(objects.glide_field(place.field(index), what)) for what in ("done", "steps")),
            )
            for index in sorted(easings)
        }
        with code.only_if(reduce(lambda a, b: code.emit(instructions.EITHER, a, b), going.values())):
            parts = {index: _step(scope, place.field(index), easings[index]) for index in going}
            place.write(
                scope,
                {index: code.emit(SELECT, going[index], parts[index], place.part(scope, index)) for index in going},
            )
