"""Which declarations a stage or a trait can come to run. Going by names alone errs on the side of more."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from shiori.language import syntax
from shiori.language.checker.emitter import Emitter
from shiori.language.checker.scope import Scope
from shiori.language.checker.survey import Survey
from shiori.language.checker.unit import Catalogue, Unit
from shiori.language.graph import Routine
from shiori.language.traits import Declared, Trait
from shiori.machine.source import Source, Span
from shiori.tools.check.sites import Contents, Site, Texts, branches_of
from shiori.tools.check.sources import Sources

_QUESTIONS = ("all", "count", "is_a", "nearest")
_LABELLED = syntax.Declaration | syntax.Member | syntax.Argument | syntax.Call


class Reach:
    def __init__(self, sources: Sources, checked: Unit) -> None:
        self.sources, self.field_size = sources, checked.catalogue.field_size
        survey = Survey(sources.modules) if checked.catalogue.is_excerpt else checked.survey
        # One of its own, in which to work out constants.
        self._unit = Unit(sources.traits, survey, Catalogue(self.field_size, None), set())
        self._unit.globals.update({each.name: each for each in checked.globals.values()})
        self._no_code = Emitter(Routine(None, "constant"), Span(Source("", "")))  # a `Formula` brings its own
        self._contents = cache(Contents)
        self._leads_to = cache(lambda site: list(self._follow(site)))
        self._run_by = cache(self._explore)

        # A trait that is put in a global comes into play where that is read, maybe in another stage.
        self._kept_in: dict[syntax.Node, list[Trait]] = defaultdict(list)
        self._keeping: set[syntax.Node] = set()
        for module in sources.modules:
            for node in module.declarations.values():
                self._note_kept(self.site(Declared(node, module), None))

    def _note_kept(self, site: Site) -> None:
        for node in site.contents.of(syntax.Assign):
            if isinstance(node.target, syntax.Name):
                target = site.find(node.target)
                if target and isinstance(target.node, syntax.Global):
                    self._keeping.add(node.target)
                    for value in branches_of(node.value):
                        if trait := self._trait(site, value):
                            self._kept_in[target.node].append(trait)
                            self._keeping.add(value)

    def site(self, declared: Declared, running: Trait | None, given: tuple[tuple[str, Texts], ...] = ()) -> Site:
        scope = Scope(self._unit, self._no_code, declared.module, running, declared, cannot_wait=("a constant", 0))
        return Site(declared.node, running, given, scope, self._contents(declared.node))

    def _references(self, site: Site) -> Iterator[Declared]:
        """What it names, other than by calling it. To ask about a trait brings none of its objects into play."""
        passed_over: set[syntax.Node] = {node.name for node in site.contents.nodes if isinstance(node, _LABELLED)}
        passed_over |= {each for name in _QUESTIONS for each in site.arguments_of(name) if self._trait(site, each)}
        members = site.running.members if site.running else {}
        for node in site.contents.nodes:
            if isinstance(node, syntax.Name) and node not in passed_over and node not in self._keeping:
                yield from filter(None, [site.find_outside(node)])
            elif isinstance(node, syntax.Pointer | syntax.Point) and node.array.text in members:
                yield members[node.array.text]  # even where one of the file's names hides it

    def _follow(self, site: Site) -> Iterator[Site | Trait]:
        yield from self._kept_in[site.node]
        for declared in self._references(site):
            if isinstance(declared.node, syntax.Trait):
                yield self.sources.traits[declared.node]
            elif not isinstance(declared.node, syntax.Routine):
                yield self.site(declared, site.running if declared.owner else None)
        for call in site.contents.of(syntax.Call):
            if callee := site.callee(call):
                assert isinstance(callee.node, syntax.Routine)
                pairs = zip(callee.node.parameters, call.arguments, strict=False)
                assigned = self._unit.survey.assigned[callee.node]
                given = tuple((name.text, site.texts(value)) for name, value in pairs if name.text not in assigned)
                yield self.site(callee, site.running, given)

    def _explore(self, trait: Trait) -> tuple[list[Site], list[Trait]]:
        """What the trait's objects run, and the traits that are named there."""
        roots = [*trait.body.values(), *trait.handlers.values(), *trait.members_of(syntax.Pointer).values()]
        sites = [self.site(declared, trait) for declared in roots]
        seen: set[Site | Trait] = set(sites)
        named = []
        for site in sites:
            for following in self._leads_to(site):
                if following not in seen:
                    seen.add(following)
                    if isinstance(following, Site):
                        sites.append(following)
                    else:
                        named.append(following)
        return sites, named

    def sites(self, trait: Trait) -> list[Site]:
        return self._run_by(trait)[0]

    def body_line(self, trait: Trait, attribute: str) -> tuple[Site, syntax.Expression] | None:
        line = trait.body.get((False, attribute))
        return (self.site(line, trait), line.node.value) if line and isinstance(line.node, syntax.Definition) else None

    def pointings(self, trait: Trait) -> list[tuple[Site, syntax.Pointer | syntax.Point]]:
        sites = self.sites(trait)
        return [
            (site, node)
            for site in sites
            for node in site.contents.nodes
            if isinstance(node, syntax.Pointer | syntax.Point)
        ]

    def spawns(self, site: Site) -> Iterator[tuple[syntax.Spawn, Trait | None, dict[str, syntax.Expression]]]:
        """Each spawn, with its trait if that is named outright, and its arguments."""
        for node in site.contents.of(syntax.Spawn):
            yield node, self._trait(site, node.trait), {each.name.text: each.value for each in node.arguments}

    def _trait(self, site: Site, name: syntax.Expression) -> Trait | None:
        declared = site.find(name) if isinstance(name, syntax.Name) else None
        return self.sources.traits[declared.node] if declared and isinstance(declared.node, syntax.Trait) else None

    def traits_from(self, roots: Iterable[Trait]) -> list[Trait]:
        """The roots, and every trait that they lead to."""
        reached = dict.fromkeys(roots)
        queue = list(reached)
        for trait in queue:
            new = [each for each in dict.fromkeys(self._run_by(trait)[1]) if each not in reached]
            reached |= dict.fromkeys(new)
            queue += new
        return queue
