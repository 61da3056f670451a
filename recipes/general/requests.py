"""Made-up requests: some fields of a table that does not exist."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from math import prod

QUANTITIES = ("amount", "level")


@dataclass(frozen=True)
class Field:
    type: str
    role: str
    unique: int
    is_crowded: bool = False  # so that only a log scale spreads it
    label_length: int = 0
    periods: int = 0  # that a suitable time unit gives; none for a column of years
    survey: tuple[tuple[str, str], ...] = ()  # other attributes that fields.lp reads


@dataclass(frozen=True)
class Request:
    rows: int
    fields: tuple[Field, ...]
    task: str | None

    def keys(self) -> Iterator[tuple[int, ...]]:
        """The sets of fields that tell the rows apart, which here is whenever they have room to."""
        for size in (1, 2, 3):
            for members in combinations(range(len(self.fields)), size):
                room = prod(self.fields[f].unique for f in members)
                if room == self.rows or any(self.fields[f].unique == self.rows for f in members):
                    yield members

    def has_row_per_mark(self) -> bool:
        """Whether it suits a scatter plot, or the fields that are no quantities tell the rows apart."""
        places = [field.unique for field in self.fields if field.role not in QUANTITIES]
        return len(self.fields) - len(places) > 1 or prod(places) == self.rows

    def folded(self, units: str) -> "Request":
        """With its quantities as one, as `recommend` also tries them."""
        measures = [field for field in self.fields if field.role in QUANTITIES]
        names = Field("string", "category", len(measures), label_length=9, survey=(("names_columns", units),))
        values = replace(measures[0], is_crowded=False, survey=(("holds_columns", "true"),))
        rest = [field for field in self.fields if field.role not in QUANTITIES]
        return Request(self.rows * len(measures), (*rest, names, values), self.task)


def made_up_field(kind: str, unique: int, rows: int, draw: random.Random) -> Field:
    match kind:
        case "Q":
            is_distinct = rows < 40 or (rows < 5000 and draw.random() < 0.3)
            distinct = rows if is_distinct else min(rows, draw.choice([35, 90, 300, 2500]))
            return Field("number", draw.choice(QUANTITIES), distinct, is_crowded=draw.random() < 0.25)
        case "T":
            periods = draw.choice([0, unique]) if unique <= 24 else draw.choice([10, 20, min(48, unique - 1)])
            return Field("datetime", "time", unique, periods=periods)
        case "N":
            return Field("string", "category", unique, label_length=draw.choice([1, 4, 7, 9, 14, 25]))
    roles = {"G": "ordered", "S": "step", "C": "calendar", "X": "longitude", "Y": "latitude"}
    return Field("number", roles[kind], unique or rows)


def made_up_request(kinds: str, draw: random.Random) -> Request:
    """A letter for each field: Quantity, Nominal, Grade, Time, Step, Calendar part, or X and Y on a map."""
    sizes = {
        "N": [2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 30, 50, 120, 300],
        "G": [2, 3, 5, 6, 8],
        "T": [3, 6, 12, 24, 40, 60, 120, 400, 1500],
        "S": [6, 20, 40, 100],
        "C": [7, 12, 24],
    }
    uniques = [draw.choice(sizes.get(kind, [0])) for kind in kinds]
    grid = prod(unique for unique in uniques if unique)
    is_grid = "Q" in kinds and 1 < grid <= 15_000 and draw.random() < 0.5
    rows = grid if is_grid else max(*uniques, draw.choice([12, 40, 150, 400, 1500, 4000, 50_000, 10**6]))
    if "G" in kinds:
        rows = max(rows, 60)
    fields = tuple(
        made_up_field(kind, unique, rows, draw) for kind, unique in zip(kinds, uniques, strict=True)
    )
    # The studies say much about tasks, but compare no summary with the rows that it stands for.
    task = draw.choice([None, None, "value", "summary"]) if kinds == "NQ" and not is_grid else None
    return Request(rows, fields, task)
