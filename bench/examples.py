"""Learning from single charts: people's Vega-Lite by repository, and Gosling specs by origin."""

import json
import tempfile
import warnings
from collections import Counter
from pathlib import Path

from bench.harness import Json, Setting, chartlore, percent, print_table, python_package
from bench.tastes import mark_of, table_of

FOLDS = 5
FAMILIES = {"trail": "line", "area": "line", "circle": "point", "square": "point", "tick": "point"}
POSITIONS = ("x", "y", "x2", "y2", "theta", "latitude", "longitude")


def design_of(spec: Json) -> tuple[str, set[str]]:
    """The family of its mark, and the columns that place the marks."""
    mark = mark_of(spec)
    channels = (spec.get("encoding", {}).get(name, {}) for name in POSITIONS)
    return FAMILIES.get(mark, mark), {
        str(one["field"]).replace("\\", "") for one in channels if "field" in one
    }


def place_of_design(entry: Json, people: Path, kb: object) -> int | None:
    """Where among the first three proposals for a chart's columns its own design is, from 0."""
    package = python_package()
    file = people / entry["spec"]
    spec = json.loads(file.read_text())
    try:
        with warnings.catch_warnings(action="ignore"):
            proposals = package.recommend(table_of(spec, file), fields=entry["fields"], k=3, kb=kb)
    except package.InputError:
        return None
    designs = [design_of(proposal.spec) for proposal in proposals]
    return designs.index(design_of(spec)) if design_of(spec) in designs else None


def write_index(entries: list[Json], folder: Path, index: Path) -> Path:
    lines = ({"chart": str((folder / entry["spec"]).resolve()), "author": entry["repo"]} for entry in entries)
    index.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return index


def report_people(people: Path, scratch: Path) -> None:
    entries = [json.loads(line) for line in (people / "index.jsonl").read_text().splitlines()]
    plain = [entry for entry in entries if entry["plain"]]
    # The largest repositories are dealt out first, so that the folds are alike.
    order = [repo for repo, _ in Counter(entry["repo"] for entry in plain).most_common()]
    learned: list[int | None] = []
    tested: list[Json] = []
    for fold in range(FOLDS):
        held = set(order[fold::FOLDS])
        index = write_index(
            [entry for entry in entries if entry["repo"] not in held], people, scratch / "index.jsonl"
        )
        chartlore(
            "learn",
            "--examples",
            index,
            "--allow",
            people,
            "--holdout",
            0,
            "--no-report",
            "-o",
            scratch / "kb",
        )
        kb = python_package().load(scratch / "kb")
        own = [entry for entry in plain if entry["repo"] in held]
        learned += [place_of_design(entry, people, kb) for entry in own]
        tested += own
    built_in = [place_of_design(entry, people, "general") for entry in tested]
    rows = [
        [name, percent(places.count(0) / len(places)), percent(1 - places.count(None) / len(places))]
        for name, places in (
            ("Learned from the other repositories", learned),
            ("The built-in rules", built_in),
        )
    ]
    print_table(
        f"The author's design among the proposals (%), for {len(plain)} charts",
        ["Rules", "First", "In three"],
        rows,
    )


def report_gosling(specs: Path, scratch: Path) -> None:
    entries = [
        {"spec": file.name, "repo": file.name.split("_")[0].split("-")[0]}
        for file in sorted(specs.glob("*.json"))
    ]
    index = write_index(entries, specs, scratch / "gosling.jsonl")
    result = chartlore(
        "eval",
        "--examples",
        index,
        "--allow",
        specs,
        "--leave-out",
        "author",
        "--against",
        "genomics",
        "--keep-weights",
    ).result
    rows = [
        [name, f"{own['rules']:.0f}", percent(own["accuracy"]), percent(own["examples_first"]["share"])]
        for name, own in (
            ("Learned from the other origins", result),
            ("The built-in rules", result["against"]),
        )
    ]
    specs_used = result["examples_first"]["of"]
    title = f"Gosling specs (%), {specs_used} from {result['splits']} origins, each left out in turn"
    print_table(title, ["Rules", "Number", "Pairs", "First among its edits"], rows)


def report(setting: Setting) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        report_people(setting.data / "people", Path(scratch))
        report_gosling(setting.data / "gosling" / "specs", Path(scratch))
