"""The first half of step 5: lists every hit. It changes no object, so it starts afresh after stopping for room."""

from shiori.machine import kinds, limits, maths
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import LANES, TOO_MANY_HITS
from shiori.machine.types import NO_SHAPE
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import fault_in
from shiori.simulation.kernels.ahead import is_large
from shiori.simulation.kernels.fields import (
    GRAZE_MARGIN,
    GRAZED,
    HANDLE,
    INVULNERABLE,
    POS_X,
    POS_Y,
    SHAPE,
    STATUS,
    TRAVEL_X,
    TRAVEL_Y,
    row,
)
from shiori.simulation.kernels.lowering import prefetch, view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import NEVER, body_of, swept_box, touch_time
from shiori.simulation.kernels.state import NEEDS_GRID, NEEDS_HITS, RUNNING, Block, Hit, State
from shiori.simulation.kernels.storage import block_at, kind_of, value_at

# Hits are handled in this order, then by the attacker's age, then along its path.
SHOT_ON_ENEMY, HARM, GRAZE, COLLECT = range(4)

_CELL = 48.0
_LINE_STEP = 40503  # between the buckets of two cells, one below the other
_MOST_CELLS = 100  # an object that covers more is tested against everything instead
_TEST_WORK, _GLANCE_WORK = 8, 1  # of an exact test, and of comparing two boxes
_AHEAD = 2  # blocks

_Key = tuple[int, float, float, float, int, int]


@inline
def _can_touch(state: State, block: Block, lane: int) -> bool:
    return row(state, block, STATUS)[lane] != GONE and row(state, block, SHAPE)[lane] != NO_SHAPE


@inline
def _note(state: State, sort: int, attacker: int, time: float, target: int) -> None:
    """Takes places. Counts on when the table is full, to know how much room to ask for."""
    if state.hit_count < len(state.hits):
        key = (sort, value_at(state, attacker, HANDLE), time, value_at(state, target, HANDLE), attacker, target)
        _set(state.hits[state.hit_count], key)
    state.hit_count += 1


@inline
def _load_near(state: State, position: int) -> None:
    """In a large world the lanes that are near have left the cache since they moved."""
    number = state.order[position]
    block = state.blocks[number]
    near = view(state.near, number * masks.WORDS, masks.WORDS)
    for index in range(masks.list_lanes(near, state.tally) if block.near else 0):
        for field in (STATUS, POS_X, POS_Y, TRAVEL_X, TRAVEL_Y):
            prefetch(row(state, block, field), state.tally[index])


@kernel
def _hits_on_ship(state: State, target: int) -> None:
    ships = block_at(state, target)
    ship, margin = body_of(state, ships, target % LANES), max(value_at(state, target, GRAZE_MARGIN), 0.0)
    is_stand_in, is_vulnerable = state.traits[ships.trait].hidden, value_at(state, target, INVULNERABLE) == 0
    for position in range(state.block_count):
        if is_large(state) and position + _AHEAD < state.block_count:
            _load_near(state, position + _AHEAD)
        number = state.order[position]
        block = state.blocks[number]
        state.work += 1 + block.near * _TEST_WORK
        if block.near == 0 or block.side != ships.side:
            continue
        kind = kind_of(state, block)
        for index in range(masks.list_lanes(view(state.near, number * masks.WORDS, masks.WORDS), state.tally)):
            lane = state.tally[index]
            if not _can_touch(state, block, lane):
                continue
            attacker, time = number * LANES + lane, touch_time(state, block, lane, ship, 0.0)
            if is_stand_in:
                state.sides[ships.side].stand_in_hits += time != NEVER and kind != kinds.ITEM
            elif time != NEVER and (kind == kinds.ITEM or is_vulnerable):
                _note(state, COLLECT if kind == kinds.ITEM else HARM, attacker, time, target)
            elif state.grazes and kind == kinds.ENEMY_SHOT and row(state, block, GRAZED)[lane] == 0:
                time = touch_time(state, block, lane, ship, margin)
                if time != NEVER:
                    _note(state, GRAZE, attacker, time, target)


