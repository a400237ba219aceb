"""Trait files, what each one uses, and which declaration a name means in each."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from shiori.language import syntax
from shiori.language.diagnostics import Report, error
from shiori.language.files import find_file, read_source
from shiori.language.keeping import Place
from shiori.language.parser import parse_file
from shiori.machine.folders import LIBRARY
from shiori.machine.source import Source

LEAST_CHARACTERS_KEPT = 300


@dataclass(eq=False)
class Module:
    declarations: dict[str, syntax.Declaration] = field(default_factory=dict)
    uses: list["Module"] = field(default_factory=list)
    in_library: bool = False

    @cached_property
    def distances(self) -> dict["Module", int]:
        """Every module that this one sees, itself first, with the number of `use`s on the way."""
        distances, queue = {self: 0}, [self]
        for module in queue:
            for used in module.uses:
                if used not in distances:
                    distances[used] = distances[module] + 1
                    queue.append(used)
        return distances

    @cached_property
    def _declarers(self) -> dict[str, list["Module"]]:
        declarers: dict[str, list[Module]] = {}
        for module in self.distances:
            for name in module.declarations:
                declarers.setdefault(name, []).append(module)
        return declarers

    @property
    def visible_names(self) -> Collection[str]:
        return self._declarers.keys()

    def hides(self, other: "Module") -> bool:
        return other in self.distances and self not in other.distances

    def find(self, name: syntax.Name, skip_own: bool = False) -> tuple[syntax.Declaration, "Module"] | None:
        """A file's names hide those of the files that it uses, and a game's hide the library's."""
        modules = [module for module in self._declarers.get(name.text, ()) if not (skip_own and module is self)]
        if len(modules) > 1:
            modules = [module for module in modules if not any(other.hides(module) for other in modules)]
            rank = {module: (module.in_library and module is not self, self.distances[module]) for module in modules}
            modules = [module for module in modules if rank[module] == min(rank.values())]
        if len(modules) > 1:
            first, second = (module.declarations[name.text].span.path for module in modules[:2])
            raise error(name.span, f"'{name.text}' is declared in both {first} and {second}", "rename one of them")
        return (modules[0].declarations[name.text], modules[0]) if modules else None


def all_modules(roots: Iterable[Module]) -> list[Module]:
    """With all that they use."""
    return list(dict.fromkeys(module for root in roots for module in root.distances))


def declare(declarations: dict[str, syntax.Declaration], declaration: syntax.Declaration, key: str) -> None:
    earlier = declarations.setdefault(key, declaration)
    if earlier is not declaration:
        raise error(declaration.name.span, f"'{key}' is declared twice", f"the first is on line {earlier.span.line}")


@lru_cache(256)  # a reload parses only what has changed
def _parse_once(source: Source) -> list[syntax.Use | syntax.Declaration]:
    if len(source.text) < LEAST_CHARACTERS_KEPT:
        return parse_file(source)
    place = Place.of("trees", [source.path], (source.path, source.text))
    if nodes := place.recall():
        return list(nodes)
    place.keep(parsed := parse_file(source))
    # As the next run will get it, so that its program has the same hash then.
    return place.recall() or parsed


def _parsed(path: Path) -> list[syntax.Use | syntax.Declaration]:
    if path.suffix.lower() != ".xml":
        return _parse_once(read_source(path))
    # The translator asks the checker, which imports this file, for the names that are taken.
    from shiori.language.bulletml.translation import Translation

    return Translation(path).parsed()


class Loader:
    """Reads each file once. `root` is the game's folder, if there is a game."""

    def __init__(self, report: Report, root: Path | None) -> None:
        self.report = report
        self.root = root
        self._modules: dict[Path, Module] = {}
        self._unread: list[tuple[Module, Path]] = []

    def load(self, path: Path) -> Module:
        """With all that it uses."""
        module = self._module_at(path)
        while self._unread:
            self._read(*self._unread.pop())
        return module

    def use(self, use: syntax.Use, user: Path) -> Module:
        return self.load(self._find(use, user))

    def _module_at(self, path: Path) -> Module:
        key = path.resolve()
        if key not in self._modules:
            self._modules[key] = Module(in_library=key.is_relative_to(LIBRARY))
            self._unread.append((self._modules[key], path))
        return self._modules[key]

    def _read(self, module: Module, path: Path) -> None:
        with self.report.collecting():
            for node in _parsed(path):
                with self.report.collecting():
                    if isinstance(node, syntax.Use):
                        module.uses.append(self._module_at(self._find(node, path)))
                    else:
                        declare(module.declarations, node, node.name.text)

    def _find(self, use: syntax.Use, user: Path) -> Path:
        ending = use.name[-4:] if use.name.lower().endswith(".xml") else ".trait"
        path = find_file(use.name, [user.parent, LIBRARY], self.root, use.span, ending)
        if path.resolve() == user.resolve():
            # A file named after a library file means the library's.
            return find_file(use.name, [LIBRARY], self.root, use.span, ".trait")
        return path
