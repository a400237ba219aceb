"""What the checker learns of the whole program."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from shiori.extensions.registry import Extension
from shiori.language import syntax
from shiori.language.checker.survey import Survey
from shiori.language.diagnostics import ContentError, Report, error, too_deep
from shiori.language.graph import Routine
from shiori.language.traits import Trait
from shiori.machine.attributes import FIRST_STRINGS
from shiori.machine.bytecode import FIRST_FREE_SLOT
from shiori.machine.program import GlobalDescription, Request
from shiori.machine.types import Type, Whom

Result = TypeVar("Result")

_IN_PROGRESS, _FAILED = object(), object()


@dataclass(frozen=True)
class Catalogue:
    """What a game's other files offer to its traits."""

    field_size: tuple[float, float]
    # By "sheet", "sound", "music" and "link". None for a lone file, which may belong to a game that has more.
    names: Mapping[str, Collection[str]] | None
    sides: int = 1
    commands: Mapping[str, Extension] | None = None  # of the extensions that a game names
    is_excerpt: bool = False  # one trait of a game runs alone, so only what it can reach is compiled


@dataclass
class Unit:
    traits: dict[syntax.Trait, Trait]
    survey: Survey
    catalogue: Catalogue
    # Variables that start as `false` and are used as handles. When a pass finds more, the next begins with them.
    holds_objects: set[syntax.Node]

    report: Report = field(default_factory=Report)
    strings: dict[str, int] = field(default_factory=lambda: {name: index for index, name in enumerate(FIRST_STRINGS)})
    arrays: list[float] = field(default_factory=list)
    globals: dict[syntax.Node | str, GlobalDescription] = field(default_factory=dict)
    routines: list[Routine] = field(default_factory=list)
    recipes: list[Routine] = field(default_factory=list)
    live: dict[Trait, int] = field(default_factory=dict)  # the traits that are compiled, numbered as they were found
    structures: dict[Trait, dict[str, int]] = field(default_factory=dict)  # the structural attributes
    var_types: dict[Trait, dict[str, Type]] = field(default_factory=dict)
    named_as_values: dict[Trait, None] = field(default_factory=dict)
    # Work that has to be taken up again as more traits turn out to be live or named.
    open_jobs: list[Callable[[], None]] = field(default_factory=list)
    signals: list[dict[Trait, Routine]] = field(default_factory=list)  # each of the author's, with its handlers
    requests: dict[Request, int] = field(default_factory=dict)
    jobs: list[Callable[[], None]] = field(default_factory=list)
    stages: dict[str, int] = field(default_factory=dict)  # each one's recipe
    built: set[Trait] = field(default_factory=set)  # those with a recipe
    lines_run: set[syntax.Node] = field(default_factory=set)  # by some recipe
    called: set[syntax.Routine] = field(default_factory=set)
    written: defaultdict[Trait, set[str]] = field(default_factory=lambda: defaultdict(set))  # attributes
    glided: defaultdict[Trait, dict[Any, Any]] = field(default_factory=lambda: defaultdict(dict))
    pointed: defaultdict[tuple[Trait, str], list[Any]] = field(default_factory=lambda: defaultdict(list))
    size: int = 0
    free_slot: int = FIRST_FREE_SLOT  # among the globals
    _results: dict[Hashable, Any] = field(default_factory=dict)
    _noted: set[tuple[str, Trait | Whom]] = field(default_factory=set)
    _shared: dict[Hashable, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.numbered = list(self.traits.values())

    def possible(self, whom: Whom) -> list[Trait]:
        """The traits that a handle's object may have."""
        if isinstance(whom, frozenset):
            return self.shared(whom, lambda: [self.numbered[number] for number in sorted(whom)])
        if whom == "player":
            return self.shared(whom, lambda: [trait for trait in self.numbered if trait.kind.name == whom])
        return self.numbered

    def shared(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """For what takes a look at every trait, and may be asked by every trait."""
        if key not in self._shared:
            self._shared[key] = work()
        result: Result = self._shared[key]
        return result

    def note_written(self, attribute: str, whose: Trait | Whom) -> None:
        if (attribute, whose) not in self._noted:
            self._noted.add((attribute, whose))
            for trait in [whose] if isinstance(whose, Trait) else self.possible(whose):
                self.written[trait].add(attribute)

    def store(self, numbers: list[float]) -> int:
        """Where these constants are among the arrays. Equal runs are shared."""
        key = tuple(numbers)
        if key not in self._results:
            self._results[key] = len(self.arrays)
            self.arrays += numbers
        return int(self._results[key])

    def text(self, text: str) -> float:
        return float(self.strings.setdefault(text, len(self.strings)))

    def once(self, key: Hashable, name: syntax.Name, work: Callable[[], Result]) -> Result:
        """Works something out the first time it is needed, so that declarations may come in any order."""
        if key not in self._results:
            self._results[key] = _IN_PROGRESS
            try:
                self._results[key] = work()
            except (ContentError, RecursionError) as fault:
                self.report.add(fault if isinstance(fault, ContentError) else too_deep(name.span))
                self._results[key] = _FAILED
        if self._results[key] is _IN_PROGRESS:
            raise error(name.span, f"'{name.text}' depends on itself")
        if self._results[key] is _FAILED:
            raise ContentError
        result: Result = self._results[key]
        return result
