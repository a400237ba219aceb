"""What every built-in word means, for editors and for docs/reference.md.

Attributes, kinds, functions and commands carry their text in their own tables. Here is that of the grammar's words.
"""

import inspect
from dataclasses import dataclass
from math import inf

from shiori.language.checker.commands import BOOKMARK, COMMANDS
from shiori.language.checker.functions import FUNCTIONS
from shiori.machine.attributes import ATTRIBUTES, STRUCTURAL, Attribute, Field, first_values
from shiori.machine.keys import Keys
from shiori.machine.kinds import KINDS, Kind
from shiori.machine.types import Sort


@dataclass(frozen=True)
class Entry:
    usage: str
    about: str  # Markdown


Section = dict[str, Entry]  # by name


def _section(*lines: tuple[str, str, str]) -> Section:
    """Each line has the words that it explains, their usage and its text."""
    return {name: Entry(usage, about) for names, usage, about in lines for name in names.split()}


DECLARATIONS = _section(
    ("use", 'use "name"', "Reads `name.trait` from beside this file, or else from the library."),
    ("const", "const NAME = value", "A value that is worked out when compiling."),
    ("global", "global name = value", "One value for the whole game, kept from stage to stage."),
    ("saved", "saved global name = value", "A global that `shiori play` also keeps between runs."),
    ("trait", "trait Name: base { }", "A blueprint for objects. The base is a kind, or a trait to inherit from."),
    ("commands", "commands name(a, b) { }", "A command set. It runs as whichever object calls it, and may wait."),
    ("function", "function name(a, b) { }", "Gives a value with `return`. It cannot wait or recur."),
)

MEMBERS = _section(
    ("var", "var name = value", "A value of your own in each object."),
    ("movement", "movement name = [ ]", "An array of vectors, for a pointer to move the object by."),
    ("parameter", "parameter name = [ ]", "An array for any attribute or var, or to read with `next`."),
    ("draw", "draw name = [ ]", "An array for a drawing attribute, such as `cell`."),
    ("each", "value each i in a..b", "In an array: one vector for each `i` from `a` while below `b`."),
    ("pointer as then", "pointer name = array as meaning then end", "Applies one vector of the array in each frame."),
    ("on", "on name(a, b) { }", "A handler, of one of the engine's events or of a signal."),
)

STATEMENTS = _section(
    ("let", "let name = value", "A local. It lives across waits, to the end of its block."),
    ("if else", "if condition { } else { }", "Runs one block or the other. `a if condition else b` chooses a value."),
    ("loop", "loop { }", "Goes round for ever, so it must wait or end."),
    ("repeat", "repeat n { }", "Runs floor(n) times."),
    ("while", "while condition { }", "Goes round while the condition is true."),
    ("for in", "for i in a..b { }", "Counts from `a` while below `b`, or goes through the objects of `all(...)`."),
    ("break", "break", "Leaves the innermost loop."),
    ("continue", "continue", "Goes on to the innermost loop's next round."),
    ("return", "return value", "Leaves the function with a value, or the command set or handler with none."),
    ("wait", "wait n", "Goes on floor(n) frames later. Below 1 it does not pause."),
    ("until", "wait until condition", "Goes on once the condition is true: at once, if it is already."),
    ("spawn", "spawn Trait(name: value)", "Makes an object, with these attributes and vars. It gives a handle."),
    ("start", "start name(a, b)", "Runs a command set alongside, at once up to its first wait."),
    ("stop", "stop name", "Ends each set of that name that this object has started."),
    ("glide to over", "glide x to goal over n easing", "Moves an attribute or var in n steps, and does not pause."),
    ("seek", "seek pointer to index", "Moves a pointer."),
    ("point at", "point pointer at array as meaning then end", "Starts a pointer anew. What is left out stays."),
    ("signal", "signal name(a, b) to other", "Runs `on name` at once, in one object, or with no `to` in all."),
    ("vanish", "vanish other", "Ends the other object at once, or with none this one."),
    ("destroy", "destroy other", "Runs `on destroy` and ends the other object, or with none this one."),
    ("inherited", "inherited()", "Runs the handler, command set or function that this one replaces."),
) | {
    name: Entry(command.usage, inspect.getdoc(command.build) or "")
    for name, command in COMMANDS.items()
    if name != BOOKMARK
}

EVENTS = _section(
    ("start", "on start { }", "Runs from the object's first step. The only handler that may wait."),
    ("frame", "on frame { }", "Runs in every step, after `on start` and the started sets."),
    ("hit", "on hit(other) { }", "Runs in both objects of a hit, the shot's or enemy's first."),
    ("graze", "on graze(other) { }", "Runs in the shot and the ship, once for each enemy shot that passes close."),
    ("terrain", "on terrain(ground, normal) { }", "Terrain stops an object that has this handler, and then runs it."),
    ("destroy", "on destroy { }", "Runs on `destroy`, and when an enemy's shield runs out."),
)

