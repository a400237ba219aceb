"""Generated games: the programs of `programs.py`, with objects that work together, terrain, and two stages.

An object marks in its var `also` each of these further features that it really carried out.
"""

import random

from PIL import Image

from tests.properties.programs import COMMAND_SETS, ProgramWriter, Scope, TraitWriter, block

FEATURES = [
    "signal to all",
    "signal to one",
    "heard",
    "count",
    "nearest",
    "all",
    "wait inside all",
    "remove another",
    "stop",
    "riding",
    "tied",
    "piercing",
    "invulnerable",
    "terrain query",
    "stopped by terrain",
    "sound",
    "print",
]
SETTINGS = """
sheets: {tile: {file: tile.png}}
maps: {cave: {file: cave.txt, sheet: tile, tiles: {"#": 0}, solid: "#"}}
stages:
  first: {schedule: first.yaml, links: {next: second}}
  second: {schedule: second.yaml, links: {next: first}}
"""
SCHEDULE = """
use: [things]
entries:
  - {{frame: 0, spawn: Ground}}
  - {{frame: 0, spawn: Source}}
  - {{frame: 3, do: signal ping(frame), times: 3, every: 4}}
  - {{frame: 4, spawn: Remains, hold: true}}
  - {{frame: 6, until: pressed(BOMB) or frame % 5 == 0}}
  - {{frame: {last_frame}, do: go("next")}}
"""
GROUND = 'trait Ground: grp { sprite = "cave"; wrap_x = true; wrap_y = true; vel = (0.3, -0.7) }'


def mark(feature):
    return f"also[{FEATURES.index(feature)}] = 1"


def write_game(folder, seed):
    rng, writer = random.Random(-seed), ProgramWriter(seed)
    folder.mkdir()
    Image.new("RGBA", (16, 16), "red").save(folder / "tile.png")
    (folder / "cave.txt").write_text("\n".join("".join(rng.choices("#.", [1, 12], k=13)) for _ in range(11)))
    (folder / "game.yaml").write_text(SETTINGS)
    (folder / "first.yaml").write_text(SCHEDULE.format(last_frame=rng.randint(10, 18)))
    (folder / "second.yaml").write_text(SCHEDULE.format(last_frame=6))
    (folder / "things.trait").write_text(f"{writer.program(TeamWriter)}\n{GROUND}\n")
    return folder


class TeamWriter(TraitWriter):
    def __init__(self, rng, name, traits):
        super().__init__(rng, name, traits)
        self.is_receiving = False
        alone = [self.stop, self.ride, self.harden, self.terrain_query, self.sound]
        together = [self.signal, self.signal, self.search, self.search, self.visit, self.visit, self.remove, self.print]
        self.serial += rng.sample(alone, 2) + rng.sample(together, rng.choice([0, 1, 2, 3]))

    def handlers(self):
        pick = self.rng.choice
        lines = [
            f"var also = ({', '.join('0' for _ in FEATURES)}); var signals = 2",
            f"trail = {pick([0, 0, 2, 6])}",
            f"pierce = {pick(['0', 'a', 'infinity'])}; continuous = {pick(['false', 'b > 0'])}",
            *super().handlers(),
        ]
        if self.rng.random() < 0.5:
            bounce = ["vel = normal - ground.vel", mark("stopped by terrain")]
            lines += block("on terrain(ground, normal)", bounce + self.commands(Scope(False), 1, 0))
        self.is_receiving = True
        reaction = self.commands(Scope(False, numbers=["told"]), 2, 0)
        self.is_receiving = False
        return lines + block("on ping(told)", ["b = (b + told) % 5", mark("heard"), *reaction])

    def what(self):
        return self.rng.choice([*self.traits, "enemy", "enemy_shot"])

    def signal(self, scope):
        """Few objects signal to all, and a reply goes to one, so that the work and the nesting stay small."""
        sent = f"signal ping({self.bounded(scope)})"
        if self.is_receiving or self.rng.random() < 0.5:
            to_one = f"{sent} to {self.rng.choice(['self', 'sibling', 'parent', 'child'])}"
            return block("if signals > 0 and random() < 0.3", ["signals -= 1", mark("signal to one"), to_one])
        return block("if signals > 0 and random() < 0.03", ["signals -= 1", mark("signal to all"), sent])

    def search(self, scope):
        if self.rng.random() < 0.5:
            return [f"a = count({self.what()}, 20 + 2 * {self.bounded(scope)}) % 8", mark("count")]
        near = next(self.locals)
        follow = [f"v = unit({near}.pos - pos)", f"b = is_a({near}, {self.what()})", mark("nearest")]
        return [f"let {near} = nearest({self.what()})", *block(f"if {near}", follow)]

    def visit(self, scope):
        other = next(self.locals)
        lines = [self.rng.choice([f"b = (b * 3 + {other}.speed) % 5", f"{other}.angle += 9"]), mark("all")]
        if scope.may_wait:
            lines += ["wait 1", mark("wait inside all")]
        return block(f"for {other} in all({self.what()}, 25)", lines)

    def remove(self, _):
        other = self.rng.choice(["sibling", "child", f"nearest({self.what()})"])
        return block("if random() < 0.1", [mark("remove another"), f"{self.rng.choice(['vanish', 'destroy'])} {other}"])

    def stop(self, _):
        return [f"stop set_{self.rng.randrange(COMMAND_SETS)}", mark("stop")]

    def ride(self, scope):
        ways = [[f"offset = {self.vector(scope)} * 9", mark("riding")], ["tied = true", mark("tied")]]
        return [*self.rng.choice(ways), "riding = riding and b > 0"]

    def harden(self, _):
        return self.rng.choice([["pierce += 1", mark("piercing")], ["invulnerable = b > 0", mark("invulnerable")]])

    def terrain_query(self, _):
        return ["b = solid(pos) + clearance(pos, angle, 40) / 10", mark("terrain query")]

    def sound(self, scope):
        return [f'sound("hit" if {self.condition(scope)} else "shot")', mark("sound")]

    def print(self, scope):
        return block("if random() < 0.1", [f"print({self.bounded(scope)}, v)", mark("print")])
