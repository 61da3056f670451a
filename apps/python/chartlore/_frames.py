"""Frames as the Arrow streams that the library takes."""

from typing import Any

from chartlore import _core
from chartlore._inputs import plain


def arrow_column(column: Any) -> Any:
    """A pandas column or index level. One of Python objects may mix types, and then goes as text."""
    import pyarrow

    if type(column.dtype).__name__ == "SparseDtype":
        column = column.sparse.to_dense()
    try:
        return pyarrow.array(column, from_pandas=True)
    except (pyarrow.ArrowException, OverflowError, TypeError):
        values = [plain(value) for value in column.astype(object)]
        return pyarrow.array([None if value is None else str(value) for value in values], pyarrow.string())


def arrow_table(frame: Any) -> Any:
    """A pandas frame. A nameless index of whole numbers is left out, unless they are years."""
    try:
        import pyarrow
    except ImportError as error:
        raise _core.InputError("error: a pandas frame needs pyarrow to be read; install it") from error

    levels = [frame.index.get_level_values(level) for level in range(frame.index.nlevels)]
    columns = [
        ("index" if level.name is None else level.name, level)
        for level in levels
        if level.name is not None or level.dtype.kind not in "iu" or level.isin(range(1800, 2101)).all()
    ]
    columns += frame.items()
    names = [
        " ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name) for name, _ in columns
    ]
    arrays = []
    for name, (_, column) in zip(names, columns, strict=True):
        try:
            arrays.append(arrow_column(column))
        except _core.InputError as error:
            raise _core.InputError(str(error).replace("error:", f"error: the column {name!r}:", 1)) from None
    return pyarrow.table(arrays, names=names)


def stream_of(table: Any) -> object | None:
    """None unless it is a frame."""
    if hasattr(table, "collect") and hasattr(table, "collect_schema"):  # a polars query that has yet to run
        table = table.collect()
    if hasattr(table, "reset_index"):
        table = arrow_table(table if hasattr(table, "columns") else table.to_frame())
    return table.__arrow_c_stream__() if hasattr(table, "__arrow_c_stream__") else None
