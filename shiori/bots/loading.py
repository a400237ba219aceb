"""Bots by name or from a file."""

import inspect
import operator
import runpy
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from shiori.bots.lookahead import Lookahead
from shiori.bots.planner import Planner
from shiori.bots.view import View
from shiori.content.games import UsageError
from shiori.language.diagnostics import ContentError, did_you_mean, error, listed
from shiori.language.files import read_source
from shiori.machine.keys import Keys
from shiori.machine.source import Span

Bot = Callable[[View], int]


def _idle() -> Bot:
    return lambda view: Keys(0)


_MAKERS: dict[str, Callable[..., Bot]] = {"idle": _idle, "lookahead": Lookahead, "planner": Planner}
NAMES = tuple(_MAKERS)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Reports an exception like any other fault, at the last line of the bot's file that led to it."""
    try:
        yield
    except ContentError:
        raise
    except Exception as fault:
        lines = [each.lineno for each in traceback.extract_tb(fault.__traceback__) if each.filename == str(path)]
        line = fault.lineno if isinstance(fault, SyntaxError) and not lines else lines[-1] if lines else 1
        source = read_source(path)
        text = Span(source, line or 1).line_text
        span = Span(source, line or 1, len(text) - len(text.lstrip()) + 1, len(text.strip()))
        raise error(span, f"{type(fault).__name__}: {fault}") from fault


def _from_file(path: Path) -> Bot:
    if not path.is_file():
        raise UsageError(f"there is no file '{path}'")
    with _blaming(path):
        play = runpy.run_path(str(path)).get("play")
    if not callable(play):
        raise error(Span(read_source(path)), "a bot's file must define play(view)", "it returns the keys to hold")

    def bot(view: View) -> int:
        with _blaming(path):
            keys = play(view)
            if not (hasattr(keys, "__index__") and 0 <= keys <= 255):
                raise TypeError(f"play must return Keys, such as Keys.LEFT | Keys.SHOT or Keys(0), not {keys!r}")
            return operator.index(keys)

    return bot


def load_bot(description: str) -> Bot:
    """A name, a name with settings as in 'lookahead:horizon=1,filter=0', or a Python file that defines `play`."""
    if description.lower().endswith(".py"):
        return _from_file(Path(description))
    name, _, settings = (part.strip() for part in description.partition(":"))
    if name not in _MAKERS:
        hint = did_you_mean(name, NAMES, f"it may be {listed([*NAMES, 'a .py file'])}")
        raise UsageError(f"there is no bot '{name}'; {hint}")
    known = list(inspect.signature(_MAKERS[name]).parameters)
    pairs = [setting.partition("=") for setting in settings.split(",") if setting]
    try:
        if unknown := [key for key, _, _ in pairs if key.strip() not in known]:
            raise ValueError(f"it has no setting '{unknown[0]}'" + (f", only {' and '.join(known)}" if known else ""))
        return _MAKERS[name](**{key.strip(): float(value) for key, _, value in pairs})
    except ValueError as fault:
        raise UsageError(f"cannot make the bot '{description}': {fault}") from None
