"""Random expression trees, written with as few brackets as the precedence table allows, against plain Python."""

import math
import operator
import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pytest

from tests.properties.evaluation import at_run_time, literal, while_compiling

CHOICE, OR, AND, NOT, COMPARISON, SUM, PRODUCT, MINUS, POWER, ATOM = range(10)
INPUTS = {1: ["a", "b", "c"], 2: ["p", "q"], 3: ["u", "v"]}
COMPARISONS = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}
OF_A_NUMBER = {"floor": np.floor, "ceil": np.ceil, "sign": np.sign, "round": lambda x: np.floor(x + 0.5)}


@dataclass
class Tree:
    """Trait text with `{name}` for each input, how tightly it binds, and its value as an array of components."""

    text: str
    binding: int
    value: Callable

    def within(self, binding):
        return self.text if self.binding >= binding else f"({self.text})"


def constant(number):
    return Tree(literal(number), ATOM, lambda _: np.array([float(number)]))


def combine(text, binding, function, *parts):
    return Tree(text, binding, lambda inputs: np.ravel(function(*(part.value(inputs) for part in parts))).astype(float))


def infix(left, symbol, binding, function, right):
    text = f"{left.within(binding + (binding == COMPARISON))} {symbol} {right.within(binding + 1)}"
    return combine(text, binding, function, left, right)


def call(name, function, *parts):
    return combine(f"{name}({', '.join(part.text for part in parts)})", ATOM, function, *parts)


def vector(*parts):
    return call("", lambda *components: np.concatenate(components), *parts)


class Forest:
    """Grows trees whose every step is exact on small multiples of 1/4, so that `floor` and `==` cannot disagree."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def grow(self, dimension, depth):
        if depth == 0:
            return self.leaf(dimension)
        ways = [self.sum, self.sum, self.product, self.quotient, self.negation, self.choice, self.by_component]
        if dimension == 1:
            ways += [self.comparison, self.logic, self.floored, self.power, self.component, self.rounded, self.dot]
        else:
            ways += [self.built, self.built]
        return self.rng.choice(ways)(dimension, depth - 1)

    def leaf(self, dimension):
        if dimension == 1 and self.rng.random() < 0.3:
            return constant(self.rng.choice([0, 1, 2, 3, 0.5, -1.25]))
        name = self.rng.choice(INPUTS[dimension])
        return Tree(f"{{{name}}}", ATOM, lambda inputs: np.atleast_1d(inputs[name]))

    def sum(self, dimension, depth):
        symbol, function = self.rng.choice([("+", operator.add), ("-", operator.sub)])
        return infix(self.grow(dimension, depth), symbol, SUM, function, self.grow(dimension, depth))

    def product(self, dimension, depth):
        sides = [self.grow(dimension, depth), self.grow(self.rng.choice([1, dimension]), depth // 2)]
        self.rng.shuffle(sides)
        return infix(sides[0], "*", PRODUCT, operator.mul, sides[1])

    def quotient(self, dimension, depth):
        return infix(self.grow(dimension, depth), "/", PRODUCT, operator.truediv, constant(self.rng.choice([2, -4])))

    def negation(self, dimension, depth):
        part = self.grow(dimension, depth)
        return combine(f"-{part.within(POWER)}", MINUS, operator.neg, part)

    def choice(self, dimension, depth):
        yes, test, no = self.grow(dimension, depth), self.grow(1, depth), self.grow(dimension, depth)
        return combine(f"{yes.within(OR)} if {test.within(OR)} else {no.text}", CHOICE, np.where, test, yes, no)

    def by_component(self, dimension, depth):
        first, second = self.grow(dimension, depth), self.grow(dimension, depth)
        return self.rng.choice(
            [
                call("abs", np.abs, first),
                call("min", np.minimum, first, second),
                call("max", np.maximum, first, second),
                call("clamp", np.clip, first, constant(-2), constant(3)),
                call("lerp", lambda a, b, t: a + (b - a) * t, first, second, self.leaf(1)),
            ]
        )

    def built(self, dimension, depth):
        return vector(*(self.grow(1, depth) for _ in range(dimension)))

    def comparison(self, _, depth):
        symbol = self.rng.choice(list(COMPARISONS))
        return infix(self.grow(1, depth), symbol, COMPARISON, COMPARISONS[symbol], self.grow(1, depth))

    def logic(self, _, depth):
        left, right = self.grow(1, depth), self.grow(1, depth)
        return self.rng.choice(
            [
                infix(left, "and", AND, np.logical_and, right),
                infix(left, "or", OR, np.logical_or, right),
                combine(f"not {left.within(NOT)}", NOT, np.logical_not, left),
            ]
        )

    def floored(self, _, depth):
        symbol, function = self.rng.choice([("//", operator.floordiv), ("%", operator.mod)])
        return infix(self.grow(1, depth), symbol, PRODUCT, function, constant(self.rng.choice([2, 3, -3, 0.75])))

    def power(self, _, depth):
        base, exponent = self.grow(1, depth // 2), self.rng.randint(0, 3)
        return combine(f"{base.within(ATOM)} ** {exponent}", POWER, lambda x: math.prod([x] * exponent), base)

    def component(self, _, depth):
        dimension = self.rng.choice([2, 3])
        whole, index = self.grow(dimension, depth), self.rng.randrange(dimension)
        if self.rng.random() < 0.5:
            return combine(f"{whole.within(ATOM)}.{'xyz'[index]}", ATOM, lambda v: v[index], whole)
        where = infix(self.grow(1, depth), "%", PRODUCT, operator.mod, constant(dimension))
        return combine(f"{whole.within(ATOM)}[{where.text}]", ATOM, lambda v, i: v[int(i[0])], whole, where)

    def rounded(self, _, depth):
        name = self.rng.choice(list(OF_A_NUMBER))
        return call(name, OF_A_NUMBER[name], self.grow(1, depth))

    def dot(self, _, depth):
        dimension = self.rng.choice([2, 3])
        return call("dot", np.dot, self.grow(dimension, depth), self.leaf(dimension))

    def trees(self, count):
        return [self.grow(self.rng.choice([1, 1, 2, 3]), self.rng.randint(1, 4)) for _ in range(count)]

    def inputs(self):
        return {
            name: np.squeeze([self.rng.randint(-12, 12) / self.rng.choice([1, 4]) for _ in range(dimension)])
            for dimension, names in INPUTS.items()
            for name in names
        }


@pytest.mark.parametrize("lane_width", [1, 256])
@pytest.mark.parametrize("seed", range(4))
def test_expressions_run_as_in_python(load, seed, lane_width):
    forest = Forest(seed)
    trees, inputs = forest.trees(40), [forest.inputs() for _ in range(30)]
    texts = [tree.text.format_map({name: name for name in inputs[0]}) for tree in trees]
    for tree, text, found in zip(trees, texts, at_run_time(load, texts, inputs, lane_width), strict=True):
        np.testing.assert_array_equal(found, np.squeeze([tree.value(row) for row in inputs]), err_msg=text)


@pytest.mark.parametrize("seed", range(4))
def test_expressions_fold_as_in_python(load, seed):
    forest = Forest(seed)
    trees, inputs = forest.trees(100), forest.inputs()
    texts = [tree.text.format_map({name: literal(value) for name, value in inputs.items()}) for tree in trees]
    for tree, text, found in zip(trees, texts, while_compiling(load, texts), strict=True):
        np.testing.assert_array_equal(found, np.squeeze(tree.value(inputs)), err_msg=text)
