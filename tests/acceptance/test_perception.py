"""Checks on the public perception corpus. Those that need a checkout of Draco 2 are skipped without one."""

import importlib
import json
import os
from collections import Counter
from pathlib import Path
from unittest import mock

import clingo
import pytest

from bench.harness import Setting

SETTING = Setting(
    Path(os.environ["CHARTLORE_DATA"]),
    Path(os.environ["CHARTLORE_DRACO"]) if os.environ.get("CHARTLORE_DRACO") else None,
)
needs_draco = pytest.mark.skipif(not SETTING.draco, reason="give DRACO=path/to/draco2")


@pytest.fixture(scope="module")
def learned(cli, tmp_path_factory):
    kb = tmp_path_factory.mktemp("learned") / "kb"
    return kb, cli("learn", SETTING.pairs, "-o", kb, "--json")


def test_the_corpus_is_read_as_it_is_with_one_notice(learned):
    _, process = learned
    assert process.json["pairs"] == 1384
    assert len(process.stderr.splitlines()) == 1 and "unqiue" in process.stderr


def test_every_rule_is_worth_reading(learned):
    rules = json.loads((learned[0] / "kb.json").read_text())["rules"]
    assert len({rule["description"] for rule in rules}) == len(rules) <= 35
    assert sum(len(rule["description"].split()) <= 20 for rule in rules) >= 0.9 * len(rules)
    assert all(
        rule["weight"] != 0 and rule["evidence"]["charts"] >= 3 and rule["evidence"]["sources"]
        for rule in rules
    )


def test_the_default_method_reaches_93_percent(cli):
    result = cli("eval", SETTING.pairs, "--splits", SETTING.splits, "--json").json
    assert result["splits"] == 20 and round(result["accuracy"], 2) >= 0.93
    assert max(split["rules"] for split in result["by_split"]) <= 35


def test_the_papers_method_reaches_90_percent(cli):
    result = cli("eval", SETTING.pairs, "--splits", SETTING.splits, "--method", "paper", "--json").json
    assert result["accuracy"] >= 0.90 and result["rules"] < 100


def test_the_audit_finds_what_is_known_of_the_corpus(cli):
    audit = cli("audit", SETTING.pairs, "--json").json
    assert (audit["designs"], len(audit["identical_sides"])) == (666, 2)
    assert sum(len(both["one_way"] + both["other_way"]) for both in audit["contradictions"]) == 39
    assert audit["accuracy_limit"] == pytest.approx(0.986, abs=0.0005)


@needs_draco
def test_dracos_rules_count_as_in_draco(cli, tmp_path):
    """Draco's counts were made with the key misspelt, so the key is hidden from Chartlore too."""
    for file in SETTING.pairs.iterdir():
        (tmp_path / file.name).write_text(file.read_text().replace("unqiue", "hidden"))
    cli(
        "learn",
        tmp_path,
        "-o",
        tmp_path / "kb",
        "--base",
        SETTING.draco_rules,
        "--weights-only",
        "--holdout",
        0,
    )
    rules = json.loads((tmp_path / "kb/kb.json").read_text())["rules"]
    counts = json.loads((SETTING.perception / "draco2-counts.json").read_text())

    def differences(pair):
        return {
            rule["name"]: pair["negative"].get(rule["name"], 0) - pair["positive"].get(rule["name"], 0)
            for rule in rules
        }

    expected = {name: differences(pair) for name, pair in counts.items()}
    for rule in rules:
        pushes = [pair[rule["name"]] * rule["weight"] for pair in expected.values()]
        votes = (sum(push > 0 for push in pushes), sum(push < 0 for push in pushes))
        assert (rule["evidence"]["pairs_for"], rule["evidence"]["pairs_against"]) == votes, rule["name"]

    audit = cli("audit", tmp_path, "--kb", tmp_path / "kb", "--json").json["kb"]
    margins = {
        name: sum(rule["weight"] * pair[rule["name"]] for rule in rules) for name, pair in expected.items()
    }
    assert set(audit["wrong"]) == {name for name, margin in margins.items() if margin < 0}
    assert set(audit["indistinguishable"]) == {
        name for name, pair in counts.items() if pair["positive"] == pair["negative"]
    }


def plain_counts(kb, facts):
    control = clingo.Control()
    control.load(str(kb / "soft.lp"))
    control.add("\n".join(facts))
    control.ground()
    return Counter(
        atom.symbol.arguments[0].name for atom in control.symbolic_atoms.by_signature("preference", 2)
    )


@needs_draco
@pytest.mark.parametrize(
    "options",
    [[], ["--method", "paper"], ["--base", SETTING.draco_rules, "--penalties-only"]],
    ids=["default", "paper", "base"],
)
def test_a_knowledge_base_loads_in_draco(cli, tmp_path, monkeypatch, options):
    monkeypatch.syspath_prepend(SETTING.draco)
    with mock.patch("importlib.metadata.version", return_value="2"):  # a checkout is not installed
        draco = importlib.import_module("draco")
    kb = tmp_path / "kb"
    cli("learn", SETTING.pairs, "-o", kb, "--holdout", 0, *options)
    weights = importlib.import_module("draco.weights").read_weights(kb / "weights.lp")
    loaded = draco.Draco(soft=draco.programs.read_program(kb / "soft.lp"), weights=weights)

    for file in SETTING.pairs.iterdir():
        facts = json.loads(file.read_text())[0]["positive"]
        assert loaded.count_preferences(facts) == plain_counts(kb, facts), file.name

    table = {
        "number_rows": 30,
        "field": [{"name": "a", "type": "number", "unique": 30}],
        "view": [{"mark": [{}]}],
    }
    assert "entity(encoding" in str(next(loaded.complete_spec(draco.dict_to_facts(table))))
