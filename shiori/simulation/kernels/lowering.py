"""Teaches Numba the `State` pointer, tables, and a few machine operations.

A table is a pointer and a size. Unlike Numba's own arrays it has no reference count, strides or negative indexes,
which makes kernels quicker to compile and to run. `NUMBA_BOUNDSCHECK=1` checks its indexes all the same.
"""

import operator
from collections.abc import Callable
from typing import Any, get_args, get_origin, get_type_hints

import numpy
from llvmlite import ir
from numba import from_dtype
from numba.core import cgutils, config, types
from numba.core.imputils import lower_builtin, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global
from numba.extending import NativeValue, intrinsic, models, register_model, unbox

from shiori.machine.records import Record, dtype_of
from shiori.simulation.kernels.state import NUMBERS, TABLES, State, Table

_WORD = ir.IntType(64)


class _StateType(types.Type):  # type: ignore[misc]
    pass


class _TableType(types.Type):  # type: ignore[misc]
    def __init__(self, row: Any) -> None:
        self.row = row
        super().__init__(f"Table({row})")


_STATE = _StateType("State")
register_model(_StateType)(models.OpaqueModel)
register_model(_TableType)(
    lambda manager, table: models.StructModel(manager, table, [("address", types.voidptr), ("size", types.int64)])
)


def numba_type(hint: Any) -> Any:
    """The Numba type for an annotation."""
    simple = {int: types.int64, float: types.float64, bool: types.boolean, type(None): types.none, State: _STATE}
    if hint in simple:
        return simple[hint]
    if hint is numpy.float32:
        return types.float32
    if get_origin(hint) is Table:
        return _TableType(numba_type(get_args(hint)[0]))
    if get_origin(hint) is tuple:
        return types.Tuple([numba_type(item) for item in get_args(hint)])
    if issubclass(hint, Record):
        return from_dtype(dtype_of(hint))
    return types.BaseTuple.from_types([numba_type(item) for item in get_type_hints(hint).values()], hint)


def declare(key: Any, signature_for: Callable[[Any], Any]) -> None:
    """Makes `key` callable from compiled code. `signature_for` takes the arguments' types, and may give None."""
    members = {"key": staticmethod(key), "generic": lambda _template, arguments, _named: signature_for(arguments)}
    infer_global(key, types.Function(type("Call", (AbstractTemplate,), members)))


def _member_type(name: str) -> Any:
    if name in TABLES:
        return _TableType(numba_type(TABLES[name]))
    return numba_type(NUMBERS[name]) if name in NUMBERS else None


def _member_pointer(context: Any, builder: Any, state: Any, name: str) -> Any:
    offset = getattr(State, f"{name}_address" if name in TABLES else name).offset
    return builder.bitcast(builder.gep(state, [_WORD(offset)]), context.get_value_type(_member_type(name)).as_pointer())


def _get_member(context: Any, builder: Any, _: Any, state: Any, name: str) -> Any:
    return builder.load(_member_pointer(context, builder, state, name))


