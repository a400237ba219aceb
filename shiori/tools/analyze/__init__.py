"""`shiori analyze`: whether a pattern or stage can be dodged, where it is safe, and when it is hardest."""

from shiori.tools.analyze.cases import Case
from shiori.tools.analyze.findings import Findings, analyze_case
from shiori.tools.analyze.parallel import WorkerError, analyze_cases

__all__ = ["Case", "Findings", "WorkerError", "analyze_case", "analyze_cases"]
