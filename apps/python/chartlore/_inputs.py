"""Python's values as the JSON that the library takes."""

import json
import math
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any, Protocol

from chartlore import _core
from chartlore._core import InputError


class AltairChart(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


class Frame(Protocol):
    """A pandas or polars DataFrame, an Arrow table, or whatever else gives an Arrow stream."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...


class Table:
    """A table that has been read, for any number of calls. `chartlore.read_table` makes one."""

    def __init__(self, core: _core.Table) -> None:
        self._core = core


class HeldRules:
    """What the engine needs of a `KnowledgeBase`."""

    def __init__(self, core: _core.Rules) -> None:
        self._core = core


type Json = dict[str, Any]
type FilePath = str | os.PathLike[str]
type Chart = FilePath | Mapping[str, Any] | Sequence[str] | AltairChart
type TableLike = FilePath | Sequence[Mapping[str, Any]] | Frame | Table
type Rules = FilePath | HeldRules
type Corpus = FilePath | Iterable[FilePath] | Iterable[Mapping[str, Any]]
type Layout = FilePath | Mapping[str, Any] | AltairChart
type JsonLike = FilePath | Mapping[str, Any] | AltairChart

# Altair adds this to every chart. It is what Vega-Lite assumes anyway, so it is not worth a notice.
ALTAIR_CONFIG = {"view": {"continuousWidth": 300, "continuousHeight": 300}}


class Notice(UserWarning):
    """Something that you should know, though the work went on."""


def warn(notice: str) -> None:
    warnings.warn(json.loads(notice), Notice, skip_file_prefixes=(str(Path(__file__).parent),))


def spec_of(chart: AltairChart) -> Json:
    """An Altair chart with all its rows in it, whatever their number and wherever Altair would send them."""
    import altair

    try:
        with altair.data_transformers.enable("default", max_rows=None):
            spec = chart.to_dict()
    except (ValueError, TypeError, altair.utils.schemapi.SchemaValidationError) as error:
        raise InputError(f"error: Altair cannot make a spec of this chart: {error}") from error
    return {key: part for key, part in spec.items() if (key, part) != ("config", ALTAIR_CONFIG)}


def plain(value: Any) -> Any:
    """Paths and times become text, and Altair charts specs, however deep they lie."""
    match value:
        case float() | Decimal():
            return float(value) if math.isfinite(value) else None
        case None | str() | int():
            return value
        case os.PathLike():
            return os.fspath(value)
        case date() | time():
            return value.isoformat() if value == value else None  # pandas has a date that is none
        case timedelta():
            return value.total_seconds()
        case Mapping():
            return {str(key): plain(inner) for key, inner in value.items()}
    return plain_object(value)


def plain_object(value: Any) -> Any:
    """The same for the types of libraries that need not be installed."""
    if any(kind.__module__.startswith("altair.") for kind in type(value).__mro__):
        return plain(spec_of(value))
    match type(value).__name__:
        case "NAType":
            return None
        case "Period":
            return plain(value.start_time)
        case "Interval" | "UUID":
            return str(value)
        case "datetime64" | "timedelta64":  # whose nanoseconds would become a bare number
            return plain(value.astype(f"{type(value).__name__}[us]").item())
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if hasattr(value, "__arrow_c_stream__") and hasattr(value, "columns"):
        return plain(value.to_dicts() if hasattr(value, "to_dicts") else value.to_dict("records"))
    if hasattr(value, "to_dict"):
        return plain(value.to_dict())
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [plain(item) for item in value]
    raise InputError(f"error: cannot read a {type(value).__name__}; give numbers, text, booleans or dates")


def encoded(value: Any) -> str:
    return json.dumps(plain(value))


def several(items: Any) -> list[Any]:
    """One text, path, dict or chart stands for a list of itself."""
    is_one = isinstance(items, str | os.PathLike | Mapping) or not isinstance(items, Iterable)
    return [items] if is_one else list(items)
