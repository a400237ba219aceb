"""Each limit admits what is just inside it, and refuses what is just past it at the line responsible."""

import io
from bisect import bisect_left
from pathlib import Path

import pytest
from PIL import Image

import shiori
from shiori.machine import limits

GAME = "stages: {first: first.yaml}\n"
SHOT = "trait Shot: enemy_shot {}"


def rock(members, more=""):
    """The members are on line 2, and the rest begins on line 4."""
    return {"things.trait": f"trait Rock: enemy {{\n{members}\n}}\n{more}"}


def doing(commands, more=""):
    return rock(f"on start {{ {commands} }}", more)


def picture(width, height):
    file = io.BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


def file_bytes(count):
    return {"things.trait": "trait Rock: enemy {}#".ljust(count, "x")}


def words(count):
    return {"things.trait": "trait Rock: enemy {}\n" + ";" * (count - 7)}


def syntax_depth(count):
    """A trait, a handler, an assignment, calls and a name."""
    return doing("score = " + "abs(" * (count - 4) + "rank" + ")" * (count - 4))


def block_depth(count):
    return doing("if rank {" * (count - 3) + "}" * (count - 3))


def ancestors(count):
    chain = "".join(f"trait T{number}: T{number + 1} {{}};" for number in range(1, count))
    return {"things.trait": f"trait Rock: T1 {{}}; {chain} trait T{count}: enemy {{}}"}


def traits(count):
    """The stage is one, and so is Rock."""
    return rock("", "".join(f"trait T{number}: enemy {{}};" for number in range(count - 2)))


def call_depth(count):
    functions = "".join(f"function f{number}() {{ return f{number + 1}() }};" for number in range(1, count))
    return doing("score = f1()", f"{functions} function f{count}() {{ return rank }}")


def yaml_values(count):
    """The file, two keys, two lists, and the names."""
    return {"first.yaml": f"entries: []\nuse: [{'things,' * (count - 5)}]"}


def yaml_aliases(count):
    """The same, with entries of five values and a few names."""
    entries, names = divmod(count - 5, 5)
    return {
        "first.yaml": f"use: [{'things,' * names}]\nentries: [&a {{frame: 1, bookmark: a}}{', *a' * (entries - 1)}]"
    }


def aliased_text(count):
    stages = "stages: {first: first.yaml}\nsounds: {a: &a {file: a.wav}, b: *a, c: *a, d: *a, e: *a, f: *a, g: *a}\n"
    length = len("stagesfirstfirst.yamlsoundstitle") + 7 * len("afilea.wav") + 200 * len("00filea.wav")
    music = ", ".join(f"{number:02x}: *a" for number in range(200))
    return {"game.yaml": f"{stages}music: {{{music}}}\ntitle: {'x' * (count - length - len('music'))}", "a.wav": b""}


def yaml_depth(count):
    """The entries, one of them, its arguments, and then lists."""
    lists = "[" * (count - 4) + "1" + "]" * (count - 4)
    return {"first.yaml": f"use: things\nentries: [{{frame: 0, spawn: Rock, with: {{power: {lists}}}}}]"}


def picture_side(count):
    return {"game.yaml": GAME + "sheets: {a: {file: a.png}}", "a.png": picture(1, count)}


