"""What `shiori analyze` finds, and the files that it writes."""

import base64
import json
import math
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import lxml.html
import numpy
import pytest

import shiori
from shiori.replays.runs import start_of
from shiori.tools.analyze import Case, analyze_case, routes
from tests.running import command

# Two slabs fall through the whole field by frame 80. A ship of radius 2 fits between them where 297 < x < 305.
GAP = """
trait Gap: palette {
    on start {
        spawn Slab(pos: (95, -10))
        spawn Slab(pos: (507, -10))
    }
}
trait Slab: enemy_shot { hitbox = box(400, 10); vel = (0, 6); margin = 400 }
"""
SNIPER = """
trait Sniped: palette { on start { spawn Gap(); spawn Dart(speed: 12, angle: aim()) in fan(WAYS, 60) } }
trait Dart: enemy_shot { hitbox = circle(1) }
"""
# It reaches the bottom edge, y = 448, when -10 + 5 + 2 + 6 * frames >= 448.
WALL = "trait Wall: enemy_shot { pos = (192, -10); hitbox = box(900, 10); vel = (0, 6) }"
WALL_FRAMES = math.ceil((448 + 3) / 6)
SWEEP = "trait Sweep: enemy_shot { pos = (100, -10); hitbox = box(WIDTH, 10); vel = (0, 4) }"
# Its cheapest verdict, for the tests that are about something else.
FLOOD = "trait Flood: enemy_shot { hitbox = circle(900) }"


def analyze(*arguments):
    return json.loads(command("analyze", "--json", "--jobs", 1, *arguments).stdout)


def only_case(*arguments):
    (case,) = analyze(*arguments)["cases"]
    return case


def replayed(source, case):
    return json.loads(command("run", source, "--replay", case["replay"], "--json").stdout)


def safe_places(case):
    return numpy.array([place for spot in case["safe_spots"] for place in spot["places"]]).reshape(-1, 2)


def case_of(source, frames, **options):
    game = shiori.load(source)
    return Case(game, start_of(game), frames, **options)


def test_a_planted_gap_is_dodged_and_is_the_only_safe_spot(pattern):
    source = pattern(GAP)
    case = only_case(source, "--frames", 90)
    assert (case["verdict"], case["failure"]) == ("dodgeable", None)
    assert {"frames": 90, "hits": 0}.items() <= replayed(source, case).items()
    assert json.loads(command("run", source, "--frames", 90, "--json").stdout)["hits"] > 0
    (spot,) = case["safe_spots"]
    x, y = safe_places(case).T
    assert spot["pos"] in spot["places"]
    assert ((x > 297) & (x < 305)).all()
    assert y.min() < 8 and y.max() > 440


@pytest.mark.parametrize(("ways", "is_safe"), [(1, False), (3, False), (2, True)])
def test_aimed_fire_covers_the_gap_unless_its_fan_is_even(pattern, ways, is_safe):
    case = only_case(pattern(SNIPER.replace("WAYS", str(ways)) + GAP), "--frames", 90, "--bot", "idle", "--tries", 1)
    assert len(case["safe_spots"]) == is_safe
    assert case["places_tried"] > 448 / 8 and case["places_untried"] == 0


def test_a_place_where_a_pattern_holds_its_fire_is_found(pattern):
    source = pattern("trait Shy: palette { on start { if player.pos.y > 20 { spawn Flood() } } }\n" + FLOOD)
    places = safe_places(only_case(source, "--frames", 10, "--bot", "idle", "--tries", 1))
    assert len(places) and (places[:, 1] <= 20).all()


def test_no_route_goes_through_a_solid_wall(pattern):
    source = pattern(WALL)
    case = only_case(source, "--frames", 90, "--tries", 3)
    assert (case["verdict"], case["safe_spots"], case["last_frame"]) == ("no route found", [], 90)
    frame, (_, y) = case["failure"]["frame"], case["failure"]["pos"]
    assert frame <= WALL_FRAMES and abs(-10 + 6 * frame - y) <= 7 + 6 + 4
    assert {"frames": frame, "hits": 1}.items() <= replayed(source, case).items()
    assert "impossible" not in Path("pattern-analysis.html").read_text("utf-8")


def test_going_back_finds_a_route_that_the_bot_misses(pattern):
    source = pattern("trait Drop: enemy_shot { pos = (150, 300); hitbox = circle(8); vel = (0, 4) }")
    first, searched = (routes.find_route(case_of(source, 60, bot="idle", tries=tries), id) for tries in (1, 8))
    assert not first[0].is_clean and len(first[0].keys) == math.ceil(90 / 4)
    assert searched[0].is_clean and searched[1] > 1


