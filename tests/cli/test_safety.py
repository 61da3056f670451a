"""Nothing of the user's leaks into a page or a message, and no output costs them a file."""

import json

import pytest

PAY = "person,salary\nAlice Secret,987654\nBob Secret,123456\n"
SECRETS = ["Secret", "987654", "123456"]


def chart(mark, url="../private/pay.csv", field="salary"):
    encoding = {"x": {"field": field, "type": "quantitative"}, "y": {"field": "person"}}
    return {"data": {"url": url}, "mark": mark, "encoding": encoding}


@pytest.fixture
def learn(cli, write, tmp_path):
    """Learns from someone's corpus, and returns all that was printed and saved, less the report's scripts."""

    def run(pairs, *options, status=0):
        write("private/pay.csv", PAY)
        process = cli(
            "learn", write("theirs/pairs.json", pairs), "-o", tmp_path / "kb", *options, status=status
        )
        saved = [file.read_text().split("</script>")[0] for file in tmp_path.glob("kb/*")]
        return "".join([process.stdout, process.stderr, *saved])

    return run


def leaked(text):
    return [secret for secret in SECRETS if secret in text]


@pytest.mark.parametrize("url", ["../private/pay.csv", "private/pay.csv", "link.csv", "{}/private/pay.csv"])
def test_a_report_has_no_rows_from_outside_the_corpus_folder(learn, tmp_path, url):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/link.csv").symlink_to("../private/pay.csv")
    pairs = [
        {"positive": chart("bar", url.format(tmp_path)), "negative": chart("tick", url.format(tmp_path))}
    ]
    text = learn(pairs)
    assert leaked(text) == [] and "--allow" in text and '"stand_in":true' in text and '"files":[]' in text
    rules = (tmp_path / "kb/soft.lp").read_text()
    text = learn(pairs, "--allow", tmp_path / "private")
    assert leaked(text) == SECRETS and '"files":["pay.csv"]' in text
    assert (tmp_path / "kb/soft.lp").read_text() == rules


def test_a_private_file_named_as_a_chart_stays_out(learn, write):
    inline = chart("bar", field="Secret") | {
        "title": "Secret",
        "data": {"values": [{"Secret": 987654, "person": "a"}]},
    }
    write("private/chart.json", inline)
    write("private/keys.json", {"password": "Secret"})
    sound = {"positive": "../private/chart.json", "negative": chart("tick")}
    foreign = {"positive": "../private/keys.json", "negative": {"a": 1}}
    text = learn([sound, foreign])
    assert leaked(text) == [] and "left out 1 pair" in text
    assert "--allow" in learn([foreign], status=2)


def test_no_message_quotes_a_file_from_outside(learn, write):
    write("private/odd.csv", "a;b\nSecret;987654.1\n2;1.234,5;3\n")
    write("private/list.json", ["Secret"])
    write("private/notes.txt", "Secret,987654\n1,2\n")
    for named in [
        "../private/notes.txt",
        "../private/list.json",
        chart("bar", "../private/odd.csv"),
        chart("bar", "../private/notes.txt", "Secre"),
    ]:
        assert leaked(learn([{"positive": named, "negative": chart("tick")}], status=2)) == []


def test_a_spec_shows_only_what_is_beside_it(cli, write, tmp_path):
    write("private/pay.csv", PAY)
    write("theirs/own.csv", "person,salary\na,1\n")
    charts = write("theirs/a.json", chart("bar")), write("theirs/b.json", chart("bar", "own.csv"))
    assert "--allow" in cli("explain", *charts, "--html", tmp_path / "page.html").stderr
    page = (tmp_path / "page.html").read_text().split("</script>")[0]
    assert leaked(page) == [] and '"files":["own.csv"]' in page
    assert "salary" not in cli("lint", write("theirs/c.json", chart("bar", field="x")), status=1).stdout


def test_a_lookup_that_a_page_lacks_is_not_drawn_blank(cli, write, tmp_path):
    write("pay.csv", PAY)
    lookup = {"lookup": "person", "from": {"data": {"url": "pay.csv"}, "key": "person", "fields": ["salary"]}}
    spec = chart("bar") | {"data": {"values": [{"person": "a"}]}, "transform": [lookup]}
    cli("explain", write("a.json", spec), "--html", tmp_path / "page.html")
    assert '"stand_in":true' in (tmp_path / "page.html").read_text()


