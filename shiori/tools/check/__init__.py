"""Everything that can be found in a game without running it."""

from dataclasses import dataclass, field
from pathlib import Path

import shiori
from shiori.language.diagnostics import ContentError, Diagnostic
from shiori.language.files import reading


@dataclass
class Findings:
    files: set[Path]  # those that loading touched
    faults: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)

    def raise_faults(self) -> None:
        if self.faults:
            raise ContentError(*self.faults)


def examine(source: str | Path) -> Findings:
    with reading({}) as touched:
        try:
            for sheet in shiori.load(source).sheets.values():
                sheet.image()
        except ContentError as fault:
            return Findings(touched, fault.diagnostics)
    return Findings(touched)
