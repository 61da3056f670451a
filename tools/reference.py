"""Writes docs/options.md and Python's typed keywords from the engine's declarations."""

import importlib.util
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]

type Json = dict[str, Any]

PYTHON_TYPES = {
    "flag": "bool",
    "integer": "int",
    "number": "float",
    "text": "str",
    "path": "FilePath",
    "size": "tuple[float, float]",
    "json": "JsonLike",
    "chart": "Chart",
    "table": "TableLike",
    "knowledge_base": "Rules",
}

# These take the factors of a layout as keywords too, which a TypedDict cannot say.
UNTYPED = {"layout show", "layout check", "layout suggest"}

# The functions take these by position, or set them by themselves.
NOT_KEYWORDS = {"corpus", "fields", "fix"}


def operations() -> dict[str, Json]:
    """From the compiled module alone, since the package imports what is written here."""
    (path,) = (ROOT / "build/release/apps/python/package/chartlore").glob("_core*.so")
    spec = importlib.util.spec_from_file_location("chartlore._core", path)
    assert spec is not None and spec.loader is not None
    core = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(core)
    declared: dict[str, Json] = json.loads(core.operations)
    return declared


def python_type(option: Json) -> str:
    kind = f"Literal{json.dumps(option['choices'])}" if option["choices"] else PYTHON_TYPES[option["type"]]
    if option["type"] == "settings":
        return f"Mapping[str, {kind}]"
    return f"{kind} | Iterable[{kind}]" if option["is_list"] else kind


def typed_dict(name: str, base: str, options: list[Json]) -> str:
    lines = [f"    {option['name']}: {python_type(option)} | None" for option in options]
    return "\n".join(
        [f"class {name.title().replace(' ', '')}Options({base}, total=False):", *(lines or ["    pass"])]
    )


def groups_of(declared: dict[str, Json]) -> dict[str, list[Json]]:
    """The options that several operations share, by their heading."""
    groups: dict[str, dict[str, Json]] = {}
    for operation in declared.values():
        for option in operation["options"]:
            groups.setdefault(option["group"], {})[option["name"]] = option
    return {heading: list(options.values()) for heading, options in groups.items() if heading}


def class_name(heading: str) -> str:
    return heading.replace("'", "")


def python_text(declared: dict[str, Json]) -> str:
    classes = [
        typed_dict(class_name(heading), "TypedDict", shared)
        for heading, shared in groups_of(declared).items()
    ]
    for name, operation in declared.items():
        if name in UNTYPED:
            continue
        headings = dict.fromkeys(option["group"] for option in operation["options"] if option["group"])
        bases = ", ".join(f"{class_name(heading).title().replace(' ', '')}Options" for heading in headings)
        own = [
            option
            for option in operation["options"]
            if option["use"] in ("optional", "required_by_command")
            and not option["group"]
            and option["name"] not in NOT_KEYWORDS
        ]
        classes.append(typed_dict(name, bases, own))
    head = (
        '"""The keywords of each function. `make reference` writes this. See docs/options.md."""\n\n'
        "from collections.abc import Iterable, Mapping\nfrom typing import Literal, TypedDict\n\n"
        "from chartlore._inputs import Chart, FilePath, JsonLike, Rules, TableLike\n\n\n"
    )
    ruff = [str(Path(sys.executable).with_name("ruff")), "format", "-"]
    return subprocess.run(
        ruff, input=head + "\n\n\n".join(classes), capture_output=True, text=True, check=True, cwd=ROOT
    ).stdout


def row_of(option: Json) -> str:
    flag = option["flag"].replace(",", "`, `")
    usage = "`" + f"{flag} {option['placeholder']}".strip() + "`"
    notes = [option["help"]]
    if option["choices"]:
        notes.append("One of " + ", ".join(f"`{choice}`" for choice in option["choices"]))
    if option["type"] in ("integer", "number") and option["range"][1] < 1e9:
        notes.append("From {:,.10g} to {:,.10g}".format(*option["range"]))
    if option["is_list"] or option["type"] == "settings":
        notes.append("It may be repeated" if option["flag"].startswith("-") else "There may be several")
    if option["use"] in ("required", "required_by_command") and option["flag"].startswith("-"):
        notes.append("Required" if option["use"] == "required" else "The command requires it")
    if option["needs"] and not option["group"]:
        notes.append("It needs " + f"`{option['needs']}` {option['needs_value']}".strip())
    if option["excludes"]:
        notes.append("Not with " + " or ".join(f"`{other}`" for other in option["excludes"]))
    default = "" if option["default"] is None or option["type"] == "flag" else f"`{option['default']}`"
    keyword = "" if option["use"] == "command_only" else f"`{option['name']}`"
    return f"| {usage} | {keyword} | {default} | {'. '.join(notes)} |"


def table_of(options: list[Json]) -> str:
    return "\n".join(
        ["| Command | Keyword | Default | Meaning |", "|---|---|---|---|", *map(row_of, options)]
    )


def link_to(heading: str) -> str:
    return f"[{heading[0].lower()}{heading[1:]}](#{class_name(heading).lower().replace(' ', '-')})"


def manual_text(declared: dict[str, Json]) -> str:
    parts = [
        "# Options",
        "Each option as the command spells it, and as a keyword in [Python](python.md) and [C++](cpp.md).\n"
        "Python takes the charts, table, corpus or layouts by position.\n"
        "[Commands](commands.md) says what each operation gives. `make reference` writes this page.",
    ]
    for name, operation in declared.items():
        headings = dict.fromkeys(option["group"] for option in operation["options"] if option["group"])
        parts += [
            f"## {name}",
            f"{operation['summary']}. It also takes the options for {' and '.join(map(link_to, headings))}.",
            table_of([option for option in operation["options"] if not option["group"]]),
        ]
    for heading, options in groups_of(declared).items():
        parts += [f"## {heading}", table_of(options)]
    return "\n\n".join(parts) + "\n"


def files() -> dict[Path, str]:
    declared = operations()
    return {
        ROOT / "docs/options.md": manual_text(declared),
        ROOT / "apps/python/chartlore/_options.py": python_text(declared),
    }


if __name__ == "__main__":
    for path, text in files().items():
        if "--check" not in sys.argv:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path.relative_to(ROOT)} is out of date; run `make reference`")
