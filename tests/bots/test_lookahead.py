"""`lookahead` against a plain model of the classic dodger, with geometry of its own."""

import math
import random
from types import SimpleNamespace

import numpy
import pytest

import shiori
from shiori import Keys
from shiori.bots import Lookahead, Observer, Player, Shapes, Things, load_bot, overlaps
from shiori.machine.types import BEAM, BOX, CIRCLE

CANDIDATES = [(Keys(0), 0, 0), (Keys.RIGHT, 1, 0), (Keys.LEFT, -1, 0), (Keys.DOWN, 0, 1), (Keys.UP, 0, -1)]


def corners(x, y, width, height, angle):
    turn = complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
    return [complex(x, y) + complex(a * width, b * height) / 2 * turn for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def touch(a, b):
    """A shape is (x, y, radius) or (x, y, width, height, angle)."""
    a, b = sorted((a, b), key=len)
    if len(b) == 3:
        return math.dist(a[:2], b[:2]) <= a[2] + b[2]
    if len(a) == 3:
        local = complex(a[0] - b[0], a[1] - b[1]) * complex(math.cos(math.radians(b[4])), -math.sin(math.radians(b[4])))
        return math.hypot(max(abs(local.real) - b[2] / 2, 0), max(abs(local.imag) - b[3] / 2, 0)) <= a[2]
    first, second = corners(*a), corners(*b)
    for axis in (first[1] - first[0], first[2] - first[1], second[1] - second[0], second[2] - second[1]):
        mine, theirs = ([(point * axis.conjugate()).real for point in each] for each in (first, second))
        if max(mine) < min(theirs) or max(theirs) < min(mine):
            return False
    return True


def model(x, y, speed, area, radius, box, threats, horizon=5, nearness=10):
    def own(threat, x, y, scale=1):
        if box is None or (radius is not None and len(threat) == 3):
            return x, y, radius * scale
        return x, y, box[0] * scale, box[1] * scale, 0

    near = [(shape, vel) for shape, vel in threats if not nearness or touch(own(shape, x, y, nearness), shape)]
    risks = []
    for _, step_x, step_y in CANDIDATES:
        risks.append(0)
        for n in range(1, horizon + 1):
            at = min(max(x + step_x * speed * n, area[0]), area[2]), min(max(y + step_y * speed * n, area[1]), area[3])
            for shape, vel in near:
                risks[-1] += 0.5**n * touch(own(shape, *at), (shape[0] + n * vel[0], shape[1] + n * vel[1], *shape[2:]))
    return CANDIDATES[risks.index(min(risks))][0]


def shapes_of(rows):
    full = numpy.array([(*row, 0, 0, 0) if len(row) == 3 else (*row[:2], 0, *row[2:]) for row in rows]).reshape(-1, 6)
    return Shapes.of(full[:, :2], full[:, 2], full[:, 3:5], full[:, 5])


def things_of(threats):
    shapes = shapes_of([shape for shape, _ in threats])
    return Things(
        numpy.arange(len(threats)), shapes.centre, numpy.array([vel for _, vel in threats]).reshape(-1, 2), shapes
    )


def random_shape(draw, x, y):
    place = x + draw.uniform(-40, 40), y + draw.uniform(-40, 40)
    sizes = [(draw.uniform(1, 12),), (draw.uniform(2, 20), 9, 0), (draw.uniform(20, 90), 5, draw.uniform(0, 360))]
    return *place, *draw.choice(sizes)


def test_overlaps_agrees_with_plain_geometry_and_broadcasts():
    draw = random.Random(1)
    first, second = ([random_shape(draw, 0, 0) for _ in range(count)] for count in (40, 50))
    expected = [[touch(a, b) for b in second] for a in first]
    assert 0.1 < numpy.mean(expected) < 0.9
    assert overlaps(shapes_of(first)[:, None], shapes_of(second)).tolist() == expected


@pytest.mark.parametrize(("horizon", "nearness"), [(5, 10), (1, 0), (9, 4)])
def test_it_picks_the_models_keys_among_all_shapes(horizon, nearness):
    draw, chosen, area = random.Random(horizon), set(), (8, 8, 60, 60)
    for _ in range(300):
        x, y = draw.uniform(8, 60), draw.uniform(8, 60)
        radius, box = draw.choice([(2, None), (None, (4, 6)), (2, (4, 6))])
        threats = [
            (random_shape(draw, x, y), (draw.uniform(-5, 5), draw.uniform(-5, 5))) for _ in range(draw.randrange(12))
        ]
        own = Shapes.of((x, y), radius) if radius else None, Shapes.of((x, y), size=box) if box else None
        groups = {name: things_of(threats[index::3]) for index, name in enumerate(("enemies", "shots", "attacks"))}
        view = SimpleNamespace(own=SimpleNamespace(player=Player(numpy.array([x, y]), 4, 2, area, *own), **groups))
        expected = model(x, y, 4, area, radius, box, threats, horizon, nearness)
        assert Lookahead(horizon, nearness)(view) == expected
        chosen.add(expected)
    assert len(chosen) == 5


def test_it_picks_the_models_keys_in_a_running_world(tmp_path):
    (tmp_path / "rain.trait").write_text(
        "trait Cloud: palette { on frame { spawn Drop(speed: random(1, 4), angle: aim() + random(-9, 9))\n"
        "spawn Coin(pos: player.pos + (0, -9)) } }\n"
        "trait Drop: enemy_shot { hitbox = circle(4); on frame { pos.x += sin(age * 9) } }\n"
        "trait Coin: item { lifetime = 3 }"
    )
    world = shiori.load(tmp_path / "rain.trait").start()
    observer, bot, earlier, chosen = Observer(world), load_bot("lookahead"), {}, set()
    for _ in range(400):
        drops = world.objects("Drop")
        now = dict(zip(drops.id.tolist(), drops.pos, strict=True))
        threats = [((*pos, 4), pos - earlier.get(identity, pos)) for identity, pos in now.items()]
        expected = model(*world.objects("player").pos[0], 4, (0, 0, 384, 448), 2, None, threats)
        assert bot(observer.view()) == expected
        world.step(expected)
        earlier = now
        chosen.add(expected)
    assert len(chosen) >= 4


def threats_on(world, side, earlier):
    """The model's threats by id, from the world's objects and where they were a frame ago."""
    threats = {}
    for things in (world.objects("enemy"), world.objects("enemy_shot")):
        columns = (things.id, things.pos, things.hitbox, things.rotation)
        for identity, pos, (sort, a, b), turn in zip(*(each[things.side == side] for each in columns), strict=True):
            middle = pos + a / 2 * numpy.array([math.cos(math.radians(turn)), math.sin(math.radians(turn))])
            shape = {CIRCLE: (*pos, a), BOX: (*pos, a, b, 0), BEAM: (*middle, a, b, turn)}.get(sort)
            if shape:
                threats[identity] = shape, pos - earlier.get(identity, pos)
            earlier[identity] = pos
    return threats


def test_it_picks_the_models_keys_among_a_duels_attacks_and_lasers():
    world = shiori.load("duel").start(seed=1, stage="round", globals={"level": 25}, unharmed_frames=9999)
    while 1 not in world.objects("Beam").side:
        assert world.frame < 6000
        world.step(frames=20)
    observer, bot, earlier, chosen, lasers = Observer(world, side=1), load_bot("lookahead"), {}, set(), 0
    for frame in range(240):
        birds, threats = world.objects("player"), [*threats_on(world, 1, earlier).values()]
        expected = model(*birds.pos[1], birds.fast_speed[1], birds.area[1], 2.5, None, threats)
        assert bot(observer.view()) == expected or frame == 0  # when the model knows no velocities
        world.step(expected << 8)
        chosen.add(expected)
        lasers += any(len(shape) == 5 and shape[4] for shape, _ in threats)
    assert len(chosen) >= 3
    assert lasers > 0
