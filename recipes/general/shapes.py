"""The shapes of request for which people have chosen charts, so that no guideline need speak."""

import json
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import clingo

from recipes.general.requests import Request

COMMAND = Path(__file__).resolve().parents[2] / "build" / "bin" / "chartlore"

# Fewer may share a course or a template.
LEAST_AUTHORS = 6

KINDS = {
    "time": "time", "step": "step", "calendar": "step", "longitude": "coordinate", "latitude": "coordinate",
    "amount": "quantity", "level": "quantity", "share": "quantity", "measure": "quantity",
}  # fmt: skip

type Shape = tuple[tuple[str, ...], bool, bool]


def shape(fields: Iterable[tuple[str, int]], rows: int, *, has_row_per_mark: bool) -> Shape:
    """Its fields' kinds by role and size, whether a mark is a row, and whether it is large."""
    kinds = (KINDS.get(role, "few names" if unique <= 8 else "many names") for role, unique in fields)
    return tuple(sorted(kinds)), has_row_per_mark, rows > 5000


def shape_of_request(request: Request) -> Shape:
    fields = ((field.role, field.unique) for field in request.fields)
    return shape(fields, request.rows, has_row_per_mark=request.has_row_per_mark())


def shape_of_chart(chart: Path) -> Shape | None:
    """None unless it has one mark."""
    converted = subprocess.run(
        [COMMAND, "convert", chart, "--to", "facts"], capture_output=True, text=True, check=False
    )
    stated: dict[str, dict[str, str]] = defaultdict(dict)
    for line in converted.stdout.splitlines():
        key, owner, value = clingo.parse_term(line.rstrip(".")).arguments
        stated[str(key)][str(owner) if line.startswith("attribute") else str(value)] = str(value)
    if len(stated["mark"]) != 1 or not stated["number_rows"]:
        return None
    fields = [(role, int(stated["(field,unique)"][field])) for field, role in stated["(field,role)"].items()]
    is_summarised = bool(stated["(encoding,aggregate)"]) or "boxplot" in stated["(mark,type)"].values()
    return shape(fields, int(stated["number_rows"]["root"]), has_row_per_mark=not is_summarised)


def shapes_chosen_for(index: Path) -> set[Shape]:
    """`index` is one of examples, as `learn --examples` reads it."""
    authors: dict[Shape | None, set[str]] = defaultdict(set)
    for line in index.read_text().splitlines():
        entry = json.loads(line)
        authors[shape_of_chart(index.parent / entry["spec"])].add(entry["repo"])
    return {one for one, names in authors.items() if one and len(names) >= LEAST_AUTHORS}
