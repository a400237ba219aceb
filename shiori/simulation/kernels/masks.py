"""Sets of lanes, a bit for each."""

from shiori.machine.bytecode import LANES
from shiori.simulation.kernels.lowering import count_bits, lowest_bit, nonzero_bits
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Floats, Ints, State

WORDS = LANES // 64


@inline
def clear(mask: Ints) -> None:
    for word in range(WORDS):
        mask[word] = 0


@inline
def add_lane(mask: Ints, lane: int) -> None:
    mask[lane >> 6] |= 1 << (lane & 63)


@inline
def lanes_below(lane: int) -> int:
    return -1 if lane >= 64 else (1 << max(lane, 0)) - 1


@inline
def set_range(mask: Ints, low: int, high: int) -> None:
    for word in range(WORDS):
        mask[word] = lanes_below(high - 64 * word) & ~lanes_below(low - 64 * word)


@kernel
def set_from_flags(state: State, mask: Ints, flags: Floats, first: int) -> None:
    """`flags[0]` stands for lane `first`. They are read 64 at a time."""
    clear(mask)
    if len(flags) == 1:  # a wide read would wait for the write of that flag to finish
        mask[first >> 6] = int(flags[0] != 0) << (first & 63)
        return
    for start in range(0, len(flags), 64):
        bits, word, shift = (
            nonzero_bits(flags, start) & lanes_below(len(flags) - start),
            (first + start) >> 6,
            first & 63,
        )
        mask[word] |= bits << shift
        if shift and word + 1 < WORDS:
            mask[word + 1] |= (bits >> (64 - shift)) & lanes_below(shift)


@inline
def size_of(mask: Ints) -> int:
    size = 0
    for word in range(WORDS):
        size += count_bits(mask[word])
    return size


@inline
def next_lane(mask: Ints, lane: int) -> int:
    """The first lane of the mask from `lane` on, or LANES."""
    while lane < LANES:
        rest = mask[lane >> 6] >> (lane & 63)
        if rest:
            return lane + lowest_bit(rest)
        lane = (lane | 63) + 1
    return LANES


@inline
def list_lanes(mask: Ints, lanes: Ints) -> int:
    count = 0
    for word in range(WORDS):
        bits = mask[word]
        while bits:
            lanes[count] = word * 64 + lowest_bit(bits)
            count, bits = count + 1, bits & (bits - 1)
    return count