OUTPUTS = [
    [
        "learn",
        "channel-rankings.jsonl",
        "-o",
        "{}/kb",
        "--method",
        "paper",
        "--holdout",
        0,
        "--backward-iterations",
        1,
        "--not-selected-count",
        1,
        "--trace",
    ],
    ["lint", "loaves-by-day.vl.json", "--fix", "-o"],
    ["recommend", "bakery.csv", "-k", 1, "--html"],
    ["explain", "loaves-by-day.vl.json", "--html"],
    ["eval", "channel-rankings.jsonl", "--repeats", 1, "--html"],
    ["layout", "fit", "layouts/samples.jsonl", "-o"],
]


@pytest.mark.parametrize("command", OUTPUTS, ids=lambda command: command[0])
def test_an_output_replaces_only_its_own_kind_unless_forced(cli, root, write, tmp_path, command):
    def run(output, *options, status=0):
        words = [str(word).format(tmp_path) for word in command]
        return cli(*words, output, *options, status=status, cwd=root / "examples")

    for name, text in [("table.csv", PAY), ("table.json", '[{"a": 1}]'), ("other.json", '{"a": 1}')]:
        assert "--force" in run(write(name, text), status=2).stderr
        assert (tmp_path / name).read_text() == text
    run(tmp_path / "table.csv", "--force")
    assert (tmp_path / "table.csv").read_text() != PAY
    run(tmp_path / "table.csv")


FAULTY = """// Takings
{
  "data": {"url": "data/sales.csv"},  // monthly
  "usermeta": {"id": 123456789012345678901234567890, "share": 0.10},
  "mark": "bar",
  "encoding": {
    /* the shops */
    "x": {"field": "Shop"},
    "y": {"field": "sold", "type": "quantitative", "stack": null, "scale": {"zero": false /* why not */}}
  }
}
"""


def test_a_fix_changes_nothing_else(cli, write, tmp_path):
    write("charts/data/sales.csv", "shop,sold\na,1\nb,2\n")
    spec = write("charts/a.json", FAULTY)
    fixed = FAULTY.replace("Shop", "shop").replace("false", "true")
    assert cli("lint", spec, "--fix", "--soft", 0).stdout == fixed
    assert (
        cli("lint", spec, "--fix", "--json").json[0]["fixed"]["usermeta"]["id"]
        == 123456789012345678901234567890
    )
    (tmp_path / "out").mkdir()
    cli("lint", spec, "--fix", "--soft", 0, "-o", tmp_path / "out/a.json")
    assert (tmp_path / "out/a.json").read_text() == fixed.replace("data/", "../charts/data/")


def test_a_chart_can_come_from_standard_input(cli, root):
    spec = root / "examples/takings-with-faults.vl.json"
    with spec.open() as piped:
        assert (
            cli("lint", "-", "--fix", stdin=piped, cwd=spec.parent).stdout
            == cli("lint", spec, "--fix").stdout
        )


def test_a_rearranged_spec_still_finds_its_data(cli, write, tmp_path):
    view = {"mark": "point", "encoding": {"x": {"field": "a", "type": "quantitative"}}}
    spec = write(
        "charts/a.json", "// two views\n" + json.dumps({"data": {"url": "t.csv"}, "hconcat": [view, view]})
    )
    (found,) = cli("layout", "suggest", spec, "-k", 1, "-o", tmp_path / "out", "--json").json
    comment, text = (tmp_path / found["file"]).read_text().split("\n", 1)
    assert (comment, json.loads(text)["data"]) == ("// two views", {"url": "../charts/t.csv"})


def test_lint_reports_each_file(cli, root, write, tmp_path):
    examples = root / "examples"
    files = [
        write("cut.json", '{"mark": '),
        examples / "takings-with-faults.vl.json",
        tmp_path / "none.json",
        examples / "peaks.gos.json",
    ]
    results = cli("lint", *files, "--json", status=2).json
    assert [result["file"] for result in results] == list(map(str, files))
    assert "cut.json:1:" in results[0]["error"] and "no such file" in results[2]["error"]
    assert results[1]["faults"] and "cost" in results[3]
    printed = cli("lint", *files, status=2)
    assert (
        "peaks.gos.json" in printed.stdout
        and len([line for line in printed.stderr.splitlines() if "error" in line]) == 2
    )


@pytest.mark.parametrize("arguments", [["schema", "none.csv"], ["lint", "a.json", "--kb", "none"], ["rank"]])
def test_an_error_is_json_too(cli, arguments):
    process = cli(*arguments, "--json", status=2)
    assert process.json == {"error": process.stderr.strip()}


def test_rules_for_another_grammar_recommend_nothing(cli, root):
    assert (
        "rules for genomics"
        in cli("recommend", root / "examples/bakery.csv", "--kb", "genomics", status=2).stderr
    )
