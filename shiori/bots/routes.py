"""Kernels that search for the ship's cheapest route through a recorded future.

The search goes forward in legs of a few frames. After each it keeps the cheapest route into each square of a grid,
which grows coarser with distance, so the work is bounded and the routes stay spread out.
"""

from math import inf

from shiori.bots.dangers import CLOSE_GAP, danger
from shiori.bots.sight import DANGERS, Seen, Ship, body_in, list_seen, put_body
from shiori.machine import kinds, maths
from shiori.machine.records import Record
from shiori.simulation.kernels.lowering import view
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.shapes import Body, upright_half_size
from shiori.simulation.kernels.state import Ints, State, Table
from shiori.simulation.kernels.terrain import Sweep, first_strike

SQUARES = 23  # along each side of the grid of routes
CELLS = 40  # along each side of the grid of dangers, which covers the ship's area
_TERRAIN_TILE = 12.0

# Costs for one frame, beside those of `dangers`.
_WALL, _WALL_GAP = 0.02, 28.0  # for each pixel inside the gap
_TURN = 0.05  # for each leg that changes the keys


class Move(Record):
    keys: int
    x: float
    y: float


class Goal(Record):
    x: float
    y: float
    pull_x: float  # the cost of each pixel away from it
    pull_y: float
    move: int  # the one being made now


class Node(Record):
    x: float
    y: float
    cost: float
    earlier: int
    move: int


class Link(Record):
    seen: int
    next: int


@kernel
def _list_terrain(state: State, side: int, ships: Table[Ship], own: Table[Seen], frames: int, out: Table[Seen]) -> int:
    """Lists as enemies the squares, within the ship's reach in so many frames, that terrain went through."""
    ship, count, half = ships[0], 0, _TERRAIN_TILE / 2
    reach = ship.fast_speed * frames + 3 * _TERRAIN_TILE
    left, top = max(own[0].x - reach, ship.left - _TERRAIN_TILE), max(own[0].y - reach, ship.top - _TERRAIN_TILE)
    right, bottom = (
        min(own[0].x + reach, ship.right + _TERRAIN_TILE),
        min(own[0].y + reach, ship.bottom + _TERRAIN_TILE),
    )
    for line in range(int(maths.floor(top / _TERRAIN_TILE)), int(bottom / _TERRAIN_TILE) + 1):
        run = 0  # squares side by side make one box
        for column in range(int(maths.floor(left / _TERRAIN_TILE)), int(right / _TERRAIN_TILE) + 1):
            x, y = column * _TERRAIN_TILE + half, line * _TERRAIN_TILE + half
            run = run + 1 if first_strike(state, side, Sweep(x, y, 0.0, 0.0, half, half), 1.0).time <= 1 else 0
            count += run == 1
            if run and count <= len(out):
                seen, middle = out[count - 1], x - (run - 1) * half
                put_body(seen, Body(middle, y, middle, y, 0.0, run * half, half, 1.0, 0.0))
                seen.kind, seen.has_shape = kinds.ENEMY, 1
    return count


@kernel
def record_frame(
    state: State, side: int, frame: int, ships: Table[Ship], own: Table[Seen], seen: Table[Seen], starts: Ints
) -> int:
    """Adds what there is to avoid or collect. Returns the side's hits so far, or -1 if `seen` is too small."""
    start = starts[frame]
    end = start + list_seen(state, side, DANGERS | 1 << kinds.ITEM, view(seen, start, len(seen) - start))
    if ships[0].meets_terrain and end <= len(seen):
        end += _list_terrain(state, side, ships, own, frame + 1, view(seen, end, len(seen) - end))
    starts[frame + 1] = end
    return state.sides[side].hits + state.sides[side].spared if end <= len(seen) else -1


@inline
def _cell(coordinate: float, low: float, high: float) -> int:
    return int(min(max((coordinate - low) / (high - low + 1) * CELLS, 0.0), CELLS - 1.0))


