"""Rows of the tables that kernels read, declared as annotated classes."""

from typing import Any, get_type_hints

import numpy


class Record:
    """A row of whole numbers and floats. Tables of them are NumPy arrays; the class is never instantiated."""


def dtype_of(record: type[Record]) -> numpy.dtype[Any]:
    columns = [(name, "f8" if hint is float else "i8") for name, hint in get_type_hints(record).items()]
    return numpy.dtype((numpy.record, columns))


def table_of(record: type[Record], rows: list[dict[str, int]]) -> Any:
    """A table from rows given by column name. Columns that a row leaves out are 0."""
    dtype = dtype_of(record)
    names = dtype.names or ()
    return numpy.array([tuple(row.get(name, 0) for name in names) for row in rows], dtype)
