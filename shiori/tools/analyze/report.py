"""The report: one HTML file with no scripts, which asks nothing of the network."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import jinja2

from shiori.tools.analyze import drawing, sentences, survey
from shiori.tools.analyze.cases import Case
from shiori.tools.analyze.findings import Findings

# How a report begins. Only such a file is ever replaced.
SIGNATURE = '<!doctype html>\n<meta charset="utf-8">\n<meta name="generator" content="shiori analyze">\n'


def mark_of(replay: str) -> str:
    """A report holds this for each of its replays, which tells them from other files of the same name."""
    return hashlib.sha256(replay.encode(errors="replace")).hexdigest()


def report_html(cases: Sequence[Case], findings: Sequence[Findings], commands: Sequence[str]) -> str:
    """`commands` has the command line that plays each case's replay."""
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return SIGNATURE + environment.get_template("report.html.jinja").render(
        game=cases[0].game,
        first=cases[0],
        rows=list(zip(cases, findings, commands, strict=True)),
        dodged=sum(each.is_dodgeable for each in findings),
        drawing=drawing,
        say=sentences,
        near=survey.NEAR,
        mark_of=mark_of,
    )
