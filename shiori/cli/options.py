"""The arguments and options that commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Option

from shiori import UsageError
from shiori.extensions import ExtensionError, enable
from shiori.language.diagnostics import printable

DEFAULT_FRAMES = 600
# Kernels count in 64 bits.
LARGEST_COUNT = 2**63 - 1
PERSON = "person"  # as an opponent

Source = Annotated[
    str,
    Argument(
        metavar="SOURCE", help="A game's folder, a sample's name, a .trait file or BulletML .xml.", show_default=False
    ),
]
Trait = Annotated[
    str | None, Option("--trait", metavar="TRAIT", help="Run this trait alone on the range: 'Name(vel: (1, 2))'.")
]


def _enable(files: list[Path] | None) -> list[Path] | None:
    for file in files or ():
        try:
            enable(file)
        except ExtensionError as fault:
            raise BadParameter(printable(str(fault))) from None
    return files


Extensions = Annotated[
    list[Path] | None,
    Option(
        "--extension", metavar="FILE", callback=_enable, help="Run this Python file for its commands. May be repeated."
    ),
]
AsJson = Annotated[bool, Option("--json", help="Print the summary as JSON.")]


@dataclass(frozen=True)
class WorldOptions:
    """What every command that runs a world takes."""

    source: Source
    frames: Annotated[
        int | None,
        Option(min=0, metavar="N", help=f"Run N frames. With no window: {DEFAULT_FRAMES}, or to a replay's end."),
    ] = None
    seed: Annotated[int | None, Option(metavar="N", help="The random seed. 0 unless a person is playing.")] = None
    settings: Annotated[
        list[str] | None, Option("--set", metavar="NAME=VALUE", help="Set a global. May be repeated.")
    ] = None
    stage: Annotated[str | None, Option(metavar="NAME", help="Begin with this stage.")] = None
    trait: Trait = None
    extensions: Extensions = None
    copies: Annotated[int, Option(metavar="N", help="On the range: this many first objects.")] = 1
    fixed_random: Annotated[
        float | None, Option(metavar="V", help="Make every random draw the fraction V of its range, 0 <= V < 1.")
    ] = None
    bot: Annotated[
        str | None, Option(metavar="NAME", help="Who holds the keys: idle, lookahead, planner or a .py file.")
    ] = None
    opponent: Annotated[
        str | None, Option(metavar="NAME", help=f"Who holds the second side's keys: a bot, or '{PERSON}'.")
    ] = None
    replay: Annotated[Path | None, Option(metavar="FILE", help="Take the keys and settings from this replay.")] = None
    record: Annotated[Path | None, Option(metavar="FILE", help="Save the run as a replay.")] = None
    from_frame: Annotated[
        str | None, Option(metavar="N", help="Begin after frame N, or at a schedule's bookmark of this name.")
    ] = None

    def globals(self) -> dict[str, str]:
        values = {}
        for setting in self.settings or ():
            name, _, value = (part.strip() for part in setting.partition("="))
            if not name or not value:
                raise UsageError(f"--set takes NAME=VALUE, as in level=20, and not {setting!r}")
            values[name] = value
        return values


def with_world_options(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads a flat signature, so this spreads the command's first parameter into the fields of `WorldOptions`."""

    @wraps(command)
    def gathering(**options: Any) -> None:
        shared = WorldOptions(**{field.name: options.pop(field.name) for field in fields(WorldOptions)})
        command(shared, **options)

    _, *own = inspect.signature(command).parameters.values()
    parameters = [*own, *inspect.signature(WorldOptions).parameters.values()]
    vars(gathering)["__signature__"] = inspect.Signature([each.replace(kind=each.KEYWORD_ONLY) for each in parameters])
    gathering.__annotations__ = {each.name: each.annotation for each in parameters}
    return gathering
