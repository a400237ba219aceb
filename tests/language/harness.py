"""Runs one script of `tests/language/<feature>/` on the range and checks what its `#>` comments expect.

| Comment | Meaning |
|---|---|
| `var a = 7 // 2  #> is 3` | That var of the first object, after frame 1 |
| `#> frame 3: SUBJECT is VALUE` | After frame 3. Frame 0 is before the first step |
| `#> frames 1-3: SUBJECT is A, B, C` | One value for each frame, both ends included |
| `#> with copies=3, globals={"level": 2}` | Keyword arguments of `shiori.load` and `Game.start` |
| `#> keys LEFT, 0, SHOT + SLOW` | The keys of frames 1, 2, 3; none after that |
| `#> error "WORDS" at "TEXT" hint "WORDS"` | A compile fault on this line, at the column where TEXT starts |
| `#> fault "WORDS" in Trait at frame 3` | A fault while running, on this line |

A SUBJECT is a Python expression. In it, a bare name is `hits`, `score`, a global, or else a var or attribute of
the first object; `Shot.pos` reads the only object of a trait, `Shot[1].pos` the second oldest, `Shot[:].pos` all of
them, and `len(Shot)` counts them; `everything` is every object in the same way.

A VALUE is a Python expression too, but it cannot see the world: only `sin` and `cos` in degrees, `sqrt`, `pi` and
`infinity`. Numbers match to within `TOLERANCE`.

WORDS is a regular expression to find in the message or the hint, in any case. `at` and `hint` may be left out.
The faults reported must be exactly those marked. A script that expects nothing fails, and so does a `#>` comment
of any other form. Files that scripts `use` stand in `<feature>/used/`, and are not run themselves.
"""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pytest

import shiori

TOLERANCE = 1e-9
KEYS = {"SHOT": 1, "BOMB": 2, "SLOW": 4, "SPECIAL": 8, "UP": 16, "DOWN": 32, "LEFT": 64, "RIGHT": 128}
FORMULA_NAMES = {
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "sqrt": math.sqrt,
    "pi": math.pi,
    "infinity": math.inf,
}


class MalformedScriptError(Exception):
    """The script's `#>` comments are missing or unreadable."""


@dataclass
class Expectation:
    line: int
    subject: str
    value: object


@dataclass
class CompileFault:
    line: int
    words: str
    column: int | None
    hint: str | None


@dataclass
class RunningFault:
    line: int
    words: str
    trait: str
    frame: int


@dataclass
class Script:
    path: Path
    options: dict = field(default_factory=dict)
    keys: list = field(default_factory=list)
    expectations: dict = field(default_factory=lambda: defaultdict(list))
    errors: list = field(default_factory=list)
    fault: RunningFault | None = None

    @property
    def last_frame(self):
        return self.fault.frame - 1 if self.fault else max(self.expectations)

    def start(self, lane_width, **overrides):
        options = self.options | overrides
        game = shiori.load(self.path, trait=options.pop("trait", None), copies=options.pop("copies", 1))
        return game.start(lane_width=lane_width, **options)

    def step(self, world):
        world.step(keys=self.keys[world.frame] if world.frame < len(self.keys) else 0)


def all_scripts():
    return sorted(Path(__file__).parent.glob("*/*.trait"))


def script_name(path):
    return f"{path.parent.name}/{path.stem}"


def read_script(path):
    script = Script(path)
    for line, text in enumerate(path.read_text(encoding="utf-8").split("\n"), start=1):
        code, *comments = text.split("#>")
        for comment in comments:
            read_comment(script, line, code, comment.strip())
    if not (script.expectations or script.errors or script.fault):
        raise MalformedScriptError(f"{path} expects nothing")
    if script.errors and (script.expectations or script.fault):
        raise MalformedScriptError(f"{path} cannot both fail to compile and run")
    if script.expectations and max(script.expectations) > script.last_frame:
        raise MalformedScriptError(f"{path} expects something after its fault")
    return script


def read_comment(script, line, code, comment):
    if (match := re.fullmatch(r"is (.+)", comment)) and (declared := re.search(r"\bvar (\w+)", code)):
        script.expectations[1].append(Expectation(line, declared[1], formula(match[1])))
    elif match := re.fullmatch(r"frame (\d+): (.+?) is (.+)", comment):
        script.expectations[int(match[1])].append(Expectation(line, match[2], formula(match[3])))
    elif match := re.fullmatch(r"frames (\d+)-(\d+): (.+?) is (.+)", comment):
        frames, values = range(int(match[1]), int(match[2]) + 1), formula(f"[{match[4]}]")
        if len(frames) != len(values):
            raise MalformedScriptError(f"{script.path}:{line}: {len(values)} values for {len(frames)} frames")
        for frame, value in zip(frames, values, strict=True):
            script.expectations[frame].append(Expectation(line, match[3], value))
    elif match := re.fullmatch(r"with (.+)", comment):
        script.options |= formula(f"dict({match[1]})")
    elif match := re.fullmatch(r"keys (.+)", comment):
        script.keys = eval(f"[{match[1]}]", dict(KEYS))
    elif match := re.fullmatch(r'error "([^"]+)"(?: at "([^"]+)")?(?: hint "([^"]+)")?', comment):
        column = code.index(match[2]) + 1 if match[2] else None
        script.errors.append(CompileFault(line, match[1], column, match[3]))
    elif match := re.fullmatch(r'fault "([^"]+)" in (\w+) at frame (\d+)', comment):
        script.fault = RunningFault(line, match[1], match[2], int(match[3]))
    else:
        raise MalformedScriptError(f"{script.path}:{line}: cannot read `#> {comment}`")


