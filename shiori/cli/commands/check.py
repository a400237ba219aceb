"""`shiori check`."""

from typing import Annotated, Any

from typer import Exit, Option

from shiori import UsageError
from shiori.cli.console import say, tell
from shiori.cli.failures import FAULT
from shiori.cli.json_text import to_json
from shiori.cli.options import Extensions, Source, Trait
from shiori.language.diagnostics import Diagnostic


def _described(diagnostic: Diagnostic, severity: str) -> dict[str, Any]:
    span = diagnostic.span
    place = {"path": span.path, "line": span.line, "column": span.column, "width": span.width}
    return place | {"severity": severity, "message": diagnostic.message, "hint": diagnostic.hint}


def check(
    source: Source,
    trait: Trait = None,
    extensions: Extensions = None,
    as_json: Annotated[bool, Option("--json", help="Print the findings as JSON.")] = False,
    bytecode: Annotated[bool, Option("--bytecode", help="Print what the game compiles to.")] = False,
) -> None:
    """Report the faults in a game or a file, and what looks like a slip, without running it."""
    from shiori.api import load
    from shiori.machine.disassembler import disassemble
    from shiori.tools.check import examine

    if as_json and bytecode:
        raise UsageError("--json and --bytecode do not go together")
    findings = examine(source, trait)
    if as_json:
        found = [_described(each, "error") for each in findings.faults]
        found += [_described(each, "warning") for each in findings.warnings]
        say(to_json({"errors": len(findings.faults), "warnings": len(findings.warnings), "diagnostics": found}))
        if findings.faults:
            raise Exit(FAULT)
        return
    findings.raise_faults()
    for warning in findings.warnings:
        tell(f"{warning}\n")
    count = len(findings.warnings)
    if bytecode:
        say(disassemble(load(source, trait).program))
    else:
        say(f"{source}: no faults" + (f", {count} warning{'s' * (count > 1)}" if count else ""))
