"""Random control flow against a model in which each running command set is a Python generator.

Comparing lane widths cannot show a fault that both share, such as a local lost across a wait. This can.
Expressions here are text that means the same in both languages, and stay whole numbers.
"""

import functools
import itertools
import random
from collections import ChainMap, Counter
from types import SimpleNamespace

import pytest

from tests.properties.programs import block

OBJECTS = 12
FRAMES = 30
SETS = 5
FIRST_LINKED = 2
MOST_STARTS = 5
TABLE = [3, 1, 4, 1, 5]


class Writer:
    """Makes commands as tuples: a word, then expressions and lists of further commands."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.names = (f"local_{number}" for number in itertools.count())
        # A global or a handle makes the trait run an object at a time. `me` is the object itself by another road.
        shared = [[], ["total"], [], ["me.a", "me.v[0]"], [], ["peer.a", "me.b"]][seed % 6]
        self.stored = ["a", "b", "v[0]", "v[1]", "v[(key + age) % 2]", *shared]

    def program(self):
        routines = {f"set_{index}": self.command_set(index) for index in range(SETS)}
        routines["on start"] = self.commands([], 2, first_set=0, may_wait=True, count=6)
        routines["on frame"] = self.commands([], 2, first_set=0, may_wait=False, count=2)
        return routines

    def command_set(self, index):
        """Sets call only later ones, but those from `FIRST_LINKED` on call none and link among themselves."""
        scope = ["x", "y"]
        commands = self.commands(scope, 2, SETS if index >= FIRST_LINKED else index + 1, may_wait=True, count=3)
        if index < FIRST_LINKED:
            return commands
        links = [[self.invocation("link", FIRST_LINKED, scope)] for _ in range(2)]
        return [*commands, ("wait", "1"), ("if", self.condition(scope), links[0], self.rng.choice([[], links[1]]))]

    def invocation(self, word, first_set, scope):
        return word, f"set_{self.rng.randrange(first_set, SETS)}", self.number(scope), self.rng.choice([*scope, "a"])

    def number(self, scope):
        x, y, z = (self.rng.choice([*scope, *scope, *self.stored, "key", "age", "2"]) for _ in range(3))
        forms = [x, f"({x} * 3 + {y}) % 11", f"({x} - {y} * {z}) % 13", f"({x} if {y} > {z} else {z})"]
        return self.rng.choice([*forms, f"mix({x}, {y})", f"({x} + next(reader)) % 7", f"({x} + swap({y}) + {z}) % 9"])

    def condition(self, scope):
        first, second = (f"({self.number(scope)} + key) % 3 {self.rng.choice(['==', '!='])} 0" for _ in range(2))
        return self.rng.choice([first, first, f"{first} and {second}", f"{first} or not {second}"])

    def commands(self, scope, depth, first_set, may_wait, count, in_loop=False):
        """Adds to `scope` the locals that it declares."""

        def inner(*names, loops=in_loop):
            return self.commands([*scope, *names], depth - 1, first_set, may_wait, self.rng.randint(1, 3), loops)

        words = ["let", "let", "set", "set", "pair", "spawn"] + ["if", "if", "repeat", "for"] * (depth > 0)
        words += ["wait", "wait", "wait until"] * may_wait + ["while"] * (may_wait and depth > 0)
        words += (["start"] + ["call"] * 2 * may_wait) * (first_set < SETS) + ["break", "continue"] * in_loop
        commands = []
        for word in self.rng.choices(words + ["return"] * (depth == 0), k=count):
            name, number, condition = next(self.names), self.number(scope), self.condition(scope)
            match word:
                case "let":
                    commands.append(("let", name, number))
                    scope.append(name)
                case "set":
                    assignable = [local for local in scope if not local.endswith("_counter")]
                    commands.append(("set", self.rng.choice(assignable + self.stored), number))
                case "pair":
                    commands.append(("pair", self.rng.choice([number, "v[1]"]), self.rng.choice(["v[0]", "a"])))
                case "spawn":
                    commands.append(("spawn", number))
                case "if":
                    commands.append(("if", condition, inner(), inner() if self.rng.random() < 0.5 else []))
                case "repeat":
                    commands.append(("repeat", f"{number} % 4", inner(loops=True)))
                case "for":
                    commands.append(("for", f"{name}_counter", f"{number} % 4", inner(f"{name}_counter", loops=True)))
                case "while":
                    commands.append(("while", condition, [("wait", "1"), *inner(loops=True)]))
                case "wait":
                    commands.append(("wait", f"{number} % 3"))
                case "wait until":
                    commands.append(("wait until", f"age % 4 == 0 or {condition}"))
                case "start" | "call":
                    commands.append(self.invocation(word, first_set, scope))
                case "break" | "continue" | "return":
                    commands.append(("if", condition, [(word,)], []))
            commands.append(("set", "log", f"(log * 31 + {self.number(scope)}) % 1000003"))
        return commands


def lines_of(commands):
    return [line for command in commands for line in lines_of_one(command)]


def lines_of_one(command):
    match command:
        case ("let", name, value):
            return [f"let {name} = {value}"]
        case ("set", name, value):
            return [f"{name} = {value}"]
        case ("pair", x, y):
            return [f"v = ({x}, {y})"]
        case ("spawn", value):
            return [f"spawn Note(said: {value})"]
        case ("if", condition, yes, no):
            return block(f"if {condition}", lines_of(yes)) + (block("else", lines_of(no)) if no else [])
        case ("for", name, end, body):
            return block(f"for {name} in 0..{end}", lines_of(body))
        case ("repeat" | "while" as word, value, body):
            return block(f"{word} {value}", lines_of(body))
        case ("call" | "link", name, x, y):
            return [f"{name}({x}, {y})"]
        case ("start", name, x, y):
            return block(f"if starts < {MOST_STARTS}", ["starts += 1", f"start {name}({x}, {y})"])
    return [" ".join(command)]


def text_of(routines):
    members = ["var key = 0; var a = 1; var b = 2; var v = (3, 4); var log = 0; var starts = 0"]
    members += ["var me = self; var peer = self", "function swap(x) { let old = a; a = x; return old }"]
    members += [f"parameter table = {TABLE}", "pointer reader = table"]
    for name, commands in routines.items():
        members += block(name if name.startswith("on ") else f"commands {name}(x, y)", lines_of(commands))
    return "\n".join(
        [
            "global total = 0",
            "trait Source: palette { on start {",
            f"let last = spawn Runner(); for i in 1..{OBJECTS} {{ last = spawn Runner(key: i, peer: last) }}",
            "} }",
            "trait Note: palette { var said = 0; lifetime = 1 }",
            "function mix(x, y) { for i in 0..x % 3 { y += i; if y > 5 { return y % 5 } }; return (x + y) % 9 }",
            *block("trait Runner: esp", members),
        ]
    )


def mix(x, y):
    for i in range(x % 3):
        y += i
        if y > 5:
            return y % 5
    return (x + y) % 9


@functools.cache
def compiled(text, mode):
    return compile(text, "<model>", mode)


class Names(ChainMap):
    """Assigning changes a name where it is."""

    def __setitem__(self, name, value):
        next(names for names in self.maps if name in names)[name] = value


class Runner:
    """One object. A generator yields once for each frame that it waits."""

    def __init__(self, scene, key, peer):
        self.scene, self.age, self.reader = scene, 0, itertools.cycle(TABLE)
        self.key, self.a, self.b, self.v, self.log, self.starts = key, 1, 2, [3, 4], 0, 0
        self.me, self.peer = self, peer or self
        self.running = [self.run(scene.routines["on start"], {})]

    def swap(self, x):
        old, self.a = self.a, x
        return old

    def step(self):
        self.age += 1
        for generator in [*self.running, self.run(self.scene.routines["on frame"], {})]:
            next(generator, None)

    def run(self, commands, own):
        """Returns "break", "continue" or "return" if one of those ended the commands."""
        for command in commands:
            self.scene.ran[command[0]] += 1
            if ending := (yield from self.run_one(command, own)):
                return ending
        return None

    def run_one(self, command, own):
        names = Names(own, vars(self), vars(self.scene), {"mix": mix, "swap": self.swap, "next": next})

        def value(text):
            return eval(compiled(text, "eval"), {}, names)

        match command:
            case ("let", name, text):
                own[name] = value(text)
            case ("set", name, text):
                exec(compiled(f"{name} = {text}", "exec"), {}, names)
            case ("pair", x, y):
                self.v = [value(x), value(y)]
            case ("spawn", text):
                self.scene.notes.append(value(text))
            case ("if", condition, yes, no):
                return (yield from self.run(yes if value(condition) else no, own))
            case ("repeat", count, body):
                return (yield from self.run_loop(range(value(count)), "_", body, own))
            case ("for", name, end, body):
                return (yield from self.run_loop(range(value(end)), name, body, own))
            case ("while", condition, body):
                return (yield from self.run_loop(iter(lambda: value(condition), False), "_", body, own))
            case ("wait", frames):
                yield from range(value(frames))
            case ("wait until", condition):
                while not value(condition):
                    yield
            case ("call" | "link", name, x, y):
                yield from self.run(self.scene.routines[name], {"x": value(x), "y": value(y)})
            case ("start", name, x, y) if self.starts < MOST_STARTS:
                self.starts += 1
                self.running.append(self.run(self.scene.routines[name], {"x": value(x), "y": value(y)}))
                next(self.running[-1], None)
            case (ending,):
                return ending
        return None

    def run_loop(self, rounds, name, body, own):
        for own[name] in rounds:
            ending = yield from self.run(body, own)
            if ending in ("break", "return"):
                return ending if ending == "return" else None
        return None


def compare_with_model(load, seed):
    """Returns how often the model ran each sort of command."""
    scene = SimpleNamespace(routines=Writer(seed).program(), total=0, notes=[], ran=Counter())
    runners = []
    for key in range(OBJECTS):
        runners.append(Runner(scene, key, runners[-1] if runners else None))
    game = load(text_of(scene.routines))
    worlds = {lane_width: game.start(lane_width=lane_width) for lane_width in (1, 256)}
    for world in worlds.values():
        world.step()
    for _ in range(FRAMES):
        scene.notes.clear()
        for runner in runners:
            runner.step()
        for lane_width, world in worlds.items():
            world.step()
            place, rows = f"program {seed}, frame {world.frame}, lane width {lane_width}", world.objects("Runner")
            for name in ("a", "b", "v", "log", "starts"):
                assert getattr(rows, name).tolist() == [getattr(runner, name) for runner in runners], place
            assert (world.objects("Note").said.tolist(), world.globals["total"]) == (scene.notes, scene.total), place
    return scene.ran


@pytest.mark.parametrize("seeds", [range(6), range(6, 12)])
def test_commands_run_as_in_the_model(load, seeds):
    ran = sum((compare_with_model(load, seed) for seed in seeds), Counter())
    loops, jumps = {"repeat", "for", "while"}, {"break", "continue", "return", "call", "link", "start"}
    assert set(ran) == {"let", "set", "pair", "spawn", "if", "wait", "wait until"} | loops | jumps
