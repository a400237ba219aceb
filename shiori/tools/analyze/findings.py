"""All that is found out about one case."""

from dataclasses import asdict, dataclass
from typing import Any

from shiori.language.diagnostics import ContentError
from shiori.tools.analyze.cases import Case, Progress
from shiori.tools.analyze.coverage import Grid, grid_of
from shiori.tools.analyze.routes import find_route, is_proof, record
from shiori.tools.analyze.spots import SafeSpots, find_safe_spots
from shiori.tools.analyze.survey import Hardest, Moment, Survey, hardest_second, moment_at, survey


@dataclass(frozen=True)
class Findings:
    seed: int
    rank: float
    replay: str  # the text of the proof, or of the best try
    tries: int
    failure: Moment | None  # the best try's last frame; None only if the replay is a proof
    grid: Grid
    survey: Survey
    hardest: Hardest | None
    hardest_moment: Moment | None
    safe: SafeSpots

    @property
    def is_dodgeable(self) -> bool:
        return self.failure is None

    @property
    def verdict(self) -> str:
        return "dodgeable" if self.is_dodgeable else "no route found"

    def as_json(self) -> dict[str, Any]:
        measured, failure = self.survey, self.failure
        return {
            "seed": self.seed,
            "rank": self.rank,
            "verdict": self.verdict,
            "tries": self.tries,
            "failure": failure and {"frame": failure.frame, "pos": failure.ship},
            "last_frame": measured.ends[-1],
            "next_stage": measured.next_stage,
            "safe_spots": [asdict(spot) for spot in self.safe.spots],
            "places_tried": self.safe.tried,
            "places_untried": self.safe.untried,
            "hardest": self.hardest and asdict(self.hardest),
            "most_shots": max(measured.shots),
            "timeline": {
                "frame": measured.ends,
                "shots": measured.shots,
                "danger": [round(share, 4) for share in measured.danger],
                "near_danger": [round(share, 4) for share in measured.near_danger],
            },
        }


def analyze_case(case: Case, progress: Progress = lambda share: None) -> Findings:
    try:
        grid = grid_of(case)
        route, tries = find_route(case, lambda share: progress(0.55 * share))
        replay = record(case, route)
        measured = survey(case, grid, route.keys, lambda share: progress(0.55 + 0.15 * share))
        hardest = hardest_second(case, measured)
        last_frame = case.first_frame + len(route.keys)
        return Findings(
            seed=case.start.seed,
            rank=case.rank,
            replay=replay,
            tries=tries,
            failure=None if is_proof(case, route, replay) else moment_at(case, measured, last_frame),
            grid=grid,
            survey=measured,
            hardest=hardest,
            hardest_moment=moment_at(case, measured, hardest.frame) if hardest else None,
            safe=find_safe_spots(case, grid, lambda share: progress(0.7 + 0.3 * share)),
        )
    except ContentError as fault:
        fault.add_note(f"the analysis met this fault with {case.name}")
        raise
