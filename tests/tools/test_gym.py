"""The Gymnasium environment."""

import subprocess
import sys

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env

import shiori
from shiori import Keys

NAME = "shiori.tools.gym:Shiori-v0"
RAIN = """
trait Rain: palette { on frame { spawn Drop(pos: (random(384), 300)) } }
trait Drop: enemy_shot { hitbox = circle(3); vel = (0, 5) }
"""
# It touches the stand-in, at (150, 400) with radius 2, after (400 - 300 - 10 - 2) / 4 = 22 frames.
DROP = "trait Drop: enemy_shot { pos = (150, 300); hitbox = circle(10); vel = (0, 4); on frame { score += 5 } }"


def make(source, **options):
    return gymnasium.make(NAME, source=source, **options)


def episode(environment, action=0, **options):
    environment.reset(seed=0, **options)
    total = 0
    for _ in range(200):
        _, reward, terminated, truncated, info = environment.step(action)
        total += reward
        if terminated or truncated:
            return total, terminated, truncated, info
    pytest.fail("the episode did not end")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("actions", ["moves", "keys"])
@pytest.mark.parametrize("observation", ["objects", "pixels"])
def test_gymnasium_s_own_check(opengl, pattern, observation, actions):
    check_env(make(pattern(RAIN), observation=observation, actions=actions).unwrapped)


def test_a_sample_begins_at_its_first_ship():
    environment = make("starfall")
    observation, info = environment.reset()
    assert (info["stage"], observation["ship"][0]) == ("first", 1)
    for _ in range(100):
        observation = environment.step(0)[0]
        assert observation in environment.observation_space
    assert observation["enemies"][:, 0].any()


@pytest.mark.parametrize(("observation", "mode"), [("objects", "sync"), ("objects", "async"), ("pixels", "async")])
def test_a_vector_environment_gives_what_single_ones_do(opengl, pattern, observation, mode):
    options = {"source": pattern(RAIN), "observation": observation, "frames": 12}
    spawning = {"context": "spawn"} if mode == "async" else {}
    vector = gymnasium.make_vec(NAME, 2, mode, spawning, **options)
    try:
        vector.reset(seed=[5, 6])
        steps = [vector.step(numpy.array([3, 7])) for _ in range(4)]
    finally:
        vector.close()
    assert steps[2][3].all() and not steps[3][4]["frame"].any()  # truncated, and then begun again
    for index, (seed, action) in enumerate([(5, 3), (6, 7)]):
        single = make(**options)
        single.reset(seed=seed)
        for together, *_ in steps[:3]:
            alone = single.step(action)[0]
            pair = (alone["shots"], together["shots"]) if observation == "objects" else (alone, together)
            assert pair[0].any() and numpy.array_equal(pair[0], pair[1][index])


def test_a_seed_is_the_world_s_own_and_later_episodes_follow_from_it(pattern):
    source = pattern(RAIN)
    environment, world = make(source, actions="keys"), shiori.load(source).start(seed=7)

    def checksum(seed):
        environment.reset(seed=seed)
        environment.step([0, 0, 1, 0, 0, 0, 1, 0])
        return environment.unwrapped.world.checksum()

    world.step(Keys.SLOW | Keys.LEFT, 4)
    sums = [checksum(seed) for seed in (7, None, None, 7, None)]
    assert sums[0] == world.checksum() and len(set(sums[:3])) == 3 and sums[3:] == sums[:2]


@pytest.mark.parametrize(("action", "move"), [(0, (0, 0)), (1, (0, -16)), (3, (16, 0)), (15, (-(32**0.5), 32**0.5))])
def test_moves(pattern, action, move):
    environment = make(pattern(DROP))
    environment.reset()
    assert environment.step(action)[0]["ship"] == pytest.approx([1, *numpy.add((150, 400), move) / (384, 448)])


