"""The first half of step 5: lists every hit. It changes no object, so it starts afresh after stopping for room."""

from shiori.machine import kinds, limits, maths
from shiori.machine.attributes import GONE
from shiori.machine.bytecode import LANES, TOO_MANY_HITS
from shiori.machine.types import NO_SHAPE
from shiori.simulation.kernels import masks
from shiori.simulation.kernels.activations import fault
from shiori.simulation.kernels.fields import GRAZE_MARGIN, GRAZED, HANDLE, INVULNERABLE, SHAPE, STATUS, row
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import NEVER, body_of, swept_box, touch_time
from shiori.simulation.kernels.state import NEEDS_GRID, NEEDS_HITS, RUNNING, Block, Hit, State
from shiori.simulation.kernels.storage import block_at, kind_of, value_at

# Hits are handled in this order, then by the attacker's age, then along its path.
SHOT_ON_ENEMY, HARM, GRAZE, COLLECT = range(4)

_CELL = 64.0
_MOST_CELLS = 64  # an object that covers more is tested against everything instead


@inline
def _can_touch(state: State, block: Block, lane: int) -> bool:
    return row(state, block, STATUS)[lane] != GONE and row(state, block, SHAPE)[lane] != NO_SHAPE


@inline
def _note(state: State, sort: int, attacker: float, time: float, target: float) -> None:
    """Counts on when the table is full, to know how much room to ask for."""
    if state.hit_count < len(state.hits):
        _set(state.hits[state.hit_count], (sort, attacker, time, target))
    state.hit_count += 1


@kernel
def _hits_on_ship(state: State, ships: Block, ship_lane: int) -> None:
    ship, handle = body_of(state, ships, ship_lane), row(state, ships, HANDLE)[ship_lane]
    margin = max(row(state, ships, GRAZE_MARGIN)[ship_lane], 0.0)
    is_stand_in = state.traits[ships.trait].hidden
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        if block.near == 0 or block.side != ships.side:
            continue
        kind = kind_of(state, block)
        for index in range(
            masks.list_lanes(view(state.near, state.order[position] * masks.WORDS, masks.WORDS), state.tally)
        ):
            lane = state.tally[index]
            if not _can_touch(state, block, lane):
                continue
            attacker, time = row(state, block, HANDLE)[lane], touch_time(state, block, lane, ship, 0.0)
            if is_stand_in:
                state.sides[ships.side].stand_in_hits += time != NEVER and kind != kinds.ITEM
            elif time != NEVER and (kind == kinds.ITEM or row(state, ships, INVULNERABLE)[ship_lane] == 0):
                _note(state, COLLECT if kind == kinds.ITEM else HARM, attacker, time, handle)
            elif state.grazes and kind == kinds.ENEMY_SHOT and row(state, block, GRAZED)[lane] == 0:
                time = touch_time(state, block, lane, ship, margin)
                if time != NEVER:
                    _note(state, GRAZE, attacker, time, handle)


@inline
def _cell_of(coordinate: float) -> int:
    return int(maths.floor(coordinate / _CELL)) if abs(coordinate) < 1e9 else 2**24 if coordinate > 0 else -(2**24)


@inline
def _cells_of(box: tuple[float, float, float, float]) -> tuple[int, int, int, int]:
    """The first cell's column and row, the number of columns, and the number of cells."""
    column, line = _cell_of(box[0]), _cell_of(box[1])
    columns = _cell_of(box[2]) - column + 1
    return column, line, columns, columns * (_cell_of(box[3]) - line + 1)


