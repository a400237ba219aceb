"""Writing to the terminal. Titles, paths and names are the user's, and stay text whatever they hold."""

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from shiori.language.diagnostics import printable

Item = TypeVar("Item")


def prepare_streams() -> None:
    """A name may be in a script that the terminal's encoding lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def plain(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def say(text: str) -> None:
    """A command's result."""
    print(plain(text))


def tell(text: str) -> None:
    """Anything else, kept apart so that results can be piped."""
    # In one write, since the threads that save may speak at once.
    print(plain(text) + "\n", end="", file=sys.stderr)


def with_progress(items: Sequence[Item], description: str) -> Iterator[Item]:
    from rich.console import Console
    from rich.progress import track

    shown: Iterable[Item] = items
    if sys.stderr and sys.stderr.isatty():
        shown = track(items, description, console=Console(stderr=True), transient=True)
    yield from shown
