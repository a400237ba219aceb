"""From an author's files to a program: a sample, and inputs far larger than any sample."""

import os
import shutil
import tempfile
from functools import partial
from pathlib import Path

import shiori
from shiori.machine.folders import SAMPLES
from shiori.tools.check import examine
from tests.benchmarks.timing import SHIORI, medians, output_of, seconds

LINES = 10_000

_SHOT = """trait Shot{index}: enemy_shot {{
    speed = 2
    var turn = {index} / 100
    on start {{
        wait 30
        angle = aim() + turn
        spawn Shot{following}(speed: 1) in ring(3)
    }}
}}

"""


_NEIGHBOUR = """trait Neighbour{index}: enemy {{
    var mood = {index}
    on frame {{
        let other = nearest(enemy)
        if other and count(enemy) > {index} {{ other.mood += mood }}
        signal call{following}
    }}
    on call{index} {{ alpha = 0.5 }}
}}

"""


def _with_start(statements, members=""):
    return f"trait Main: enemy {{\n{members}\non start {{\n{''.join(statements)}}}\n}}\n"


def _ring_of(template, lines):
    count = lines // template.count("\n")
    return "".join(template.format(index=index, following=(index + 1) % count) for index in range(count))


def _long_commands(lines):
    steps = (
        f"let turn{index} = random(9)\nif age > {index} {{ angle += turn{index} }}\nspawn Dot(angle: angle)\nwait 1\n"
        for index in range(lines // 4)
    )
    return _with_start(steps) + "trait Dot: enemy_shot { speed = 1 }\n"


def _long_sum(lines):
    return _with_start(f"pos.x += sin(age + {index})\n" for index in range(lines))


def _long_array(lines):
    steps = "".join(f"({index % 7}, -{index % 5}) for 2,\n" for index in range(lines))
    return _with_start([], f"movement path = [\n{steps}]\npointer along = path as velocity")


def _deep_inheritance(lines, depth=50):
    bases = (f"Heir{index - 1}" if index % depth else "enemy" for index in range(lines // 10))
    return "".join(
        f"trait Heir{index}: {base} {{\nvar own{index} = {index}\nspeed = {index % 5}\n\n"
        f"on frame {{\nown{index} += 1\nangle += own{index}\n}}\n}}\n\n"
        for index, base in enumerate(bases)
    )


def _wide_vectors(lines):
    wide = f"({', '.join(map(str, range(16)))})"
    steps = (f"if age > {index} {{\nvel += (goal - pos) / 9\n}}\nwait 1\n\n" for index in range(lines // 5))
    return _with_start(steps, f"dimension = 16\nvar goal = {wide}")


TRAIT_FILES = {
    "1,000 traits that spawn one another": partial(_ring_of, _SHOT),
    "1,000 traits that look at and signal one another": partial(_ring_of, _NEIGHBOUR),
    "one command set that branches, spawns and waits": _long_commands,
    "one command set that never waits": _long_sum,
    "one array": _long_array,
    "1,000 traits that inherit 50 deep": _deep_inheritance,
    "16-dimensional vectors": _wide_vectors,
}


def schedule(entries):
    lines = (
        f"- {{frame: {index * 5}, spawn: Moth, with: {{pos: [{index % 300}, 0], speed: {index % 4}}}}}\n"
        for index in range(entries)
    )
    return f"use: moth\nentries:\n{''.join(lines)}"


def bulletml(volleys):
    actions = (
        f'<fire><direction type="aim">{index} + $rand * 9</direction><speed>1 + $rank</speed><bullet/></fire>'
        f"<wait>{index % 9}</wait>\n"
        for index in range(volleys)
    )
    return f'<bulletml><action label="top">\n{"".join(actions)}</action></bulletml>\n'


def _shiori(*arguments):
    # An installed copy has its modules compiled.
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    output_of(*SHIORI, *arguments, env=settings)


def _after_edit(path, work, *arguments):
    """Whatever was kept of the file, and of the program, is then out of date."""
    with path.open("a", encoding="utf-8") as file:
        file.write("\n")
    return seconds(partial(work, *arguments))


def check():
    with tempfile.TemporaryDirectory() as folder:
        game = shutil.copytree(SAMPLES / "starfall", Path(folder, "starfall"))
        after_edit = partial(_after_edit, max(game.rglob("*.trait"), key=lambda path: path.stat().st_size))
        edited, unchanged, pause, save = medians(
            partial(after_edit, _shiori, "check", game),
            partial(seconds, partial(_shiori, "check", game)),
            partial(after_edit, partial(examine, decodes=False), game),
            partial(after_edit, shiori.load, game),
        )
    yield "`shiori check starfall`", f"{unchanged:.2f} s; {edited:.2f} s after an edit", "About 0.5 s"
    yield "Starfall after an edit: checked as in an editor; loaded as in a preview", f"{pause:.2f} and {save:.2f} s", ""


def _large(path, text_of, size, command, source):
    """The command's time, and how loading grows from a quarter of the input."""
    loads = []
    for share in (size // 4, size):
        path.write_text(text_of(share), "utf-8")
        loads.append(_after_edit(path, shiori.load, source))
    whole = _after_edit(path, _shiori, command, source)
    return f"{whole:.1f} s; loading {loads[1]:.1f} s, {loads[1] / loads[0]:.1f} times a quarter's", "About 4 times"


def large_inputs():
    with tempfile.TemporaryDirectory() as folder:
        file, pattern, stage = (Path(folder, name) for name in ("large.trait", "large.xml", "stage.yaml"))
        for about, text_of in TRAIT_FILES.items():
            yield f"`check`, {LINES:,} lines: {about}", *_large(file, text_of, LINES, "check", file)
        Path(folder, "game.yaml").write_text("stages: {only: stage.yaml}\n", "utf-8")
        Path(folder, "moth.trait").write_text("trait Moth: enemy { angle = 90 }\n", "utf-8")
        yield "`check`, a schedule of 5,000 entries", *_large(stage, schedule, 5_000, "check", folder)
        yield "`import`, 10,000 elements of BulletML", *_large(pattern, bulletml, 1_999, "import", pattern)
