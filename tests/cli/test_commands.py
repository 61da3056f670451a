import json
import os
import pty
import re
import subprocess

import pytest

from bench.harness import CHARTLORE


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def kb(cli, example, tmp_path):
    cli("learn", example, "-o", tmp_path / "kb", "--holdout", 0)
    return tmp_path / "kb"


def test_learn_prints_rules_and_the_holdout_accuracy(cli, example, tmp_path):
    process = cli("learn", example, "-o", tmp_path / "kb")
    strongest = json.loads((tmp_path / "kb/kb.json").read_text())["rules"][0]
    assert re.search(
        rf"{strongest['weight']} .* {strongest['title']}\n +{strongest['description']}", process.stdout
    )
    assert float(re.search(r"Holdout accuracy: +([\d.]+)%", process.stdout)[1]) >= 95
    assert process.stderr == ""


def test_learn_gives_the_keys_that_scripts_rely_on(cli, example, tmp_path):
    result = cli("learn", example, "-o", tmp_path / "kb", "--max-rules", 2, "--holdout", 0, "--json").json
    assert (result["pairs"], result["rules"], result["holdout_accuracy"]) == (
        len(example.read_text().splitlines()),
        2,
        None,
    )
    assert result["candidates"] > 3 and result["trials"] > 0 and 0.7 < result["train_accuracy"] < 1


def test_the_saved_arguments_learn_the_same_bytes_again(cli, example, tmp_path):
    cli(
        "learn",
        example,
        "--threads",
        1,
        "-o",
        tmp_path / "a",
        "--seed",
        7,
        "--balance-sources",
        "--max-rules=6",
    )
    cli(*json.loads((tmp_path / "a/kb.json").read_text())["origin"]["arguments"], "-o", tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


def test_the_files_have_the_shape_that_draco_parses(kb):
    soft = (kb / "soft.lp").read_text()
    headers = [
        re.fullmatch(r"% @soft\((\w+)\) .+", line) for line in soft.splitlines() if line.startswith("% @")
    ]
    weights = re.findall(r"^#const (\w+)_weight = -?[1-9]\d*\.$", (kb / "weights.lp").read_text(), re.M)
    assert [header[1] for header in headers] == weights != []
    assert soft.startswith("% ") and "#show" not in soft


def test_a_malformed_corpus_leaves_the_knowledge_base_alone(cli, portable, kb, tmp_path):
    before = contents(kb)
    lines = portable.splitlines()[:4]
    lines[2] = json.dumps({"positive": ['#include "x.lp".'], "negative": ["entity(a,root,b)."]})
    (tmp_path / "bad.jsonl").write_text("\n".join(lines))
    process = cli("learn", tmp_path / "bad.jsonl", "-o", kb, status=2)
    assert re.search(
        r"bad\.jsonl:3: error: pair 3, positive chart, fact 1: .* is a directive", process.stderr
    )
    assert process.stdout == "" and contents(kb) == before


def test_a_field_that_the_chart_lacks_is_named(cli, write, tmp_path):
    chart = {"field": [{"name": "price"}], "mark": [{"encoding": [{"channel": "x", "field": "focus"}]}]}
    corpus = write("a.jsonl", {"positive": chart, "negative": chart})
    message = cli("learn", corpus, "-o", tmp_path / "kb", status=2).stderr
    assert (
        "a.jsonl:1: error: pair 1, positive chart: encoding.field is focus, which is no field.name" in message
    )


def test_a_value_typed_differently_once_gets_a_notice(cli, write, tmp_path):
    pairs = [
        {"positive": {"glyph": "point", "size": n}, "negative": {"glyph": "bar", "size": n}}
        for n in range(60)
    ]
    pairs[0]["positive"]["glyph"] = "Point "
    assert 'slip for "glyph = point"' in cli("learn", write("a.json", pairs), "-o", tmp_path / "kb").stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--holdout", "1"], "from 0 to 0.9"),
        (["--holdout", "nan"], "from 0 to 0.9"),
        (["--max-rules", "0"], "from 1 to 2000"),
        (["--seed", "-1"], "--seed"),
        (["--method", "best"], "--method"),
        (["--topics", "5"], "requires --method paper"),
        (["--weights-only"], "requires --base"),
        (["--domain", "genral"], "name dashboards, general, genomics or none"),
        (["--base", "nowhere"], "no such knowledge base"),
    ],
)
def test_bad_usage_exits_with_2(cli, example, tmp_path, options, message):
    assert message in cli("learn", example, "-o", tmp_path / "kb", *options, status=2).stderr
    assert not (tmp_path / "kb").exists()


def test_a_base_can_be_revised_in_place(cli, example, tmp_path):
    cli("learn", example, "-o", tmp_path / "kb", "--max-rules", 2, "--holdout", 0)
    result = cli("learn", example, "-o", tmp_path / "kb", "--base", tmp_path / "kb", "--json").json
    assert (
        result["rules"] == 2 + len(result["added"]) - len(result["dropped"]) and result["train_accuracy"] == 1
    )
    assert "inherited" not in (tmp_path / "kb/soft.lp").read_text()


def test_eval_leaves_out_each_source(cli, example):
    result = cli("eval", example, "--leave-out", "source", "--json").json
    assert result["splits"] == 2 and result["pairs"] == len(example.read_text().splitlines())
    assert [split["left_out"] for split in result["by_split"]] == list(result["by_source"])


def test_audit_scores_a_knowledge_base_as_learn_did(cli, example, tmp_path):
    learned = cli("learn", example, "-o", tmp_path / "kb", "--max-rules", 2, "--json").json
    found = cli("audit", example, "--kb", tmp_path / "kb", "--json").json["kb"]
    lost = len(found["wrong"]) + (len(found["tied"]) + len(found["indistinguishable"])) / 2
    assert found["accuracy"] == learned["train_accuracy"] == pytest.approx(1 - lost / learned["pairs"])
    assert lost > 0


def test_progress_shows_on_a_terminal(example):
    # Enough work to outlast the moment before progress first appears, on any machine.
    terminal, stderr = pty.openpty()
    command = [CHARTLORE, "eval", example, "--repeats", "1000"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=stderr) as process:
        os.close(stderr)
        shown = b""
        while b"of 1,000" not in shown:
            shown += os.read(terminal, 1024)
        process.terminate()
    os.close(terminal)
    assert b"Learning on each split..." in shown


def test_penalties_only_learns_no_reward(cli, example, tmp_path):
    assert cli("learn", example, "-o", tmp_path, "--penalties-only", "--json").json["train_accuracy"] > 0.95
    assert all(rule["weight"] > 0 for rule in json.loads((tmp_path / "kb.json").read_text())["rules"])


@pytest.mark.parametrize("weight", ["#DIV/0!", "NaN", "inf"])
def test_a_weight_that_is_no_number_is_not_taken_for_1(cli, write, weight):
    write("a.json", {"style": "plain"})
    write("b.json", {"style": "loud"})
    corpus = write("pairs.csv", f"positive,negative,weight\na.json,b.json,2\nb.json,a.json,{weight}\n")
    assert "pairs.csv:3: error: this weight is not a number" in cli("audit", corpus, status=2).stderr
