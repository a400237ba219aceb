"""How each way of failing reaches the user."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

import typer

from shiori import ContentError, UsageError
from shiori.cli.console import tell

Parameters = ParamSpec("Parameters")

FAULT, WRONG_USAGE, INTERRUPTED = 1, 2, 130


class CommandError(Exception):
    """The command was right, but this machine could not carry it out."""


def reporting_failures(command: Callable[Parameters, None]) -> Callable[Parameters, None]:
    @wraps(command)
    def reporting(*arguments: Parameters.args, **options: Parameters.kwargs) -> None:
        try:
            command(*arguments, **options)
            _flush()
        except ContentError as error:
            tell(str(error))
            raise typer.Exit(FAULT) from None
        except UsageError as error:
            tell(f"error: {error}")
            raise typer.Exit(WRONG_USAGE) from None
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
        except BrokenPipeError:
            # The reader has all that it wants.
            _drop_output()
        except (CommandError, OSError, MemoryError) as error:
            tell(f"error: {str(error) or 'out of memory'}")
            _drop_output()
            raise typer.Exit(FAULT) from None

    return reporting


def _flush() -> None:
    """A program that is started with no console has no standard output."""
    if sys.stdout:
        sys.stdout.flush()


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain aloud of what cannot be written."""
    try:
        _flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def ending_at_interrupt() -> Iterator[None]:
    """For loading kernels: LLVM's callbacks turn a KeyboardInterrupt into a traceback. Nothing is cleaned up."""
    earlier = signal.getsignal(signal.SIGINT)
    if earlier is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)
