"""What a name, a `.` or an index stands for."""

from __future__ import annotations

import math
import re
from functools import cache

from shiori.extensions.registry import EXTENSIONS
from shiori.language import syntax
from shiori.language.checker import arrays, commands, constants, expressions, functions, objects, pointers
from shiori.language.checker.places import Component, Global, Known, Place, prove_handle
from shiori.language.checker.scope import Scope
from shiori.language.checker.values import Value, numeric
from shiori.language.diagnostics import ContentError, did_you_mean, error
from shiori.language.traits import Declared, Trait
from shiori.machine import attributes, bytecode, instructions, types
from shiori.machine.attributes import ATTRIBUTES
from shiori.machine.folders import LIBRARY
from shiori.machine.keys import Keys
from shiori.machine.types import Sort, Type

_NUMBERS = {"pi": math.pi, "infinity": math.inf} | {name: float(key) for name, key in Keys.__members__.items()}
BUILT_IN = (
    *_NUMBERS,
    "frame",
    "stage",
    "field",
    "player",
    "self",
    "score",
    "rank",
    "music",
    "opponent",
    "camera",
    *ATTRIBUTES,
)
PLAYER = Value(Type(Sort.HANDLE, whom="player"), (bytecode.THE_PLAYER,))

_FOREIGN = {"x": "write 'pos.x'", "y": "write 'pos.y'", "this": "write 'self'"} | dict.fromkeys(
    ("null", "nil", "None", "none"), "'false' stands for no object"
)


def trait_of(scope: Scope, declared: Declared) -> Trait:
    if not isinstance(declared.node, syntax.Trait) or declared.node not in scope.unit.traits:
        raise ContentError
    return scope.unit.traits[declared.node]


def declared_as(scope: Scope, expression: syntax.Expression, sort: type[syntax.Declaration]) -> Declared | None:
    """The declaration, if the expression is just the name of one of this sort."""
    if not isinstance(expression, syntax.Name) or expression.text in scope.locals:
        return None
    declared = scope.find(expression)
    return declared if declared and isinstance(declared.node, sort) else None


def _names_of(scope: Scope, sort: type[syntax.Declaration]) -> list[str]:
    modules = [module.declarations.values() for module in scope.module.distances]
    members = [member.node for member in scope.trait.members.values()] if scope.trait else []
    return [node.name.text for nodes in (members, *modules) for node in nodes if isinstance(node, sort)]


@cache
def _library_hints() -> dict[str, str]:
    """For each name that the library declares, how to get at it."""
    declaration = re.compile(r"^(?:trait|const|(?:saved )?global|commands|function) (\w+)", re.MULTILINE)
    return {
        name: f"the library has one in '{path.stem}': use that file"
        for path in sorted(LIBRARY.glob("*.trait"))
        for name in declaration.findall(path.read_text(encoding="utf-8"))
    }


def unknown(scope: Scope, name: syntax.Name, sort: type[syntax.Declaration] = syntax.Declaration) -> ContentError:
    """`sort` is what the name should have been declared as."""
    what = {syntax.Routine: "function or command set", syntax.Trait: "trait"}.get(sort, "name")
    known = _names_of(scope, sort)
    known += [] if sort is syntax.Trait else [*functions.NAMES, *commands.COMMANDS, *EXTENSIONS]
    known += [*scope.locals, *BUILT_IN, "true", "false"] if what == "name" else []
    unused = None if scope.find(name) else _library_hints().get(name.text)
    hint = _FOREIGN.get(name.text) or unused or did_you_mean(name.text, known)
    if "//" in name.span.line_text[: name.span.column]:
        hint = "a comment starts with '#'; '//' divides"
    elif scope.trait and scope.declared and scope.declared.owner is None:
        hint = hint or f"this runs as '{scope.trait.name}', which has no such member"
    elif scope.trait and scope.trait.is_stage and what == "name":
        hint = hint or "text goes in quotes"
    return error(name.span, f"unknown {what} '{name.text}'", hint)


