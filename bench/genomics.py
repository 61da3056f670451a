"""The genomics knowledge base: on its own pairs, on seeds left out, and on real specs."""

import tempfile
from pathlib import Path

from bench.harness import CHARTLORE, Setting, chartlore, print_table

SEEDS = sorted((CHARTLORE.parents[2] / "recipes" / "genomics").glob("*.gos.json"))


def report(setting: Setting) -> None:
    with tempfile.TemporaryDirectory() as folder:
        own, real = Path(folder) / "own.jsonl", Path(folder) / "real.jsonl"
        chartlore("pairs", *SEEDS, "--labelled-only", "--count", 80, "--depth", 3, "-o", own)
        rows = []
        for name, options in [
            ("Ten random holdouts", []),
            ("Each seed chart left out", ["--leave-out", "seed"]),
        ]:
            result = chartlore("eval", own, "--long-list", "--max-rules", 50, *options).result
            rows.append([name, f"{result['pairs']:,}", f"{100 * result['accuracy']:.1f}"])

        specs = sorted((setting.data / "gosling" / "specs").glob("*.json"))
        chartlore("pairs", *specs, "--labelled-only", "--depth", 1, "--count", 20, "-o", real)
        result = chartlore("audit", real, "--kb", "genomics").result
        rows.append(
            [f"{len(specs)} real specs", f"{result['pairs']:,}", f"{100 * result['kb']['accuracy']:.1f}"]
        )
        print_table("Genomics", ["Test", "Pairs", "Accuracy (%)"], rows)
