"""Python's values as the JSON that the library takes."""

import json
import math
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal, Protocol

from chartlore._core import InputError


class AltairChart(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


class Frame(Protocol):
    """A pandas or polars DataFrame."""

    @property
    def columns(self) -> Any: ...


type Json = dict[str, Any]
type FilePath = str | os.PathLike[str]
type Chart = FilePath | Mapping[str, Any] | Sequence[str] | AltairChart
type Table = FilePath | Sequence[Mapping[str, Any]] | Frame
type Types = Mapping[str, Literal["number", "string", "boolean", "datetime"]]


# Altair adds this to every chart. It is what Vega-Lite assumes anyway, so it is not worth a notice.
ALTAIR_CONFIG = {"view": {"continuousWidth": 300, "continuousHeight": 300}}


class Notice(UserWarning):
    """Something that you should know, though the work went on."""


def warn(notice: str) -> None:
    warnings.warn(json.loads(notice), Notice, skip_file_prefixes=(str(Path(__file__).parent),))


def plain(value: Any) -> Any:
    """Paths become text, frames lists of rows, and Altair charts specs, however deep they lie."""
    match value:
        case float():
            return value if math.isfinite(value) else None
        case None | str() | int():
            return value
        case os.PathLike():
            return os.fspath(value)
        case date():
            return value.isoformat() if value == value else None  # pandas has a date that is none
        case Mapping():
            return {str(key): plain(inner) for key, inner in value.items()}
    if hasattr(value, "write_json"):
        return json.loads(value.write_json())
    if hasattr(value, "reset_index") and hasattr(value, "columns"):
        frame = value.reset_index() if any(value.index.names) else value
        return json.loads(frame.to_json(orient="records", date_format="iso", double_precision=15))
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if hasattr(value, "to_dict"):
        return {
            key: part for key, part in value.to_dict().items() if (key, part) != ("config", ALTAIR_CONFIG)
        }
    if isinstance(value, Iterable):
        return [plain(item) for item in value]
    raise TypeError(f"Chartlore cannot read a {type(value).__name__}")


def encoded(value: Any) -> str:
    return json.dumps(plain(value))


def several(items: Any) -> list[Any]:
    """One text, path, dict or chart stands for a list of itself."""
    is_one = isinstance(items, str | os.PathLike | Mapping) or not isinstance(items, Iterable)
    return [items] if is_one else list(items)


def between[T: (int, float)](name: str, value: T, low: float, high: float) -> T:
    if not low <= value <= high:
        raise InputError(f"error: {name} is {value}; give a number from {low} to {high}")
    return value