@inline
def _cell_of(coordinate: float) -> int:
    return int(maths.floor(coordinate / _CELL)) if abs(coordinate) < 1e9 else 2**24 if coordinate > 0 else -(2**24)


@inline
def _cells_of(box: tuple[float, float, float, float], buckets: int) -> tuple[int, int, int]:
    """The first cell's bucket, and the numbers of columns and lines. A large box has the one bucket past the rest."""
    column, line = _cell_of(box[0]), _cell_of(box[1])
    columns, lines = _cell_of(box[2]) - column + 1, _cell_of(box[3]) - line + 1
    if columns * lines > _MOST_CELLS:
        return buckets, 0, 0
    return (column + line * _LINE_STEP) & (buckets - 1), columns, lines


@kernel
def _fill_grid(state: State, buckets: int) -> int:
    """A counting sort of the enemies by bucket. Returns how many entries that takes, with room or without."""
    ends = state.grid
    for bucket in range(buckets + 2):
        ends[bucket] = 0
    for filling in range(2):
        for position in range(state.block_count):
            block = state.blocks[state.order[position]]
            for lane in range(block.joined if kind_of(state, block) == kinds.ENEMY else 0):
                if not _can_touch(state, block, lane):
                    continue
                box = swept_box(state, block, lane)
                first, columns, lines = _cells_of(box, buckets)
                for line in range(max(lines, 1)):
                    for column in range(max(columns, 1)):
                        bucket = (first + line * _LINE_STEP + column) & (buckets - 1) if lines else first
                        ends[bucket] += -1 if filling else 1
                        if filling:
                            entry = state.grid_entries[ends[bucket]]
                            entry.left, entry.top, entry.right, entry.bottom = box
                            entry.place = state.order[position] * LANES + lane
        for bucket in range(0 if filling else buckets + 1):
            ends[bucket + 1] += ends[bucket]
        if ends[buckets + 1] > len(state.grid_entries):
            break
    return ends[buckets + 1]


@kernel
def _test_pair(state: State, shot: int, enemy: int) -> None:
    shots, enemies = block_at(state, shot), block_at(state, enemy)
    time = touch_time(state, shots, shot % LANES, body_of(state, enemies, enemy % LANES), 0.0)
    if state.traits[enemies.trait].trail:
        time = min(time, touch_time(state, enemies, enemy % LANES, body_of(state, shots, shot % LANES), 0.0))
    if time != NEVER and enemies.side == shots.side:
        _note(state, SHOT_ON_ENEMY, shot, time, enemy)
    state.work += _TEST_WORK


@inline
def _test_buckets(state: State, shot: int, box: tuple[float, float, float, float], first: int, end: int) -> None:
    entries = view(state.grid_entries, state.grid[first], state.grid[end] - state.grid[first])
    state.work += len(entries) * _GLANCE_WORK
    for index in range(len(entries)):
        entry = entries[index]
        if (entry.left <= box[2]) & (entry.right >= box[0]) & (entry.top <= box[3]) & (entry.bottom >= box[1]):
            _test_pair(state, shot, entry.place)


@kernel
def _hits_of_shot(state: State, shot: int, buckets: int) -> None:
    """An enemy that shares several cells with the shot is noted for each."""
    box = swept_box(state, block_at(state, shot), shot % LANES)
    first, columns, lines = _cells_of(box, buckets)
    for line in range(lines):
        start = (first + line * _LINE_STEP) & (buckets - 1)
        _test_buckets(state, shot, box, start, min(start + columns, buckets))
        if start + columns > buckets:
            _test_buckets(state, shot, box, 0, min(start + columns - buckets, buckets))
    _test_buckets(state, shot, box, buckets if lines else 0, buckets + 1)


@inline
def _key(hit: Hit) -> _Key:
    return hit.sort, hit.attacker, hit.time, hit.target, hit.attacker_place, hit.target_place


