"""The two ways to compile a function, `inline` and `kernel`. Each takes its one signature from the annotations."""

import ctypes
import hashlib
import pickle
import sys
from collections.abc import Callable
from functools import cache, cached_property, wraps
from inspect import getfile, isfunction
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast, get_type_hints

import numba
from llvmlite import binding, ir
from numba.core import cgutils, config, serialize, types
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.imputils import lower_builtin
from numba.core.registry import cpu_target

from shiori.machine import instructions, maths
from shiori.machine.cache import keep, recall
from shiori.simulation.kernels.lowering import declare, numba_type

Function = TypeVar("Function", bound=Callable[..., Any])

# No fastmath: results must not depend on the processor. No reference counts: kernels own no memory.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


@cache
def _signature(function: Callable[..., Any]) -> Any:
    """Whatever has no annotation, as in the instruction table's formulas, is a float."""
    hints = get_type_hints(function)
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    return numba_type(hints.get("return", float))(*(numba_type(hints.get(name, float)) for name in names))


def _register(key: Callable[..., Any], function: Callable[..., Any], generate: Callable[..., Any]) -> None:
    declare(key, lambda _: _signature(function))
    lower_builtin(key, types.VarArg(types.Any))(generate)


def inline(function: Function) -> Function:
    """For small functions: each caller gets its own copy."""

    @cache
    def compiled() -> Any:
        dispatcher = numba.njit(_signature(function), no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
        return dispatcher.overloads[_signature(function).args]

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        context.add_linking_libs([compiled().library])
        return context.call_internal(builder, compiled().fndesc, signature, arguments)

    _register(function, function, generate)
    return function


def inline_module(module: ModuleType) -> None:
    for value in vars(module).values():
        if isfunction(value) and value.__module__ == module.__name__:
            inline(value)


@cache
def _version_of(folder: Path) -> str:
    """A hash of all that the machine code of a folder's kernels depends on."""
    processor = cpu_target.target_context.codegen().magic_tuple()
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {config.BOUNDSCHECK} {processor}".encode())
    for source_folder in (Path(getfile(maths)).parent, Path(__file__).parent, folder):
        for path in sorted(source_folder.glob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


class _Cache(NullCache):  # type: ignore[misc]
    """Numba's own misses a change in another file, fails on a full disk, and runs machine code that is damaged."""

    def __init__(self, function: Callable[..., Any]) -> None:
        version = _version_of(Path(getfile(function)).parent)
        self.name = f"kernels/{version}/{function.__module__}.{function.__name__}"
        self.data = recall(self.name)

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        return CompileResult._rebuild(context, *pickle.loads(self.data)) if self.data else None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        assert not compiled.library.has_dynamic_globals, "a kernel may hold no address of this process"
        keep(self.name, serialize.dumps(compiled._reduce()))


class Kernel:
    """A function that is compiled once and called by address, so LLVM does not optimise it again in every caller."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = function.__name__
        self.dispatcher: Any = None
        self.entry: Any = None
        self.address = ctypes.c_void_p()
        self.symbol = f"{function.__module__}.{self.name}.address"
        binding.add_symbol(self.symbol, ctypes.addressof(self.address))

    @cached_property
    def cache(self) -> _Cache:
        return _Cache(self.function)

    def load(self) -> None:
        signature = _signature(self.function)
        self.dispatcher = numba.njit(**_OPTIONS)(self.function)
        self.dispatcher._cache = self.cache
        self.dispatcher.compile(signature)
        compiled = self.dispatcher.overloads[signature.args]
        self.address.value = compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name)
        self.entry = compiled.entry_point

    def generate(self, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        convention = context.call_conv
        pointer = convention.get_function_type(signature.return_type, signature.args).as_pointer()
        cell = builder.module.globals.get(self.symbol) or ir.GlobalVariable(builder.module, pointer, self.symbol)
        status, result = convention.call_function(
            builder, builder.load(cell), signature.return_type, signature.args, arguments
        )
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return result


KERNELS: list[Kernel] = []


def load_kernels(announce: Callable[[str, int, int], None] = lambda name, number, total: None) -> None:
    """Makes every kernel declared so far ready, announcing each that must be compiled first."""
    waiting = [kernel for kernel in KERNELS if kernel.entry is None]
    cold = [kernel for kernel in waiting if not kernel.cache.data]
    for waiting_kernel in waiting:
        if waiting_kernel in cold:
            announce(waiting_kernel.name, cold.index(waiting_kernel) + 1, len(cold))
        waiting_kernel.load()


def kernel(function: Function) -> Function:
    """For large functions and those that Python calls. The first parameter is the `State`.

    Python gives a table as a contiguous array, which must be of the annotated type.
    """
    compiled = Kernel(function)
    KERNELS.append(compiled)

    @wraps(function)
    def call(*arguments: Any) -> Any:
        if compiled.entry is None:
            load_kernels()
        return compiled.entry(*arguments)

    _register(call, function, compiled.generate)
    return cast(Function, call)


inline_module(maths)
for _instruction in instructions.INSTRUCTIONS:
    if _instruction.formula and _instruction.formula.__module__ != maths.__name__:
        inline(_instruction.formula)
