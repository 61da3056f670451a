"""Revising the built-in rules with 40 judgements on one matter: what carries over, and what stays."""

import itertools
import random
import warnings
from typing import Any, NamedTuple

from bench.harness import Setting, percent, print_table, python_package
from bench.tastes import TASTES, Request, Taste, known_and_new_requests

JUDGEMENTS = 40


class Outcome(NamedTuple):
    """Each list has one verdict for each request on the new tables that it concerns."""

    carried_over: list[bool]
    objected_to: list[bool]
    stayed: list[bool]
    kb: Any


def revise(taste: Taste, known: list[Request], new: list[Request]) -> Outcome:
    """A person votes down first recommendations. If too few differ, they are shown some again."""
    package = python_package()
    disliked = [spec for request in known if taste.dislikes(spec := request.first_chart().spec)]
    random.Random(0).shuffle(disliked)
    votes = itertools.islice(itertools.cycle(disliked), JUDGEMENTS)
    kb = package.learn([{"positive": taste.mend(spec), "negative": spec} for spec in votes], base="general")
    outcome = Outcome([], [], [], kb)
    for request in new:
        before, after = request.first_chart(), request.first_chart(kb)
        if taste.dislikes(before.spec):
            outcome.carried_over.append(taste.is_followed(before.spec, after.spec))
            findings = package.lint(before.spec, kb=kb)["suggestions"]
            outcome.objected_to.append(any(finding["severity"] == "suggestion" for finding in findings))
        else:
            outcome.stayed.append(before.summary == after.summary)
    return outcome


def report(setting: Setting) -> None:
    def on_studies(kb: Any) -> str:
        return percent(python_package().audit(setting.pairs, kb=kb)["kb"]["accuracy"])

    with warnings.catch_warnings(action="ignore"):
        known, new = known_and_new_requests(setting)
        rows = [["None", "", "", "", on_studies("general")]]
        for name, taste in TASTES.items():
            *verdicts, kb = revise(taste, known, new)
            rows.append([name, *(f"{sum(each)} of {len(each)}" for each in verdicts), on_studies(kb)])
    header = ["Taste", "Carries over", "`lint` objects", "Other first charts stay", "The studies (%)"]
    print_table(f"Revising `general` with {JUDGEMENTS} judgements", header, rows)