def _built_in(scope: Scope, name: syntax.Name) -> Place:
    text, refusal = name.text, f"'{name.text}' is read only"
    if text in _NUMBERS:
        return Known(numeric(_NUMBERS[text]), refusal)
    if text in scope.unit.globals:
        return Global(scope.unit.globals[text].type, scope.unit.globals[text].slot)
    if text == "stage":
        name_now = scope.code.emit(instructions.READ_GLOBAL, immediate=bytecode.STAGE_SLOT)
        return Known(Value(types.TEXT, (name_now,)), refusal)
    if text == "field":
        return Known(numeric(*scope.unit.catalogue.field_size), refusal)
    if text == "frame":
        return Known(numeric(scope.code.emit(instructions.READ_GLOBAL, immediate=bytecode.FRAME_SLOT)), refusal)
    if text == "player":
        return Known(PLAYER, refusal)
    if text == "self":
        return Known(Value(Type(Sort.HANDLE, whom="self"), (scope.code.load(attributes.HANDLE),)), refusal)
    if text in ATTRIBUTES:
        return objects.own(scope, text)
    if text in functions.NAMES:
        raise error(name.span, f"'{text}' is a function", f"call it: {text}(...)")
    raise unknown(scope, name)


def _named(scope: Scope, name: syntax.Name) -> Place:
    if name.text in scope.locals:
        place = scope.locals[name.text]
        if place is None:
            raise ContentError
        return place
    declared = scope.find(name)
    if declared is None:
        return _built_in(scope, name)
    match declared.node:
        case syntax.Var():
            return objects.var_of(scope, scope.running, name.text)
        case syntax.Global():
            return constants.global_of(scope, declared)
        case syntax.Const():
            return Known(
                constants.value_of(scope.unit, declared), f"'{name.text}' is a constant; a 'global' can change"
            )
        case syntax.Trait():
            trait = trait_of(scope, declared)
            scope.unit.named_as_values[trait] = None
            return Known(Value(types.TRAIT, (float(trait.number),)), f"'{name.text}' is a trait")
        case syntax.Array():
            raise error(name.span, f"'{name.text}' is an array", f"read it with {name.text}[index], or with a pointer")
        case syntax.Pointer():
            raise error(name.span, f"'{name.text}' is a pointer", f"write next({name.text}) or {name.text}.index")
    raise error(name.span, f"'{name.text}' must be called", f"write {name.text}(...)")


def _component(whole: Place, expression: syntax.Member | syntax.Index) -> Place:
    if whole.type.sort != Sort.NUMBER:
        raise error(expression.span, f"{whole.type} has no components")
    return whole


def _member(scope: Scope, member: syntax.Member) -> Place:
    name = member.name
    if pointer := declared_as(scope, member.owner, syntax.Pointer):
        if name.text != "index":
            raise error(name.span, f"a pointer has no '{name.text}'", "it has only 'index'")
        return Known(numeric(pointers.Pointer(scope, pointer).index()), "a pointer's index is set with 'seek'")
    owner = place_of(scope, member.owner)
    if owner.type == types.HANDLE:
        return objects.member_of(scope, owner.read(scope), name)
    if name.text not in ("x", "y", "z"):
        prove_handle(scope, owner.origins)
        raise error(name.span, f"{owner.type} has no '{name.text}'", "a vector has 'x', 'y' and 'z', and [index]")
    if "xyz".index(name.text) >= _component(owner, member).type.dimension:
        raise error(name.span, f"{owner.type} has no component '{name.text}'")
    return Component(owner, float("xyz".index(name.text)))


def place_of(scope: Scope, expression: syntax.Expression) -> Place:
    if isinstance(expression, syntax.Name):
        return _named(scope, expression)
    if isinstance(expression, syntax.Member):
        return _member(scope, expression)
    if not isinstance(expression, syntax.Index):
        return Known(expressions.evaluate(scope, expression))
    if declared := declared_as(scope, expression.owner, syntax.Array):
        array = arrays.array_of(scope, declared)
        index = expressions.index_below(scope, expression.index, float(array.size))
        return Known(arrays.fetch(scope, array.type, float(array.start), index), "an array's vectors are constant")
    whole = _component(place_of(scope, expression.owner), expression)
    return Component(whole, expressions.index_below(scope, expression.index, float(whole.type.dimension)))
