"""A seeded generator of valid programs that use most of the language at once, on many objects.

Nothing in a program can fault: indexes wrap, values are clamped, handles are tested before they are read, every
endless loop waits, and each object has a small budget of spawns and started sets.

An object marks in its var `did` each feature that it really carried out, so a test can tell from the trace.
"""

import itertools
import random
from dataclasses import dataclass, field

FEATURES = [
    "wait",
    "wait until",
    "branch",
    "loop",
    "spawn",
    "formation",
    "kept handle",
    "parent read",
    "sibling read",
    "global write",
    "write to another object",
    "started set",
    "link",
    "glide",
    "pointer",
    "vanish",
    "destroy",
    "paused",
    "hit",
    "random draw",
]
FRAMES = 40
KINDS = ["enemy", "enemy", "enemy_shot", "enemy_shot", "player_shot", "player_shot", "esp", "item"]
ENDS = ["", " then loop", " then hold", " then bounce", " then stop"]
MOVEMENT_MEANINGS = ["velocity", "acceleration", "displacement", "polar", "offset", "position"]
# A body that reads what its spawner changes cannot be put off until the end of the spawner's turn.
BODY_READS = ["total", "parent.a", "parent.pos.x", "parent.speed", "player.pos.x", "sibling.a if sibling else 0"]
COMMAND_SETS = 3


def mark(feature):
    return f"did[{FEATURES.index(feature)}] = 1"


def features_seen(trace):
    marks = [entry["vars"]["did"] for entry in trace["objects"] if "did" in entry["vars"]]
    return {name for name, column in zip(FEATURES, zip(*marks, strict=True), strict=False) if any(column)}


def generate(seed):
    """The text of a lone trait file."""
    return ProgramWriter(seed).program(TraitWriter)


@dataclass
class Scope:
    """What the commands being written may do."""

    may_wait: bool
    first_set: int = 0
    numbers: list = field(default_factory=list)
    vectors: list = field(default_factory=list)
    in_loop: bool = False

    def inner(self, *numbers, in_loop=False):
        return Scope(self.may_wait, self.first_set, [*self.numbers, *numbers], [*self.vectors], self.in_loop or in_loop)


class ProgramWriter:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.traits = [f"{letter}{index}" for index, letter in enumerate(self.rng.sample("ABCDEF", 3))]

    def program(self, trait_writer):
        traits = [trait_writer(self.rng, name, self.traits).trait() for name in self.traits]
        return "\n".join(
            ["global total = 0", "global beacon = (0, 0)", "global leader = false", self.source(), *traits]
        )

    def source(self):
        counts = [self.rng.choice([3, 20, 40, 70]) for _ in self.traits]
        if self.rng.random() < 0.3:
            counts[0] = self.rng.randint(257, 330)
        waves = "\n".join(
            f"""
        let last_{name} = false
        repeat {count} {{
            last_{name} = spawn {name}(pos: (random(60, 260), random(250, 440)), sibling: last_{name}, spawns: 1)
        }}
        wait {self.rng.choice([0, 0, 1, 3])}"""
            for name, count in zip(self.traits, counts, strict=True)
        )
        return f"""
trait Source: palette {{
    var a = 0
    on start {{
        spawn Ship(pos: (160, 340)){waves}
        loop {{
            wait {self.rng.randint(2, 9)}
            spawn {self.rng.choice(self.traits)}(pos: (150, 380), speed: 2) in ring(7)
        }}
    }}
    on frame {{ a = frame % 7 }}
}}

trait Ship: player {{
    var touches = 0
    hitbox = {self.rng.choice(["circle(9)", "box(30, 10)"])}
    on frame {{ vel = polar(3, age * 20) }}
    on hit(other) {{ touches = (touches * 3 + other.pos.x) % 1000 }}
    on graze(other) {{ touches = (touches * 5 + other.pos.y) % 1000 }}
}}

# What an object leaves behind, to show how it went.
trait Remains: palette {{
    lifetime = 2
    var did = ({", ".join("0" for _ in FEATURES)})
}}
"""


