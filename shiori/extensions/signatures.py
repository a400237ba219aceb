"""What a function's annotations tell the checker."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from shiori.extensions.annotations import ANY_VECTOR, CHANGED, Parameter, Random, Spawner
from shiori.machine import types
from shiori.machine.types import Type

_TYPES = "Number, Vector, Vector2, Vector3 or Text"


def _unpacked(hint: Any) -> tuple[Any, list[Any]]:
    """The sort that an annotation stands for, or None, and its further marks."""
    base, *marks = get_args(hint) if get_origin(hint) is Annotated else [hint]
    return base if base in (Random, Spawner) else next((each for each in marks if isinstance(each, Type)), None), marks


def _parameter(parameter: inspect.Parameter, hint: Any) -> Parameter:
    name, (sort, marks) = parameter.name, _unpacked(hint)
    is_argument, is_changed = parameter.kind != parameter.KEYWORD_ONLY, CHANGED in marks
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD) or parameter.default is not parameter.empty:
        raise TypeError(f"'{name}' cannot be optional")
    if sort is None:
        raise TypeError(f"'{name}' must be annotated as Random, Spawner, {_TYPES}, from shiori.extensions")
    if is_argument and (is_changed or sort is Random):
        raise TypeError(f"'{name}' comes from the calling object, so it belongs after '*'")
    if not is_argument and sort is Spawner:
        raise TypeError(f"'{name}' is an argument, so it belongs before '*'")
    if is_changed and sort == types.TEXT:
        raise TypeError(f"'{name}' is text, which Python cannot change")
    return Parameter(name, is_argument, sort, is_changed, tuple(each for each in marks if isinstance(each, str)))


def read_signature(function: Callable[..., Any]) -> tuple[list[Parameter], Type | None]:
    """The parameters, and the type of the result if there is one. Raises `TypeError` for what cannot be called."""
    hints = get_type_hints(function, include_extras=True)
    parameters = [_parameter(each, hints.get(name)) for name, each in inspect.signature(function).parameters.items()]
    changed = {each.name for each in parameters if each.is_changed}
    if "vel" in changed and changed & {"speed", "angle"}:
        raise TypeError("'vel' cannot be changed along with 'speed' or 'angle', which would set it again")
    if hints.get("return") is type(None):
        return parameters, None
    result, _ = _unpacked(hints.get("return"))
    if not isinstance(result, Type) or result == types.TEXT:
        raise TypeError("the result must be annotated as None, Number, Vector, Vector2 or Vector3")
    if result == ANY_VECTOR and all(each.sort != ANY_VECTOR for each in parameters):
        raise TypeError("a Vector result takes its dimension from a Vector parameter, and there is none")
    return parameters, result
