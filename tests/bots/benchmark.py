"""Counts each bot's hits on the range, over those of a folder's patterns that are dense and hit `lookahead`.

python tests/bots/benchmark.py FOLDER [--patterns 20] [--seeds 5] [--frames 600] [--rank 1] [--shots 150]
"""

import argparse
import random
import time
from pathlib import Path

import shiori
from shiori.bots import load_bot
from shiori.replays.runs import Run, start_of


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
    for name, default in (("patterns", 20), ("seeds", 5), ("frames", 600), ("rank", 1.0), ("shots", 150)):
        parser.add_argument(f"--{name}", type=type(default), default=default)
    options = parser.parse_args()
    paths = sorted(path for path in options.folder.rglob("*") if path.suffix in (".trait", ".xml"))
    random.Random(0).shuffle(paths)

    rows, seconds = [], 0.0
    print("  shots lookahead planner")
    for path in paths:
        game = shiori.load(path)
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