def _set_member(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    value = context.cast(builder, arguments[1], signature.args[1], _member_type(name))
    builder.store(value, _member_pointer(context, builder, arguments[0], name))


def _row_pointer(context: Any, builder: Any, table_type: Any, table: Any, index: Any, rows: Any) -> Any:
    if config.BOUNDSCHECK:
        for edge in (index, builder.add(index, rows)):
            cgutils.do_boundscheck(context, builder, edge, builder.add(builder.extract_value(table, 1), _WORD(1)))
    first = builder.bitcast(builder.extract_value(table, 0), context.get_data_type(table_type.row).as_pointer())
    return builder.gep(first, [index], inbounds=True)


def _get_row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer = _row_pointer(context, builder, signature.args[0], arguments[0], arguments[1], _WORD(1))
    return context.unpack_value(builder, signature.return_type, pointer)


def _set_row(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    builder.store(arguments[2], _row_pointer(context, builder, signature.args[0], arguments[0], arguments[1], _WORD(1)))


def _view(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer = _row_pointer(context, builder, signature.args[0], *arguments)
    return cgutils.make_anonymous_struct(builder, [builder.bitcast(pointer, cgutils.voidptr_t), arguments[2]])


def _memory_of(value: Any, unboxer: Any) -> tuple[Any, Any, Any]:
    """The address and bytes of a contiguous Python object, which the caller keeps alive, and whether it is none."""
    builder, python = unboxer.builder, unboxer.pyapi
    buffer = cgutils.alloca_once(builder, python.py_buffer_t, zfill=True)
    arguments = (value, buffer, cgutils.int32_t(0))
    get = ir.FunctionType(cgutils.int32_t, [each.type for each in arguments])
    status = builder.call(cgutils.get_or_insert_function(builder.module, get, "PyObject_GetBuffer"), arguments)
    words = builder.bitcast(buffer, _WORD.as_pointer())
    address, _, size = (builder.load(builder.gep(words, [_WORD(index)])) for index in range(3))
    python.release_buffer(buffer)
    return builder.inttoptr(address, cgutils.voidptr_t), size, cgutils.is_not_null(builder, status)


def _unbox_state(_: Any, state: Any, unboxer: Any) -> Any:
    address, _, failed = _memory_of(state, unboxer)
    return NativeValue(address, is_error=failed)


def _row_bytes(context: Any, table_type: Any) -> int:
    return int(context.get_abi_sizeof(context.get_data_type(table_type.row)))


def _unbox_table(table_type: Any, array: Any, unboxer: Any) -> Any:
    address, size, failed = _memory_of(array, unboxer)
    rows = unboxer.builder.sdiv(size, _WORD(_row_bytes(unboxer.context, table_type)))
    return NativeValue(cgutils.make_anonymous_struct(unboxer.builder, [address, rows]), is_error=failed)


def _words_of(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    size = builder.mul(builder.extract_value(arguments[0], 1), _WORD(_row_bytes(context, signature.args[0]) // 8))
    return builder.insert_value(arguments[0], size, 1)


def _prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    pointer = _row_pointer(context, builder, signature.args[0], arguments[0], arguments[1], _WORD(1))
    # For writing, into the first level of the data cache.
    values = [builder.bitcast(pointer, cgutils.voidptr_t), *map(cgutils.int32_t, (1, 3, 1))]
    hint = ir.FunctionType(ir.VoidType(), [each.type for each in values])
    builder.call(cgutils.get_or_insert_function(builder.module, hint, "llvm.prefetch.p0"), values)


def _nonzero_bits(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer, numbers = (
        _row_pointer(context, builder, signature.args[0], arguments[0], arguments[1], _WORD(1)),
        ir.VectorType(ir.DoubleType(), 64),
    )
    values = builder.load(builder.bitcast(pointer, numbers.as_pointer()), align=8)
    return builder.bitcast(builder.fcmp_unordered("!=", values, numbers(None)), _WORD)


def nonzero_bits(table: Any, start: int) -> int:
    """A bit for each of 64 floats. It may read past the table's end."""
    return int(numpy.packbits(table[start : start + 64] != 0, bitorder="little").view(numpy.int64)[0])


def words_of(table: Any) -> Any:
    """Any table's memory as floats, to copy it."""
    return table.view(numpy.float64)


def prefetch(table: Any, index: int) -> None:
    """Has the processor begin loading a row that will soon be needed."""


def view(table: Any, start: int, count: int) -> Any:
    return table[start : start + count]


def _table_function(key: Any, signature_for: Callable[[Any], Any], generate: Callable[..., Any]) -> None:
    declare(key, lambda arguments: signature_for(arguments[0]) if isinstance(arguments[0], _TableType) else None)
    lower_builtin(key, _TableType, types.VarArg(types.Any))(generate)


_table_function(operator.getitem, lambda table: table.row(table, types.int64), _get_row)
_table_function(operator.setitem, lambda table: types.none(table, types.int64, table.row), _set_row)
_table_function(view, lambda table: table(table, types.int64, types.int64), _view)
_table_function(words_of, lambda table: _TableType(types.float64)(table), _words_of)
_table_function(prefetch, lambda table: types.none(table, types.int64), _prefetch)
_table_function(nonzero_bits, lambda table: types.int64(table, types.int64), _nonzero_bits)
_table_function(len, types.int64, lambda _context, builder, _, arguments: builder.extract_value(arguments[0], 1))
infer_getattr(
    type("Members", (AttributeTemplate,), {"key": _STATE, "generic_resolve": lambda _, __, name: _member_type(name)})
)
lower_getattr_generic(_StateType)(_get_member)
lower_setattr_generic(_StateType)(_set_member)
unbox(_StateType)(_unbox_state)
unbox(_TableType)(_unbox_table)


def _operation(argument: Any, generate: Callable[[Any, Any], Any]) -> Any:
    def typed(_context: Any, _value: Any) -> Any:
        return types.int64(argument), lambda _context, builder, _signature, values: generate(builder, values[0])

    return intrinsic(typed)


def _numbers_of(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    return cgutils.make_anonymous_struct(builder, [values[0], _WORD(len(NUMBERS))])


# The state's own numbers, which come first in it, as floats to copy.
numbers_of: Callable[[State], Any] = intrinsic(lambda _, state: (_TableType(types.float64)(state), _numbers_of))
count_bits: Callable[[int], int] = _operation(types.int64, lambda builder, word: builder.ctpop(word))
lowest_bit: Callable[[int], int] = _operation(types.int64, lambda builder, word: builder.cttz(word, cgutils.false_bit))
bits_of: Callable[[float], int] = _operation(types.float64, lambda builder, number: builder.bitcast(number, _WORD))
