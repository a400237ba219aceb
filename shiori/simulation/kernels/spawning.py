"""Spawns are queued, put in the order of their spawners, and then built by bytecode a block at a time."""

from shiori.machine.bytecode import (
    GROUPS,
    LANES,
    QUEUED_LANE,
    QUEUED_RECIPE,
    QUEUED_SIDE,
    Segment,
)
from shiori.machine.limits import SIDES
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import pending_mask, push, running_lanes, values_of
from shiori.simulation.kernels.fields import AGE, HANDLE, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import RUNNING, State
from shiori.simulation.kernels.storage import open_block


@inline
def enqueue(state: State, segment: Segment) -> None:
    lanes, recipes, width = running_lanes(state), values_of(state, segment.operand), state.queued_width
    queue = view(state.queue, state.queued * width, len(lanes) * width)
    for index in range(len(lanes)):
        queue[index * width + QUEUED_LANE] = lanes[index]
        queue[index * width + QUEUED_RECIPE] = recipes[index]
        for argument in range(segment.gathered - segment.arguments):
            value = values_of(state, state.operands[segment.arguments + argument])[index]
            queue[index * width + QUEUED_SIDE + argument] = value
    state.queued += len(lanes)


@inline
def _sort_by_spawner(state: State) -> None:
    """A counting sort, which keeps each spawner's own order."""
    queue, width, starts = state.queue, state.queued_width, state.tally
    in_order = True
    for index in range(state.queued):
        state.queue_order[index] = index * width
        in_order &= index == 0 or queue[(index - 1) * width + QUEUED_LANE] <= queue[index * width + QUEUED_LANE]
    if in_order:
        return
    for lane in range(LANES + 1):
        starts[lane] = 0
    for index in range(state.queued):
        starts[int(queue[index * width + QUEUED_LANE]) + 1] += 1
    for lane in range(LANES):
        starts[lane + 1] += starts[lane]
    for index in range(state.queued):
        lane = int(queue[index * width + QUEUED_LANE])
        state.queue_order[starts[lane]] = index * width
        starts[lane] += 1


@kernel
def place_queued(state: State) -> int:
    """Gives every queued spawn its id and lane, and empties the queue. Its contents last until the next spawn."""
    if state.placed == 0:
        _sort_by_spawner(state)
    while state.placed < state.queued:
        entry = state.queue_order[state.placed]
        trait = state.recipes[int(state.queue[entry + QUEUED_RECIPE])].trait
        group = trait * SIDES + int(state.queue[entry + QUEUED_SIDE])
        number = state.groups[group].last
        if number == 0 or state.blocks[number].count == LANES:
            reason = open_block(state, group)
            if reason != RUNNING:
                return reason
            number = state.groups[group].last

        block = state.blocks[number]
        block.finished = 0
        if block.built == block.count:
            block.next, state.unbuilt = state.unbuilt, number
        identity = 0 if state.traits[trait].hidden else state.next_id
        handle = float((identity + 1) * GROUPS + group)
        if block.count == 0:
            block.first_handle = handle
        row(state, block, HANDLE)[block.count] = handle
        row(state, block, AGE)[block.count] = entry  # an unbuilt object has no age yet
        block.count += 1
        state.next_id += identity != 0
        state.placed += 1
    state.object_count += state.queued
    state.queued = state.placed = state.flushing = 0
    return RUNNING


@kernel
def build_next_block(state: State) -> None:
    """Has the interpreter run the bodies of one block's new objects."""
    block = state.blocks[state.unbuilt]
    push(state, state.unbuilt)
    state.unbuilt = block.next
    entries, recipe, start = row(state, block, AGE), -1, 0
    for lane in range(block.built, block.count):
        entry = state.entries[lane] = int(entries[lane])
        if state.queue[entry + QUEUED_RECIPE] != recipe:
            recipe = int(state.queue[entry + QUEUED_RECIPE])
            start = pending_mask(state, state.recipes[recipe].segment)
        masks.add_lane(view(state.pending, start, masks.WORDS), lane)
    block.built = block.count
