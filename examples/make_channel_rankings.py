"""Prints channel-rankings.jsonl, a corpus whose labels are rule-derived. Nobody judged these charts.

Each pair shows the same table twice and changes only how the field of interest is shown. The label
follows the ranking of perceptual tasks in J. Mackinlay, "Automating the Design of Graphical
Presentations of Relational Information", ACM Transactions on Graphics 5(2), 1986, whose quantitative
column extends Cleveland and McGill's.
"""

import json
from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

type Json = dict[str, Any]


class Cue(NamedTuple):
    """One way to show a field."""

    channel: str
    mark: str = "point"
    coordinates: str = "cartesian"
    scale: str | None = None  # by default, whatever suits the field


POSITION = Cue("y")
LENGTH = Cue("y", mark="bar")
ANGLE = Cue("y", mark="bar", coordinates="polar")
AREA = Cue("size")
LIGHTNESS = Cue("color")
HUE = Cue("color", scale="categorical")
SHAPE = Cue("shape")

# Best first, and only the cues that Draco's vocabulary can express for that kind of data.
RANKINGS = {
    "quantitative": [POSITION, LENGTH, ANGLE, AREA, LIGHTNESS, HUE],
    "ordinal": [POSITION, LIGHTNESS, HUE, AREA],
    "nominal": [POSITION, HUE, LIGHTNESS, SHAPE, AREA],
}
FIELD_TYPES = {"quantitative": "number", "ordinal": "datetime", "nominal": "string"}


def chart(cue: Cue, level: str, rows: int, other_level: str) -> Json:
    def field(name: str, level: str) -> Json:
        return {"name": name, "type": FIELD_TYPES[level], "unique": rows if level == "quantitative" else 6}

    def scale_for(level: str) -> str:
        return "linear" if level == "quantitative" else "ordinal"

    encodings = [{"channel": "x", "field": "other"}, {"channel": cue.channel, "field": "focus"}]
    scales = [
        {"channel": "x", "type": scale_for(other_level)},
        {"channel": cue.channel, "type": cue.scale or scale_for(level)},
    ]
    view = {
        "coordinates": cue.coordinates,
        "mark": [{"type": cue.mark, "encoding": encodings}],
        "scale": scales,
    }
    fields = [field("focus", level) | {"interesting": True}, field("other", other_level)]
    return {"number_rows": rows, "field": fields, "view": [view]}


def pairs() -> Iterator[Json]:
    for level, ranking in RANKINGS.items():
        for rows in (12, 30, 80, 200, 500):
            for other_level in ("quantitative", "nominal"):
                for better, worse in combinations(ranking, 2):
                    yield {
                        "source": f"rule-derived: {level}",
                        "positive": chart(better, level, rows, other_level),
                        "negative": chart(worse, level, rows, other_level),
                    }


if __name__ == "__main__":
    for pair in pairs():
        print(json.dumps(pair, separators=(",", ":")))
