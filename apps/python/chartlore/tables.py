"""Reading and describing tables."""

from typing import Unpack

from chartlore import _core
from chartlore._engine import ask, checked, read_frame
from chartlore._inputs import Json, Table, TableLike, encoded
from chartlore._options import SchemaOptions


def read_table(table: TableLike, **options: Unpack[SchemaOptions]) -> Table:
    """Reads a table once, so that later calls need not read it, or work out its statistics, again."""
    reading = checked("schema", options)
    if isinstance(table, Table):
        schema(table, **options)  # which refuses to read it in another way
        return table
    return Table(read_frame(table, reading) or _core.Table.read(encoded(reading | {"table": table})))


def schema(table: TableLike, **options: Unpack[SchemaOptions]) -> Json:
    """A table's fields, with their types and Draco's statistics."""
    described: Json = ask("schema", table=table, **options)
    return described
