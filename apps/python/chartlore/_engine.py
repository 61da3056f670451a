"""Calling the engine, by its own declaration of each operation's options."""

import json
import math
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from chartlore import _core
from chartlore._frames import stream_of
from chartlore._inputs import HeldRules, Json, Table, encoded, plain, several

OPERATIONS: dict[str, Json] = json.loads(_core.operations)
OPTIONS: dict[str, dict[str, Json]] = {
    name: {option["name"]: option for option in operation["options"] if option["use"] != "command_only"}
    for name, operation in OPERATIONS.items()
}
READING = {name for name, option in OPTIONS["schema"].items() if name not in ("table", "threads")}


def fitted(option: Json, value: Any) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)  # for the engine to refuse, where null would mean the default
    return several(value) if option["is_list"] else value


def checked(operation: str, options: Mapping[str, Any]) -> Json:
    """The options that have a value, each as a list if it takes one."""
    declared = OPTIONS[operation]
    if unknown := options.keys() - declared.keys():
        hint = "".join(f"; did you mean {meant!r}?" for meant in get_close_matches(min(unknown), declared, 1))
        raise TypeError(f"unknown option {min(unknown)!r}{hint}")
    return {name: fitted(declared[name], value) for name, value in options.items() if value is not None}


def read_frame(source: Any, options: Json, as_written: bool = False) -> _core.Table | None:
    """None unless it is a frame."""
    stream = stream_of(source)
    reading = {name: options[name] for name in options.keys() & READING}
    return None if stream is None else _core.Table.of_frame(stream, encoded(reading), as_written)


def encoded_options(options: Json) -> str:
    values = {}
    for name, value in options.items():
        try:
            values[name] = plain(value)
        except _core.InputError as error:
            raise _core.InputError(str(error).replace("error:", f"error: `{name}`:", 1)) from None
    return json.dumps(values)


def run(operation: str, /, **options: Any) -> _core.Result:
    given = checked(operation, options)
    tables, rules = {}, {}
    for name, value in list(given.items()):
        if isinstance(value, HeldRules):
            rules[name] = given.pop(name)._core
        elif isinstance(value, Table):
            tables[name] = given.pop(name)._core
        elif OPTIONS[operation][name]["type"] == "table" and (
            frame := read_frame(value, given, name == "factors")
        ):
            tables[name] = frame
            # Beside `data`, the options for reading are also for the tables that specs name.
            spent = {name} if name == "data" else {name, *READING}
            given = {key: value for key, value in given.items() if key not in spent}
    return _core.run(operation, encoded_options(given), tables, rules)


def ask(operation: str, /, **options: Any) -> Any:
    """What the command prints with --json."""
    return json.loads(run(operation, **options).take_json())