@inline
def _bucket_of(cells: tuple[int, int, int, int], index: int, buckets: int) -> int:
    return ((cells[0] + index % cells[2]) + (cells[1] + index // cells[2]) * 40503) & (buckets - 1)


@kernel
def _fill_grid(state: State, buckets: int) -> int:
    """Returns how many entries that takes. Large enemies share one more bucket, the last."""
    for bucket in range(buckets + 1):
        state.grid[bucket] = -1
    count = 0
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        for lane in range(block.joined if kind_of(state, block) == kinds.ENEMY else 0):
            if not _can_touch(state, block, lane):
                continue
            box = swept_box(state, block, lane)
            cells = _cells_of(box)
            for index in range(1 if cells[3] > _MOST_CELLS else cells[3]):
                if count < len(state.grid_entries):
                    bucket = buckets if cells[3] > _MOST_CELLS else _bucket_of(cells, index, buckets)
                    entry = state.grid_entries[count]
                    entry.left, entry.top, entry.right, entry.bottom = box
                    entry.place, entry.next = state.order[position] * LANES + lane, state.grid[bucket]
                    state.grid[bucket] = count
                count += 1
    return count


@kernel
def _hits_of_shot(state: State, block: Block, lane: int, buckets: int) -> None:
    """An enemy that shares several cells with the shot is noted for each."""
    box = swept_box(state, block, lane)
    cells = _cells_of(box)
    visits = buckets if cells[3] > _MOST_CELLS else cells[3]
    for index in range(visits + 1):
        bucket = buckets if index == visits else index if cells[3] > _MOST_CELLS else _bucket_of(cells, index, buckets)
        number = state.grid[bucket]
        while number >= 0:
            entry = state.grid_entries[number]
            number = entry.next
            if entry.left > box[2] or entry.right < box[0] or entry.top > box[3] or entry.bottom < box[1]:
                continue
            enemies = block_at(state, entry.place)
            time = touch_time(state, block, lane, body_of(state, enemies, entry.place % LANES), 0.0)
            if state.traits[enemies.trait].trail:
                time = min(time, touch_time(state, enemies, entry.place % LANES, body_of(state, block, lane), 0.0))
            if time != NEVER and enemies.side == block.side:
                _note(state, SHOT_ON_ENEMY, row(state, block, HANDLE)[lane], time, value_at(state, entry.place, HANDLE))


@inline
def _key(hit: Hit) -> tuple[int, float, float, float]:
    return hit.sort, hit.attacker, hit.time, hit.target


@inline
def _set(hit: Hit, key: tuple[int, float, float, float]) -> None:
    hit.sort, hit.attacker, hit.time, hit.target = key


@kernel
def remember_contacts(state: State) -> None:
    state.contact_count = 0
    while state.contact_count < state.hit_count and state.hits[state.contact_count].sort == SHOT_ON_ENEMY:
        _set(state.contacts[state.contact_count], _key(state.hits[state.contact_count]))
        state.contact_count += 1


@inline
def were_in_contact(state: State, hit: Hit) -> bool:
    low, high = 0, state.contact_count
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if state.contacts[middle].attacker < hit.attacker else (low, middle)
    while low < state.contact_count and state.contacts[low].attacker == hit.attacker:
        if state.contacts[low].target == hit.target:
            return True
        low += 1
    return False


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
def find_hits(state: State) -> int:
    state.hit_count = enemies = shots = 0
    for side in range(len(state.sides)):
        state.sides[side].stand_in_hits = 0
    for position in range(state.block_count):
        block = state.blocks[state.order[position]]
        kind = kind_of(state, block)
        enemies += block.joined if kind == kinds.ENEMY else 0
        shots += block.joined if kind == kinds.PLAYER_SHOT else 0
        for lane in range(block.joined if kind == kinds.PLAYER else 0):
            if _can_touch(state, block, lane):
                _hits_on_ship(state, block, lane)

    if enemies and shots:
        buckets = 16
        while buckets < enemies * 4:
            buckets *= 2
        state.wanted = buckets + 1
        if state.wanted <= len(state.grid):
            state.wanted = _fill_grid(state, buckets)
        if state.wanted > len(state.grid):
            return NEEDS_GRID
        for position in range(state.block_count):
            block = state.blocks[state.order[position]]
            for lane in range(block.joined if kind_of(state, block) == kinds.PLAYER_SHOT else 0):
                if _can_touch(state, block, lane):
                    _hits_of_shot(state, block, lane, buckets)
                if state.hit_count > limits.HITS:
                    state.block = state.order[position]
                    return fault(state, TOO_MANY_HITS, state.traits[block.trait].location)

    state.wanted = state.hit_count
    if state.hit_count > len(state.hits):
        return NEEDS_HITS
    _sort_hits(state)
    for side in range(len(state.sides)):
        state.sides[side].hits += state.sides[side].stand_in_hits
    return RUNNING