def test_objects_are_listed_by_their_nearest_edge(pattern):
    source = pattern("""
        trait Three: palette { on start { spawn Ball(pos: (150, 0)); spawn Ball(pos: (100, 400)); spawn Ray() } }
        trait Ball: enemy_shot { hitbox = circle(8); vel = (0, 2) }
        trait Ray: enemy_shot { pos = (170, 0); rotation = 90; hitbox = beam(440, 4) }
    """)
    environment = make(source, rows={"shots": 2, "items": 0})
    environment.reset()
    observation = environment.step(0)[0]
    ray, ball = observation["shots"]
    assert ray == pytest.approx([1, 20 / 448, -180 / 448, 0, 0, 0, 220 / 64, 2 / 64, 0, 1])
    assert ball == pytest.approx([1, -50 / 448, 6 / 448, 0, 2 / 16, 8 / 64, 0, 0, 1, 0])
    assert not observation["enemies"].any() and "items" not in observation


def test_pixels_show_the_field_alone(opengl, game):
    source = game(field="{size: [200, 200], at: [150, 20]}", window="[400, 240]")
    environment = make(source, observation="pixels", size=(50, 50), render_mode="rgb_array")
    picture = environment.reset()[0].sum(axis=2)
    rows, columns = numpy.nonzero(picture > picture.max() / 2)
    assert (columns.mean(), rows.mean()) == pytest.approx((100 / 4, 150 / 4), abs=2)
    assert environment.render().shape == (240, 400, 3)


def test_a_hit_ends_the_episode_in_its_own_frame(pattern):
    total, terminated, truncated, info = episode(make(pattern(DROP), rewards={"point": 0.01}))
    assert (terminated, truncated, info["frame"], info["hits"]) == (True, False, 22, 1)
    assert total == pytest.approx(21 * 0.1 / 60 + 22 * 5 * 0.01 - 1)


def test_time_truncates(pattern):
    _, terminated, truncated, info = episode(
        make(pattern(DROP), frames=50, hits=None), options={"globals": {"score": 9}}
    )
    # Hits are swept, so one frame's move ends at the first touch, and one begins at the last.
    assert (terminated, truncated, info["frame"], info["hits"]) == (False, True, 50, 24 // 4 + 2)
    assert info["score"] == 9 + 5 * 50


def test_a_stage_s_end_terminates_and_is_no_hit(game):
    source = game(entries=['{frame: 10, do: go("won")}'])
    for options, frame in (({}, 10), ({"stage": "title", "stages": 2}, 18)):
        _, terminated, _, info = episode(make(source, **options))
        assert (terminated, info["frame"], info["stage"], info["hits"]) == (True, frame, "end", 0)


def test_a_ship_lost_to_terrain_counts_as_hit(game):
    source = game('trait Rock: grp { sprite = "rock"; pos = (0, 20); vel = (0, -4) }', ["{frame: 0, spawn: Rock}"])
    _, terminated, _, info = episode(make(source))
    assert (terminated, info["hits"], info["frame"]) == (True, 1, 40)


def test_an_opponent_holds_the_second_side_s_keys(game, folder):
    source = game(field="{size: [200, 200], at: [0, 0], second_at: [200, 0]}", window="[400, 200]")
    (folder / "left.py").write_text("def play(view): return 64")
    environment = make(source, opponent="left.py")
    environment.reset()
    environment.step(3)
    assert sorted(environment.unwrapped.world.objects("player").pos[:, 0]) == [100 - 16, 100 + 16]


@pytest.mark.parametrize(
    "options",
    [
        {"observation": "sound"},
        {"actions": "all"},
        {"frames_per_step": 0},
        {"hits": 0},
        {"rows": {"shot": 3}},
        {"rewards": {"graze": 1}},
        {"stage": "nope"},
        {"globals": {"nope": 1}},
        {"opponent": "idle"},
    ],
    ids=str,
)
def test_wrong_arguments_are_refused_at_once(pattern, options):
    with pytest.raises(shiori.UsageError):
        make(pattern(DROP), **options)


@pytest.mark.parametrize("action", [-1, 18, 1.5, [1, 2], None])
def test_a_wrong_action_is_refused(pattern, action):
    environment = make(pattern(DROP)).unwrapped
    with pytest.raises(shiori.UsageError, match="is not in Discrete"):
        environment.step(action)


def test_only_this_module_needs_the_extra_and_it_says_how_to_get_it():
    script = """
import sys
sys.modules["gymnasium"] = sys.modules["pyglet"] = sys.modules["numba"] = None
import shiori, shiori.cli
print("imported")
import shiori.tools.gym
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.strip() == "imported"
    assert 'pip install "shiori-stg[gym]"' in result.stderr