def formula(text):
    return eval(text, dict(FORMULA_NAMES))


class Selection:
    """Some lines of the trace. An attribute gives the only object's value or, after slicing, a list of them all."""

    def __init__(self, world, entries, as_list=False):
        self._world, self._entries, self._as_list = world, entries, as_list

    def __len__(self):
        return len(self._entries)

    def __getitem__(self, index):
        if isinstance(index, slice):
            return Selection(self._world, self._entries[index], as_list=True)
        return Selection(self._world, [self._entries[index]])

    def __getattr__(self, name):
        values = [self._read(entry, name) for entry in self._entries]
        if self._as_list:
            return values
        assert len(values) == 1, f"frame {self._world.frame}: `{name}` needs one object, and there are {len(values)}"
        return values[0]

    def _read(self, entry, name):
        if name in entry["vars"]:
            return entry["vars"][name]
        if name in entry:
            return entry[name]
        rows = self._world.objects(entry["trait"])
        return getattr(rows, name).tolist()[rows.id.tolist().index(entry["id"])]


class Subjects(dict):
    """The names that a SUBJECT can use."""

    def __init__(self, world, traits):
        self.world, self.entries = world, world.trace()["objects"]
        super().__init__(world.globals, hits=world.hits, score=world.score, everything=self.select(lambda _: True))
        self.update(len=len, min=min, max=max, set=set, sum=sum)
        for trait in traits | {entry["trait"] for entry in self.entries}:
            self[trait] = self.select(lambda entry, trait=trait: entry["trait"] == trait)

    def __missing__(self, name):
        return getattr(self.select(lambda entry: entry["id"] == 1), name)

    def select(self, is_wanted):
        return Selection(self.world, [entry for entry in self.entries if is_wanted(entry)])


def matches(found, expected):
    if isinstance(expected, str) or isinstance(found, str):
        return found == expected
    if isinstance(expected, (list, tuple)):
        is_sequence = isinstance(found, (list, tuple, np.ndarray))
        return is_sequence and len(found) == len(expected) and all(map(matches, found, expected))
    return np.ndim(found) == 0 and math.isclose(found, expected, rel_tol=0, abs_tol=TOLERANCE)


def says(text, words):
    return re.search(words, text or "", re.IGNORECASE) is not None


def check_script(path, lane_width):
    script = read_script(path)
    if script.errors:
        check_compile_faults(script, lane_width)
        return
    world = script.start(lane_width)
    check_frames(script, world)
    if script.fault:
        check_running_fault(script, world)


def check_frames(script, world):
    traits = set(re.findall(r"^trait (\w+)", script.path.read_text(encoding="utf-8"), re.MULTILINE))
    misses = []
    for frame in range(script.last_frame + 1):
        if frame > 0:
            script.step(world)
        for expected in script.expectations.get(frame, []):
            found = eval(expected.subject, {}, Subjects(world, traits))
            if not matches(found, expected.value):
                place = f"{script.path}:{expected.line}: frame {frame}"
                misses.append(f"{place}: {expected.subject} is {found}, not {expected.value}")
    assert not misses, "\n".join(misses)


def check_compile_faults(script, lane_width):
    with pytest.raises(shiori.ContentError) as raised:
        script.start(lane_width)
    report, diagnostics = str(raised.value), raised.value.diagnostics
    assert [found.span.line for found in diagnostics] == [expected.line for expected in script.errors], report
    for found, expected in zip(diagnostics, script.errors, strict=True):
        assert f"{script.path.name}:{expected.line}:{expected.column or found.span.column}: error: " in report, report
        assert says(f"{found.message} {found.hint}", expected.words), report
        assert expected.hint is None or says(found.hint, expected.hint), report


def check_running_fault(script, world):
    with pytest.raises(shiori.ContentError) as raised:
        script.step(world)
    report, (found,) = str(raised.value), raised.value.diagnostics
    assert found.span.line == script.fault.line, report
    assert says(found.message, script.fault.words), report
    # The report also quotes the line, whose `#>` comment names the trait and the frame.
    explanation = f"{found.message} {found.hint}"
    assert re.search(rf"\b{script.fault.trait}\b", explanation), report
    assert says(explanation, rf"\bframe {script.fault.frame}\b"), report
