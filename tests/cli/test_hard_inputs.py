"""Input past a limit, other people's rules, and a machine that fails. All under a cap on memory and time."""

import json
import os
import resource
import signal
import subprocess

import pytest

from bench.harness import CHARTLORE


def capped(*arguments, file_size=resource.RLIM_INFINITY, **environment):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, 3 << 30))
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)  # so that writing fails, as on a full disk

    command = [CHARTLORE, *map(str, arguments), "--threads", "2"]
    return subprocess.run(
        command, preexec_fn=cap, capture_output=True, text=True, timeout=120, env=environment
    )


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


PAST_A_LIMIT = {
    "nested more than 200": ("rank", "a.json", lambda: "[" * 1_000_000),
    "more than 10000 keys": ("rank", "a.json", lambda: {f"k{n}": n for n in range(200_000)}),
    "more than 10000 entities": ("rank", "a.json", lambda: {"item": [{"a": 1}] * 20_000}),
    "more than 100000 facts": ("rank", "a.json", lambda: {"a": list(range(200_000))}),
    "more than 2000 tracks": ("rank", "a.json", lambda: {"tracks": [{"mark": "bar"}] * 100_000}),
    "more than 1000 marks": (
        "rank",
        "a.json",
        lambda: {
            "repeat": {"row": list("ab" * 50), "column": list("ab" * 50)},
            "spec": {"mark": "point", "encoding": {}},
        },
    ),
    "more than 10000 columns": (
        "schema",
        "a.csv",
        lambda: "\n".join([",".join(f"c{n}" for n in range(50_000)), ",".join(["1"] * 50_000)]),
    ),
    "10000 columns, which": ("schema", "a.json", lambda: [{f"c{n}": 1} for n in range(50_000)]),
    "more than 500 views": (
        "layout measure",
        "a.json",
        lambda: {"views": [{"type": "map", "x": 0, "y": 0, "w": 1, "h": 1}] * 50_000},
    ),
}


@pytest.mark.parametrize("message", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name(write, message):
    command, name, content = PAST_A_LIMIT[message]
    process = capped(*command.split(), write(name, content()))
    assert process.returncode == 2 and message in process.stderr and name in process.stderr


def test_a_huge_file_is_refused_unread(write):
    os.truncate(table := write("a.csv", "a\n1\n"), 5 << 30)
    assert "larger than 2 GB" in capped("schema", table).stderr


def test_a_chart_with_very_many_attributes_can_be_learned_from(write, tmp_path):
    def chart(n, style):
        return {f"key {k}": (n * k) % 7 for k in range(3000)} | {
            "style": style,
            **{f"kind{k}": [{"a": n % 2}] for k in range(300)},
        }

    pairs = [{"positive": chart(n, "plain"), "negative": chart(n, "loud")} for n in range(14)]
    process = capped("learn", write("pairs.json", pairs), "-o", tmp_path / "kb", "--json")
    assert json.loads(process.stdout)["train_accuracy"] == 1


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("#script (python)\nopen('ran', 'w')\n#end.", "#script is refused"),
        ('#include "../outside.lp".', "leads out of the knowledge base's folder"),
        ('#include "link.lp".', "leads out of the knowledge base's folder"),
        ('a. #include "../outside.lp".', "#include is refused here"),
        ("n(1..2000000000).", "which is the limit"),
        ("n(0). n(X+1) :- n(X).", "which is the limit"),
        ("n(1..3000). never :- n(X), n(Y), n(Z), X+Y+Z < X*Y*Z*0.", "more than 2 seconds"),
        (
            "p(1..15). h(1..14). 1 { in(P,H) : h(H) } 1 :- p(P). x :- in(P,H), in(Q,H), P < Q, not x.",
            "more than 2 seconds",
        ),
        ("a(" + "f(" * 100_000 + "1" + ")" * 100_001 + ".", "brackets and operators"),
    ],
    ids=lambda text: text[:20],
)
def test_someone_elses_rules_cannot_run_read_or_hang(root, write, tmp_path, rule, message):
    soft = write("kb/soft.lp", f"preference(p,root).\n#const p_weight = 1.\n{rule}\n")
    if "link.lp" in rule:
        (tmp_path / "kb/link.lp").symlink_to(write("outside.lp", "secret."))
    process = capped("rank", root / "examples/bubble-chart.lp", "--kb", soft.parent, CHARTLORE_TIME_LIMIT="2")
    assert process.returncode == 2 and message in process.stderr


@pytest.mark.parametrize("seconds", ["10", "120", "3600", "86400", "999999999"])
def test_a_long_time_limit_does_not_fire(root, seconds):
    process = capped("rank", root / "examples/loaves-by-day.vl.json", CHARTLORE_TIME_LIMIT=seconds)
    assert process.returncode == 0, process.stderr


def test_a_time_limit_with_a_unit_is_not_taken_for_seconds(root):
    process = capped("rank", root / "examples/loaves-by-day.vl.json", CHARTLORE_TIME_LIMIT="10m")
    assert process.returncode == 2 and "with no unit" in process.stderr


def test_a_sparse_table_needs_little_memory(write):
    rows = "".join(json.dumps({f"k{n % 9999}": n}) + "\n" for n in range(48_000))
    fields = json.loads(capped("schema", write("sparse.jsonl", rows), "--json").stdout)["field"]
    assert len(fields) == 9999 and (fields[1]["missing"], fields[1]["max"]) == (47_995, 39_997)


def test_an_include_in_a_comment_is_not_read(cli, root, write):
    write("kb/more/helpers.lp", "helped.\n")
    rules = "preference(p,root) :- not helped.\n#const p_weight = 7.\n"
    soft = write("kb/soft.lp", f'%*\n#include "more/helpers.lp".\n*%\n{rules}')
    assert cli("rank", root / "examples/bubble-chart.lp", "--kb", soft.parent, "--json").json[0]["cost"] == 7


def test_an_include_inside_the_folder_is_read_once(cli, root, write):
    write("kb/more/helpers.lp", '#include "../soft.lp".\nhelped.\n')
    soft = write(
        "kb/soft.lp",
        '#include "more/helpers.lp". % shared\npreference(p,root) :- helped.\n#const p_weight = 7.\n',
    )
    assert cli("rank", root / "examples/bubble-chart.lp", "--kb", soft.parent, "--json").json[0]["cost"] == 7


@pytest.mark.parametrize("failure", ["full disk", signal.SIGKILL, signal.SIGINT])
def test_a_failure_while_saving_leaves_a_whole_knowledge_base(cli, example, tmp_path, failure):
    kb = tmp_path / "kb"
    cli("learn", example, "-o", tmp_path / "new", "--holdout", 0)
    cli("learn", example, "-o", kb, "--holdout", 0, "--max-rules", 1)
    old = contents(kb)
    if failure == "full disk":
        assert "cannot write" in capped("learn", example, "-o", kb, file_size=100_000).stderr
        assert contents(kb) == old and sorted(path.name for path in tmp_path.iterdir()) == ["kb", "new"]
        return
    with subprocess.Popen(
        [CHARTLORE, "learn", example, "-o", kb, "--holdout", "0"], stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None and not any(tmp_path.glob(".chartlore-*")):
            pass
        process.send_signal(failure)
    assert contents(kb) in (old, contents(tmp_path / "new"))
