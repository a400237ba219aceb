"""Counts each bot's hits on the range, in the BulletML patterns of a folder that are dense and hit `lookahead`.

python tests/bots/benchmark.py FOLDER [--patterns 20] [--seeds 5] [--frames 600] [--rank 1] [--shots 300] [--every 60]

Most patterns are one short volley, which their games fire over and over. So each is launched anew every so many frames.
"""

import argparse
import random
import shutil
import tempfile
import time
from pathlib import Path

import shiori
from shiori.bots import load_bot
from shiori.replays.runs import Run, start_of

LAUNCHER = """
use "pattern.xml"
trait Launcher: palette { on start { loop { spawn Pattern(pos: (random(64, 320), 112)); wait %d } } }
"""


def launched(path, options):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(path, Path(folder, "pattern.xml"))
        Path(folder, "launcher.trait").write_text(LAUNCHER % options.every)
        return shiori.load(Path(folder, "launcher.trait"))


def most_shots(game, options):
    """At one time, looking every tenth frame, with a still ship."""
    world, counts = game.start(globals={"rank": options.rank}), []
    while world.frame < options.frames:
        world.step(frames=10)
        counts.append(len(world.objects("enemy_shot")))
    return max(counts)


def hits_of(game, bot, options):
    hits = 0
    for seed in range(options.seeds):
        run = Run(game, start_of(game, {"rank": options.rank}, seed=seed), bots={0: load_bot(bot)})
        run.step(options.frames)
        hits += run.world.hits
    return hits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    defaults = {"patterns": 20, "seeds": 5, "frames": 600, "rank": 1.0, "shots": 300, "every": 60}
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    options = parser.parse_args()
    paths = sorted(options.folder.rglob("*.xml"))
    random.Random(0).shuffle(paths)

    rows, seconds = [], 0.0
    print("  shots lookahead planner")
    for path in paths:
        game = launched(path, options)
        if (shots := most_shots(game, options)) >= options.shots and (classic := hits_of(game, "lookahead", options)):
            began = time.process_time()
            rows.append((classic, hits_of(game, "planner", options)))
            seconds += time.process_time() - began
            print(f"{shots:>7} {classic:>9} {rows[-1][1]:>7}  {path.name}", flush=True)
        if len(rows) == options.patterns:
            break
    classic, planner = map(sum, zip(*rows, strict=True))
    each = seconds / (len(rows) * options.seeds * options.frames) * 1000
    print(f"{len(rows)} patterns: lookahead {classic} hits, planner {planner}, at {each:.1f} ms a frame")


if __name__ == "__main__":
    main()
