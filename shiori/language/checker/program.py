"""Checks a whole program."""

from collections.abc import Iterator

from shiori.language import syntax
from shiori.language.checker import bodies, commands, constants, functions, names, python_calls, routines, signals
from shiori.language.checker.scope import scope_for
from shiori.language.checker.survey import Survey
from shiori.language.checker.unit import Catalogue, Unit
from shiori.language.diagnostics import ContentError, Report, TooLargeError, error
from shiori.language.modules import Module
from shiori.language.traits import HANDLERS, Declared, resolve_traits
from shiori.machine import bytecode, types
from shiori.machine.kinds import KINDS
from shiori.machine.program import GlobalDescription


def _declare_globals(unit: Unit, modules: list[Module]) -> None:
    """The library's come first, and then the files furthest from the stages, so that the later hides the earlier."""
    unit.globals["score"] = GlobalDescription("score", types.NUMBER, bytecode.SCORE_SLOT, (0.0,))
    unit.globals["rank"] = GlobalDescription("rank", types.NUMBER, bytecode.RANK_SLOT, (0.5,))
    unit.globals["music"] = GlobalDescription("music", types.TEXT, bytecode.MUSIC_SLOT, (unit.text(""),))
    unit.globals["opponent"] = GlobalDescription("opponent", types.TEXT, bytecode.OPPONENT_SLOT, (unit.text(""),))
    unit.globals["camera"] = GlobalDescription("camera", types.vector(2), bytecode.CAMERA_SLOT, (0.0, 0.0))
    declarers: dict[str, Module] = {}
    for module in sorted(modules, key=lambda module: (not module.in_library, len(module.distances))):
        for name, node in module.declarations.items():
            declared = Declared(node, module)
            with unit.report.collecting():
                if isinstance(node, syntax.Const):
                    constants.value_of(unit, declared)
                elif isinstance(node, syntax.Global):
                    earlier, declarers[name] = declarers.get(name), module
                    if earlier and not earlier.in_library and not module.hides(earlier):
                        hint = "declare it in one file, and 'use' that file in the other"
                        raise error(
                            node.name.span,
                            f"the global '{name}' is also in {earlier.declarations[name].span.path}",
                            hint,
                        )
                    constants.global_of(scope_for(unit, declared, None, "constant", None), declared)


def _free_names(routine: syntax.Routine) -> Iterator[syntax.Name]:
    """The names that a routine reads or calls without having declared them."""
    nodes = list(syntax.walk(routine))
    own = {node.name.text for node in nodes if isinstance(node, syntax.Let | syntax.For | syntax.ForEach)}
    own |= {name.text for name in routine.parameters}
    labels: list[syntax.Node | None] = [routine.name]
    for node in nodes:
        labels += [node.name] if isinstance(node, syntax.Member | syntax.Argument) else []
        labels += [call.name for call in node.formations] if isinstance(node, syntax.Spawn) else []
        labels += [node.meaning, node.end] if isinstance(node, syntax.Point) else []
        labels += [node.call.name] if isinstance(node, syntax.Signal) else []
        labels += [node.easing] if isinstance(node, syntax.Glide) else []
    skipped = set(labels)
    return (node for node in nodes if isinstance(node, syntax.Name) and node.text not in own and node not in skipped)


def _check_uncalled(unit: Unit, modules: list[Module]) -> None:
    """With no call there are no types to check, but a misspelt name can still be found."""
    known = {
        *names.BUILT_IN,
        *functions.NAMES,
        *commands.COMMANDS,
        *KINDS,
        "inherited",
        *(name for trait in unit.numbered for name in trait.members),
    }
    declarations = [Declared(node, module) for module in modules for node in module.declarations.values()]
    declarations += [member for trait in unit.numbered for member in trait.members.values()]
    declarations += [
        handler for trait in unit.numbered for name, handler in trait.handlers.items() if name not in HANDLERS
    ]
    for declared in dict.fromkeys(declarations):
        node, module = declared.node, declared.module
        if isinstance(node, syntax.Routine) and node not in unit.called and not module.in_library:
            for name in _free_names(node):
                scope = scope_for(unit, declared, declared.owner, "constant", None)
                with unit.report.collecting():
                    if not (name.text in known or name.text in module.visible_names or python_calls.find(scope, name)):
                        raise names.unknown(scope, name)


def _run_jobs(unit: Unit) -> None:
    while unit.jobs:
        jobs, unit.jobs = unit.jobs, []
        for job in jobs:
            with unit.report.collecting():
                job()
        for job in list(unit.open_jobs):
            job()


def _check_once(unit: Unit, modules: list[Module]) -> None:
    _declare_globals(unit, modules)
    for trait in unit.numbered:
        if trait.is_stage:
            unit.text(trait.name)
            unit.stages[trait.name] = bodies.recipe_for(unit, trait, bodies.Order())
        elif not (trait.module.in_library or unit.catalogue.is_excerpt):
            routines.require(unit, trait)
    _run_jobs(unit)
    for trait in list(unit.live):
        bodies.check_unused_lines(unit, trait)
    _run_jobs(unit)
    for trait in unit.live:
        with unit.report.collecting():
            routines.move(unit, trait)
    if not unit.catalogue.is_excerpt:
        signals.check_handlers(unit)
        _check_uncalled(unit, modules)


def check(modules: list[Module], catalogue: Catalogue) -> Unit:
    """The library's traits are checked only if the game can spawn them."""
    declaring = Report()
    traits, survey = resolve_traits(modules, declaring), Survey(modules)
    holds_objects: set[syntax.Node] = set()
    while True:
        known = len(holds_objects)
        unit = Unit(traits, survey, catalogue, holds_objects)
        try:
            _check_once(unit, modules)
        except TooLargeError as fault:
            raise ContentError(*fault.args) from None
        if len(holds_objects) == known:
            break
    with declaring.collecting():
        unit.report.raise_if_any()
    declaring.raise_if_any()
    unit.open_jobs.clear()  # they lead back to the unit, which would be left for the much slower garbage collector
    return unit
