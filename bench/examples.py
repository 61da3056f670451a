"""Learning from single charts: Gosling specs by origin."""

import tempfile
from pathlib import Path

from bench.harness import Setting, chartlore, percent, print_table
from bench.people import write_index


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
        report_gosling(setting.data / "gosling" / "specs", Path(scratch))
