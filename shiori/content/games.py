"""Loads any SOURCE."""

import gc
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from pydantic import Field, model_validator

from shiori.content import shooting_range
from shiori.content.archives import unpack
from shiori.content.documents import Document, Schema, Whole
from shiori.content.extensions import named_commands
from shiori.content.samples import sample_names
from shiori.content.sheets import Sheet, SheetEntry, library_sheets, read_sheets
from shiori.content.sounds import Sound, SoundEntry, library_sounds, read_sounds
from shiori.content.stages import bookmarks_of, read_stage
from shiori.content.terrain import MapEntry, Solid, TileMap, read_maps, solid_pixels
from shiori.language import syntax
from shiori.language.checker.unit import Catalogue
from shiori.language.diagnostics import ContentError, Report, did_you_mean, error
from shiori.language.files import find_file, shown
from shiori.language.modules import Loader, Module, all_modules
from shiori.language.parser import parse_spawn
from shiori.language.program import compile_program
from shiori.machine import limits
from shiori.machine.folders import SAMPLES
from shiori.machine.program import Program
from shiori.machine.source import Source, Span

_Length = Annotated[Whole, Field(gt=0, le=limits.PICTURE_SIDE)]
_OPTION = "--trait"


class UsageError(ValueError):
    """A wrong request, as opposed to a fault in the author's files."""


class _Field(Schema):
    size: tuple[_Length, _Length] = shooting_range.FIELD_SIZE
    at: tuple[Whole, Whole] | None = None
    second_at: tuple[Whole, Whole] | None = None


class _Stage(Schema):
    schedule: str
    links: dict[str, str] = Field({})

    @model_validator(mode="before")
    @classmethod
    def _from_path(cls, value: object) -> object:
        return {"schedule": value} if isinstance(value, str) else value


class GameFile(Schema):
    title: str = ""
    window: tuple[_Length, _Length] | None = None
    field: _Field = Field(default_factory=_Field)
    frames_per_second: Annotated[Whole, Field(ge=1, le=1000)] = 60
    sheets: dict[str, SheetEntry] = Field({})
    maps: dict[str, MapEntry] = Field({})
    sounds: dict[str, SoundEntry] = Field({})
    music: dict[str, SoundEntry] = Field({})
    extensions: list[str] = Field([])
    stages: Annotated[dict[str, _Stage], Field(min_length=1)]


@dataclass(frozen=True, kw_only=True)
class Setup:
    """All of a source but its program. The defaults are a lone file's."""

    title: str
    fingerprint: str  # of every file that a run depends on
    sheets: dict[str, Sheet]
    sounds: dict[str, Sound]
    window: tuple[int, int] = shooting_range.FIELD_SIZE
    field_size: tuple[int, int] = shooting_range.FIELD_SIZE
    field_at: tuple[int, int] = (0, 0)
    second_field_at: tuple[int, int] | None = None  # of a game with two sides
    frames_per_second: int = 60
    maps: dict[str, TileMap] = field(default_factory=dict)
    music: dict[str, Sound] = field(default_factory=dict)
    terrains: dict[str, Solid] = field(default_factory=dict)  # by the name of the sheet or map
    links: dict[str, dict[str, str]] = field(default_factory=dict)  # by stage
    first_stage: str = "range"
    on_range: bool = True
    folder: Path | None = None  # or the zip that holds it
    bookmarks: dict[str, list[str]] = field(default_factory=dict)  # by stage
    trait: str | None = None  # as asked for, with the number of copies
    copies: int = 1

    @property
    def sides(self) -> int:
        return 2 if self.second_field_at and not self.on_range else 1


@dataclass(frozen=True, kw_only=True)
class Content(Setup):
    program: Program


@dataclass(frozen=True)
class Draft:
    """A source that has been read, but not compiled."""

    setup: Setup
    stages: list[Module]  # those that run
    catalogue: Catalogue
    own: list[Module]  # a game's stages even if the range takes their place, or the lone file
    document: Document[GameFile] | None = None


def _floats(size: tuple[int, int]) -> tuple[float, float]:
    return float(size[0]), float(size[1])


def _fingerprint(modules: list[Module], more: list[Source], terrains: dict[str, Solid]) -> str:
    """Of the texts alone, so that moving a game or changing its line ends changes nothing."""
    nodes = (node for module in all_modules(modules) for node in module.declarations.values())
    texts = {source.text for source in {*more, *(node.span.source for node in nodes)} if source.path != _OPTION}
    parts = [text.encode() for text in sorted(texts)] + [terrains[name].cells.tobytes() for name in sorted(terrains)]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def _read_file(path: Path, first: syntax.Spawn | None, copies: int) -> Draft:
    report = Report()
    module = Loader(report, None).load(path)
    report.raise_if_any()
    stage = shooting_range.range_stage(first or shooting_range.first_trait(module, path), copies, [module])
    fingerprint = _fingerprint([module], [], {})
    setup = Setup(title=path.stem, fingerprint=fingerprint, sheets=library_sheets(), sounds=library_sounds())
    return Draft(setup, [stage], Catalogue(_floats(shooting_range.FIELD_SIZE), None), [module])