def pixels(count):
    sheets = "".join(f"a{number}: {{file: a.png}}, " for number in range(count // 1_000_000))
    sheets += "".join(f"b{number}: {{file: b.png}}, " for number in range(count % 1_000_000))
    return {"game.yaml": GAME + f"sheets: {{{sheets}}}", "a.png": picture(1000, 1000), "b.png": picture(1, 1)}


def cells(count):
    sheets = "sheets: {a: {file: a.png, cell: [1, 1]}, b: {file: b.png, cell: [1, 1]}}"
    return {
        "game.yaml": GAME + sheets,
        "a.png": picture(1000, count // 1000 - 1),
        "b.png": picture(1000 + count % 1000, 1),
    }


def map_tiles(count):
    maps = "maps: {a: {file: a.txt, sheet: enemy, tiles: {}}, b: {file: b.txt, sheet: enemy, tiles: {}}}"
    return {
        "game.yaml": GAME + maps,
        "a.txt": "." * (limits.MAP_TILES - 2),
        "b.txt": ".\n" * (count - limits.MAP_TILES + 2),
    }


def pattern(commands):
    return {
        "things.trait": 'use "a.xml"\ntrait Rock: A {}',
        "a.xml": f'<bulletml><action label="top"/>\n{commands}</bulletml>',
    }


def xml_elements(count):
    return pattern(f"<action>{'<vanish/>' * (count - 3)}</action>")


def xml_expressions(count):
    return pattern(f"<action><wait>{'0' * count}</wait></action>")


def objects(count):
    """The stage is one, and so is Rock."""
    return doing(f"spawn Shot() in ring({count - 2})", SHOT)


def started_sets(count):
    return doing(f"repeat {count} {{ start rest() }}", "commands rest() { wait 9 }")


def nesting(count):
    """`on start` is the first."""
    return doing(f"start deeper({count - 2})", "commands deeper(more) { if more { start deeper(more - 1) } }")


def hits(count):
    spawns = f"pos = (99, 99); spawn Arrow() in ring(2000); spawn Wall() in ring({count // 2000})"
    spawns += f"; repeat {count % 2000} {{ spawn Arrow(pos: (0, 0)); spawn Wall(pos: (0, 0)) }}; vanish"
    return doing(
        spawns, "trait Arrow: player_shot { hitbox = circle(0.1) }; trait Wall: enemy { hitbox = circle(0.1) }"
    )


# The limit, the files for any count, and where the refusal stands.
CASES = {
    "file bytes": ("FILE_BYTES", file_bytes, "things.trait", 1),
    "words": ("WORDS", words, "things.trait", 2),
    "nested calls": ("SYNTAX_DEPTH", syntax_depth, "things.trait", 2),
    "nested blocks": ("SYNTAX_DEPTH", block_depth, "things.trait", 2),
    "ancestors": ("ANCESTORS", ancestors, "things.trait", 1),
    "traits": ("TRAITS", traits, "things.trait", 4),
    "call depth": ("CALL_DEPTH", call_depth, "things.trait", 4),
    "dimension": ("DIMENSION", lambda count: rock(f"dimension = {count}"), "things.trait", 2),
    "components": ("DIMENSION", lambda count: rock(f"var v = ({'1,' * count})"), "things.trait", 2),
    "trail": ("TRAIL", lambda count: rock(f"trail = {count}"), "things.trait", 2),
    "array numbers": ("ARRAY_NUMBERS", lambda count: rock(f"parameter p = [1 for {count}]"), "things.trait", 2),
    "YAML values": ("YAML_VALUES", yaml_values, "first.yaml", 2),
    "YAML aliases": ("YAML_VALUES", yaml_aliases, "first.yaml", 2),
    "aliased text": ("FILE_BYTES", aliased_text, "game.yaml", 4),
    "YAML depth": ("YAML_DEPTH", yaml_depth, "first.yaml", 2),
    "picture side": ("PICTURE_SIDE", picture_side, "game.yaml", 2),
    "window side": ("PICTURE_SIDE", lambda count: {"game.yaml": GAME + f"window: [{count}, 448]"}, "game.yaml", 2),
    "pixels": ("PIXELS", pixels, "game.yaml", 2),
    "cells": ("CELLS", cells, "game.yaml", 2),
    "map tiles": ("MAP_TILES", map_tiles, "b.txt", 3),
    "XML elements": ("XML_ELEMENTS", xml_elements, "a.xml", 2),
    "XML expressions": ("WORDS", xml_expressions, "a.xml", 2),
    "objects": ("OBJECTS", objects, "things.trait", 2),
    "started sets": ("STARTED_SETS", started_sets, "things.trait", 2),
    "nesting": ("NESTING", nesting, "things.trait", 4),
    "hits": ("HITS", hits, "things.trait", 4),
}
# Compiling all that these admit takes seconds.
LOWERED = {"TRAITS": 50, "YAML_VALUES": 1000, "WORDS": 20_000, "ARRAY_NUMBERS": 10_000}


@pytest.mark.parametrize("case", CASES)
def test_just_inside_and_just_past(make_game, refusal, monkeypatch, case):
    name, files_for, file, line = CASES[case]
    limit = LOWERED.get(name, getattr(limits, name))
    monkeypatch.setattr(limits, name, limit)
    make_game(files_for(limit)).start().step(frames=2)
    fault = refusal(files_for(limit + 1), frames=2)
    assert (Path(fault.span.path).name, fault.span.line) == (file, line)
    assert str(limit) in fault.message.replace(",", "")


def most_admitted(make_game, files_for, beyond):
    """For the limits on what only the compiler counts: the largest size that it takes, by bisection."""

    def is_refused(size):
        try:
            make_game(files_for(size))
        except shiori.ContentError:
            return True
        return False

    return bisect_left(range(beyond), True, key=is_refused) - 1


def test_instructions(make_game, refusal, monkeypatch):
    def files(size):
        return doing("score += rank;" * size)

    monkeypatch.setattr(limits, "INSTRUCTIONS", 1000)
    most = most_admitted(make_game, files, 1000)
    assert 1000 / 6 < most < 1000 / 4  # two reads, a sum and a write each
    fault = refusal(files(most + 1))
    assert (fault.span.line, fault.message) == (2, "the game has more than 1,000 instructions")


@pytest.mark.parametrize(
    "sort", ["commands {0}() {{ {1}(); {1}(); score += 1 }}", "function {0}() {{ return {1}() + {1}() }}"]
)
def test_calls_that_double_are_refused_at_the_first(refusal, monkeypatch, sort):
    monkeypatch.setattr(limits, "INSTRUCTIONS", 2000)
    routines = "\n".join(sort.format(f"f{number}", f"f{number + 1}") for number in range(35))
    fault = refusal(doing("f0()", routines + "\nfunction f35() { return rank }"))
    assert (fault.span.line, fault.message) == (2, "the game has more than 2,000 instructions")


def test_the_work_of_a_constant(make_game, refusal, monkeypatch):
    monkeypatch.setattr(limits, "CONSTANT_WORK", 10_000)

    def files(rounds):
        return rock("", f"const SUM = sum()\nfunction sum() {{ let x = 0; repeat {rounds} {{ x += 1 }}; return x }}")

    most = most_admitted(make_game, files, 10_000)
    assert 10_000 / 20 < most < 10_000 / 3  # a round tests, adds and counts, and moves values about
    fault = refusal(files(most + 1))
    assert (fault.span.line, fault.message) == (4, "this takes more than 10,000 instructions to work out")


def test_the_work_of_a_frame(make_game):
    game, work = make_game(doing("repeat rounds { score += 1 }; print(0)", "global rounds = 0")), []

    def run(rounds):
        world = game.start(globals={"rounds": rounds}, on_print=lambda _: work.append(world.state.work))
        world.step()
        return world

    assert (run(1).score, run(2).score) == (1, 2)
    most = limits.FRAME_WORK // (work[1] - work[0])
    assert run(most - 100).score == most - 100
    # It watches a little longer, to see which loop is the endless one.
    with pytest.raises(shiori.ContentError, match=r"things\.trait:2:12: error: this loop never waits"):
        run(most * 1.03)


def test_searches_are_refused_with_no_loop_around_them(refusal):
    homing = "trait A: enemy { on frame { if nearest(A) { angle += 1 } } }"
    fault = refusal(doing("spawn A() in ring(60000)", homing), frames=2)
    assert fault.span.line == 4
    assert "does too much in one frame" in fault.message


def test_a_piercing_shot_hits_each_of_a_great_crowd_once(make_game):
    spawns = "repeat 100000 { spawn A(pos: (random(384), 100)) }; spawn B(pos: (-500, 100), vel: (100, 0))"
    traits = "trait A: enemy { shield = 9 }\n"
    traits += "trait B: player_shot { hitbox = circle(500); pierce = infinity; margin = infinity }"
    world = make_game(doing(spawns, traits)).start()
    world.step(frames=6)
    assert set(world.objects("A").shield) == {8}


def test_stopping_counts_each_set_that_it_looks_at(refusal):
    fault = refusal(doing("loop { stop rest; start rest() }", "commands rest() { wait 5 }"), frames=1)
    assert "never waits" in fault.message


@pytest.mark.parametrize(("kind", "other"), [("player_shot", "enemy"), ("player", "enemy_shot")])
def test_near_misses_count_as_work(refusal, kind, other):
    spawns = "spawn A(pos: (100, 100)) in ring(20000); spawn B(pos: (101.5, 101.5)) in ring(20000)"
    traits = f"trait A: {kind} {{ hitbox = circle(1) }}\ntrait B: {other} {{ hitbox = circle(1) }}"
    fault = refusal(doing(spawns, traits), frames=2)
    assert fault.span.line == 4
    assert "near misses" in fault.message


@pytest.mark.parametrize("command", ["score += atan2(score, 2) ** rank", "signal unheard"])
def test_slow_commands_count_for_more_than_quick_ones(make_game, command):
    def work_of(command):
        commands = f"spawn Shot() in ring(25600); wait 1; repeat 10000 {{ {command} }}; print(0); signal unheard"
        game, work = make_game(doing(commands, SHOT + "; trait Ear: enemy { on unheard {} }")), []
        world = game.start(on_print=lambda _: work.append(world.state.work))
        world.step(frames=2)
        return work[0]

    assert work_of(command) > 2 * work_of("score += (score + 2) * rank")


def test_a_shot_that_doubles_is_refused_at_its_spawn(refusal):
    fault = refusal(doing("spawn Shot()", "trait Shot: enemy_shot {\non frame { spawn Shot() } }"), frames=30)
    assert (fault.span.line, fault.message) == (
        5,
        "this would make more than 3,000,000 objects (in trait 'Shot', at frame 23)",
    )


def test_a_long_chain_of_files_needs_no_limit(make_game):
    chain = {f"f{number}.trait": f'use "f{number + 1}"' for number in range(400)}
    game = make_game(chain | {"things.trait": 'use "f0"', "f400.trait": "trait Rock: enemy { shield = 4 }"})
    assert game.start().objects().shield.tolist() == [4]


def test_the_memory_of_objects(make_game, refusal, monkeypatch):
    def files(count):
        return doing(f"spawn Ribbon() in ring({count})", "trait Ribbon: enemy_shot { trail = 256; speed = 1 }")

    monkeypatch.setattr(limits, "WORLD_BYTES", 50_000_000)
    most = 50_000_000 // (256 * 2 * 8)  # two numbers for each point of a trail; the rest is less than a fifth
    make_game(files(most * 0.8)).start().step(frames=2)
    fault = refusal(files(most), frames=2)
    assert (fault.span.line, fault.span.column) == (2, 12)
    assert "more than 50,000,000 bytes" in fault.message


def test_only_the_first_hundred_faults_are_reported(make_game):
    with pytest.raises(shiori.ContentError) as caught:
        make_game(doing("score = nothing\n" * 150))
    assert [each.span.line for each in caught.value.diagnostics] == list(range(2, 102))