def test_a_route_that_only_claims_to_be_clean_is_no_proof(pattern):
    case = case_of(pattern(WALL), 90, bot="idle", tries=1)
    claimed = replace(routes.find_route(case, id)[0], is_clean=True)
    assert not routes.is_proof(case, claimed, routes.record(case, claimed))


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        ("hitbox = circle(30)", math.pi * 32**2),
        ("hitbox = beam(150, 20); rotation = 37", 150 * 20 + 2 * 2 * (150 + 20) + math.pi * 4),
    ],
)
def test_danger_is_the_share_of_the_area_that_is_touched(pattern, shape, area):
    found = analyze_case(case_of(pattern(f"trait Still: enemy_shot {{ {shape} }}"), 15, bot="idle"))
    assert found.survey.danger == [pytest.approx(area / (386 * 450), rel=0.03)]
    assert found.survey.danger_map[112 // 2, 192 // 2] == 1
    assert found.hardest is None


def test_the_hardest_second_is_the_one_with_shots_round_the_ship(pattern):
    source = pattern("""
        trait Late: palette { on start { wait 119; spawn Post(pos: (150, 370), lifetime: 60) in ring(5) } }
        trait Post: enemy_shot { hitbox = circle(10) }
    """)
    case = only_case(source, "--frames", 240, "--bot", "idle")
    assert (case["hardest"]["first_frame"], case["hardest"]["last_frame"]) == (121, 180)
    assert case["hardest"]["danger"] == pytest.approx(12**2 / 64**2, abs=0.005)
    shots = dict(zip(case["timeline"]["frame"], case["timeline"]["shots"], strict=True))
    assert (shots[105], shots[150], shots[210], case["most_shots"]) == (0, 5, 0, 5)


def test_a_game_is_flown_from_its_first_ship_to_the_stage_s_end(game):
    source = game(SWEEP.replace("WIDTH", "180"), ["{frame: 0, spawn: Sweep}", '{frame: 60, do: go("won")}'])
    found = analyze(source)
    (case,) = found["cases"]
    assert (found["stage"], case["verdict"], case["last_frame"], case["next_stage"]) == (
        "level",
        "dodgeable",
        60,
        "end",
    )
    assert {"hits": 0, "stages": ["level", "end"]}.items() <= replayed(source, case).items()
    assert len(case["safe_spots"]) == 2
    assert (abs(safe_places(case)[:, 0] - 100) > 92).all()
    assert "has no ship" in command("analyze", source, "--stage", "title", status=2).stderr
    assert "is over before" in command("analyze", source, "--from-frame", 70, status=2).stderr


def test_a_trait_of_a_game_runs_on_the_range(game):
    source = game(FLOOD)
    case = only_case(source, "--trait", "Flood(hitbox: circle(800))", "--frames", 5, "--tries", 1)
    assert case["failure"]["frame"] == replayed(source, case)["frames"] == 1


def test_a_bomb_is_no_dodge_and_a_bookmark_leaves_out_what_is_before_it(game):
    source = game(
        SWEEP.replace("WIDTH", "300"),
        ["{frame: 0, spawn: Sweep}", "{frame: 70, bookmark: after}", '{frame: 75, do: go("won")}'],
    )
    Path("bomber.py").write_text("def play(view): return 2")
    assert only_case(source, "--bot", "bomber.py", "--tries", 1)["failure"]["frame"] == math.ceil((150 + 3) / 4)
    later = only_case(source, "--from-frame", "after", "--bot", "idle")
    assert later["verdict"] == "dodgeable"
    assert {"frames": 75, "hits": 0}.items() <= replayed(source, later).items()


def test_no_route_goes_through_a_wall_of_terrain(game):
    source = game('trait Rock: grp { sprite = "rock"; pos = (0, 20); vel = (0, -4) }', ["{frame: 0, spawn: Rock}"])
    case = only_case(source, "--frames", 70, "--tries", 2, "--bot", "idle")
    assert (case["verdict"], case["safe_spots"]) == ("no route found", [])
    assert max(case["timeline"]["danger"]) > 0


def test_a_ship_that_will_not_stand_where_it_is_put_confirms_no_spot(game):
    source = game("trait Pilot: player { hitbox = circle(2); on frame { pos = (1, 1) } }")
    assert only_case(source, "--frames", 5, "--bot", "idle")["safe_spots"] == []


def test_workers_give_the_same_answers_in_the_same_order(pattern):
    source = pattern(
        "trait Wall: enemy_shot { pos = (192, random(99)); hitbox = box(900, 10); vel = (0, 6 + 9 * rank) }"
    )
    arguments = ["analyze", source, "--json", "-o", "r.html", "--seed", "3", "--seeds", "2", "--rank", "0,1"]
    arguments += ["--frames", "80", "--bot", "idle", "--tries", "1"]
    alone = command(*arguments, "--jobs", 1).stdout
    environment = os.environ | {"TTY_COMPATIBLE": "1", "FORCE_COLOR": "1", "TERM": "xterm"}
    spread = subprocess.run(
        [sys.executable, "-m", "shiori", *arguments, "--jobs", "2"], capture_output=True, env=environment, check=True
    )
    cases = json.loads(spread.stdout)["cases"]
    assert cases == json.loads(alone)["cases"]
    assert [(case["seed"], case["rank"]) for case in cases] == [(3, 0), (4, 0), (3, 1), (4, 1)]
    assert len({case["failure"]["frame"] for case in cases}) > 2
    assert b"Analysing" in spread.stderr


def test_a_fault_in_a_worker_is_reported_with_its_case(pattern):
    source = pattern("trait Bad: enemy { parameter steps = [1]; on frame { shield = steps[rank] } }")
    error = command("analyze", source, "--rank", "0,1", "--frames", 3, "--jobs", 2, status=1).stderr
    assert "seed 0, rank 1" in error and "pattern.trait:1:" in error
    assert [path.name for path in Path().iterdir()] == [source]


def test_the_report_stands_alone_and_the_author_s_text_stays_text(game):
    title = "<script src=x>&amp;</title>{{ 1 }} なす"
    source = game(FLOOD, ["{frame: 2, spawn: Flood}"], title=f'"{title}"')
    found = analyze(source, "--frames", 20, "--tries", 1)
    page = lxml.html.fromstring(Path(found["report"]).read_text("utf-8"))
    assert page.findtext(".//h1") == f"{title}: stage level"
    assert not page.xpath("//script | //link | //@src")
    assert all(address.startswith(("data:", "#")) for address in page.xpath("//@href"))
    labels = {label.partition(":")[0] for label in page.xpath("//svg/@aria-label")}
    assert labels == {"Danger and safe spots", "The best try", "Hardest", "Failed", "Danger", "Shot count"}
    (copy,) = page.xpath("//a[@download]/@href")
    assert base64.b64decode(copy.partition(",")[2]).decode() == Path(found["cases"][0]["replay"]).read_text()


def test_only_its_own_named_output_is_replaced(pattern, folder):
    quick = (pattern(FLOOD), "--tries", 1, "--bot", "idle", "--frames", 2)
    assert [analyze(*quick)["report"] for _ in range(2)] == ["pattern-analysis.html", "pattern-analysis-2.html"]

    Path("mine.html").write_text("mine")
    assert "is not a report" in command("analyze", *quick, "-o", "mine.html", status=2).stderr
    assert Path("mine.html").read_text() == "mine"

    replay = Path(only_case(*quick, "-o", "r.html")["replay"])
    first, names = replay.read_text(), set(folder.iterdir())
    assert only_case(*quick, "-o", "r.html", "--set", "score=5")["replay"] == str(replay)
    assert replay.read_text() != first and set(folder.iterdir()) == names

    command("run", quick[0], "--record", replay, "--frames", 9)
    recorded = replay.read_text()
    assert only_case(*quick, "-o", "r.html")["replay"] != str(replay)
    assert replay.read_text() == recorded


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--rank 2", "from 0 to 1"),
        ("--rank hard", "from 0 to 1"),
        ("--rank 1 --set rank=0", "not both"),
        ("--stage nope", "no stage 'nope'"),
        ("--bot plannr", "did you mean 'planner'"),
        ("--from-frame nope", "nor a bookmark"),
        ("--frames 0", "--frames"),
        ("-o pattern.trait", "must end in .html"),
        ("-o missing/r.html", "cannot write"),
    ],
)
def test_wrong_usage_writes_nothing(pattern, folder, options, message):
    assert message in command("analyze", pattern(FLOOD), *options.split(), status=2).stderr
    assert [path.name for path in folder.iterdir()] == ["pattern.trait"]


def test_an_extension_reaches_the_workers(pattern):
    command = "@command\ndef sink_fast(*, vel: Changed[Vector2]) -> None:\n    vel[:] = (0, 50)\n"
    extension = pattern(f"from shiori.extensions import Changed, Vector2, command\n{command}", "sinking.py")
    wall = "trait Wall: enemy_shot { pos = (192, 0); hitbox = box(900, 10); on frame { sink_fast() } }"
    cases = analyze(pattern(wall), "--extension", extension, "--seeds", 2, "--jobs", 2, "--frames", 12)["cases"]
    assert [case["verdict"] for case in cases] == ["no route found"] * 2


def test_a_route_is_proved_though_the_idle_second_side_is_hit(game):
    drop = "trait Drop: enemy_shot { pos = (100, 0); hitbox = circle(6); vel = (0, 5) }"
    field = "{size: [200, 200], at: [0, 0], second_at: [200, 0]}"
    source = game(drop, ["{frame: 1, spawn: Drop}"], field=field, window="[400, 200]")
    case = only_case(source, "--frames", 60)
    assert (case["verdict"], replayed(source, case)["hits"]) == ("dodgeable", 1)