class TraitWriter:
    def __init__(self, rng, name, traits):
        self.rng, self.name, self.traits = rng, name, traits
        self.locals = (f"local_{number}" for number in itertools.count())
        # Only some traits do what forces an object at a time, and each only some of it, so that one such command
        # cannot hide that the compiler overlooks another.
        serial = [self.kept_handle, self.sibling_read, self.global_write, self.write_to_another]
        self.serial = rng.sample(serial, rng.choice([0, 0, 0, 0, 1, 1, 2]))

    def trait(self):
        pick = self.rng.choice
        lines = [
            f"var did = ({', '.join('0' for _ in FEATURES)})",
            "var sibling = false; var child = false; var spawns = 0; var starts = 4",
            "var a = floor(random(8)); var b = random(-3, 3); var v = (random(), 1)",
            f"hitbox = {pick(['circle(4)', 'circle(2 + a)', 'box(9, 5)', 'beam(30, 3)'])}",
            f"shield = {pick(['1', '3', '1 + a'])}",
            f"lifetime = {pick(['infinity', 'infinity', '30', '5 + a * 4'])}",
            f"drag = {pick(['1', '1', '0.9'])}",
            f"var at_birth = {pick(BODY_READS) if self.rng.random() < 0.15 else 0}",
            "movement moves = [(1, 0.5) to (-1, 0) for 4, (0, -0.5) for 2]",
            "movement orbit = [polar(1.5, i * 50) each i in 0..7]",
            "parameter table = [3, 1, 4, 1, 5]",
            "draw cells = [0 for 2, 1 to 9 for 9, 0 for 14]",
            f"pointer path = moves{pick(['', f' as {pick(MOVEMENT_MEANINGS[:-1])}'])}{pick(ENDS)}",
            f"pointer look = cells as {pick(['cell', 'rotation'])}{pick([*ENDS, ' then vanish'])}",
            f"pointer reader = table{pick(ENDS)}",
            f"function blend_of(x, y) {{ if x > y {{ return x - y }}; return {self.number(Scope(False), 1, 'x')} }}",
            *self.handlers(),
        ]
        for index in range(COMMAND_SETS):
            lines += self.command_set(index)
        return "\n".join([f"trait {self.name}: {pick(KINDS)} {{", *indented(lines), "}", ""])

    def handlers(self):
        lines = block("on start", self.commands(Scope(True), 6, 2))
        if self.rng.random() < 0.7:
            lines += block("on frame", self.commands(Scope(False), 3, 2))
        if self.rng.random() < 0.7:
            reaction = self.commands(Scope(False), 2, 1)
            lines += block("on hit(other)", [mark("hit"), "b = (b + other.pos.x) % 5", *reaction])
        last_words = self.commands(Scope(False), 1, 0)
        return lines + block("on destroy", ["spawn Remains(did: did)", *last_words])

    def command_set(self, index):
        """A set calls only later ones, and the last two link to each other, so there is no other recursion."""
        is_linked = index >= COMMAND_SETS - 2
        scope = Scope(True, COMMAND_SETS if is_linked else index + 1, ["given"])
        lines = self.commands(scope, 3, 1)
        if is_linked:
            link = f"set_{self.rng.randrange(COMMAND_SETS - 2, COMMAND_SETS)}({self.bounded(scope)})"
            lines += ["wait 1", *block(f"if {self.condition(scope)}", [mark("link"), link])]
        return block(f"commands set_{index}(given)", lines)

    def number(self, scope, depth, *only):
        pick = self.rng.choice
        if depth == 0:
            own = ["a", "b", "age", "v.x", "pos.x / 50", "vel.y", "speed", "angle / 90", "cell", "path.index"]
            shared = ["frame", "total", "beacon.y", "player.pos.x / 100", "held(SHOT)", "1", "2.5", "-3"]
            return pick([*own, *shared, *only * 9, *scope.numbers * 4])
        x, y = self.number(scope, depth - 1, *only), self.number(scope, depth - 1, *only)
        forms = [f"({x} + {y})", f"({x} - {y})", f"({x} * {y})", f"({x} / (1 + abs({y})))", f"({x} % 3)", x]
        forms += [f"sin({x} * 40)", f"min({x}, {y})", f"floor({x})", f"({x} if {y} > 1 else a)", "(aim() / 60)"]
        if not only:
            forms += [f"table[floor(abs({x})) % 5]", f"blend_of({x}, {y})", f"length({self.vector(scope, 0)})"]
        return pick(forms)

    def bounded(self, scope):
        return f"clamp({self.number(scope, 2)}, -9, 9)"

    def vector(self, scope, depth=1):
        if depth == 0:
            return self.rng.choice(["v", "unit(vel)", "unit(player.pos - pos)", "orbit[age % 7]", *scope.vectors * 2])
        inner, number = self.vector(scope, 0), self.bounded(scope)
        turned = f"rotate(unit({inner}), {number} * 20)"
        return self.rng.choice([inner, turned, f"polar(2, {number} * 40)", f"({number}, {inner}.x) / 3"])

    def condition(self, scope):
        pick = self.rng.choice
        simple = [f"{self.number(scope, 1)} {pick(['<', '>', '>='])} {self.number(scope, 1)}", "(age + a) % 3 < 1"]
        simple += ["random() < 0.5", "b > 0"]
        return pick([*simple, f"{pick(simple)} and {pick(simple)}", f"{pick(simple)} or not {pick(simple)}"])

    def commands(self, scope, most, depth):
        ways = [self.assignment] * 5 + [self.let, self.let, self.draw, self.spawn, self.parent_read, self.glide]
        ways += [self.pointer, self.start, self.leave, *self.serial * 3]
        if scope.may_wait:
            ways += [self.wait] * 4 + [self.call]
        if scope.in_loop:
            ways += [self.jump]
        lines = []
        for _ in range(self.rng.randint((most + 1) // 2, most)):
            if depth and self.rng.random() < 0.35:
                lines += self.rng.choice([self.branch, self.loop])(scope, depth - 1)
            else:
                lines += self.rng.choice(ways)(scope)
        return lines

    def branch(self, scope, depth):
        lines = block(f"if {self.condition(scope)}", [mark("branch"), *self.commands(scope.inner(), 3, depth)])
        for header in self.rng.choice([[], ["else"], [f"else if {self.condition(scope)}", "else"]]):
            lines += block(header, self.commands(scope.inner(), 2, depth))
        return lines

    def loop(self, scope, depth):
        counter = next(self.locals)
        forms = [("repeat abs(a) % 4", [], []), (f"for {counter} in 0..abs(b) % 3", [counter], [])]
        if scope.may_wait:
            forms += [("loop", [], ["wait 1 + abs(a) % 3"]), (f"while {self.condition(scope)}", [], ["wait 1"])]
        header, counters, first = self.rng.choice(forms)
        return block(header, [*first, mark("loop"), *self.commands(scope.inner(*counters, in_loop=True), 3, depth)])

    def jump(self, scope):
        return [f"if {self.condition(scope)} {{ {self.rng.choice(['break', 'continue'])} }}"]

    def assignment(self, scope):
        number, vector = self.bounded(scope), self.vector(scope)
        target = self.rng.choice(["a", "b", "v.y", "v[age % 2]", "speed", "rotation", *scope.numbers[:1]])
        forms = [f"{target} = {number}"] * 4 + [f"angle += {number} * 5", f"hitbox = circle(abs({number}))"]
        return [self.rng.choice([*forms, f"v = {vector}", f"vel = {vector}", f"pos += {vector}", "acc = v / 50"])]

    def let(self, scope):
        name = next(self.locals)
        names, value = self.rng.choice([(scope.numbers, self.bounded(scope)), (scope.vectors, self.vector(scope))])
        names.append(name)
        return [f"let {name} = {value}"]

    def draw(self, _):
        return [self.rng.choice(["b = random(-3, 3)", "a = floor(random(8))", "v.x = random()"]), mark("random draw")]

    def wait(self, scope):
        if self.rng.random() < 0.25:
            return [f"wait until age % 5 == 0 or {self.condition(scope)}", mark("wait until")]
        return [f"wait {self.rng.choice(['1', '2', 'abs(a) % 4', 'random(5)'])}", mark("wait")]

    def call(self, scope):
        if scope.first_set == COMMAND_SETS:
            return self.wait(scope)
        return [f"set_{self.rng.randrange(scope.first_set, COMMAND_SETS)}({self.bounded(scope)})"]

    def start(self, scope):
        if scope.first_set == COMMAND_SETS:
            return self.assignment(scope)
        started = f"start set_{self.rng.randrange(scope.first_set, COMMAND_SETS)}({self.bounded(scope)})"
        return block("if starts > 0", ["starts -= 1", started, mark("started set")])

    def spawned(self, scope):
        extras = [f"angle: {self.number(scope, 1)} * 30", f"b: {self.bounded(scope)}", "speed: 2", "lifetime: 9"]
        return f"spawn {self.rng.choice(self.traits)}({', '.join(self.rng.sample(extras, self.rng.randint(0, 3)))})"

    def spawn(self, scope):
        formation = self.rng.choice(["", "", " in ring(abs(a) % 4)", " in fan(2, 15), stack(1 + (b > 0), 0.5)"])
        done = mark("formation" if formation else "spawn")
        return block("if spawns > 0", ["spawns -= 1", self.spawned(scope) + formation, done])

    def glide(self, scope):
        number, vector = self.bounded(scope), self.vector(scope)
        move = self.rng.choice([f"b to {number}", f"speed to {number}", f"pos to pos + {vector} * 9", f"v to {vector}"])
        easing = self.rng.choice(["", " ease_in", " ease_out", " ease_in_out"])
        return [f"glide {move} over {self.rng.choice(['5', 'a'])}{easing}", mark("glide")]

    def pointer(self, scope):
        pick = self.rng.choice
        point = f"point path at {pick(['moves', 'orbit'])}{pick(['', f' as {pick(MOVEMENT_MEANINGS)}'])}{pick(ENDS)}"
        return [pick([point, f"seek path to floor({self.bounded(scope)}) % 6", "a = next(reader)"]), mark("pointer")]

    def leave(self, scope):
        way = self.rng.choice(["vanish", "destroy", "paused"])
        ending = {"vanish": ["spawn Remains(did: did)", "vanish"], "destroy": ["destroy"], "paused": ["paused = true"]}
        return block(f"if random() < 0.15 and ({self.condition(scope)})", [mark(way), *ending[way]])

    def parent_read(self, _):
        read = self.rng.choice(["b = parent.a", "v = unit(parent.pos - pos)", "a = parent.age % 8", "b = parent.speed"])
        return block("if parent", [read, "b = clamp(b, -9, 9)", mark("parent read")])

    def sibling_read(self, _):
        read = self.rng.choice(["a = sibling.a", "b = sibling.b", "v = unit(sibling.vel)", "b = sibling.age % 5"])
        return block("if sibling", [read, mark("sibling read")])

    def global_write(self, scope):
        write = [f"total = (total * 3 + {self.bounded(scope)}) % 7", "beacon = v", "score += 1", "leader = self"]
        return [self.rng.choice(write), mark("global write")]

    def write_to_another(self, scope):
        other = self.rng.choice(["sibling", "sibling", "child", "leader", "parent"])
        write = [f"a = {self.bounded(scope)}", "paused = random() < 0.3", "vel = v", "speed = 1", "shield -= 0.5"]
        chosen = write[0] if other == "parent" else self.rng.choice(write)
        return [f"{other}.{chosen}", f"if {other} {{ {mark('write to another object')} }}"]

    def kept_handle(self, scope):
        name = next(self.locals)
        keep = [f"let {name} = {self.spawned(scope)}", f"{name}.a += 1", f"b = {name}.a % 3", f"child = {name}"]
        return block("if spawns > 0", ["spawns -= 1", *keep, mark("kept handle")])


def indented(lines):
    return [f"    {line}" for line in lines]


def block(header, lines):
    return [f"{header} {{", *indented(lines), "}"]
