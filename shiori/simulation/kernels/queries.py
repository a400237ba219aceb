"""The instructions that search the world. Each is named as in the table."""

from math import inf

from shiori.machine.attributes import DYING, GONE
from shiori.machine.bytecode import GROUPS, NOBODY, Code
from shiori.simulation.kernels.activations import check_work, running_block, running_lanes, values_of
from shiori.simulation.kernels.fields import HANDLE, POS_X, POS_Y, STATUS, row
from shiori.simulation.kernels.lowering import bits_of
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import Block, State
from shiori.simulation.kernels.storage import lane_up_to, position_after
from shiori.simulation.kernels.terrain import Sweep, first_strike

_FAR = 2**63 - 1


@inline
def _lanes_to_search(state: State, block: Block, code: Code) -> int:
    is_wanted = block.side == running_block(state).side and state.arrays[code.immediate + block.trait] != 0
    return block.joined if is_wanted else 0


@inline
def _squared(status: float, across: float, down: float) -> float:
    """A distance. Not a number for an object that is gone or going, so that no comparison picks it."""
    return inf - inf if (status == GONE) | (status == DYING) else across * across + down * down


@inline
def _is_within(state: State, block: Block, lane: int, x: float, y: float, radius: float) -> bool:
    across, down = row(state, block, POS_X)[lane] - x, row(state, block, POS_Y)[lane] - y
    return _squared(row(state, block, STATUS)[lane], across, down) <= radius * abs(radius)


@inline
def _first_after(state: State, code: Code, x: float, y: float, radius: float, last: float) -> float:
    group = int(last) % GROUPS
    for position in range(max(position_after(state, group, last) - 1, 0), state.block_count):
        block = state.blocks[state.order[position]]
        state.work += 1
        first = lane_up_to(state, block, last) + 1 if block.group == group and block.first_handle <= last else 0
        for lane in range(first, _lanes_to_search(state, block, code) if block.group >= group else 0):
            state.work += 1
            if _is_within(state, block, lane, x, y, radius):
                return row(state, block, HANDLE)[lane]
    return NOBODY


@kernel
def next_object(state: State, code: Code, address: int) -> int:
    out, x, y = values_of(state, code.out), values_of(state, code.a), values_of(state, code.b)
    for index in range(len(out)):
        radius, last = values_of(state, code.c)[index], values_of(state, code.d)[index]
        out[index] = _first_after(state, code, x[index], y[index], radius, last)
    return check_work(state, address)


@kernel
def count(state: State, code: Code, address: int) -> int:
    out, x, y = values_of(state, code.out), values_of(state, code.a), values_of(state, code.b)
    radii, total = values_of(state, code.c), 0
    for index in range(len(out)):
        if index == 0 or (x[index], y[index], radii[index]) != (x[index - 1], y[index - 1], radii[index - 1]):
            total, centre_x, centre_y, radius = 0, x[index], y[index], radii[index]
            for position in range(state.block_count):
                block = state.blocks[state.order[position]]
                for lane in range(_lanes_to_search(state, block, code)):
                    total += _is_within(state, block, lane, centre_x, centre_y, radius)
                state.work += 1 + (_lanes_to_search(state, block, code) >> 2)
        out[index] = total
    return check_work(state, address)


@kernel
def _nearest_in(state: State, block: Block, x: float, y: float, own: float) -> int:
    """The least squared distance, and each lane's in `state.tally`. As bits, whose least can be found in vectors."""
    distances, handles, least = state.tally, row(state, block, HANDLE), _FAR
    status, all_x, all_y = row(state, block, STATUS), row(state, block, POS_X), row(state, block, POS_Y)
    for lane in range(block.joined):
        squared = _squared(status[lane], all_x[lane] - x, all_y[lane] - y)
        distance = bits_of(squared) if (squared < inf) & (handles[lane] != own) else _FAR
        distances[lane], least = distance, min(least, distance)
    return least


@kernel
def nearest(state: State, code: Code, address: int) -> int:
    out, x, y = values_of(state, code.out), values_of(state, code.a), values_of(state, code.b)
    for index in range(len(out)):
        own, best, out[index] = row(state, running_block(state), HANDLE)[running_lanes(state)[index]], _FAR, NOBODY
        for position in range(state.block_count):
            block = state.blocks[state.order[position]]
            lanes = _lanes_to_search(state, block, code)
            least = _nearest_in(state, block, x[index], y[index], own) if lanes else _FAR
            if least < best:
                first = lanes
                for lane in range(lanes):
                    first = min(first, lane if state.tally[lane] == least else lanes)
                best, out[index] = least, row(state, block, HANDLE)[first]
            state.work += 1 + (lanes >> 2)
    return check_work(state, address)


@kernel
def clearance(state: State, code: Code, address: int) -> int:
    out, x, y = values_of(state, code.out), values_of(state, code.a), values_of(state, code.b)
    for index in range(len(out)):
        line = Sweep(x[index], y[index], values_of(state, code.c)[index], values_of(state, code.d)[index], 0.0, 0.0)
        out[index] = first_strike(state, running_block(state).side, line, 0.0).time
    return check_work(state, address)
