"""Which extensions this process has. Only the user enables one, by installing it or by naming its file."""

import importlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from shiori.extensions.annotations import Parameter, described
from shiori.extensions.signatures import read_signature
from shiori.machine.types import Type

Function = TypeVar("Function", bound=Callable[..., Any])

GROUP = "shiori.commands"
_FROM_FILE = "shiori_extension_files."  # keeps a file called random.py from hiding a real module


class ExtensionError(Exception):
    """An extension cannot be loaded."""


@dataclass(frozen=True, eq=False)
class Extension:
    function: Callable[..., Any]
    parameters: list[Parameter]
    result: Type | None

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def module(self) -> str:
        return self.function.__module__

    @property
    def signature(self) -> str:
        arguments = ", ".join(str(each) for each in self.parameters if each.is_argument)
        return f"{self.name}({arguments})" + (f" gives {described(self.result)}" if self.result else "")

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.function) or ""

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process loads it for itself."""
        file = sys.modules[self.module].__file__ if self.module.startswith(_FROM_FILE) else None
        return _load_again, (self.name, self.module, file)


EXTENSIONS: dict[str, Extension] = {}  # by the name of the command
_FILES: set[Path] = set()


def command(function: Function) -> Function:
    """Makes a function callable from trait files, under its own name."""
    try:
        extension = Extension(function, *read_signature(function))
    except TypeError as fault:
        raise ExtensionError(f"in '{function.__name__}', {fault}") from None
    earlier = EXTENSIONS.get(extension.name, extension)
    if earlier.module != extension.module:
        raise ExtensionError(f"'{extension.name}' is also a command of '{earlier.module.removeprefix(_FROM_FILE)}'")
    EXTENSIONS[extension.name] = extension
    return function


def summary_of(fault: BaseException, file: str | None) -> str:
    """An exception in one line, with the last place in `file` that it passed."""
    frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if frame.filename == file]
    where = f", at {frames[-1].filename}:{frames[-1].lineno}" if frames else ""
    return f"{type(fault).__name__}: {fault}{where}"


@contextmanager
def _loading(name: str, file: str | None = None) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        cause = fault if isinstance(fault, ExtensionError) else summary_of(fault, file)
        raise ExtensionError(f"cannot load the extension '{name}': {cause}") from fault


def enable(file: str | Path) -> None:
    """Runs a Python file, once, for the commands that it declares. The extension's name is the file's."""
    path = Path(file).resolve()
    specification = importlib.util.spec_from_file_location(_FROM_FILE + path.stem, path)
    if not (path.is_file() and specification and specification.loader):
        raise ExtensionError(f"there is no Python file '{file}'")
    if path not in _FILES:
        module = sys.modules[specification.name] = importlib.util.module_from_spec(specification)
        with _loading(path.stem, str(path)):
            specification.loader.exec_module(module)
        _FILES.add(path)


def _load_again(name: str, module: str, file: str | None) -> Extension:
    if file:
        enable(file)
    else:
        importlib.import_module(module)
    return EXTENSIONS[name]


def _load_installed(name: str | None) -> list[str]:
    """Imports the installed extensions of this name, or all, and gives their modules."""
    from importlib.metadata import entry_points  # slow to import, and most games need none

    points = [point for point in entry_points(group=GROUP) if name in (None, point.name)]
    for point in points:
        with _loading(point.name):
            point.load()
    return [point.module for point in points]


def commands_of(name: str) -> dict[str, Extension]:
    """Those of one extension: an entry point, or else a file or module that has been loaded."""
    packages = tuple(f"{module}." for module in _load_installed(name))
    return {
        each.name: each
        for each in EXTENSIONS.values()
        if f"{each.module}.".startswith(packages) or each.module.rpartition(".")[2] == name
    }


def find(name: str) -> Extension | None:
    """A command of any extension that is enabled or installed."""
    if name not in EXTENSIONS:
        _load_installed(None)
    return EXTENSIONS.get(name)
