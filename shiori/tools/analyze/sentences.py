"""Findings in words, for the terminal and the report alike."""

from shiori.tools.analyze.cases import Case
from shiori.tools.analyze.coverage import Point
from shiori.tools.analyze.findings import Findings

_MOST_NAMED = 4


def _place(point: Point) -> str:
    return f"({round(point[0], 1):g}, {round(point[1], 1):g})"


def subject(case: Case) -> str:
    game = case.game
    return game.title + (f": {game.trait}" if game.trait else "" if game.on_range else f": stage {case.start.stage}")


def route(findings: Findings) -> str:
    measured, failure = findings.survey, findings.failure
    if failure is None:
        end = f", where the stage leads to {measured.next_stage}" if measured.next_stage else ""
        return f"the engine played its replay with no hit up to frame {measured.ends[-1]}{end}"
    where = f" at {_place(failure.ship)}" if failure.ship else ""
    tries = "the only try" if findings.tries == 1 else f"the best of {findings.tries} tries"
    return f"{tries} failed in frame {failure.frame}{where}; a better route may exist"


def safe_spots(findings: Findings) -> str:
    safe = findings.safe
    untried = f" ({safe.untried:,} candidates left)" if safe.untried else ""
    if not safe.spots:
        return f"none found by screening and by standing in {safe.tried:,} places{untried}"
    named = ", ".join(_place(spot.pos) for spot in safe.spots[:_MOST_NAMED])
    more = f" and {len(safe.spots) - _MOST_NAMED} more" if len(safe.spots) > _MOST_NAMED else ""
    count = sum(len(spot.places) for spot in safe.spots)
    return f"{named}{more}; a still ship was never hit in {count:,} of {safe.tried:,} places tried{untried}"


def hardest(findings: Findings) -> str:
    second = findings.hardest
    if second is None:
        return "nothing comes near the route"
    return f"frames {second.first_frame} to {second.last_frame}, with {second.danger:.0%} danger near the ship"
