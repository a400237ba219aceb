"""Random patterns that mix every element, small enough to run in a moment."""

import random

_TYPES = ["", ' type="absolute"', ' type="relative"', ' type="sequence"']
_LABELS = 3  # of each sort


class Inventor:
    """A definition refers only to those of a higher level, so nothing multiplies without end."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def _shuffled(self, *parts):
        return "".join(self.random.sample(parts, len(parts)))

    def _maybe(self, text):
        return self.random.choice(["", text, text])

    def _value(self, tag, *choices, types=("",)):
        return f"<{tag}{self.random.choice(types)}>{self.random.choice(choices)}</{tag}>"

    def _direction(self):
        choices = (0, 90, 45, -37, 400.5, -725, "$1*20", "-$2*33", "100*$rand-50")
        return self._value("direction", *choices, types=[*_TYPES, ' type="aim"'])

    def _speed(self, tag="speed"):
        return self._value(tag, 0, 0.25, -0.125, 0.5, "$1/8", "$rank*(1-$rand)", "1/(2+$2*$2)", types=_TYPES)

    def _frames(self, tag):
        return self._value(tag, 0, 1, 1, 2, 3, 7.9, 12, 0.5, -1.5, "$1", "$2*2", "$rank*5+$rand")

    def _reference(self, sort, level):
        params = [self._value("param", 2, -3, 4.5, "$1+1", "$2", "5*$rand") for _ in range(self.random.randrange(4))]
        return f'<{sort}Ref label="a{self.random.randrange(level, _LABELS)}">{"".join(params)}</{sort}Ref>'

    def _either(self, sort, level, depth):
        if level < _LABELS and self.random.random() < 0.4:
            return self._reference(sort, level)
        return f"<{sort}>{getattr(self, sort)(level, depth + 1)}</{sort}>\n"

    def bullet(self, level, depth):
        actions = [self._either("action", level, depth) for _ in range(self.random.choice([0, 1, 1, 2, 3]))]
        return self._shuffled(self._maybe(self._speed()), self._maybe(self._direction()), *actions * (depth < 4))

    def fire(self, level, depth):
        bullet = self._either("bullet", level, depth) if depth < 5 else "<bullet/>"
        values = self._shuffled(self._maybe(self._speed()), self._maybe(self._direction()))
        return values + bullet + self._afterthought()

    def _afterthought(self):
        return self.random.choice([self._frames("wait"), *[""] * 8])

    def _command(self, level, depth):
        tags = ["wait"] * 4 + ["changeDirection", "changeSpeed", "accel", "fire", "fire"]
        tag = self.random.choice(tags + ["repeat", "action"] * (depth < 3))
        match tag:
            case "wait":
                return "<vanish/>" if depth and self.random.random() < 0.08 else self._frames("wait")
            case "fire" | "action":
                return self._either(tag, level, depth)
            case "repeat":
                # libbulletml crashes on a value that follows a repeat's action or a fire's bullet.
                times = self._value("times", 0, 1, 2, 2.7, "$rank*3")
                parts = [times + self._either("action", level, depth) + self._afterthought()]
            case "accel":
                parts = [self._frames("term"), *(self._maybe(self._speed(axis)) for axis in ("horizontal", "vertical"))]
            case _:
                parts = [self._frames("term"), self._speed() if tag == "changeSpeed" else self._direction()]
        return f"<{tag}>{self._shuffled(*parts)}</{tag}>\n"

    def action(self, level, depth):
        return "".join(self._command(level, depth) for _ in range(self.random.randrange(4 if depth else 9)))

    def pattern(self):
        tops = [f'<action label="top{n}">{self.action(0, 0)}</action>\n' for n in range(self.random.randint(1, 3))]
        others = [
            f'<{sort} label="a{level}">{getattr(self, sort)(level + 1, 2)}</{sort}>\n'
            for sort in ("action", "bullet", "fire")
            for level in range(_LABELS)
        ]
        orientation = self.random.choice(["vertical", "horizontal"])
        return f'<bulletml type="{orientation}">\n{self._shuffled(*tops, *others)}</bulletml>\n'
