"""Params, and the commands that only work with values: shots and changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from shiori.language.bulletml.elements import ACTIONS, Element, descendants
from shiori.language.bulletml.formulas import Code, number
from shiori.language.bulletml.patterns import Pattern

Params = Mapping[int, Code]

_SHOT_DIRECTIONS = {"absolute": "absolute", "relative": "relative", "sequence": "sequence"}


def value_of(element: Element, params: Params) -> Code:
    assert element.formula
    return element.formula.written(params)


def param_uses(elements: Iterable[Element]) -> Counter[int]:
    """How often each param is named in the elements, by rising number."""
    formulas = [each.formula for element in elements for each in descendants(element) if each.formula]
    return Counter(sorted(index for formula in formulas for index in formula.params))


def given(reference: Element, params: Params) -> dict[int, Code]:
    """The params that the target uses. A missing one is 1."""
    values = [value_of(each, params) for each in reference.children]
    values = [number("0"), *values] if values else []
    return {index: values[index] if index < len(values) else number("1") for index in param_uses([reference.resolved])}


def param_values(pattern: Pattern) -> list[Code]:
    """Every param that is passed, with the params in it left open."""
    return [value_of(each, _open_params()) for each in pattern.running if each.tag == "param"]


def _open_params() -> Params:
    return defaultdict(lambda: Code("param"))


def has_relative_half_turns(pattern: Pattern) -> bool:
    directions = [each.part("direction") for each in pattern.running if each.tag == "changeDirection"]
    turns = [each for each in directions if each.type == "relative"]
    values = [value_of(turn, _open_params()) for turn in turns] + (param_values(pattern) if param_uses(turns) else [])
    return any(value.literal in (180, -180) for value in values)


def _plus(base: str, value: Code) -> Code:
    return Code(base) if value.literal == 0 else Code(base).combined("+", value)


def _named(name: str, value: Code) -> tuple[str, Code]:
    """A line that works the value out once, and what stands for it after that."""
    return f"let {name} = {value}", Code(name, may_be_infinite=value.may_be_infinite)


class Values:
    """For one command. `keeps_speed` says that a later shot may add to the speed that it gives."""

    def __init__(self, params: Params, is_horizontal: bool, keeps_speed: bool) -> None:
        self.params, self.is_horizontal, self.keeps_speed = params, is_horizontal, keeps_speed

    def _direction(self, element: Element, params: Params) -> Code:
        value = value_of(element, params)
        return value.combined("-", number("90")) if element.type == "absolute" and self.is_horizontal else value

    def _kept(self, speed: Code) -> Code:
        return replace(speed, text=f"kept_speed({speed})") if self.keeps_speed else speed

    def _shot_value(self, element: Element, params: Params) -> str:
        if element.tag == "direction":
            return f"{_SHOT_DIRECTIONS.get(element.type, 'aimed')}({self._direction(element, params)})"
        value = value_of(element, params)
        if element.type == "sequence":
            return f"sequence_speed({value})"
        return str(self._kept(_plus("speed", value) if element.type == "relative" else value))

    def shot(self, fire: Element, bullet: Element, trait: str, is_exact: bool) -> Iterator[str]:
        params = given(bullet, self.params) if bullet.target else dict(self.params)
        uses = param_uses(bullet.resolved.all("speed", "direction"))
        carried = list(param_uses(bullet.resolved.all(*ACTIONS)))
        for index, value in params.items():
            if value.is_random and uses[index] + (index in carried) > 1:
                line, params[index] = _named(f"drawn{index}", value)
                yield line

        arguments = {"speed": str(self._kept(number("1"))), "angle": "at_player()"}
        for tag, attribute in (("speed", "speed"), ("direction", "angle")):
            outer, inner = fire.first(tag), bullet.resolved.first(tag)
            if outer:
                arguments[attribute] = self._shot_value(outer, self.params)
            if outer and inner and inner.type == "sequence":
                yield arguments[attribute]  # for the bullet's own to add to
            if inner:
                arguments[attribute] = self._shot_value(inner, params)
        arguments |= {"exact_direction": "last_direction"} if is_exact and bullet.resolved.all(*ACTIONS) else {}
        arguments |= {f"param{index}": str(params[index]) for index in carried}
        yield f"spawn {trait}({', '.join(f'{name}: {value}' for name, value in arguments.items())})"

    def _goal(self, element: Element) -> tuple[str, Code]:
        """What changes, and its goal or, in a sequence, its rate."""
        if element.tag == "direction":
            value = self._direction(element, self.params)
            base = "own_direction()" if element.type == "relative" else "player_direction()"
            return "direction", value if element.type in ("absolute", "sequence") else _plus(base, value)
        value = value_of(element, self.params)
        if element.tag == "speed":
            value = _plus("speed", value) if element.type == "relative" else value
            return "speed", value if element.type == "sequence" else self._kept(value)
        axis = "x" if (element.tag == "vertical") == self.is_horizontal else "y"
        value = value.negated() if self.is_horizontal and axis == "y" else value
        return f"drift_{axis}", _plus(f"drift.{axis}", value) if element.type == "relative" else value

    def change(self, command: Element) -> Iterator[str]:
        *parts, length = command.children
        term = value_of(length, self.params)
        if term.may_be_infinite or (term.is_random and len(parts) > 1):
            line, term = _named("term", term)
            yield line
        for part in parts:
            what, goal = self._goal(part)
            if goal.may_be_infinite:
                line, goal = _named("goal", goal)
                yield line
            # Otherwise the fault would come a frame later, and in the library's file.
            for value in (goal, term):
                if value.may_be_infinite:
                    yield f'assert(abs({value}) < infinity, "the {value} of this change is not a finite number")'
            yield f"change_{what}{'_at_rate' if part.type == 'sequence' else ''}({goal}, {term})"
