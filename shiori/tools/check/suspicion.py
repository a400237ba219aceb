"""Warnings."""

from shiori.language.diagnostics import Diagnostic


class Suspicion(Diagnostic):
    """Something that runs, but is unlikely to be what its author meant."""

    def __str__(self) -> str:
        place = f":{self.span.line}:{self.span.column}: "
        return super().__str__().replace(f"{place}error: ", f"{place}warning: ", 1)
