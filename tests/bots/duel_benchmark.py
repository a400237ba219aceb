"""Plays matches of Lantern Duel between two bots, which change sides after each.

python tests/bots/duel_benchmark.py [--bot planner] [--opponent lookahead] [--matches 10]
"""

import argparse
import time

import shiori
from shiori.bots import load_bot
from shiori.replays.runs import Run, start_of


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("bot", "planner"), ("opponent", "lookahead"), ("matches", 10)):
        parser.add_argument(f"--{name}", type=type(default), default=default)
    options = parser.parse_args()

    game, won, frames, began = shiori.load("duel"), 0, 0, time.process_time()
    for seed in range(options.matches):
        side = seed % 2
        bots = {side: load_bot(options.bot), 1 - side: load_bot(options.opponent)}
        run = Run(game, start_of(game, seed=seed, stage="round"), bots=bots)
        while run.world.stages[-1] == "round":
            run.step(30)
        wins = run.world.globals["wins"]
        won, frames = won + (wins[side] > wins[1 - side]), frames + run.world.frame
        seconds = run.world.frame / game.frames_per_second
        print(f"seed {seed}, on side {side}: {wins[side]:.0f} to {wins[1 - side]:.0f} in {seconds:.0f} s", flush=True)
    each = (time.process_time() - began) / frames * 1000
    print(f"{options.bot} won {won} of {options.matches} against {options.opponent}, at {each:.1f} ms a frame")


if __name__ == "__main__":
    main()
