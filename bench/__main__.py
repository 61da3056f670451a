import argparse
from collections.abc import Callable
from pathlib import Path

from bench import (
    accuracy,
    bar_layouts,
    engine,
    examples,
    experiments,
    genomics,
    growth,
    house_style,
    labelling,
    layouts,
    lint,
    people,
    recommend,
    revision,
    scaling,
    speed,
    tables,
)
from bench.harness import Setting

BENCHMARKS: dict[str, Callable[[Setting], None]] = {
    "accuracy": accuracy.report,
    "bar-layouts": bar_layouts.report,
    "revision": revision.report,
    "house-style": house_style.report,
    "examples": examples.report,
    "people": people.report,
    "speed": speed.report,
    "recommend": recommend.report,
    "lint": lint.report,
    "engine": engine.report,
    "tables": tables.report,
    "genomics": genomics.report,
    "layouts": layouts.report,
    "labelling": labelling.report,
    "scaling": scaling.report,
    "growth": growth.report,
    "experiments": experiments.report,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds perception/")
    parser.add_argument("--draco", type=Path, help="a checkout of Draco 2, for the rows that run its rules")
    parser.add_argument(
        "--before", type=Path, help="another build of the command, to start, lint and read tables beside"
    )
    parser.add_argument("--peers", type=Path, help="a folder whose node_modules has compassql and @antv/ava")
    parser.add_argument("only", nargs="*", choices=list(BENCHMARKS), help="by default, all of them")
    arguments = parser.parse_args()
    for name in arguments.only or BENCHMARKS:
        BENCHMARKS[name](Setting(arguments.data, arguments.draco, arguments.before, arguments.peers))


main()
