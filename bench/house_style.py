"""A house style of three tastes is planted in 50 examples, and must show on new tables."""

import random
import warnings
from typing import Any

from bench.harness import Json, Setting, print_table, python_package
from bench.tastes import TASTES, Request, known_and_new_requests, mark_of

EXAMPLES = 50


def house_examples(known: list[Request]) -> list[Json]:
    """First recommendations, as the house would draw them. Each taste shows in up to a fifth of them."""
    specs = [request.first_chart().spec for request in known]
    random.Random(0).shuffle(specs)
    examples = []
    for taste in TASTES.values():
        examples += [taste.mend(spec) for spec in specs if taste.dislikes(spec)][: EXAMPLES // 5]
    examples += [spec for spec in specs if not any(taste.dislikes(spec) for taste in TASTES.values())]
    return examples[:EXAMPLES]


def verdicts_on(kb: Any, new: list[Request]) -> dict[str, list[bool]]:
    """For each taste, whether its requests follow it, and whether the other requests keep their mark."""
    verdicts: dict[str, list[bool]] = {name: [] for name in [*TASTES, "Others keep their mark"]}
    for request in new:
        before, after = request.first_chart().spec, request.first_chart(kb).spec
        if name := next((name for name, taste in TASTES.items() if taste.dislikes(before)), None):
            verdicts[name].append(TASTES[name].is_followed(before, after))
        else:
            verdicts["Others keep their mark"].append(mark_of(before) == mark_of(after))
    return verdicts


def report(setting: Setting) -> None:
    rows = []
    with warnings.catch_warnings(action="ignore"):
        known, new = known_and_new_requests(setting)
        examples = house_examples(known)
        for name, base in (("`--examples`", None), ("With `--base general`", "general")):
            verdicts = verdicts_on(python_package().learn(examples=examples, base=base), new)
            rows.append([name, *(f"{sum(each)} of {len(each)}" for each in verdicts.values())])
    print_table(f"A house style from {len(examples)} examples, on new tables", ["Rules", *verdicts], rows)
