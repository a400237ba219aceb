"""Where an analysis is written. It replaces only a report that the user names, and that report's own replays."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from shiori import UsageError
from shiori.cli.files import new_file, replacing, require_writable
from shiori.tools.analyze import Case, Findings
from shiori.tools.analyze.report import SIGNATURE, mark_of, report_html


def _text_of(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""


def require_replaceable(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"cannot write {path}: its name must end in .html")
    require_writable(path)
    if (text := _text_of(path)) and not text.startswith(SIGNATURE):
        raise UsageError(f"cannot write {path}: it exists, and is not a report of 'shiori analyze'")


def _replay_path(report: Path, earlier_report: str, case: Case, claims: ExitStack) -> Path:
    stem = f"{report.stem}-seed{case.start.seed}-rank{case.rank:.15g}"
    path = report.with_name(f"{stem}.replay")
    if path.is_file() and mark_of(_text_of(path)) in earlier_report:
        return path
    return claims.enter_context(new_file(str(report.with_name(stem)), ".replay"))


def _command(source: str, replay: Path) -> str:
    words = ["shiori", "play", source, "--replay", str(replay)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _put(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, "utf-8", "replace")


def write(
    output: Path | None, source: str, cases: Sequence[Case], findings: Sequence[Findings]
) -> tuple[Path, list[Path]]:
    """Returns the paths of the report and of each case's replay."""
    with ExitStack() as claims:
        if output:
            require_replaceable(output)  # again, as an analysis can take minutes
        name = (cases[0].game.folder or Path(source)).resolve().stem
        report = output or claims.enter_context(new_file(f"{name}-analysis", ".html"))
        earlier_report, replays = _text_of(report), []
        for case, each in zip(cases, findings, strict=True):
            replays.append(_replay_path(report, earlier_report, case, claims))
            _put(replays[-1], each.replay)
        _put(report, report_html(cases, findings, [_command(source, replay) for replay in replays]))
    return report, replays
