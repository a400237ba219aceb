"""Maths that gives the same bits on every machine, because it uses only operations that IEEE 754 fixes exactly.

Each function runs as it stands when the compiler folds constants, on NumPy floats so that nothing raises, and is
compiled into the kernels. Most have no loops of varying length, so that they vectorise. Angles are degrees.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy

floor: Callable[[float], float] = numpy.floor
ceil: Callable[[float], float] = numpy.ceil
sqrt: Callable[[float], float] = numpy.sqrt
_ldexp: Callable[[float, int], float] = numpy.ldexp
_bits: Any = numpy.uint64

_RADIANS = math.pi / 180
_DEGREES = 180 / math.pi
_LN_2 = 0.6931471805599453
_TAN_11_25, _TAN_22_5, _TAN_33_75 = 0.198912367379658, 0.41421356237309503, 0.6681786379192989

# Taylor series, each long enough for the last bit over the range that it is used in. The last two run backward.
_SINE = tuple((-1) ** k / math.factorial(2 * k + 1) for k in range(1, 9))
_COSINE = tuple((-1) ** k / math.factorial(2 * k) for k in range(1, 9))
_ARC_TANGENT = tuple((-1) ** k / (2 * k + 1) for k in range(1, 9))
_ARC_TANGENT_REST = tuple((-1) ** k / (2 * k + 1) for k in range(9, 13))
_AREA_TANGENT = tuple(1 / (2 * k + 1) for k in range(11, -1, -1))
_EXPONENTIAL = tuple(1 / math.factorial(k) for k in range(14, -1, -1))

# A random stream's state is a whole number below 2**52, so it lives in a float64 and adds without rounding.
_STATES = 2.0**52
_GOLDEN_STEP = 2783377641436327.0


def _four_terms(x: float, a: float, b: float, c: float, d: float) -> float:
    return (a + b * x) + (c + d * x) * (x * x)


def _series(x: float, a: float, b: float, c: float, d: float, e: float, f: float, g: float, h: float) -> float:
    """a x + b x**2 + ..., grouped so that a processor can work on the groups side by side."""
    return x * (_four_terms(x, a, b, c, d) + _four_terms(x, e, f, g, h) * ((x * x) * (x * x)))


def _quarter_sine(angle: float, quarters: float) -> float:
    """The sine of `angle` plus some quarter turns."""
    nearest = floor(angle * (1 / 90) + 0.5)
    x = (angle - 90 * nearest) * _RADIANS
    x = 0.0 if abs(x) > 1 else x  # only where the angle is too large to have a fraction of a turn
    sine, cosine = _series(x * x, *_SINE), _series(x * x, *_COSINE)
    quarter = nearest + quarters - 4 * floor((nearest + quarters) / 4)
    value = 1 + cosine if (quarter == 1) | (quarter == 3) else x + x * sine
    return 0 - value if quarter >= 2 else value


def sin(angle: float) -> float:
    return _quarter_sine(angle, 0.0)


def cos(angle: float) -> float:
    return _quarter_sine(angle, 1.0)


def atan2(y: float, x: float) -> float:
    steep = abs(y) > abs(x)
    low, high = (abs(x), abs(y)) if steep else (abs(y), abs(x))
    # Measuring from the nearest of three directions keeps the series short.
    middle, upper = low > high * _TAN_11_25, low > high * _TAN_33_75
    base = 45.0 if upper else 22.5 if middle else 0.0
    slope = 1.0 if upper else _TAN_22_5 if middle else 0.0
    rest = (low - (slope * high if middle else 0.0)) / (high + slope * low if high != 0 else 1.0)
    square = rest * rest
    fourth = (square * square) * (square * square)
    series = _series(square, *_ARC_TANGENT) + _four_terms(square, *_ARC_TANGENT_REST) * (square * fourth * fourth)
    angle = base + (rest + rest * series) * _DEGREES
    angle = 90 - angle if steep else angle
    angle = 180 - angle if x < 0 else angle
    return 0 - angle if (y < 0) & (angle != 180) else angle


def _whole_power(base: float, exponent: float) -> float:
    result, left = 1.0, int(abs(exponent))
    while left:
        result = result * base if left & 1 else result
        base, left = base * base, left >> 1
    return 1 / result if exponent < 0 else result


def _positive_power(base: float, exponent: float) -> float:
    fraction, twos = math.frexp(base)
    if fraction < 0.7071067811865476:
        fraction, twos = fraction * 2, twos - 1
    ratio, series = (fraction - 1) / (fraction + 1), 0.0
    for coefficient in _AREA_TANGENT:
        series = series * ratio * ratio + coefficient
    coarse, fine = exponent * twos, exponent * (2 * ratio * series / _LN_2)
    if not abs(coarse + fine) < 2000:
        return math.inf if (base > 1) == (exponent > 0) else 0.0
    whole = floor(coarse + fine + 0.5)
    rest, result = (coarse - whole + fine) * _LN_2, 0.0
    for coefficient in _EXPONENTIAL:
        result = result * rest + coefficient
    return _ldexp(result, int(whole))


def power(base: float, exponent: float) -> float:
    whole = exponent == floor(exponent)
    if whole and abs(exponent) <= 1024:
        return _whole_power(base, exponent)
    if base != base or exponent != exponent or (base < 0 and not whole):
        return math.nan
    if exponent == 0.5:
        return sqrt(base)
    size = abs(base)
    if size == 0 or size == math.inf:
        size = math.inf if (size > 1) == (exponent > 0) else 0.0
    elif size != 1:
        size = _positive_power(size, exponent)
    return -size if base < 0 and exponent / 2 != floor(exponent / 2) else size


def plain_quotient(a: float, b: float) -> float:
    return floor(a / b)


def plain_remainder(a: float, b: float) -> float:
    return a - b * floor(a / b)


def divides_plainly(a: float, b: float) -> bool:
    """Whether a plain division is exact enough to floor, which saves the slow exact remainder."""
    rest, is_small = plain_remainder(a, b), (abs(a) < _STATES) & (abs(b) < _STATES)
    return (b == 0) | (is_small & (b == floor(b)) & ((a == floor(a)) | ((rest >= 0) & (rest < b))))


def floor_divide(a: float, b: float) -> float:
    return plain_quotient(a, b) if divides_plainly(a, b) else a // b


def remainder(a: float, b: float) -> float:
    return plain_remainder(a, b) if divides_plainly(a, b) else a % b


def short_turn(turn: float) -> float:
    """The same direction, in (-180, 180]."""
    return turn - 360 * ceil(turn / 360 - 0.5)


def are_finite(a: float, b: float) -> bool:
    return (a - a) + (b - b) == 0


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def current_speed(derived: float, x: float, y: float, written: float) -> float:
    return length(x, y) if derived != 0 else written


def current_angle(derived: float, x: float, y: float, written: float) -> float:
    return atan2(y, x) if (derived != 0) & ((x != 0) | (y != 0)) else written


def scramble(bits: int) -> int:
    """The finaliser of SplitMix64: each bit of the input changes half the bits of the result."""
    mixed = _bits(bits)
    mixed = (mixed ^ (mixed >> _bits(30))) * _bits(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> _bits(27))) * _bits(0x94D049BB133111EB)
    return int(numpy.int64(mixed ^ (mixed >> _bits(31))))


def next_state(state: float) -> float:
    state += _GOLDEN_STEP
    return state - _STATES if state >= _STATES else state


def child_state(state: float) -> float:
    return float(scramble(~int(state)) & (2**52 - 1))


def fraction_of(state: float, fixed: float) -> float:
    """The draw in [0, 1) that a state gives, or `fixed` unless that is negative."""
    return fixed if fixed >= 0 else (scramble(int(state)) & (2**52 - 1)) / _STATES
