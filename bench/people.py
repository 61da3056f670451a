"""Whether `recommend` proposes what people drew, and what each source of the built-in rules adds to that."""

import json
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from bench.agreement import PROPOSALS, PlainChart, design_of, place_of, plain_charts, shares
from bench.harness import CHARTLORE, Json, Setting, chartlore, percent, print_table, python_package
from bench.peers import peers_of

ROOT = CHARTLORE.parents[2]
FOLDS = 10
SOURCES = ("people's charts", "the studies", "rule-derived pairs")

type Places = list[int | None]


def places_by(kb: Any, charts: list[PlainChart]) -> Places:
    """Each table is read from its file, unless that holds several lists of rows."""
    package, places = python_package(), []
    for chart in charts:
        has_lists = isinstance(chart.table, Path) and chart.table.read_bytes().lstrip().startswith(b"{")
        try:
            with warnings.catch_warnings(action="ignore"):
                found = package.recommend(
                    chart.rows if has_lists else chart.table, chart.fields, k=PROPOSALS, kb=kb
                )
        except package.InputError:
            found = []
        places.append(place_of(chart.design, [design_of(proposal.spec) for proposal in found]))
    return places


def write_index(entries: list[Json], folder: Path, index: Path) -> Path:
    lines = ({"spec": str((folder / entry["spec"]).resolve()), "repo": entry["repo"]} for entry in entries)
    index.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return index


def write_derived_pairs(index: Path | None, file: Path) -> Path:
    """With no index of people's charts, they cover every shape of request."""
    with file.open("w") as pairs:
        subprocess.run(
            [sys.executable, "-m", "recipes.general", *filter(None, [index])],
            stdout=pairs,
            cwd=ROOT,
            check=True,
        )
    return file


def learn_general(corpora: list[Path], index: Path | None, setting: Setting, kb: Path) -> Path:
    """As `make general-knowledge` does."""
    options = (ROOT / "recipes/general/options").read_text().replace("recipes/", f"{ROOT}/recipes/").split()
    examples = ["--examples", index, "--allow", setting.data / "people"] if index else []
    chartlore("learn", *corpora, *examples, *options, "--holdout", 0, "--no-report", "-o", kb)
    return kb


def folds_of(
    setting: Setting, charts: list[PlainChart], count: int, scratch: Path
) -> Iterator[tuple[Path, Path, list[PlainChart]]]:
    """The index of each fold's examples, the pairs that go with them, and the charts that are left out."""
    people = setting.data / "people"
    entries = [json.loads(line) for line in (people / "index.jsonl").read_text().splitlines()]
    # The largest repositories are dealt out first, so that the folds are alike.
    order = [repo for repo, _ in Counter(chart.repo for chart in charts).most_common()]
    for fold in range(count):
        held: Collection[str] = order[fold::count]
        index = write_index(
            [entry for entry in entries if entry["repo"] not in held], people, scratch / "index.jsonl"
        )
        yield (
            index,
            write_derived_pairs(index, scratch / "derived.jsonl"),
            [chart for chart in charts if chart.repo in held],
        )


def accuracy_on_pairs(kb: Path | str, pairs: Path) -> float:
    return float(chartlore("audit", pairs, "--kb", kb).result["kb"]["accuracy"])


def report(setting: Setting) -> None:
    charts = plain_charts(setting.data / "people")
    places: dict[str, Places] = {name: [] for name in ("", *SOURCES)}
    on_pairs: dict[str, list[tuple[float, float]]] = {name: [] for name in places}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        guidelines = write_derived_pairs(None, scratch / "guidelines.jsonl")

        def measure(without: str, corpora: list[Path], index: Path | None, tested: list[PlainChart]) -> None:
            kb = learn_general(corpora, index, setting, scratch / "kb")
            places[without] += places_by(python_package().load(kb), tested)
            on_pairs[without].append(
                (accuracy_on_pairs(kb, setting.pairs), accuracy_on_pairs(kb, guidelines))
            )

        measure(SOURCES[0], [setting.pairs, guidelines], None, charts)
        for index, derived, held in folds_of(setting, charts, FOLDS, scratch):
            measure("", [setting.pairs, derived], index, held)
            measure(SOURCES[1], [derived], index, held)
            measure(SOURCES[2], [setting.pairs], index, held)

    rows = {f"Chartlore, learned without the chart's repository ({FOLDS} folds)": places[""]}
    rows["Chartlore's built-in rules, which were learned from these charts"] = places_by("general", charts)
    for name, peer in peers_of(setting).items():
        rows[name] = [
            place_of(chart.design, found) for chart, found in zip(charts, peer(charts), strict=True)
        ]
    title = f"The author's design among the proposals (%), for {len(charts)} charts"
    print_table(
        title,
        ["Recommender", "First", "In three"],
        ([name, *map(percent, shares(own))] for name, own in rows.items()),
    )

    def mean_of(without: str, column: int) -> str:
        return percent(sum(both[column] for both in on_pairs[without]) / len(on_pairs[without]))

    print_table(
        "What dropping a source costs (%)",
        ["Learned from", "First", "In three", "Studies' pairs", "Rule-derived pairs"],
        (
            [
                f"All but {name}" if name else "All",
                *map(percent, shares(own)),
                mean_of(name, 0),
                mean_of(name, 1),
            ]
            for name, own in places.items()
        ),
    )
