"""The engine's own maths against Python's, and folded constants against the same sums at run time."""

import itertools
import math
import random
from fractions import Fraction

import numpy as np
import pytest

from tests.properties.evaluation import at_run_time, literal, while_compiling

SAMPLES = 600


def spread(rng, lowest_power, highest_power):
    """A number of either sign whose size is uniform in its logarithm."""
    return rng.choice([-1, 1]) * 10 ** rng.uniform(lowest_power, highest_power)


def radians(degrees):
    # Reducing first is exact, and keeps the rounding of pi out of large angles.
    return math.radians(math.remainder(degrees, 360))


def run(load, expression, pairs):
    return at_run_time(load, [expression], [{"a": a, "b": b} for a, b in pairs])[0]


@pytest.mark.parametrize(("name", "model"), [("sin", math.sin), ("cos", math.cos)])
def test_sine_and_cosine_agree_with_python(load, name, model):
    rng = random.Random(name)
    angles = [rng.uniform(-720, 720) for _ in range(SAMPLES)] + [spread(rng, -8, 12) for _ in range(SAMPLES)]
    found = run(load, f"{name}(a)", [(angle, 0) for angle in angles])
    np.testing.assert_allclose(found, [model(radians(angle)) for angle in angles], rtol=0, atol=2e-15)


def test_tangent_agrees_with_python(load):
    rng = random.Random(0)
    angles = [rng.uniform(-85, 85) + 180 * rng.randint(-5, 5) for _ in range(SAMPLES)]
    expected = [math.tan(math.radians(math.remainder(angle, 180))) for angle in angles]
    np.testing.assert_allclose(run(load, "tan(a)", [(angle, 0) for angle in angles]), expected, rtol=1e-14)


def test_quarter_turns_are_exact(load):
    quarters = [*range(-20, 21), 10**6 + 1, -(10**9) - 2, 10**12 + 3]
    sines, cosines, rays, turned = at_run_time(
        load, ["sin(a)", "cos(a)", "polar(3, a)", "rotate((3, 0), a)"], [{"a": 90 * quarter} for quarter in quarters]
    )
    expected = np.array([[(1, 0), (0, 1), (-1, 0), (0, -1)][quarter % 4] for quarter in quarters])
    np.testing.assert_array_equal(np.column_stack([cosines, sines]), expected)
    np.testing.assert_array_equal(rays, 3 * expected)
    np.testing.assert_array_equal(turned, 3 * expected)


def test_atan2_agrees_with_python(load):
    rng = random.Random(0)
    pairs = [(spread(rng, -power, power), spread(rng, -power, power)) for power in (1, 6) for _ in range(SAMPLES)]
    expected = [math.degrees(math.atan2(y, x)) for y, x in pairs]
    np.testing.assert_allclose(run(load, "atan2(a, b)", pairs), expected, rtol=1e-14)


def test_atan2_is_exact_on_the_axes_and_never_minus_180(load):
    expected = {(0, 7): 0, (7, 0): 90, (0, -7): 180, (-7, 0): -90, (0, 0): 0, (-1e-300, -1): 180}
    np.testing.assert_array_equal(run(load, "atan2(a, b)", expected), list(expected.values()))


def test_power_agrees_with_python(load):
    rng = random.Random(0)
    pairs = [(10 ** rng.uniform(-2, 2), rng.uniform(-4, 4)) for _ in range(SAMPLES)]
    pairs += [(spread(rng, -1, 1), rng.randint(-12, 12)) for _ in range(SAMPLES)]
    np.testing.assert_allclose(run(load, "a ** b", pairs), [a**b for a, b in pairs], rtol=1e-14)


def test_power_keeps_its_digits_over_the_whole_range(load):
    rng = random.Random(0)
    pairs = [(10 ** rng.uniform(-30, 30), rng.uniform(-10, 10)) for _ in range(SAMPLES)]
    # The error of exp(b log a) grows with the exponent, which reaches 700 here.
    np.testing.assert_allclose(run(load, "a ** b", pairs), [a**b for a, b in pairs], rtol=700 * 1e-15)


def test_whole_powers_of_whole_numbers_are_exact(load):
    pairs = list(itertools.product(range(-10, 11), range(16)))
    np.testing.assert_array_equal(run(load, "a ** b", pairs), [a**b for a, b in pairs])


def test_floor_division_and_remainder_are_exact_on_quarters(load):
    pairs = [(a / 4, b / 4) for a in range(-30, 31) for b in range(-13, 14) if b]
    np.testing.assert_array_equal(run(load, "a // b", pairs), [a // b for a, b in pairs])
    np.testing.assert_array_equal(run(load, "a % b", pairs), [a % b for a, b in pairs])


def test_floor_division_and_remainder_agree_with_python(load):
    rng = random.Random(0)
    pairs = [(spread(rng, -2, 5), spread(rng, -2, 3)) for _ in range(SAMPLES)]
    np.testing.assert_array_equal(run(load, "a // b", pairs), [a // b for a, b in pairs])
    errors = run(load, "a % b", pairs) - [a % b for a, b in pairs]
    assert np.all(np.abs(errors) <= 1e-15 * np.abs(pairs).max(axis=1))


def test_a_remainder_takes_the_divisors_sign_even_beside_a_multiple(load):
    pairs = [(a / 10, b / 10) for a in range(-60, 61) for b in (-7, -3, -1, 1, 2, 3, 7, 11)]
    fractions = run(load, "a % b", pairs) / np.array(pairs)[:, 1]
    assert [pair for pair, fraction in zip(pairs, fractions, strict=True) if not 0 <= fraction <= 1] == []


def test_turn_between_is_the_shorter_turn(load):
    pairs = list(itertools.product([Fraction(45 * step, 2) for step in range(-20, 21, 3)], range(-720, 721, 45)))
    expected = [next(turn for laps in range(-9, 9) if -180 < (turn := b - a + 360 * laps) <= 180) for a, b in pairs]
    np.testing.assert_array_equal(run(load, "turn_between(a, b)", pairs), np.array(expected, dtype=float))


@pytest.mark.parametrize(
    "template",
    [
        "({a} + {b}, {a} - {b}, {a} * {b}, {a} / {b}, {a} // {b}, {a} % {b})",
        "({a} ** {b}, {a} ** 2, {a} ** 0.5, 2 ** {b}, {a} / 3, {a} * 0, {a} - {a}, {a} / {a})",
        "(sin({a}), cos({a}), tan({a}), atan2({a}, {b}), turn_between({a}, {b}))",
        "(sqrt({a}), abs({a}), sign({a}), floor({a}), ceil({a}), round({a}))",
        "(min({a}, {b}), max({a}, {b}), clamp({a}, -1, {b}), lerp({a}, {b}, 0.3))",
        "(length(({a}, {b})), angle_of(({a}, {b})), dot(({a}, {b}), ({b}, 0.1)))",
        "unit(({a}, {b}))",
        "polar({a}, {b})",
        "rotate(({a}, 0.7), {b})",
    ],
)
def test_folding_gives_the_same_bits_as_running(load, template):
    rng = random.Random(template)
    pairs = list(itertools.product([0, -1, 0.5, 90, -1e200], repeat=2))
    pairs += [(spread(rng, -2, 3), spread(rng, -2, 2)) for _ in range(40)]
    folded = while_compiling(load, [template.format(a=literal(a), b=literal(b)) for a, b in pairs])
    # Equal floats have equal bits, but for the sign of zero, which the checksum leaves out too.
    np.testing.assert_array_equal(folded, run(load, template.format(a="a", b="b"), pairs))
