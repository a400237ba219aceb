"""Inheritance: each trait with everything that it declares or inherits."""

from dataclasses import dataclass, field

from shiori.language import syntax
from shiori.language.diagnostics import ContentError, Report, did_you_mean, error, listed
from shiori.language.modules import Module, declare
from shiori.machine import limits, types
from shiori.machine.attributes import ATTRIBUTES
from shiori.machine.kinds import KINDS, Kind
from shiori.machine.types import Type

# The engine's own handlers, and what each is told. Any other handles a signal.
HANDLERS: dict[str, tuple[Type, ...]] = {
    "start": (),
    "frame": (),
    "hit": (types.HANDLE,),
    "graze": (types.HANDLE,),
    "terrain": (types.HANDLE, types.vector(2)),
    "destroy": (),
}


@dataclass(eq=False, frozen=True)
class Declared:
    """A declaration with where it stands, which decides what its names mean."""

    node: syntax.Declaration
    module: Module
    owner: "Trait | None" = None
    replaced: "Declared | None" = None


@dataclass(eq=False)
class Trait:
    node: syntax.Trait
    module: Module
    kind: Kind
    ancestors: tuple["Trait", ...] = ()
    members: dict[str, Declared] = field(default_factory=dict)  # vars, arrays, pointers, command sets, functions
    handlers: dict[str, Declared] = field(default_factory=dict)
    body: dict[tuple[bool, str], Declared] = field(default_factory=dict)  # by whether it sets a var, and the name
    number: int = 0

    @property
    def is_stage(self) -> bool:
        return self.node.hidden and self.kind.name == "palette"

    @property
    def name(self) -> str:
        return self.node.name.text

    def members_of(self, sort: type[syntax.Declaration]) -> dict[str, Declared]:
        return {name: member for name, member in self.members.items() if isinstance(member.node, sort)}

    def has_var(self, name: str) -> bool:
        return name in self.members and isinstance(self.members[name].node, syntax.Var)


def _needs(line: Declared) -> list[str]:
    assert isinstance(line.node, syntax.Definition)
    return [node.text for node in syntax.walk(line.node.value) if isinstance(node, syntax.Name)]


def _set_in_body(trait: Trait, line: Declared) -> None:
    """A line takes the place of the one it replaces, so inherited lines see it. What it reads moves up too."""
    name = line.node.name
    if not trait.has_var(name.text) and name.text not in ATTRIBUTES:
        known = [*ATTRIBUTES, *trait.members_of(syntax.Var)]
        hint = did_you_mean(name.text, known, f"to give objects a value of your own, write 'var {name.text} = ...'")
        raise error(name.span, f"there is no attribute '{name.text}'", hint)
    key = (trait.has_var(name.text), name.text)
    replaces, trait.body[key] = key in trait.body, line
    if not replaces:
        return
    keys = list(trait.body)
    before, after = keys[: keys.index(key)], keys[keys.index(key) + 1 :]
    needed = set(_needs(line))
    moved: list[tuple[bool, str]] = []
    for later in reversed(after):
        if later[1] in needed:
            moved.insert(0, later)
            needed.update(_needs(trait.body[later]))
    trait.body = {each: trait.body[each] for each in [*before, *moved, key, *after]}


def _add_handler(trait: Trait, node: syntax.Routine) -> None:
    name = node.name.text
    if name in HANDLERS and len(node.parameters) > len(HANDLERS[name]):
        takes = ("no parameters", "only the other object", "only the ground and its normal")[len(HANDLERS[name])]
        raise error(node.parameters[-1].span, f"'on {name}' takes {takes}")
    trait.handlers[name] = Declared(node, trait.module, trait, trait.handlers.get(name))


def _add_members(trait: Trait, report: Report) -> None:
    own: dict[str, syntax.Declaration] = {}
    for node in trait.node.members:
        name = node.name.text
        with report.collecting():
            if isinstance(node, syntax.Routine) and node.keyword == "on":
                declare(own, node, f"on {name}")
                _add_handler(trait, node)
            elif isinstance(node, syntax.Setting):
                declare(own, node, name if trait.has_var(name) else f"{name} =")
                _set_in_body(trait, Declared(node, trait.module, trait))
            else:
                declare(own, node, name)
                trait.members[name] = Declared(node, trait.module, trait, trait.members.get(name))
                if isinstance(node, syntax.Var):
                    _set_in_body(trait, trait.members[name])
                else:
                    trait.body.pop((True, name), None)


def resolve_traits(modules: list[Module], report: Report) -> dict[syntax.Trait, Trait]:
    """Every sound trait, numbered in the order of turns. Stages come first, because a schedule is step 1."""
    traits: dict[syntax.Trait, Trait] = {}

    def resolve(node: syntax.Trait, module: Module, heirs: tuple[syntax.Trait, ...]) -> Trait:
        if node in traits:
            return traits[node]
        if node in heirs:
            raise error(node.base.span, f"'{node.name.text}' inherits from itself")
        # `trait Ship: Ship` extends the one that it hides.
        base = module.find(node.base, skip_own=node.base.text == node.name.text)
        if base and isinstance(base[0], syntax.Trait):
            parent = resolve(base[0], base[1], (*heirs, node)) if len(heirs) < limits.ANCESTORS else None
            if parent is None or len(parent.ancestors) == limits.ANCESTORS:
                raise error(node.base.span, f"a trait may inherit through at most {limits.ANCESTORS} others")
            trait = Trait(
                node,
                module,
                parent.kind,
                (*parent.ancestors, parent),
                dict(parent.members),
                dict(parent.handlers),
                dict(parent.body),
            )
        elif node.base.text in KINDS:
            trait = Trait(node, module, KINDS[node.base.text])
        elif node.base.text == node.name.text:
            raise error(node.base.span, f"'{node.name.text}' inherits from itself")
        else:
            hint = did_you_mean(node.base.text, [*KINDS, *module.visible_names], f"the kinds are {listed(KINDS)}")
            raise error(node.base.span, f"there is no kind or trait '{node.base.text}'", hint)
        if len(traits) == limits.TRAITS:
            raise error(node.name.span, f"a game may have at most {limits.TRAITS:,} traits")
        _add_members(trait, report)
        traits[node] = trait
        return trait

    for module in modules:
        for node in module.declarations.values():
            if isinstance(node, syntax.Trait):
                try:
                    resolve(node, module, ())
                except ContentError as fault:
                    report.add(fault)
                    if len(traits) == limits.TRAITS:
                        report.raise_if_any()

    def turn(trait: Trait) -> tuple[bool, int, str]:
        return not trait.is_stage, list(KINDS).index(trait.kind.name), trait.name

    ordered = sorted(traits.values(), key=turn)
    for number, trait in enumerate(ordered):
        trait.number = number
    return {trait.node: trait for trait in ordered}