VALUES = _section(
    ("frame", "frame", "The frame's number since the game began. The first is 1."),
    ("stage", "stage", "The running stage's name."),
    ("field", "field", "The field's width and height, as a constant vector."),
    ("self", "self", "The running object."),
    ("player", "player", "The oldest ship. While there is none it is false, but still gives the last one's values."),
    ("score", "score", "A global, at first 0. Each side has its own."),
    ("rank", "rank", "A global from 0 to 1, at first 0.5, for making a game harder as it goes."),
    ("music", "music", 'A global: the name of the music that loops, or `""`.'),
    ("opponent", "opponent", 'A global: the bot that holds the second side\'s keys, or `""` for a person.'),
    ("camera", "camera", "A global vector: how far the view of the field is shifted. It moves no object."),
    ("true", "true", "1."),
    ("false", "false", "0. It also stands for no object, and for no hit shape."),
    ("pi", "pi", "3.14159... Angles are degrees all the same."),
    ("infinity", "infinity", "More than any number."),
    *((name, name, "A key, for `held` and `pressed`.") for name in Keys.__members__),
)

OPERATORS = _section(
    ("and", "a and b", "1 if both are true, else 0. It stops as soon as it knows."),
    ("or", "a or b", "1 if either is true, else 0. It stops as soon as it knows."),
    ("not", "not a", "1 if `a` is false, else 0."),
)

FORMATIONS = _section(
    ("ring", "ring(n)", "n at once, evenly spaced round a circle from `angle`."),
    ("fan", "fan(n, gap)", "n at once, `gap` degrees apart and centred on `angle`."),
    ("stack", "stack(n, gain)", "n at once, each faster than the one before by `gain`."),
)

MEANINGS = _section(
    ("position", "as position", "Sets `pos`."),
    ("velocity", "as velocity", "Sets `vel`."),
    ("acceleration", "as acceleration", "Sets `acc`."),
    ("displacement", "as displacement", "Adds to `pos`."),
    ("polar", "as polar", "Sets (`speed`, `angle`)."),
    ("offset", "as offset", "Sets `pos` to the parent's plus the vector, while the parent lives."),
)

ENDS = _section(
    ("loop", "then loop", "Starts again. The default, except in an explosion."),
    ("hold", "then hold", "Goes on applying the last vector."),
    ("bounce", "then bounce", "Goes back and forth: 0 1 2 1 0 1."),
    ("stop", "then stop", "Applies nothing more."),
    ("vanish", "then vanish", "The object goes in the frame that applies the last vector."),
)

EASINGS = _section(
    ("linear", "linear", "Equal steps. The default."),
    ("ease_in", "ease_in", "Begins slowly."),
    ("ease_out", "ease_out", "Ends slowly."),
    ("ease_in_out", "ease_in_out", "Begins and ends slowly."),
)


def _written(value: float | str) -> str:
    return f'"{value}"' if isinstance(value, str) else "infinity" if value == inf else f"{value:g}"


def _attribute(attribute: Attribute) -> Entry:
    name, about = attribute.name, attribute.about
    if attribute.read_only and name not in STRUCTURAL:
        return Entry(name, f"{about} Read only.")
    fields = [Field(name, index) for index in range(attribute.type.dimension)]
    if any(first_values(kind, (1, 1))[field] != attribute.default for kind in KINDS for field in fields):
        return Entry(name, f"{about} The default {'is the field' if name == 'area' else 'depends on the kind'}.")
    if name == "pos" or attribute.type.sort == Sort.HANDLE:
        return Entry(name, about)
    default = ", ".join([_written(attribute.default)] * len(fields))
    return Entry(f"{name} = ({default})" if len(fields) > 1 else f"{name} = {default}", about)


def _kind(kind: Kind) -> Entry:
    hitbox = f"circle({kind.radius:g})" if kind.radius else "false"
    defaults = f"`layer = {kind.layer:g}`, `margin = {_written(kind.margin)}`, `hitbox = {hitbox}`"
    return Entry(kind.name, f"{kind.about} Defaults: {defaults}.")


ATTRIBUTE_ENTRIES = {name: _attribute(attribute) for name, attribute in ATTRIBUTES.items()}
KIND_ENTRIES = {name: _kind(kind) for name, kind in KINDS.items()}
FUNCTION_ENTRIES = {name: Entry(function.usage, function.about) for name, function in FUNCTIONS.items()}

SECTIONS = {
    "Declarations": DECLARATIONS,
    "Members of a trait": MEMBERS,
    "Kinds": KIND_ENTRIES,
    "Attributes": ATTRIBUTE_ENTRIES,
    "Events": EVENTS,
    "Commands": STATEMENTS,
    "Functions": FUNCTION_ENTRIES,
    "Values": VALUES,
    "Logic": OPERATORS,
    "Formations": FORMATIONS,
    "Meanings of a movement pointer": MEANINGS,
    "Ends of a pointer": ENDS,
    "Easings": EASINGS,
}
