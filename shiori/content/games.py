"""Loads any SOURCE."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from shiori.content import shooting_range
from shiori.content.documents import Document, Schema
from shiori.content.sheets import Sheet, SheetEntry, library_sheets, read_sheets
from shiori.content.stages import read_stage
from shiori.language import syntax
from shiori.language.diagnostics import ContentError, Report, did_you_mean, error
from shiori.language.files import find_file
from shiori.language.modules import Loader
from shiori.language.parser import parse_spawn
from shiori.language.program import compile_program
from shiori.machine import limits
from shiori.machine.folders import SAMPLES
from shiori.machine.program import Program
from shiori.machine.source import Source

_Length = Annotated[int, Field(gt=0, le=limits.PICTURE_SIDE)]
_OPTION = "--trait"


class UsageError(ValueError):
    """A wrong request, as opposed to a fault in the author's files."""


class _Field(Schema):
    size: tuple[_Length, _Length] = shooting_range.FIELD_SIZE
    at: tuple[int, int] | None = None


class _Game(Schema):
    title: str = ""
    window: tuple[_Length, _Length] | None = None
    field: _Field = Field(default_factory=_Field)
    frames_per_second: Annotated[int, Field(ge=1, le=1000)] = 60
    sheets: dict[str, SheetEntry] = Field({})
    stages: Annotated[dict[str, str], Field(min_length=1)]


@dataclass(frozen=True)
class Content:
    title: str
    window: tuple[int, int]
    field_size: tuple[int, int]
    field_at: tuple[int, int]
    frames_per_second: int
    sheets: dict[str, Sheet]
    program: Program
    first_stage: str
    on_range: bool


def _floats(size: tuple[int, int]) -> tuple[float, float]:
    return float(size[0]), float(size[1])


def _load_file(path: Path, first: syntax.Spawn | None, copies: int) -> Content:
    """A lone file has no game.yaml to name sheets, so a `sprite` that the library lacks is no fault."""
    report = Report()
    module = Loader(report, None).load(path)
    report.raise_if_any()
    stage = shooting_range.range_stage(first or shooting_range.first_trait(module, path), copies, [module])
    size = shooting_range.FIELD_SIZE
    program = compile_program([stage], _floats(size), None)
    return Content(path.stem, size, size, (0, 0), 60, library_sheets(), program, "range", on_range=True)


def _load_folder(folder: Path, first: syntax.Spawn | None, copies: int) -> Content:
    report = Report()
    document, loader = Document(folder / "game.yaml", _Game), Loader(report, folder)
    game, size = document.data, document.data.field.size
    sheets = library_sheets() | read_sheets(document, folder, report)
    window = game.window or size
    at = game.field.at or ((window[0] - size[0]) // 2, (window[1] - size[1]) // 2)
    if not all(0 <= start <= room - length for start, length, room in zip(at, size, window, strict=True)):
        message = (
            f"a field of {size[0]}x{size[1]} at ({at[0]}, {at[1]}) does not fit in a window of {window[0]}x{window[1]}"
        )
        report.add(error(document.span("window" if game.window else "field"), message))

    stages = []
    for name, file in game.stages.items():
        with report.collecting():
            path = find_file(file, [folder], folder, document.span("stages", name))
            stages.append(read_stage(name, path, loader, size))
    report.raise_if_any()
    if first:
        stages = [shooting_range.range_stage(first, copies, [used for stage in stages for used in stage.uses])]
    program = compile_program(stages, _floats(size), sheets)
    title, stage = game.title or folder.resolve().name, "range" if first else next(iter(game.stages))
    return Content(title, window, size, at, game.frames_per_second, sheets, program, stage, on_range=bool(first))


def _locate(source: str | Path) -> Path:
    path, samples = Path(source), [each.parent.name for each in SAMPLES.glob("*/game.yaml")]
    if path.name == "game.yaml" and path.is_file():
        return path.parent
    if (path / "game.yaml").is_file() or (path.is_file() and path.suffix.lower() == ".trait"):
        return path
    if str(source) in samples:
        return SAMPLES / source
    if path.exists():
        raise UsageError(f"'{source}' is neither a folder with a game.yaml nor a .trait file")
    hint = did_you_mean(path.name, samples, f"the samples are: {', '.join(sorted(samples))}")
    raise UsageError(f"there is no game or file '{source}'; {hint}")


def load_content(source: str | Path, trait: str | None, copies: int) -> Content:
    try:
        path = _locate(source)
    except OSError as fault:
        raise UsageError(f"cannot open '{source}': {fault.strerror}") from None
    if not 1 <= copies < limits.OBJECTS - 1:
        raise UsageError(f"the number of copies must be from 1 to {limits.OBJECTS - 2:,}")
    if copies != 1 and path.is_dir() and trait is None:
        raise UsageError("copies are made on the range: name a trait, or give a .trait file")
    try:
        first = None if trait is None else parse_spawn(Source(_OPTION, trait))
        return (_load_folder if path.is_dir() else _load_file)(path, first, copies)
    except ContentError as fault:
        if all(diagnostic.span.path == _OPTION for diagnostic in fault.diagnostics):
            raise UsageError(str(fault)) from None
        raise
