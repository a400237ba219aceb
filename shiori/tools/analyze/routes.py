"""Searching for a route with no hit, and proving it with a replay."""

import io
import random
import tempfile
from dataclasses import dataclass
from pathlib import Path

from shiori.machine.keys import Keys
from shiori.replays.files import read_replay
from shiori.tools.analyze.cases import Case, Flight, Progress

_DETOURS = [int(across | down) for across in (0, Keys.LEFT, Keys.RIGHT) for down in (0, Keys.UP, Keys.DOWN)]
_SECONDS_BACK = (1, 2, 2, 3, 4, 6, 8)  # before the hit, for one try after another


@dataclass(frozen=True)
class Route:
    keys: list[int]  # from the case's first frame, to the end or to the first hit
    is_clean: bool
    checksum: str  # at its end


def _fly(flight: Flight, keys: list[int], detour: list[int], progress: Progress) -> Route:
    """Goes on from `keys` with the detour, and then with the bot."""
    pilot, is_hit = flight.pilot(), False
    while not (is_hit or flight.is_over):
        keys.append(detour.pop() if detour else pilot())
        is_hit = flight.step(keys[-1])
        progress(flight.elapsed / flight.case.frames)
    return Route(keys, not is_hit, flight.world.checksum())


def find_route(case: Case, progress: Progress) -> tuple[Route, int]:
    """The route that gets furthest, and how many were tried.

    A bot sees only so far ahead. After a hit the search goes back, turns off in some direction, and lets it try
    from there. It gives up after `case.tries` tries that get no more than a second further.
    """
    flight, chance, second = Flight(case, real_frames=case.frames), random.Random(0), case.game.frames_per_second
    beginning = flight.world.snapshot()
    best, tries, stuck = _fly(flight, [], [], progress), 1, 1
    while not best.is_clean and stuck < case.tries:
        back = min(_SECONDS_BACK[(stuck - 1) % len(_SECONDS_BACK)] * second, len(best.keys))
        kept = best.keys[: len(best.keys) - back]
        flight.go_back(beginning)
        for keys in kept:
            flight.world.step(keys)
        detour = [chance.choice(_DETOURS) | Keys.SHOT.value] * int(back * chance.uniform(0.3, 0.8))
        route = _fly(flight, kept, detour, progress)
        tries, stuck = tries + 1, 1 if len(route.keys) > len(best.keys) + second else stuck + 1
        best = max(best, route, key=lambda each: (each.is_clean, len(each.keys)))
    return best, tries


def record(case: Case, route: Route) -> str:
    """The text of a replay, flown in the real world."""
    text = io.StringIO()
    run = case.run(record=text)
    run.step(case.first_frame)
    for keys in route.keys:
        run.step(1, keys)
    run.flush()
    return text.getvalue()


def is_proof(case: Case, route: Route, replay_text: str) -> bool:
    """Whether the engine, playing this file as `--replay` does, ends where a clean route did and counts no hit."""
    with tempfile.TemporaryDirectory(prefix="shiori-") as folder:
        path = Path(folder, "route.replay")
        path.write_text(replay_text, "utf-8")
        replay = read_replay(path)
    run = case.run(replay=replay)
    run.step(len(replay.keys))
    return route.is_clean and run.world.state.sides[0].hits == 0 and run.world.checksum() == route.checksum
