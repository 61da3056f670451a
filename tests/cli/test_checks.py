"""Each check, on the bad and the good example that the manual gives for it."""

import json
import re
from pathlib import Path

import clingo
import pytest

ROOT = Path(__file__).resolve().parents[2]
ENTRY = re.compile(r"^### (\w+)\n\n(.*?)\n\n```diff\n(.*?)```", re.M | re.S)
MANUAL = (ROOT / "docs/checks.md").read_text()
ENTRIES = {rule: diff for rule, _, diff in ENTRY.findall(MANUAL)}


def side(diff, other_sign):
    return "\n".join(line[1:] for line in diff.splitlines() if not line.startswith(other_sign))


def rules_of(chart):
    return [finding["rule"] for finding in chart["faults"] + chart["suggestions"]]


def declared():
    text = "".join(
        path.read_text() for name in ("hard", "drawn") for path in ROOT.glob(f"domains/*/{name}.lp")
    )
    return {"unknown_field": "hard"} | {
        rule: kind for kind, rule in re.findall(r"@(hard|warning)\((\w+)\)", text)
    }


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checks")
    (folder / "examples").mkdir()
    (folder / "examples/bakery.csv").write_text((ROOT / "examples/bakery.csv").read_text())
    for rule, diff in ENTRIES.items():
        for name, sign in (("bad", "+"), ("good", "-"), ("fixed", "+")):
            (folder / f"{name}-{rule}").write_text(side(diff, sign))
    return folder


def lint_all(cli, folder, name, *options, status):
    files = [f"{name}-{rule}" for rule in ENTRIES]
    found = cli("lint", *files, "--soft", 0, "--json", *options, cwd=folder, status=status).json
    return dict(zip(ENTRIES, found, strict=True))


def test_every_check_has_an_entry():
    assert sorted(ENTRIES) == sorted(declared())


def test_a_bad_example_fails_its_check_and_a_fix_cures_it(cli, folder):
    bad = lint_all(cli, folder, "fixed", "--fix", "--in-place", status=1)
    after = lint_all(cli, folder, "fixed", status=1)
    kinds = declared()
    for rule, chart in bad.items():
        findings = chart["faults" if kinds[rule] == "hard" else "suggestions"]
        assert rule in [finding["rule"] for finding in findings], rule
        assert not any("{" in finding["description"] for finding in findings), rule
        unfixed = [one["rule"] for one in chart["faults"] + chart["suggestions"] if not one["fix"]]
        assert sorted(rules_of(after[rule])) == sorted(unfixed), rule
    fixable = {
        rule
        for fix in json.loads((ROOT / "domains/general/fixes.json").read_text())
        for rule in [fix["rule"]]
        if isinstance(rule, str)
    }
    # These examples are of the kinds that have no safe fix.
    assert {rule for rule in fixable if rule in rules_of(after[rule])} == {
        "does_not_draw",
        "colour_blind_merge",
    }


def test_a_good_example_passes_every_check(cli, folder):
    good = lint_all(cli, folder, "good", status=0)
    assert {rule: rules_of(chart) for rule, chart in good.items() if rules_of(chart)} == {}


@pytest.mark.parametrize("rule", ["clipped_by_domain", "spaghetti", "stray_key", "larger_than_screen"])
def test_clingo_finds_the_same_in_the_facts_of_a_drawn_chart(cli, folder, rule):
    control = clingo.Control(["--warn=none"])
    control.load(str(ROOT / "domains/general/drawn.lp"))
    control.add(cli("convert", f"bad-{rule}", "--to", "facts", "--draw", cwd=folder).stdout)
    control.ground([("base", [])])
    atoms = [
        atom.symbol for name in ("fault", "warning") for atom in control.symbolic_atoms.by_signature(name, 2)
    ]
    explained = cli("explain", f"bad-{rule}", "--json", cwd=folder).json
    ours = {finding["rule"] for finding in explained["faults"] + explained["warnings"]}
    assert rule in ours and {atom.arguments[0].name for atom in atoms} == ours
