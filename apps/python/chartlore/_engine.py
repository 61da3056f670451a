"""Calling the engine, by its own declaration of each operation's options."""

import json
from collections.abc import Mapping
from typing import Any

from chartlore import _core
from chartlore._frames import stream_of
from chartlore._inputs import HeldRules, Json, Table, encoded, several

OPERATIONS: dict[str, Json] = json.loads(_core.operations)
OPTIONS: dict[str, dict[str, Json]] = {
    name: {option["name"]: option for option in operation["options"] if option["use"] != "command_only"}
    for name, operation in OPERATIONS.items()
}


def checked(operation: str, options: Mapping[str, Any]) -> Json:
    """The options that have a value, each as a list if it takes one."""
    declared = OPTIONS[operation]
    if unknown := options.keys() - declared.keys():
        raise TypeError(f"unknown option {min(unknown)!r}")
    return {
        name: several(value) if declared[name]["is_list"] else value
        for name, value in options.items()
        if value is not None
    }


def held_table(source: Any, options: Json, as_written: bool = False) -> _core.Table | None:
    """None for a path or a list of rows, which the engine reads by itself."""
    if isinstance(source, Table):
        return source._core
    if (stream := stream_of(source)) is None:
        return None
    reading = {name: options[name] for name in options.keys() & OPTIONS["schema"].keys() - {"table"}}
    return _core.Table.of_frame(stream, encoded(reading), as_written)


def run(operation: str, /, **options: Any) -> _core.Result:
    given = checked(operation, options)
    tables, rules = {}, {}
    for name, value in list(given.items()):
        kind = OPTIONS[operation][name]["type"]
        if kind == "knowledge_base" and isinstance(value, HeldRules):
            rules[name] = given.pop(name)._core
        elif kind == "table" and (table := held_table(value, given, as_written=name == "factors")):
            tables[name] = table
            del given[name]
    return _core.run(operation, encoded(given), tables, rules)


def ask(operation: str, /, **options: Any) -> Any:
    """What the command prints with --json."""
    return json.loads(run(operation, **options).take_json())