def _placed_field(document: Document[GameFile], report: Report) -> tuple[tuple[int, int], tuple[int, int]]:
    """The window's size, and where the field is in it."""
    game, size = document.data, document.data.field.size
    window = game.window or size
    at = game.field.at or ((window[0] - size[0]) // 2, (window[1] - size[1]) // 2)
    for corner in filter(None, (at, game.field.second_at)):
        if not all(0 <= start <= room - length for start, length, room in zip(corner, size, window, strict=True)):
            message = f"a field of {size[0]}x{size[1]} at {corner} does not fit in a window of {window[0]}x{window[1]}"
            report.add(error(document.span("window" if game.window else "field"), message))
    return window, at


def read_stages(document: Document[GameFile], folder: Path, report: Report) -> list[Module]:
    game, loader, stages = document.data, Loader(report, folder), []
    for name, stage in game.stages.items():
        with report.collecting():
            path = find_file(stage.schedule, [folder], folder, document.span("stages", name, "schedule"))
            stages.append(read_stage(name, path, loader, game.field.size))
        for link, target in stage.links.items():
            if target not in game.stages:
                span = document.span("stages", name, "links", link)
                report.add(error(span, f"there is no stage '{target}'", did_you_mean(target, game.stages)))
    return stages


def _read_folder(folder: Path, first: syntax.Spawn | None, copies: int) -> Draft:
    start = Span(Source(shown(folder / "game.yaml"), ""))
    report, document = Report(), Document(find_file("game.yaml", [folder], folder, start), GameFile)
    game, (window, field_at) = document.data, _placed_field(document, report)
    sheets = library_sheets() | read_sheets(document, folder, report)
    maps = read_maps(document, folder, sheets, report)
    sounds = library_sounds() | read_sounds(document, "sounds", folder, report)
    music = read_sounds(document, "music", folder, report)
    stages = own = read_stages(document, folder, report)
    commands = named_commands(document, report)
    report.raise_if_any()

    if first:
        stages = [shooting_range.range_stage(first, copies, [used for stage in stages for used in stage.uses])]
    links = {name: stage.links for name, stage in game.stages.items()}
    names = {
        "sheet": {*sheets, *maps},
        "sound": set(sounds),
        "music": set(music),
        "link": set[str]().union(*links.values()),
    }
    terrains = {name: solid_pixels(sheet) for name, sheet in sheets.items() if sheet.solid}
    terrains |= {name: tile_map.solid for name, tile_map in maps.items()}
    sides = 2 if game.field.second_at else 1
    setup = Setup(
        title=game.title or folder.resolve().name,
        sheets=sheets,
        sounds=sounds,
        window=window,
        field_size=game.field.size,
        field_at=field_at,
        second_field_at=game.field.second_at,
        frames_per_second=game.frames_per_second,
        maps=maps,
        music=music,
        terrains=terrains,
        fingerprint=_fingerprint(stages, [document.source], terrains),
        bookmarks={} if first else {name: bookmarks_of(stage) for name, stage in zip(game.stages, stages, strict=True)},
        links=links,
        first_stage="range" if first else next(iter(game.stages)),
        on_range=bool(first),
        folder=folder,
    )
    return Draft(setup, stages, Catalogue(_floats(game.field.size), names, sides, commands, bool(first)), own, document)


def _read_zip(path: Path, first: syntax.Spawn | None, copies: int) -> Draft:
    draft = _read_folder(unpack(path), first, copies)
    return replace(draft, setup=replace(draft.setup, folder=path))


def locate(source: str | Path) -> Path:
    path, samples = Path(source), sample_names()
    if path.name == "game.yaml" and path.is_file():
        return path.parent
    if (path / "game.yaml").is_file() or (path.is_file() and path.suffix.lower() in (".trait", ".xml", ".zip")):
        return path
    if str(source) in samples:
        return SAMPLES / source
    if path.is_dir() and (near := next(path.glob("[gG][aA][mM][eE].[yY]*"), None)):
        raise UsageError(f"'{source}' has a '{near.name}', but its name must be 'game.yaml', in small letters")
    if path.exists():
        raise UsageError(f"'{source}' is neither a folder with a game.yaml nor a .zip, .trait or .xml file")
    hint = did_you_mean(path.name, samples, f"the samples are: {', '.join(sorted(samples))}")
    raise UsageError(f"there is no game or file '{source}'; {hint}")


@contextmanager
def _without_collection() -> Iterator[None]:
    """Compiling makes many small objects and little garbage, so looking through them is wasted time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def _blaming_the_option() -> Iterator[None]:
    try:
        yield
    except ContentError as fault:
        if all(diagnostic.span.path == _OPTION for diagnostic in fault.diagnostics):
            raise UsageError(str(fault)) from None
        raise


@contextmanager
def drafting(source: str | Path, trait: str | None, copies: int = 1) -> Iterator[Draft]:
    """Check or compile the draft inside this, where a fault in `trait` becomes a `UsageError`."""
    try:
        path = locate(source)
    except OSError as fault:
        raise UsageError(f"cannot open '{source}': {fault.strerror}") from None
    if not 1 <= copies < limits.OBJECTS - 1:
        raise UsageError(f"the number of copies must be from 1 to {limits.OBJECTS - 2:,}")
    read = _read_folder if path.is_dir() else _read_zip if path.suffix.lower() == ".zip" else _read_file
    if copies != 1 and read is not _read_file and trait is None:
        raise UsageError("copies are made on the range: name a trait, or give a .trait file")
    with _without_collection(), _blaming_the_option():
        yield read(path, None if trait is None else parse_spawn(Source(_OPTION, trait)), copies)


def load_content(source: str | Path, trait: str | None, copies: int) -> Content:
    with drafting(source, trait, copies) as draft:
        setup = replace(draft.setup, trait=trait, copies=copies)
        return Content(**vars(setup), program=compile_program(draft.stages, draft.catalogue))