@kernel
def index_dangers(
    state: State, ships: Table[Ship], own: Table[Seen], seen: Table[Seen], starts: Ints, cells: Ints, links: Table[Link]
) -> int:
    """Links each frame's rows into the cells from which the ship could come close. Returns how many links it takes."""
    ship, count = ships[0], 0
    gap = own[0].radius + own[0].half_length + own[0].half_width + CLOSE_GAP + ship.fast_speed
    for frame in range(len(starts) - 1):
        first, reach = frame * CELLS * CELLS, ship.fast_speed * (frame + 1)
        for cell in range(first, first + CELLS * CELLS):
            cells[cell] = -1
        for index in range(starts[frame], starts[frame + 1]):
            body = body_in(seen[index])
            half_width, half_height = upright_half_size(body)
            across, down = gap + half_width, gap + half_height
            left = max(min(body.x, body.from_x) - across, own[0].x - reach, min(ship.left, own[0].x))
            right = min(max(body.x, body.from_x) + across, own[0].x + reach, max(ship.right, own[0].x))
            top = max(min(body.y, body.from_y) - down, own[0].y - reach, min(ship.top, own[0].y))
            bottom = min(max(body.y, body.from_y) + down, own[0].y + reach, max(ship.bottom, own[0].y))
            if not (seen[index].has_shape and left <= right and top <= bottom):
                continue
            for line in range(_cell(top, ship.top, ship.bottom), _cell(bottom, ship.top, ship.bottom) + 1):
                for column in range(_cell(left, ship.left, ship.right), _cell(right, ship.left, ship.right) + 1):
                    if count < len(links):
                        cell = first + line * CELLS + column
                        links[count].seen, links[count].next, cells[cell] = index, cells[cell], count
                    count += 1
    return count


@inline
def _discomfort(ship: Ship, goal: Goal, x: float, y: float) -> float:
    across, down = min(x - ship.left, ship.right - x), min(y - ship.top, ship.bottom - y)
    cornered = max(_WALL_GAP - across, 0.0) + max(_WALL_GAP - down, 0.0)
    return _WALL * cornered + goal.pull_x * abs(x - goal.x) + goal.pull_y * abs(y - goal.y)


@inline
def _after(ship: Ship, node: Node, move: Move, frames: int) -> tuple[float, float]:
    x, y = node.x + move.x * frames, node.y + move.y * frames
    return min(max(x, ship.left), ship.right), min(max(y, ship.top), ship.bottom)


@inline
def _square(distance: float, side: float) -> int:
    return int(min(max(distance / (side + 1e-3), 0.0), 0.999) * SQUARES)


@kernel
def search(
    state: State,
    ships: Table[Ship],
    own: Table[Seen],
    goals: Table[Goal],
    moves: Table[Move],
    legs: Ints,
    seen: Table[Seen],
    cells: Ints,
    links: Table[Link],
    nodes: Table[Node],
) -> int:
    """Fills a grid of nodes for the start and after each leg. Returns the cheapest of the last."""
    ship, start, size, frame, horizon = ships[0], body_in(own[0]), SQUARES * SQUARES, 0, len(cells) // (CELLS * CELLS)
    shift_x, shift_y = start.x - own[0].pos_x, start.y - own[0].pos_y
    for index in range(len(nodes)):
        nodes[index].cost = inf
    nodes[0].x, nodes[0].y, nodes[0].cost, nodes[0].move = own[0].pos_x, own[0].pos_y, 0.0, goals[0].move
    for leg in range(len(legs)):
        reach = ship.fast_speed * (frame + legs[leg]) + 1e-3
        left, top = max(nodes[0].x - reach, ship.left), max(nodes[0].y - reach, ship.top)
        width, height = min(nodes[0].x + reach, ship.right) - left, min(nodes[0].y + reach, ship.bottom) - top
        for earlier in range(leg * size, (leg + 1) * size):
            origin = nodes[earlier]
            for move in range(len(moves) if origin.cost < inf else 0):
                x, y = _after(ship, origin, moves[move], legs[leg])
                node = nodes[(leg + 1) * size + _square(y - top, height) * SQUARES + _square(x - left, width)]
                cost = origin.cost + _discomfort(ship, goals[0], x, y) * legs[leg] + _TURN * (move != origin.move)
                from_x, from_y = origin.x, origin.y
                for step in range(legs[leg]):
                    if cost >= node.cost:
                        break
                    to_x, to_y = _after(ship, origin, moves[move], step + 1)
                    body = Body(
                        from_x + shift_x,
                        from_y + shift_y,
                        to_x + shift_x,
                        to_y + shift_y,
                        start.radius,
                        start.half_length,
                        start.half_width,
                        start.cos,
                        start.sin,
                    )
                    line = (frame + step) * CELLS + _cell(body.y, ship.top, ship.bottom)
                    link = cells[line * CELLS + _cell(body.x, ship.left, ship.right)]
                    while link >= 0:
                        # What lies further off may yet be avoided, or be aimed elsewhere.
                        cost += danger(state, body, seen[links[link].seen]) * (1 - 0.8 * (frame + step) / horizon)
                        link = links[link].next
                    from_x, from_y = to_x, to_y
                if cost < node.cost:
                    node.x, node.y, node.cost, node.earlier, node.move = x, y, cost, earlier, move
        frame += legs[leg]
    best = len(legs) * size
    for index in range(best, best + size):
        best = index if nodes[index].cost < nodes[best].cost else best
    return best
