import json
import math

import numpy
import pytest

import shiori
from shiori.language.bulletml.translation import Translation
from tests.bulletml.reference import OWN_PATTERNS, RECORDED_RUN, RECORDING, difference

RECORDED = json.loads(RECORDING.read_text())


def shots(path, frames=1, **options):
    world = shiori.load(path, **options).start(seed=3)
    world.step(frames=frames)
    return world.objects("enemy_shot")


def fire(speed):
    return f"<fire><speed>{speed}</speed><bullet/></fire>"


@pytest.mark.parametrize("path", OWN_PATTERNS, ids=lambda path: path.stem)
def test_a_pattern_matches_what_libbulletml_gave(path):
    assert difference(shiori.load(path), RECORDED[path.name], RECORDED_RUN["rank"], RECORDED_RUN["rand"]) is None


def test_the_comparison_notices_a_shot_that_is_moved_missing_or_extra():
    path = OWN_PATTERNS[0]
    game, line = shiori.load(path), RECORDED[path.name][0]
    (x, y), *rest = line["bullets"]
    for bullets in ([[x, y + 0.002], *rest], rest, [[x, y], [x, y], *rest]):
        assert "enemy_shot" in difference(game, [line | {"bullets": bullets}], 0.5, 0.37)


@pytest.mark.parametrize("path", OWN_PATTERNS, ids=lambda path: path.stem)
def test_an_imported_file_traces_as_its_xml_and_runs_wide(path, tmp_path):
    imported = tmp_path / "imported.trait"
    imported.write_text(Translation(path).text, "utf-8")
    first, second = (shiori.load(source, copies=2).start(seed=5) for source in (path, imported))
    for _ in range(4):
        first.step(frames=10)
        second.step(frames=10)
        assert first.trace() == second.trace()
    assert not first.program.trait_table["serial"][[not trait.hidden for trait in first.program.traits]].any()


@pytest.mark.parametrize(
    ("text", "value"),
    [("-(-2)", 2), ("- -2", 2), ("+3", 3), ("7 % 4", 3), ("-7 % 4", -3), ("7.5 % -2 * 2", 3), ("2.5e-1", 0.25)],
)
def test_expressions_that_libbulletml_gets_wrong_are_sensible(pattern, text, value):
    assert shots(pattern(fire(text))).speed.tolist() == [value]


def test_values_may_follow_the_bullet_and_the_action(pattern):
    path = pattern("<repeat><action><fire><bullet/><speed>2</speed></fire></action><times>3</times></repeat>")
    assert shots(path).speed.tolist() == [2, 2, 2]


def test_each_rand_draws_afresh(pattern):
    speeds = shots(pattern(f"<repeat><times>2000</times><action>{fire('$rand - $rand')}</action></repeat>")).speed
    assert len(set(speeds)) == 2000
    assert speeds.std() == pytest.approx(math.sqrt(1 / 6), rel=0.1)


def test_an_actions_param_draws_once_for_each_reference(pattern):
    reference = '<actionRef label="pair"><param>$rand</param></actionRef>'
    path = pattern(reference * 2, f'<action label="pair">{fire("$1")}<wait>1</wait>{fire("2*$1 - $1")}</action>')
    first, again, second, second_again = shots(path, frames=3).speed
    assert first == again != second == second_again


def test_a_bullets_param_draws_once(pattern):
    values = f'<speed>$1</speed><direction type="absolute">90 + $1</direction><action>{fire("$1")}</action>'
    reference = '<fire><bulletRef label="seed"><param>$rand</param></bulletRef></fire>'
    objects = shots(pattern(reference * 2, f'<bullet label="seed">{values}</bullet>'), frames=2)
    assert objects.speed[0] != objects.speed[1]
    assert objects.angle[:2] == pytest.approx(objects.speed[:2])
    assert objects.speed[2:].tolist() == objects.speed[:2].tolist()


def test_both_axes_of_an_accel_share_one_term(pattern):
    path = pattern("<accel><horizontal>1</horizontal><vertical>1</vertical><term>50*$rand</term></accel>")
    world = shiori.load(path, copies=20).start()
    world.step(frames=20)
    across, down = (world.objects("enemy").pos - (192, 112)).T
    assert across == pytest.approx(down)
    assert len(set(across)) > 5