@inline
def _set(hit: Hit, key: _Key) -> None:
    hit.sort, hit.attacker, hit.time, hit.target, hit.attacker_place, hit.target_place = key


@kernel
def _sort_hits(state: State) -> None:
    """Shell sort, since Numba's own sorts allocate. Then drops the hits that were noted twice."""
    hits, gap, kept = state.hits, 1, 0
    while gap * 9 < state.hit_count:
        gap = gap * 3 + 1
    while gap:
        for index in range(gap, state.hit_count):
            key, later = _key(hits[index]), index
            while later >= gap and key < _key(hits[later - gap]):
                _set(hits[later], _key(hits[later - gap]))
                later -= gap
            _set(hits[later], key)
        gap //= 3
    for index in range(state.hit_count):
        if kept == 0 or _key(hits[index]) != _key(hits[kept - 1]):
            _set(hits[kept], _key(hits[index]))
            kept += 1
    state.hit_count = kept


@kernel
def remember_contacts(state: State) -> None:
    """Once the hits are handled. Without their times they sort by shot and then by enemy, which can be searched."""
    count = 0
    while count < state.hit_count and state.hits[count].sort == SHOT_ON_ENEMY:
        state.hits[count].time = 0.0
        count += 1
    state.hit_count = count
    _sort_hits(state)
    state.contact_count = state.hit_count
    for index in range(state.contact_count):
        _set(state.contacts[index], _key(state.hits[index]))


@inline
def were_in_contact(state: State, hit: Hit) -> bool:
    low, high, pair = 0, state.contact_count, (hit.attacker, hit.target)
    while low < high:
        middle = (low + high) >> 1
        found = (state.contacts[middle].attacker, state.contacts[middle].target)
        if found == pair:
            return True
        low, high = (middle + 1, high) if found < pair else (low, middle)
    return False


@inline
def _is_too_much(state: State) -> bool:
    return state.hit_count > limits.HITS or state.work > limits.FRAME_WORK


@kernel
def _list_hits(state: State) -> int:
    state.hit_count = enemies = shots = 0
    for side in range(len(state.sides)):
        state.sides[side].stand_in_hits = 0
    for position in range(state.block_count):
        number = state.order[position]
        block = state.blocks[number]
        kind = kind_of(state, block)
        enemies += block.joined if kind == kinds.ENEMY else 0
        shots += block.joined if kind == kinds.PLAYER_SHOT else 0
        for lane in range(block.joined if kind == kinds.PLAYER else 0):
            if _can_touch(state, block, lane):
                _hits_on_ship(state, number * LANES + lane)
            if _is_too_much(state):
                return fault_in(state, number, TOO_MANY_HITS)

    if enemies and shots:
        buckets = 16
        while buckets < enemies * 2:
            buckets *= 2
        state.wanted = buckets + 2
        if state.wanted <= len(state.grid):
            state.wanted = _fill_grid(state, buckets)
        if state.wanted > len(state.grid):
            return NEEDS_GRID
        for position in range(state.block_count):
            number = state.order[position]
            block = state.blocks[number]
            for lane in range(block.joined if kind_of(state, block) == kinds.PLAYER_SHOT else 0):
                if _can_touch(state, block, lane):
                    _hits_of_shot(state, number * LANES + lane, buckets)
                if _is_too_much(state):
                    return fault_in(state, number, TOO_MANY_HITS)

    state.wanted = state.hit_count
    if state.hit_count > len(state.hits):
        return NEEDS_HITS
    _sort_hits(state)
    for side in range(len(state.sides)):
        state.sides[side].hits += state.sides[side].stand_in_hits
    return RUNNING


@kernel
def find_hits(state: State) -> int:
    """Its work is counted apart from that of commands, so that no loop is blamed for it."""
    work, state.work = state.work, 0
    reason = _list_hits(state)
    state.work_since_yield, state.work = state.work_since_yield + state.work, work
    return reason