def test_plain_shots_stay_plain(pattern):
    faster = '<bullet label="fast"><action><changeSpeed><speed>2</speed><term>5</term></changeSpeed></action></bullet>'
    path = pattern(f'{fire(2)}<wait>3</wait><fire><bulletRef label="fast"/></fire>', faster)
    assert "spawn BaseShot(speed: 2, angle: at_player())\n    wait 3\n" in Translation(path).text
    program = shiori.load(path).program
    rows = {trait.name: row["rows"] for trait, row in zip(program.traits, program.trait_table, strict=True)}
    by_hand = path.with_name("by_hand.trait")
    by_hand.write_text(
        "trait A: enemy { on start { spawn B(speed: 2, angle: aim()) } }\ntrait B: enemy_shot {}", "utf-8"
    )
    plain = shiori.load(by_hand).program
    assert rows["BaseShot"] == plain.trait_table[[trait.name for trait in plain.traits].index("B")]["rows"]


ODD_LABELS = [
    *("", "3way", "wait", "speed", "rank", "random", "pause", "param1", "drift", "sleep_thread", "PatternShot"),
    *("a b", "a-b", "a_b", "なす", "ｗａｉｔ", "²", "ǰ", "_", "x() { score = 9 }&#10;commands y", "&quot;#"),
]


def test_any_label_is_only_a_name(pattern):
    commands, definitions = "", ""
    for index, label in enumerate(ODD_LABELS):
        commands += f'<actionRef label="{label}"><param>{index}</param></actionRef>'
        definitions += (
            f'<action label="{label}"><fireRef label="{label}"><param>$1</param></fireRef></action>'
            f'<fire label="{label}"><speed type="relative">$1+$rank+0*$rand</speed><bulletRef label="{label}"/></fire>'
            f'<bullet label="{label}"/>'
        )
    objects = shots(pattern(commands, definitions, name="[1] 弾 {x}.xml"))
    assert objects.speed.tolist() == (numpy.arange(len(ODD_LABELS)) + 0.5).tolist()
    assert len(set(objects.trait)) == len(ODD_LABELS)
    assert {"なすShot", "Shot3way", "AB"} <= set(objects.trait)


@pytest.mark.parametrize("encoding", ["Shift_JIS", "EUC-JP", "UTF-16", "UTF-8"])
def test_a_declared_encoding_a_doctype_and_a_namespace_are_read(tmp_path, encoding):
    path = tmp_path / "弾幕.XML"
    text = f"""<?xml version="1.0" encoding="{encoding}"?>
<!DOCTYPE bulletml SYSTEM "missing.dtd">
<bulletml xmlns="urn:bulletml"><!-- 表 -->
<action label="top">\u3000<fire><bullet label="なす"><speed>2<!-- 速さ --></speed></bullet></fire></action>
</bulletml>"""
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert shots(path).trait.tolist() == ["なす"]


def test_a_game_uses_several_patterns_beside_the_library(pattern, tmp_path):
    pattern('<fire><speed>2</speed><bullet label="bullet"/></fire>' + fire(3), name="ring.xml")
    pattern(f"<wait>1</wait>{fire('$rank * 8')}", name="late shot.xml")
    (tmp_path / "foes.trait").write_text(
        'use "bullets"\nuse "ring.xml"\ntrait Boss: Ring { shield = 50 }\ntrait Mine: Bullet { speed = 9 }'
    )
    (tmp_path / "game.yaml").write_text("stages: {only: stage.yaml}")
    (tmp_path / "stage.yaml").write_text(
        "use: [foes, late shot.xml]\n"
        "entries: [{frame: 0, spawn: Boss}, {frame: 0, spawn: LateShot}, {frame: 0, spawn: Mine}]"
    )
    objects = shots(tmp_path, frames=2)
    assert objects.speed.tolist() == [9, 2, 3, 4]
    assert objects.sprite[0] == "bead"
